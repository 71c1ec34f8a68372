//! One child process: starting it, limiting it, and ending all that it started.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::{ResUse, Wait4};

use super::capture::Capture;
use crate::signals;

const STDERR_LIMIT: usize = 1 << 14;

/// How long to wait for the pipes to close. Only a process that left the group holds them longer.
const PIPE_GRACE: Duration = Duration::from_secs(1);

/// A child that is ended, on Unix with its whole process group, however it is left.
pub struct Process {
    child: Child,
    start: Instant,
    /// Set once the child is reaped, after which its id may be another process's.
    reaped: Option<ResUse>,
}

pub struct Ended {
    /// `None` if the process had to be stopped.
    pub status: Option<ExitStatus>,
    pub time: Duration,
    pub peak_bytes: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        Ok(Self { child, start: Instant::now(), reaped: None })
    }

    /// Waits until the process exits, its time is up, or `must_stop`, which is told whether stdout
    /// has reached `stdout_limit`.
    pub fn finish(
        mut self,
        time_limit: Duration,
        stdout_limit: usize,
        must_stop: impl Fn(bool) -> bool,
    ) -> Result<Ended> {
        let stdout = Capture::start(self.child.stdout.take().context("no stdout")?, stdout_limit);
        let stderr = Capture::start(self.child.stderr.take().context("no stderr")?, STDERR_LIMIT);
        wait_until(time_limit, || {
            self.reaped = self.child.try_wait4()?;
            Ok(self.reaped.is_some() || must_stop(stdout.is_full()))
        })?;
        let (status, time) = (self.reaped.map(|reaped| reaped.status), self.start.elapsed());
        let peak_bytes = self.kill()?.rusage.maxrss;
        wait_until(PIPE_GRACE, || Ok(stdout.is_closed() && stderr.is_closed()))?;
        Ok(Ended { status, time, peak_bytes, stdout: stdout.bytes(), stderr: stderr.bytes() })
    }

    fn kill(&mut self) -> io::Result<ResUse> {
        // This fails when everything has already exited.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        loop {
            if let Some(reaped) = self.reaped {
                return Ok(reaped);
            }
            self.child.kill()?;
            thread::sleep(Duration::from_micros(100));
            self.reaped = self.child.try_wait4()?;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}

/// Gives the processes started from now on a judge's stack, as far as the hard limit allows.
pub fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{getrlimit, setrlimit, Resource, Rlimit};
        let wanted = number_games::oracle::engine::STACK_BYTES as u64;
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let current = current.map(|now| now.max(wanted).min(maximum.unwrap_or(u64::MAX)));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// Polls until `is_done` or `limit`, less and less often, so that short runs are not held up.
fn wait_until(limit: Duration, mut is_done: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    loop {
        let done = is_done()?;
        signals::check()?;
        if done || start.elapsed() >= limit {
            return Ok(());
        }
        thread::sleep(
            (start.elapsed() / 16).clamp(Duration::from_micros(50), Duration::from_millis(5)),
        );
    }
}
