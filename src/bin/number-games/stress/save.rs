//! `--save`: keeps a failing input and its right output as a pair of files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use number_games::judge::Problem;

use crate::files::{self, NewFile};

/// Saves the pair in `folder`, and returns the path of its input file.
///
/// Nothing is overwritten. If other files have the name, `-2`, `-3` and so on are tried after it.
pub fn save_pair(problem: &Problem, folder: &Path, cases: &[u64]) -> Result<PathBuf> {
    let first_choice = match cases {
        [n] => format!("{}-{n}", problem.name),
        _ => format!("{}-{}-cases", problem.name, cases.len()),
    };
    let mut name = first_choice.clone();
    let mut attempt = 1;
    loop {
        let pair = NewFile::pair(problem, cases, folder, &name, "out");
        let input_path = pair[0].path.clone();
        let unsaved: Vec<NewFile> = pair.into_iter().filter(|file| !is_saved(file)).collect();
        if !unsaved.iter().any(NewFile::path_is_taken) {
            files::write_all(folder, &unsaved, false)?;
            return Ok(input_path);
        }
        attempt += 1;
        name = format!("{first_choice}-{attempt}");
    }
}

/// Whether the file is already there with the same text, as after an earlier test.
fn is_saved(file: &NewFile) -> bool {
    fs::read(&file.path).is_ok_and(|bytes| bytes == file.text.as_bytes())
}
