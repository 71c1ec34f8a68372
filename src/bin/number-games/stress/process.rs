//! One child process: starting it, waiting for it, and ending all that it started.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use number_games::oracle::engine::{Clock, Fault, Limits};
#[cfg(unix)]
use rustix::process::{kill_process_group, waitid, Pid, Signal, WaitId, WaitIdOptions};
use wait4::{ResUse, Wait4};
#[cfg(windows)]
use win32job::{ExtendedLimitInfo, Job};

use super::capture::Capture;
use super::usage::{Meter, Usage};
use crate::signals;

/// How long to wait for the pipes to close once the process is gone. Only a descendant that left the
/// process group can hold them open.
const WAIT_FOR_PIPES: Duration = Duration::from_secs(1);

/// The bounds on the pause between two looks at a process.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// A child process. Dropping it kills it and its descendants: on Unix its process group, and on Windows
/// its job object.
pub struct Process {
    child: Child,
    meter: Meter,
    is_reaped: bool,
    #[cfg(windows)]
    job: Option<Job>,
}

/// What a process has done so far, or in all if it has exited.
pub struct State {
    pub usage: Usage,
    /// How many bytes it has written to stdout, be they kept or not.
    pub stdout_bytes: usize,
    pub has_exited: bool,
}

impl State {
    /// The fault of a process that is over its limit on memory or time.
    pub fn memory_or_time_fault(&self, limits: Limits) -> Option<Fault> {
        let usage = self.usage;
        // The wall time of a process that has exited includes the tool's delay in noticing that.
        let is_late = !self.has_exited && usage.wall_time >= limits.wall_time;

        if usage.exceeds_memory(limits) {
            Some(Fault::TooMuchMemory)
        } else if limits.cpu_time.is_some_and(|limit| usage.cpu_time > limit) {
            Some(Fault::Timeout(Clock::Cpu))
        } else if is_late {
            Some(Fault::Timeout(Clock::Wall))
        } else {
            None
        }
    }
}

/// What a process left when it ended.
pub struct Ended {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Why a process ended.
pub enum Ending {
    /// It exited by itself, within its limits.
    Exited(ExitStatus),
    /// It exceeded a limit, and was stopped if it had not yet exited.
    OverALimit(Fault),
}

impl Ending {
    pub fn is_success(&self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

impl Process {
    /// Starts `command`, in a process group or a job object of its own.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        Ok(Self {
            meter: Meter::start(child.id()),
            #[cfg(windows)]
            job: put_in_new_job(&child),
            child,
            is_reaped: false,
        })
    }

    /// Waits until the process exits, or stops it as soon as `check_limits` finds a fault. At most
    /// `stdout_limit` bytes of stdout are kept, and `stderr_limit` of stderr.
    pub fn wait(
        mut self,
        stdout_limit: usize,
        stderr_limit: usize,
        check_limits: impl Fn(State) -> Option<Fault>,
    ) -> Result<Ended> {
        let stdout = Capture::start(self.child.stdout.take().context("no stdout")?, stdout_limit);
        let stderr = Capture::start(self.child.stderr.take().context("no stderr")?, stderr_limit);
        let check = |usage: Usage, has_exited: bool| {
            check_limits(State { usage, stdout_bytes: stdout.total_bytes(), has_exited })
        };

        let mut stopped_for = None;
        poll_until(|| {
            let usage = self.meter.read();
            if self.has_exited()? {
                return Ok(true);
            }
            stopped_for = check(usage, false);
            Ok(stopped_for.is_some())
        })?;
        let ResUse { status, rusage } = self.kill_and_reap()?;
        let usage = self.meter.finish(&rusage);

        let deadline = Instant::now() + WAIT_FOR_PIPES;
        poll_until(|| Ok((stdout.is_closed() && stderr.is_closed()) || Instant::now() > deadline))?;

        // A process may have passed a limit and exited between two checks.
        let ending = match stopped_for.or_else(|| check(usage, true)) {
            Some(fault) => Ending::OverALimit(fault),
            None => Ending::Exited(status),
        };
        Ok(Ended { ending, usage, stdout: stdout.bytes(), stderr: stderr.bytes() })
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
        #[cfg(windows)]
        drop(self.job.take());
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

/// Puts `child` in a job object, which the processes that it starts will join. Dropping the job kills them
/// all. `None` if Windows refuses, as it does for a child that has already exited.
#[cfg(windows)]
fn put_in_new_job(child: &Child) -> Option<Job> {
    use std::os::windows::io::AsRawHandle;

    let job =
        Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
    job.assign_process(child.as_raw_handle() as isize).ok()?;
    Some(job)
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
