//! The engine's runner for a program: one process for each input file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use number_games::oracle::engine::{Event, Fault, Problem, Run, Runner, Settings};

use super::build::{without_folder, Program};
use super::languages::Language;
use super::process::Process;
use super::progress::Progress;

/// Output runs away when it is this much longer than twice the right one.
const OUTPUT_ALLOWANCE: usize = 1 << 18;

const SILENCE_HINT: &str = "hint: nothing was printed. A solution must read standard input and \
    write standard output, not files of fixed name such as input.txt and output.txt. ONLINE_JUDGE \
    is defined only when stress builds the source file itself.";

pub struct ProcessRunner<'a> {
    problem: &'a Problem,
    program: &'a Program,
    progress: &'a Progress,
}

impl Runner for ProcessRunner<'_> {
    fn run(&self, cases: &[u64], time_limit: Duration) -> io::Result<Run> {
        self.try_run(cases, time_limit).map_err(|error| io::Error::other(format!("{error:#}")))
    }

    fn can_be_disturbed(&self) -> bool {
        true
    }

    fn notice(&self, event: Event<'_>) {
        self.progress.show(event);
    }
}

impl<'a> ProcessRunner<'a> {
    pub fn new(settings: &'a Settings, program: &'a Program, progress: &'a Progress) -> Self {
        Self { problem: &settings.problem, program, progress }
    }

    fn try_run(&self, cases: &[u64], time_limit: Duration) -> Result<Run> {
        let files = tempfile::tempdir().context("cannot make a temporary folder")?;
        let (input_path, output_path) = (files.path().join("input"), files.path().join("output"));
        fs::write(&input_path, self.problem.input_text(cases))
            .context("cannot write a temporary file")?;
        let limit = 2 * self.problem.output_text(cases).len() + OUTPUT_ALLOWANCE;
        let file_size = || fs::metadata(&output_path).ok().map(|file| file.len());
        // A solution that opens OUTPUT_PATH, as HackerRank's templates do, has stdout for notes.
        let overflows =
            |stdout_is_full| file_size().map_or(stdout_is_full, |size| size >= limit as u64);
        let ended = self.start(&input_path, &output_path)?.finish(time_limit, limit, overflows)?;

        let fault = match ended.status {
            _ if overflows(ended.stdout.len() >= limit) => {
                Some(Fault::Other("runaway output".into()))
            }
            Some(status) => (!status.success()).then(|| Fault::Other(format!("crash ({status})"))),
            None => Some(Fault::Timeout),
        };
        let mut output = ended.stdout;
        if file_size().is_some_and(|size| size > 0) {
            output.clear();
            File::open(&output_path)?.take(limit as u64).read_to_end(&mut output)?;
        }
        let stderr = match &self.program.folder {
            Some(folder) => without_folder(&ended.stderr, folder.path()).into(),
            None => ended.stderr,
        };
        let is_silent = output.trim_ascii().is_empty() && stderr.is_empty();
        let note = (fault.is_none() && is_silent).then(|| SILENCE_HINT.into());
        Ok(Run { fault, output, stderr, note, time: ended.time, peak_mb: ended.peak_mb })
    }

    fn start(&self, input_path: &Path, output_path: &Path) -> Result<Process> {
        let (executable, arguments) =
            self.program.words.split_first().context("no command was given")?;
        let mut command = Command::new(executable);
        command.args(arguments).env("OUTPUT_PATH", output_path).stdin(File::open(input_path)?);
        if let Some(folder) = &self.program.folder {
            command.current_dir(folder).env("ONLINE_JUDGE", "1");
        }
        let executable = Path::new(executable);
        Process::start(&mut command).with_context(|| {
            format!("cannot start {}{}", executable.display(), self.advice(executable))
        })
    }

    /// For the usual slips in a command.
    fn advice(&self, executable: &Path) -> String {
        let shown = executable.display().to_string();
        if Language::of(executable).is_some() && (executable.is_file() || !shown.contains(' ')) {
            let file = if shown.contains(' ') { format!("\"{shown}\"") } else { shown };
            format!(
                " (a source file goes before any `--`: number-games stress {} {file})",
                self.problem.name
            )
        } else if executable.is_file() && executable.parent() == Some(Path::new("")) {
            format!(" (for the file in this folder, write ./{shown})")
        } else if !executable.exists() && shown.contains(' ') {
            " (write a command and its arguments without quotes)".into()
        } else {
            String::new()
        }
    }
}
