//! The engine's runner for a program: one process for each input file.
//!
//! A solution answers on stdout or, as HackerRank's templates do, in the file that the variable
//! `OUTPUT_PATH` names. That file is the answer unless it stays empty.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{bail, Context, Result};
use number_games::judge::Problem;
use number_games::oracle::engine::{find_fault, Event, Fault, Limits, Run, Runner};

use super::input_file::InputFile;
use super::memory::{self, MemoryRule};
use super::process::{Ended, Ending, Process, State};
use super::program::Program;
use super::progress::Progress;
use super::setup;
use super::source::languages::Language;
use super::source::Source;
use super::usage::Usage;
use crate::output::quoted_for_shell;

/// An answer counts as runaway when it has twice the bytes of the right one, and this many more.
const EXTRA_OUTPUT_BYTES: usize = 256 << 10;

/// The limit on stdout for a solution that may put its answer in the output file.
///
/// Whether it does is known only when it ends. A limit that was lifted once the file appeared would
/// make the verdict depend on timing.
const MAX_IGNORED_STDOUT_BYTES: usize = 16 << 20;

/// The most bytes of a solution's stderr to keep.
const STDERR_LIMIT: usize = 1 << 14;

/// Runs a program on input files.
pub struct ProcessRunner<'a> {
    pub problem: &'a Problem,
    /// `None` if the user gave a command.
    pub source: Option<&'a Source>,
    pub program: &'a Program,
    pub progress: &'a Progress,
    pub memory_rule: MemoryRule,
}

impl Runner for ProcessRunner<'_> {
    fn run(&self, cases: &[u64], limits: Limits) -> io::Result<Run> {
        self.run_process(cases, limits).map_err(|error| io::Error::other(format!("{error:#}")))
    }

    fn runs_can_interfere(&self) -> bool {
        true
    }

    fn stops_at_the_time_limit(&self) -> bool {
        true
    }

    fn on_event(&self, event: Event<'_>) {
        self.progress.on_event(event);
    }
}

impl ProcessRunner<'_> {
    fn run_process(&self, cases: &[u64], limits: Limits) -> Result<Run> {
        let files = tempfile::tempdir().context("cannot make a temporary folder")?;
        let input = InputFile::create(&files.path().join("input"), &self.problem.input_text(cases))
            .context("cannot write a temporary file")?;
        let output_path = files.path().join("output");

        let answer_limit = 2 * self.problem.output_text(cases).len() + EXTRA_OUTPUT_BYTES;
        let check_limits = |state: State| {
            if self.is_runaway(&state, &output_path, answer_limit) {
                return Some(Fault::RunawayOutput);
            }
            state.memory_or_time_fault(self.memory_rule.while_running(limits))
        };
        let process = self.start(input.as_stdin()?, &output_path, limits)?;
        let Ended { ending, usage, stdout, stderr } =
            process.wait(answer_limit, STDERR_LIMIT, check_limits)?;

        let stderr = match &self.program.folder {
            Some(folder) => folder.with_users_names(&stderr).into(),
            None => stderr,
        };
        let fault = match ending {
            Ending::OverALimit(fault) => Some(fault),
            Ending::Exited(status) if status.success() => {
                self.memory_rule.is_exceeded(usage, limits).then_some(Fault::TooMuchMemory)
            }
            Ending::Exited(status) => {
                // A JVM writes some of its messages to stdout.
                let printed =
                    String::from_utf8_lossy(&[&stderr[..], &stdout].concat()).into_owned();
                if setup::jvm_did_not_start(&printed) {
                    bail!("`java` cannot run the program:\n{}", printed.trim_end());
                }
                Some(Fault::Crash(status))
            }
        };
        let run = Run {
            note: fault.as_ref().and_then(|fault| self.note_on(fault, usage, limits)),
            fault,
            output: read_output_file(&output_path, answer_limit)?.unwrap_or(stdout),
            stderr,
            input_is_unread: input.is_unread()?,
            time: if limits.cpu_time.is_some() { usage.cpu_time } else { usage.wall_time },
            peak_mb: usage.peak_mb,
        };
        Ok(self.blame_exhausted_heap(cases, run))
    }

    /// Gives `run` the memory verdict, if it has failed and its runtime has run out of heap.
    ///
    /// Such a run need not crash: a JVM exits with 0 after an error on any thread but the main one.
    fn blame_exhausted_heap(&self, cases: &[u64], run: Run) -> Run {
        if !self.memory_rule.heap_is_exhausted(&run.stderr)
            || find_fault(self.problem, cases, &run).is_none()
        {
            return run;
        }
        // The memory that was refused was never taken, so the peak would mislead.
        Run { fault: Some(Fault::TooMuchMemory), peak_mb: None, note: None, ..run }
    }

    /// Whether the solution has written too much, given the most bytes that its answer may have.
    fn is_runaway(&self, state: &State, output_path: &Path, answer_limit: usize) -> bool {
        let file_bytes = fs::metadata(output_path).map_or(0, |file| file.len());
        let stdout_is_the_answer = if state.has_exited {
            file_bytes == 0
        } else {
            self.source.is_some_and(|source| !source.may_use_output_path)
        };
        let stdout_limit =
            if stdout_is_the_answer { answer_limit } else { MAX_IGNORED_STDOUT_BYTES };
        state.stdout_bytes >= stdout_limit || file_bytes >= answer_limit as u64
    }

    /// The lines that a report of `fault` ends with, if there are any.
    fn note_on(&self, fault: &Fault, usage: Usage, limits: Limits) -> Option<String> {
        let mut lines = Vec::new();
        match fault {
            Fault::Timeout(_) => {
                lines.push(time_note(usage));
                lines.extend(self.memory_rule.note_on_timeout(self.problem, usage, limits));
            }
            Fault::Crash(_) => {
                lines.extend(memory::note_on_crash(self.source, self.program));
                lines.extend(setup::small_stack_note(self.source.map(|source| source.language)));
            }
            _ => {}
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Starts the program.
    fn start(&self, stdin: File, output_path: &Path, limits: Limits) -> Result<Process> {
        let heap_flags = self.memory_rule.heap_flags(limits);
        let mut command = self.program.command_for_run(&heap_flags, stdin, output_path)?;
        let executable = Path::new(&self.program.command[0]);
        Process::start(&mut command).with_context(|| match advice(self.problem, executable) {
            Some(advice) => format!("cannot start {} ({advice})", executable.display()),
            None => format!("cannot start {}", executable.display()),
        })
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
    if name.contains(' ') && !executable.exists() {
        return Some("write a command and its arguments without quotes".into());
    }
    if Language::of(executable).is_some() {
        let file = quoted_for_shell(executable);
        let right_command = format!("number-games stress {} {file}", problem.name);
        return Some(format!("a source file goes before any `--`: {right_command}"));
    }
    let names_no_folder = executable.parent() == Some(Path::new(""));
    if executable.is_file() && names_no_folder {
        let path = quoted_for_shell(&Path::new(".").join(executable));
        return Some(format!("for the file in this folder, write {path}"));
    }
    None
}
