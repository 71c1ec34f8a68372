//! `number-games stress`: find the smallest input on which a program fails.

mod capture;
mod process;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use number_games::oracle::engine::{self, Outcome, Problem};

use self::process::Solution;
use crate::selection::Selection;
use crate::{counted, files, print};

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
    let mut settings = selection.settings()?;
    settings.time_limit = timeout.unwrap_or(settings.time_limit);
    settings.jobs = std::thread::available_parallelism().map_or(1, usize::from);
    let outcome = engine::test(&settings, &Solution::new(command, &settings)?);
    match outcome {
        Outcome::Passed { runs } => {
            let (least, max) = settings.range.into_inner();
            let (runs, seed) = (counted(runs, "run"), settings.seed);
            let variable = settings.problem.game.variable();
            print(&format!("passed: {runs}, {variable} from {least} to {max}, seed {seed}\n"))?;
            return Ok(ExitCode::SUCCESS);
        }
        Outcome::Stopped { cause, .. } => return Err(cause.into()),
        Outcome::Varies(failure) => print(&format!("{failure}\n"))?,
        Outcome::Failed(failure) => {
            print(&format!("{failure}\n"))?;
            if let Some(folder) = save {
                let path = save_case(&settings.problem, folder, failure.cases())?;
                print(&format!("saved: {} and its .out\n", path.display()))?;
            }
        }
    }
    Ok(ExitCode::FAILURE)
}

/// Saves under a name that is free or already holds this very case, and returns the input's path.
fn save_case(problem: &Problem, folder: &Path, cases: &[u64]) -> Result<PathBuf> {
    let stem = match cases {
        [n] => format!("{}-{n}", problem.name),
        _ => format!("{}-{}-cases", problem.name, cases.len()),
    };
    let texts = [problem.input_text(cases), problem.output_text(cases)];
    let holds = |path: &Path, text: &str| fs::read(path).is_ok_and(|old| old == text.as_bytes());
    let mut name = stem.clone();
    for attempt in 2.. {
        let paths = ["in", "out"].map(|ending| folder.join(format!("{name}.{ending}")));
        let missing: Vec<_> =
            paths.iter().zip(&texts).filter(|(path, text)| !holds(path, text)).collect();
        if !missing.iter().any(|(path, _)| files::is_taken(path)) {
            missing.iter().try_for_each(|(path, text)| files::write(path, text, false))?;
            break;
        }
        name = format!("{stem}-{attempt}");
    }
    Ok(folder.join(format!("{name}.in")))
}
