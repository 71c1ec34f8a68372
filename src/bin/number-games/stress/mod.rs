//! `number-games stress`: find the smallest input on which a program fails.

mod build;
mod capture;
mod java;
mod languages;
mod process;
mod progress;
mod runner;
mod save;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use number_games::oracle::engine::{self, Outcome, Settings};

use self::build::Program;
use self::progress::{Progress, Usage};
use self::runner::ProcessRunner;
use crate::selection::Selection;
use crate::{counted, number, print, signals};

#[derive(clap::Args)]
#[command(override_usage = "number-games stress <PROBLEM> [OPTIONS] <FILE>\n       \
                            number-games stress <PROBLEM> [OPTIONS] -- <COMMAND>...")]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// The most input files to test [default: 1000]
    #[arg(long, value_name = "N", value_parser = number::parse_count)]
    runs: Option<usize>,
    /// How many runs go side by side [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = number::parse_count)]
    jobs: Option<usize>,
    /// The time that one run may take [default: the judge's limit, else 2]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Fail a run whose peak memory is above this
    #[arg(long, value_name = "MB", value_parser = number::parse_count)]
    memory_limit: Option<usize>,
    /// Keep the failing case in this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The solution's source, in C, C++, Rust, Java, Python 3 or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Words after the file, which show that a command was meant.
    #[arg(hide = true)]
    stray: Vec<OsString>,
    /// Or any program and its arguments, such as `./a.out` or `ruby main.rb`
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|time| !time.is_zero()).context("expected a positive number, such as 2 or 0.5")
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut settings = arguments.settings()?;
    ensure!(
        arguments.stray.is_empty(),
        "give one source file, or put `--` before a command and its arguments"
    );
    signals::defer()?;
    let program = match &arguments.file {
        Some(file) => build::build(file, &settings.problem)?,
        None => Program { words: arguments.command.clone(), folder: None, judge_max: None },
    };
    if let Some(max) = program.judge_max.filter(|_| arguments.selection.max.is_none()) {
        settings.set_range(..=max);
    }
    process::raise_stack_limit();
    let progress = Progress::new();
    let outcome = engine::test(&settings, &ProcessRunner::new(&settings, &program, &progress));
    let usage = progress.finish();
    match outcome {
        Outcome::Passed { runs } => {
            report_pass(&settings, runs, usage)?;
            return Ok(ExitCode::SUCCESS);
        }
        Outcome::Stopped { passed_runs, cause } if passed_runs > 0 || signals::check().is_err() => {
            bail!("{cause}; {} passed", counted(passed_runs, "run"))
        }
        Outcome::Stopped { cause, .. } => return Err(cause.into()),
        Outcome::Varies(failure) => print(&format!("{failure}\n"))?,
        Outcome::Failed(failure) => {
            print(&format!("{failure}\n"))?;
            if let Some(folder) = &arguments.save {
                let path = save::save_case(&settings.problem, folder, failure.cases())?;
                print(&format!("saved: {} and its .out\n", path.display()))?;
            }
        }
    }
    Ok(ExitCode::FAILURE)
}

impl Arguments {
    fn settings(&self) -> Result<Settings> {
        let defaults = self.selection.settings()?;
        Ok(Settings {
            runs: self.runs.unwrap_or(defaults.runs),
            jobs: self.jobs.unwrap_or(thread::available_parallelism().map_or(1, usize::from)),
            time_limit: self.timeout.unwrap_or(defaults.time_limit),
            memory_limit_mb: self.memory_limit.map(|mb| mb as u64),
            ..defaults
        })
    }
}

fn report_pass(settings: &Settings, runs: usize, usage: Usage) -> Result<()> {
    let Settings { problem, range, seed, .. } = settings;
    let (runs, variable) = (counted(runs, "run"), problem.game.variable());
    let (slowest, peak) = (usage.slowest.as_secs_f64(), usage.peak_mb);
    let shown_peak =
        if peak > 0 { peak.to_string() } else { format!("at most {}", process::own_peak_mb()) };
    print(&format!(
        "passed: {runs}, {variable} from {} to {}, seed {seed}\n\
         slowest run: {slowest:.3} s; peak memory: {shown_peak} MB\n",
        range.start(),
        range.end()
    ))?;
    if let Some(limit) = problem.memory_limit_mb.filter(|&limit| peak > limit) {
        crate::warn(&format!(
            "{peak} MB is above the judge's memory limit of {limit} MB; \
             --memory-limit {limit} finds an input that needs more"
        ));
    }
    if usage.slowest > problem.time_limit {
        let limit = problem.time_limit.as_secs_f64();
        crate::warn(&format!("{slowest:.3} s is above the default time limit of {limit} s"));
    }
    Ok(())
}
