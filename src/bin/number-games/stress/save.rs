//! `--save`: keeps a failing case as a pair of files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use number_games::oracle::engine::Problem;

use crate::files;

/// Saves under a name that is free or already holds this very case, and returns the input's path.
pub fn save_case(problem: &Problem, folder: &Path, cases: &[u64]) -> Result<PathBuf> {
    let stem = match cases {
        [n] => format!("{}-{n}", problem.name),
        _ => format!("{}-{}-cases", problem.name, cases.len()),
    };
    let mut name = stem.clone();
    for attempt in 2.. {
        let mut missing = vec![
            (folder.join(format!("{name}.in")), problem.input_text(cases)),
            (folder.join(format!("{name}.out")), problem.output_text(cases)),
        ];
        missing.retain(|(path, text)| !fs::read(path).is_ok_and(|old| old == text.as_bytes()));
        if !missing.iter().any(|(path, _)| files::is_taken(path)) {
            files::write_all(folder, &missing, false)?;
            break;
        }
        name = format!("{stem}-{attempt}");
    }
    Ok(folder.join(format!("{name}.in")))
}
