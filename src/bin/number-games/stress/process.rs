//! One child process: starting it, waiting for it, and ending all that it started.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
#[cfg(unix)]
use rustix::process::{kill_process_group, waitid, Pid, Signal, WaitId, WaitIdOptions};
use wait4::{ResUse, Wait4};

use super::capture::Capture;
use super::usage::{Meter, Usage};
use crate::signals;

/// The most bytes of stderr to keep.
const STDERR_LIMIT: usize = 1 << 14;

/// How long to wait for the pipes to close once the process is gone. Only a descendant that left the
/// process group can hold them open.
const WAIT_FOR_PIPES: Duration = Duration::from_secs(1);

/// The bounds on the pause between two looks at a process.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// A child process. Dropping it kills it, and on Unix its whole process group.
pub struct Process {
    child: Child,
    meter: Meter,
    is_reaped: bool,
}

/// The state of a process that is still running.
pub struct Running {
    pub usage: Usage,
    /// Whether stdout has reached the most bytes that are kept.
    pub stdout_is_full: bool,
}

/// What a process left when it ended.
pub struct Ended {
    /// `None` if it was stopped, and did not end by itself.
    pub status: Option<ExitStatus>,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Process {
    /// Starts `command`, on Unix in a process group of its own.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        Ok(Self { meter: Meter::start(child.id()), child, is_reaped: false })
    }

    /// Waits until the process exits, or stops it as soon as `must_stop` says so. At most
    /// `stdout_limit` bytes of stdout are kept.
    pub fn wait(
        mut self,
        stdout_limit: usize,
        must_stop: impl Fn(Running) -> bool,
    ) -> Result<Ended> {
        let stdout = Capture::start(self.child.stdout.take().context("no stdout")?, stdout_limit);
        let stderr = Capture::start(self.child.stderr.take().context("no stderr")?, STDERR_LIMIT);

        let mut has_exited = false;
        poll_until(|| {
            let running = Running { usage: self.meter.read(), stdout_is_full: stdout.is_full() };
            has_exited = self.has_exited()?;
            Ok(has_exited || must_stop(running))
        })?;
        let ResUse { status, rusage } = self.kill_and_reap()?;
        let usage = self.meter.finish(&rusage);

        let deadline = Instant::now() + WAIT_FOR_PIPES;
        poll_until(|| Ok((stdout.is_closed() && stderr.is_closed()) || Instant::now() > deadline))?;
        Ok(Ended {
            status: has_exited.then_some(status),
            usage,
            stdout: stdout.bytes(),
            stderr: stderr.bytes(),
        })
    }

    /// Whether the child has exited. This does not reap it, which would lose its time and memory, and
    /// would free its id for another process before its group is killed.
    #[cfg(unix)]
    fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    #[cfg(not(unix))]
    fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Kills whatever is left of the process and its group, and collects its status and usage.
    fn kill_and_reap(&mut self) -> io::Result<ResUse> {
        self.is_reaped = true;
        // These may fail when everything has already exited.
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        self.child.wait4()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.kill_and_reap();
        }
    }
}

/// Gives the processes started from now on the stack that Codeforces gives, as far as the system allows.
pub fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{getrlimit, setrlimit, Resource, Rlimit};
        let wanted = number_games::oracle::engine::STACK_BYTES as u64;
        // In both of these, `None` means no limit.
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        if current.is_some_and(|current| current < wanted) {
            let allowed = wanted.min(maximum.unwrap_or(u64::MAX));
            let _ = setrlimit(Resource::Stack, Rlimit { current: Some(allowed), maximum });
        }
    }
}

/// Calls `is_done` until it returns true. Returns an error if a signal such as Ctrl-C arrives.
///
/// The pauses grow with the wait, so a short run is noticed at once and a long one costs little.
fn poll_until(mut is_done: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    loop {
        let done = is_done()?;
        signals::check()?;
        if done {
            return Ok(());
        }
        thread::sleep((start.elapsed() / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    }
}
