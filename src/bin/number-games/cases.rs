//! `number-games cases`: writes input files and their right outputs, for other tools to test with.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure, Result};
use number_games::oracle::engine::inputs::named_files;

use crate::files::{self, NewFile};
use crate::output::{counted, print};
use crate::selection::Selection;
use crate::{number, signals};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// The folder for the files, made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many pairs to write: those most likely to find a bug
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = number::parse_count)]
    count: usize,
    /// The ending of the answer files: Kattis packages want `ans`
    #[arg(long, value_name = "EXT", default_value = "out", value_parser = parse_extension)]
    answer_ext: String,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
}

/// Parses a file ending, with or without its dot.
fn parse_extension(text: &str) -> Result<String> {
    let extension = text.strip_prefix('.').unwrap_or(text);
    let is_plain =
        !extension.is_empty() && !extension.contains(['/', '\\']) && !extension.ends_with('.');
    ensure!(is_plain, "expected a file ending, such as `ans`");
    ensure!(!extension.eq_ignore_ascii_case("in"), "that is the ending of the input files");
    Ok(extension.into())
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments { selection, out, count, answer_ext, force } = arguments;
    let settings = selection.settings()?;
    let tests = named_files(&settings, *count);

    let mut new_files = Vec::new();
    for test in &tests {
        new_files.extend(NewFile::pair(
            &settings.problem,
            &test.cases,
            out,
            &test.name,
            answer_ext,
        ));
    }
    if !force {
        if let Some(file) = new_files.iter().find(|file| file.path_is_taken()) {
            bail!("{} exists, so nothing was written; --force overwrites", file.path.display());
        }
    }
    signals::defer()?;
    files::write_all(out, &new_files, *force)?;
    print(&format!("wrote {} to {}\n", counted(tests.len(), "test pair"), out.display()))?;
    Ok(ExitCode::SUCCESS)
}
