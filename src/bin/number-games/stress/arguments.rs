//! The command line of `stress`, and the settings that it stands for.

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{ensure, Result};
use number_games::oracle::engine::{Limits, Settings};

use crate::number;
use crate::selection::Selection;

#[derive(clap::Args)]
#[command(override_usage = "number-games stress <PROBLEM> [OPTIONS] <FILE>\n       \
                            number-games stress <PROBLEM> [OPTIONS] -- <COMMAND>...")]
pub struct Arguments {
    #[command(flatten)]
    pub selection: Selection,
    /// The most input files to test. Runs that look for a smaller input are not counted
    /// [default: 1000; for deleting-divisors, 200]
    #[arg(long, value_name = "N", value_parser = number::parse_count)]
    runs: Option<usize>,
    /// How many runs go side by side [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = number::parse_count)]
    jobs: Option<usize>,
    /// Limit each run to this much wall time, in place of the judge's limit on CPU time
    #[arg(long, value_name = "SECONDS", value_parser = number::parse_seconds)]
    timeout: Option<Duration>,
    /// Stop and fail a run that uses more memory than this
    ///
    /// The whole process counts, with no allowance for its runtime. Without this flag, a run is stopped
    /// at 1024 MB, and a source file is judged by the judge's limit plus an allowance.
    #[arg(long, value_name = "MB", value_parser = number::parse_count)]
    memory_limit: Option<usize>,
    /// Keep the failing case in this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// The solution's source, in C, C++, Rust, Java, Python or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub file: Option<PathBuf>,
    /// Any words after the file. They are an error: the user has left out the `--` before a command.
    #[arg(hide = true)]
    stray_words: Vec<OsString>,
    /// Or any program and its arguments, such as `./a.out` or `ruby main.rb`
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

impl Arguments {
    /// The engine's settings, or an error if the arguments do not fit together.
    pub fn settings(&self) -> Result<Settings> {
        ensure!(
            self.stray_words.is_empty(),
            "give one source file, or put `--` before a command and its arguments"
        );
        let defaults = self.selection.settings()?;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Ok(Settings {
            runs: self.runs.unwrap_or(defaults.runs),
            jobs: self.jobs.unwrap_or(cores),
            limits: self.limits(),
            ..defaults
        })
    }

    /// The limit that `--memory-limit` sets.
    pub fn memory_limit_mb(&self) -> Option<u64> {
        self.memory_limit.map(|mb| mb as u64)
    }

    /// The time limits on one run. The limit on memory is chosen after the build.
    ///
    /// Judges limit CPU time, so a busy machine does not change their verdict. A solution that only
    /// waits uses none, so there is also a much looser limit on wall time.
    fn limits(&self) -> Limits {
        if let Some(wall_time) = self.timeout {
            return Limits { wall_time, cpu_time: None, memory_mb: None };
        }
        let judge_limit = self.selection.problem.time_limit;
        let wall_time = 3 * judge_limit + Duration::from_secs(1);
        Limits { wall_time, cpu_time: Some(judge_limit), memory_mb: None }
    }
}
