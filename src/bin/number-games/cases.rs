//! `number-games cases`: test pairs for other tools.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure, Result};
use number_games::oracle::engine::{named_files, Settings};

use crate::selection::Selection;
use crate::{counted, files, print, signals};

const MAX_PAIRS: usize = 200;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// The folder for the files, made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The ending of the answer files: Kattis packages want `ans`
    #[arg(long, value_name = "EXT", default_value = "out", value_parser = parse_extension)]
    answer_ext: String,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
}

fn parse_extension(text: &str) -> Result<String> {
    let extension = text.strip_prefix('.').unwrap_or(text);
    let is_plain =
        !extension.is_empty() && !extension.contains(['/', '\\']) && !extension.ends_with('.');
    ensure!(is_plain, "expected a file ending, such as `ans`");
    ensure!(!extension.eq_ignore_ascii_case("in"), "that is the ending of the input files");
    Ok(extension.into())
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments { selection, out, answer_ext, force } = arguments;
    let settings = Settings { runs: MAX_PAIRS, ..selection.settings()? };
    let (problem, tests) = (&settings.problem, named_files(&settings));
    let mut files = Vec::new();
    for (name, cases) in &tests {
        files.push((out.join(format!("{name}.in")), problem.input_text(cases)));
        files.push((out.join(format!("{name}.{answer_ext}")), problem.output_text(cases)));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| !force && files::is_taken(path)) {
        bail!("{} exists, so nothing was written; --force overwrites", path.display());
    }
    signals::defer()?;
    files::write_all(out, &files, *force)?;
    print(&format!("wrote {} to {}\n", counted(tests.len(), "test pair"), out.display()))?;
    Ok(ExitCode::SUCCESS)
}
