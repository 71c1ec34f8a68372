//! `number-games cases`: test pairs for other tools.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure, Result};

use crate::task::Selection;
use crate::{counted, print, test_file};

const MAX_PAIRS: usize = 200;

/// With a count, the shapes and each kind's last, part-filled file take up to this many pairs.
const SPARE_PAIRS: usize = 46;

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
    let tests = named_tests(selection)?;
    let mut files = Vec::new();
    for (name, cases) in &tests {
        files.push((out.join(format!("{name}.in")), test_file::input(selection.task, cases)));
        files.push((
            out.join(format!("{name}.{answer_ext}")),
            test_file::output(selection.task, cases),
        ));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| !force && test_file::is_taken(path)) {
        bail!("{} exists, so nothing was written; --force overwrites", path.display());
    }
    for (path, text) in &files {
        test_file::write(path, text, *force)?;
    }
    print(&format!("wrote {} to {}\n", counted(tests.len(), "test pair"), out.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn named_tests(selection: &Selection) -> Result<Vec<(String, Vec<u64>)>> {
    let spare = selection.task.problem.max_count.map_or(0, |_| SPARE_PAIRS);
    let plan = selection.plan(MAX_PAIRS - spare)?;
    let numbers = plan.numbers();
    let mut by_kind: BTreeMap<&str, Vec<u64>> = BTreeMap::new();
    for &n in &numbers {
        by_kind.entry(plan.kind(n).name).or_default().push(n);
    }
    let mut tests = test_file::shapes(selection, &plan, &numbers);
    for (kind, numbers) in by_kind {
        for (cases, index) in numbers.chunks(selection.cases_per_file()).zip(1..) {
            tests.push((format!("{kind}-{index:02}"), cases.into()));
        }
    }
    Ok(tests)
}
