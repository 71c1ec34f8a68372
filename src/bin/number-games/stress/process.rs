//! One child process: starting it, limiting it, and ending all that it started.

use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, Result};
#[cfg(unix)]
use rustix::process::{kill_process_group, waitid, Pid, Signal, WaitId, WaitIdOptions};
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
    is_reaped: bool,
}

pub struct Ended {
    /// `None` if the process had to be stopped.
    pub status: Option<ExitStatus>,
    pub time: Duration,
    /// 0 if it is hidden by [`own_peak_mb`].
    pub peak_mb: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        Ok(Self { child, start: Instant::now(), is_reaped: false })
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
        let mut has_exited = false;
        wait_until(time_limit, || {
            has_exited = self.has_exited()?;
            Ok(has_exited || must_stop(stdout.is_full()))
        })?;
        let time = self.start.elapsed();
        let ResUse { status, rusage } = self.kill_and_reap()?;
        wait_until(PIPE_GRACE, || Ok(stdout.is_closed() && stderr.is_closed()))?;
        let (status, stdout, stderr) =
            (has_exited.then_some(status), stdout.bytes(), stderr.bytes());
        let peak_mb = Some(rusage.maxrss.div_ceil(1 << 20)).filter(|&peak| peak > own_peak_mb());
        Ok(Ended { status, time, peak_mb: peak_mb.unwrap_or(0), stdout, stderr })
    }

    /// Does not reap the child, which would lose its peak memory and free its id for another.
    #[cfg(unix)]
    fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    #[cfg(not(unix))]
    fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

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

/// On Linux a child's peak starts from its parent's, so a peak up to this says nothing about it.
pub fn own_peak_mb() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status.split_whitespace().skip_while(|&field| field != "VmHWM:").nth(1);
    // One more, since the kernel's counts are not exact.
    kib.and_then(|kib| kib.parse::<u64>().ok()).map_or(0, |kib| kib.div_ceil(1 << 10) + 1)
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
