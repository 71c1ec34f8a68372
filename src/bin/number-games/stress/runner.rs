//! The engine's runner for a program: one process for each input file.
//!
//! A solution answers on stdout or, as HackerRank's templates do, in the file that the variable
//! `OUTPUT_PATH` names. Once that file exists, the limit on output applies to it and not to stdout.
//! The file is the answer unless it stays empty.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use number_games::judge::Problem;
use number_games::oracle::engine::{Clock, Event, Fault, Limits, Run, Runner};

use super::build::Language;
use super::process::{Ended, Process, Running};
use super::program::{without_folder, Program};
use super::progress::Progress;
use super::usage::Usage;

/// An output counts as runaway when it has twice the bytes of the right one, and this many more.
const EXTRA_OUTPUT_BYTES: usize = 256 << 10;

/// Runs a program on input files.
pub struct ProcessRunner<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub progress: &'a Progress,
}

impl Runner for ProcessRunner<'_> {
    fn run(&self, cases: &[u64], limits: Limits) -> io::Result<Run> {
        self.run_process(cases, limits).map_err(|error| io::Error::other(format!("{error:#}")))
    }

    fn runs_can_interfere(&self) -> bool {
        true
    }

    fn on_event(&self, event: Event<'_>) {
        self.progress.on_event(event);
    }
}

impl ProcessRunner<'_> {
    fn run_process(&self, cases: &[u64], limits: Limits) -> Result<Run> {
        let files = tempfile::tempdir().context("cannot make a temporary folder")?;
        let input_path = files.path().join("input");
        let output_path = files.path().join("output");
        fs::write(&input_path, self.problem.input_text(cases))
            .context("cannot write a temporary file")?;

        let output_limit = 2 * self.problem.output_text(cases).len() + EXTRA_OUTPUT_BYTES;
        // Limit the size of the file at `OUTPUT_PATH` if the solution has made it, or else of stdout.
        let is_runaway = |stdout_is_full: bool| match fs::metadata(&output_path) {
            Ok(output_file) => output_file.len() >= output_limit as u64,
            Err(_no_output_file) => stdout_is_full,
        };
        let must_stop = |Running { usage, stdout_is_full }| {
            is_runaway(stdout_is_full)
                || memory_or_cpu_fault(usage, limits).is_some()
                || usage.wall_time >= limits.wall_time
        };
        let ended = self.start(&input_path, &output_path)?.wait(output_limit, must_stop)?;

        let fault = if is_runaway(ended.stdout.len() >= output_limit) {
            Some(Fault::Other("runaway output".into()))
        } else {
            fault_of(&ended, limits)
        };
        let Ended { usage, stdout, stderr, .. } = ended;
        Ok(Run {
            note: fault.as_ref().is_some_and(Fault::is_timeout).then(|| time_note(usage)),
            fault,
            output: read_output_file(&output_path, output_limit)?.unwrap_or(stdout),
            stderr: match &self.program.folder {
                Some(folder) => without_folder(&stderr, folder.path()).into(),
                None => stderr,
            },
            time: if limits.cpu_time.is_some() { usage.cpu_time } else { usage.wall_time },
            peak_mb: usage.peak_mb,
        })
    }

    /// Starts the program, with the file at `input_path` as its stdin.
    fn start(&self, input_path: &Path, output_path: &Path) -> Result<Process> {
        let (executable, arguments) =
            self.program.command.split_first().context("no command was given")?;
        let mut command = Command::new(executable);
        command.args(arguments).env("OUTPUT_PATH", output_path).stdin(File::open(input_path)?);
        if let Some(folder) = &self.program.folder {
            command.current_dir(folder).env("ONLINE_JUDGE", "1");
        }
        let executable = Path::new(executable);
        Process::start(&mut command).with_context(|| match advice(self.problem, executable) {
            Some(advice) => format!("cannot start {} ({advice})", executable.display()),
            None => format!("cannot start {}", executable.display()),
        })
    }
}

/// The fault of a process that has ended, apart from any in its output.
fn fault_of(ended: &Ended, limits: Limits) -> Option<Fault> {
    if let Some(fault) = memory_or_cpu_fault(ended.usage, limits) {
        return Some(fault);
    }
    match ended.status {
        Some(status) if status.success() => None,
        Some(status) => Some(Fault::Other(format!("crash ({status})"))),
        // It was stopped, and wall time is the only reason left.
        None => Some(Fault::Timeout(Clock::Wall)),
    }
}

/// The fault of a process that is over its limit on memory or on CPU time.
fn memory_or_cpu_fault(usage: Usage, limits: Limits) -> Option<Fault> {
    if limits.memory_mb.is_some_and(|limit| usage.peak_mb.unwrap_or(0) > limit) {
        Some(Fault::TooMuchMemory)
    } else if limits.cpu_time.is_some_and(|limit| usage.cpu_time > limit) {
        Some(Fault::Timeout(Clock::Cpu))
    } else {
        None
    }
}

/// The report's line for a timeout. It shows whether the solution was computing or waiting.
fn time_note(usage: Usage) -> String {
    format!(
        "used: {:.2} s of CPU time in {:.2} s of wall time",
        usage.cpu_time.as_secs_f64(),
        usage.wall_time.as_secs_f64()
    )
}

/// Up to `limit` bytes of the file that `OUTPUT_PATH` names. `None` if it is missing or empty.
fn read_output_file(path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if path.exists() {
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    }
    Ok((!bytes.is_empty()).then_some(bytes))
}

/// Advice for a command that could not be started, if it shows one of the usual mistakes.
fn advice(problem: &Problem, executable: &Path) -> Option<String> {
    let name = executable.display().to_string();
    let has_space = name.contains(' ');
    if has_space && !executable.exists() {
        return Some("write a command and its arguments without quotes".into());
    }
    if Language::of(executable).is_some() {
        let file = if has_space { format!("\"{name}\"") } else { name };
        let right_command = format!("number-games stress {} {file}", problem.name);
        return Some(format!("a source file goes before any `--`: {right_command}"));
    }
    let names_no_folder = executable.parent() == Some(Path::new(""));
    if executable.is_file() && names_no_folder {
        return Some(format!("for the file in this folder, write ./{name}"));
    }
    None
}
