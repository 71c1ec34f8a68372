//! One run of a solution: starting it, limiting it, and ending all that it started.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use indicatif::ProgressBar;
use number_games::oracle::engine::{Event, Fault, Problem, Run, Runner, Settings};

use super::capture::Capture;

const STDERR_LIMIT: usize = 1 << 14;

/// How long to wait for the pipes to close. Only a process that left the group holds them longer.
const PIPE_GRACE: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Output runs away when it is this much longer than twice the right one.
const OUTPUT_ALLOWANCE: usize = 1 << 18;

pub struct Solution<'a> {
    program: &'a OsString,
    arguments: &'a [OsString],
    problem: &'a Problem,
    progress: ProgressBar,
}

impl Runner for Solution<'_> {
    fn run(&self, cases: &[u64], time_limit: Duration) -> io::Result<Run> {
        self.try_run(cases, time_limit).map_err(io::Error::other)
    }

    fn can_be_disturbed(&self) -> bool {
        true
    }

    fn notice(&self, event: Event<'_>) {
        if let Event::Passed(_) = event {
            self.progress.inc(1);
        }
    }
}

impl<'a> Solution<'a> {
    /// Also takes over Ctrl-C, which does not reach a process group other than the terminal's.
    pub fn new(command: &'a [OsString], settings: &'a Settings) -> Result<Self> {
        let (program, arguments) = command.split_first().context("no command was given")?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let progress = ProgressBar::new(settings.runs as u64);
        Ok(Self { program, arguments, problem: &settings.problem, progress })
    }

    fn try_run(&self, cases: &[u64], time_limit: Duration) -> Result<Run> {
        let input = self.problem.input_text(cases);
        let output_limit = 2 * self.problem.output_text(cases).len() + OUTPUT_ALLOWANCE;
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let (input_path, output_path) = (folder.path().join("input"), folder.path().join("output"));
        fs::write(&input_path, input).context("cannot write a temporary file")?;
        let mut group = self.start(File::open(input_path)?, &output_path)?;
        let stdout = Capture::start(group.0.stdout.take().context("no stdout")?, output_limit);
        let stderr = Capture::start(group.0.stderr.take().context("no stderr")?, STDERR_LIMIT);
        let file_size = || fs::metadata(&output_path).ok().map(|file| file.len());
        // A solution that opens OUTPUT_PATH, as HackerRank's templates do, has stdout for notes.
        let overflows = || file_size().map_or(stdout.is_full(), |size| size >= output_limit as u64);

        let mut status = None;
        wait_until(time_limit, || {
            status = group.0.try_wait()?;
            Ok(status.is_some() || overflows())
        })?;
        drop(group);
        wait_until(PIPE_GRACE, || Ok(stdout.is_closed() && stderr.is_closed()))?;

        let fault = match status {
            _ if overflows() => Some(Fault::Other("runaway output".into())),
            Some(status) => (!status.success()).then(|| Fault::Other(format!("crash ({status})"))),
            None => Some(Fault::Timeout),
        };
        let output = match file_size() {
            None | Some(0) => stdout.bytes(),
            Some(_) => read_start(&output_path, output_limit)?,
        };
        Ok(Run { fault, output, stderr: stderr.bytes(), ..Run::default() })
    }

    fn start(&self, input: File, output_path: &Path) -> Result<Group> {
        let mut command = Command::new(self.program);
        command.args(self.arguments).env("OUTPUT_PATH", output_path);
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Group).with_context(|| {
            let program = Path::new(self.program);
            let shown = program.display();
            if program.is_file() && program.parent() == Some(Path::new("")) {
                format!("cannot start {shown} (for the file in this folder, write ./{shown})")
            } else if !program.exists() && self.program.to_string_lossy().contains(' ') {
                format!(
                    "cannot start \"{shown}\" (write a command and its arguments without quotes)"
                )
            } else {
                format!("cannot start {shown}")
            }
        })
    }
}

/// A child that is ended, on Unix with its whole process group, however the run is left.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail when everything has already exited.
        #[cfg(unix)]
        {
            use rustix::process::{kill_process_group, Pid, Signal};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn read_start(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Polls until `is_done` or `limit`, less and less often, so that short runs are not held up.
fn wait_until(limit: Duration, mut is_done: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    loop {
        let done = is_done()?;
        ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
        if done || start.elapsed() >= limit {
            return Ok(());
        }
        thread::sleep(
            (start.elapsed() / 16).clamp(Duration::from_micros(50), Duration::from_millis(5)),
        );
    }
}
