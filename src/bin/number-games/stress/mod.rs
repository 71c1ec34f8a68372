//! `number-games stress`: find the smallest input on which a program fails.

mod capture;
mod process;
mod reduce;
mod report;
mod tester;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};

use self::process::Solution;
use self::tester::Tester;
use crate::task::{Selection, Task};
use crate::{counted, print, test_file};

/// How many files to try before any reduction, besides the few shapes.
const FILES: usize = 1000;

/// For a judge whose own limit is not known.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// The time that one run may take [default: the judge's limit, else 2]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Keep the failing case in this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The solution and its arguments, such as `./a.out` or `python3 main.py`
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|time| !time.is_zero()).context("expected a positive number, such as 2 or 0.5")
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments { selection, timeout, save, command } = arguments;
    let task = selection.task;
    let plan = selection.plan(FILES)?;
    let numbers = plan.numbers();
    // The numbers rise from file to file, so the first failure is already a small one.
    let mut files: Vec<Vec<u64>> =
        numbers.chunks(selection.cases_per_file()).map(Vec::from).collect();
    files.extend(test_file::shapes(selection, &plan, &numbers).into_iter().map(|(_, cases)| cases));

    let time_limit = timeout.or(task.problem.time_limit).unwrap_or(DEFAULT_TIME_LIMIT);
    let mut tester = Tester::new(task, Solution::new(command, time_limit)?, files.len());
    let Some(failure) = tester.first_failure(&files)? else {
        drop(tester); // Clears the progress bar.
        let runs = counted(files.len(), "run");
        let (least, max) = plan.range.into_inner();
        let (variable, seed) = (task.game.variable(), selection.seed);
        print(&format!("passed: {runs}, {variable} from {least} to {max}, seed {seed}\n"))?;
        return Ok(ExitCode::SUCCESS);
    };

    let (failure, stopped) = reduce::reduce(tester, &plan, failure);
    print(&report::describe(task, &plan, &failure))?;
    if let Some(reason) = stopped {
        print(&format!(
            "note: a smaller input may fail too; the search stopped early: {reason:#}\n"
        ))?;
    }
    if let Some(folder) = save {
        let path = save_case(task, folder, &failure.cases)?;
        print(&format!("saved: {} and its .out\n", path.display()))?;
    }
    Ok(ExitCode::FAILURE)
}

/// Saves under a name that is free or already holds this very case, and returns the input's path.
fn save_case(task: Task, folder: &Path, cases: &[u64]) -> Result<PathBuf> {
    let stem = match cases {
        [n] => format!("{}-{n}", task.problem.name),
        _ => format!("{}-{}-cases", task.problem.name, cases.len()),
    };
    let texts = [test_file::input(task, cases), test_file::output(task, cases)];
    let holds = |path: &Path, text: &str| fs::read(path).is_ok_and(|old| old == text.as_bytes());
    let mut name = stem.clone();
    for attempt in 2.. {
        let paths = ["in", "out"].map(|ending| folder.join(format!("{name}.{ending}")));
        let missing: Vec<_> =
            paths.iter().zip(&texts).filter(|(path, text)| !holds(path, text)).collect();
        if !missing.iter().any(|(path, _)| test_file::is_taken(path)) {
            missing.iter().try_for_each(|(path, text)| test_file::write(path, text, false))?;
            break;
        }
        name = format!("{stem}-{attempt}");
    }
    Ok(folder.join(format!("{name}.in")))
}
