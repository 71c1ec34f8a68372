//! Measures the time and memory of a process.
//!
//! The system gives exact figures when a process has ended. To stop one that exceeds a limit, the
//! figures are also sampled while it runs, from the system's table of processes.

use std::fs;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use number_games::oracle::engine::Limits;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::ResourceUsage;

/// The time between two readings of the process table. Readings are costly, so a run gets none
/// until it has lasted this long.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);

/// The latest reading, which all parallel runs share.
static PROCESS_TABLE: LazyLock<Mutex<ProcessTable>> = LazyLock::new(Mutex::default);

/// What a process and its descendants have used so far.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall_time: Duration,
    pub cpu_time: Duration,
    /// The peak of resident memory. `None` while it is no more than [`own_peak_mb`].
    pub peak_mb: Option<u64>,
}

impl Usage {
    /// Whether the peak is above the limit on memory, if there is one.
    pub fn exceeds_memory(self, limits: Limits) -> bool {
        limits.memory_mb.is_some_and(|limit| self.peak_mb.unwrap_or(0) > limit)
    }
}

/// Keeps the [`Usage`] of one process up to date.
pub struct Meter {
    pid: Pid,
    start: Instant,
    last_sample: Instant,
    usage: Usage,
}

impl Meter {
    /// A meter for a process that has just started.
    pub fn start(process_id: u32) -> Self {
        let start = Instant::now();
        Self { pid: Pid::from_u32(process_id), start, last_sample: start, usage: Usage::default() }
    }

    /// The usage so far. It is cheap to call often, and may lag by two sample intervals.
    pub fn read(&mut self) -> Usage {
        if self.last_sample.elapsed() >= SAMPLE_INTERVAL {
            let mut table = PROCESS_TABLE.lock().expect("no worker panics");
            table.refresh_if_stale(read_processes);
            let family = table.with_descendants(self.pid);
            let cpu_ms = family.iter().map(|process| process.accumulated_cpu_time()).sum();
            let memory_bytes = family.iter().map(|process| process.memory()).sum();
            self.record(Duration::from_millis(cpu_ms), memory_bytes);
            self.last_sample = Instant::now();
        }
        self.usage.wall_time = self.start.elapsed();
        self.usage
    }

    /// The usage of the whole run, given the system's figures for the ended process.
    pub fn finish(&mut self, totals: &ResourceUsage) -> Usage {
        self.record(totals.utime + totals.stime, totals.maxrss);
        self.usage.wall_time = self.start.elapsed();
        self.usage
    }

    /// Keeps the highest figures. A sample misses descendants that have ended, and the final figures
    /// miss those that were killed, so neither replaces the other.
    fn record(&mut self, cpu_time: Duration, memory_bytes: u64) {
        self.usage.cpu_time = self.usage.cpu_time.max(cpu_time);
        let memory_mb = memory_bytes.div_ceil(1 << 20);
        if memory_mb > own_peak_mb() {
            self.usage.peak_mb = self.usage.peak_mb.max(Some(memory_mb));
        }
    }
}

/// All the processes of the machine, as they were at one moment.
#[derive(Default)]
struct ProcessTable {
    system: System,
    read_at: Option<Instant>,
}

impl ProcessTable {
    /// Updates the table with `read`, unless that has just been done.
    fn refresh_if_stale(&mut self, read: impl FnOnce(&mut System)) {
        if self.read_at.is_some_and(|read_at| read_at.elapsed() < SAMPLE_INTERVAL) {
            return;
        }
        read(&mut self.system);
        // A reading can take longer than the interval, as on macOS. Dated from its start, it would be
        // stale at once, and every worker that waits for the lock would repeat it.
        self.read_at = Some(Instant::now());
    }

    /// The process `root`, its children, their children and so on. A command may start its solution
    /// through a shell or a script.
    fn with_descendants(&self, root: Pid) -> Vec<&Process> {
        let mut unassigned: Vec<&Process> = self.system.processes().values().collect();
        unassigned.retain(|process| process.pid() != root);
        let mut family = Vec::from_iter(self.system.process(root));
        let mut parents = vec![root];
        while let Some(parent) = parents.pop() {
            let (children, others): (Vec<&Process>, Vec<&Process>) =
                unassigned.into_iter().partition(|process| process.parent() == Some(parent));
            parents.extend(children.iter().map(|child| child.pid()));
            family.extend(children);
            unassigned = others;
        }
        family
    }
}

fn read_processes(system: &mut System) {
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
    let remove_ended = true;
    system.refresh_processes_specifics(ProcessesToUpdate::All, remove_ended, wanted);
}

/// The tool's own peak memory on Linux, and 0 elsewhere.
///
/// Linux starts a child's peak from its parent's, so a peak up to this says nothing about the child.
pub fn own_peak_mb() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status.split_whitespace().skip_while(|&field| field != "VmHWM:").nth(1);
    match kib.and_then(|kib| kib.parse::<u64>().ok()) {
        // One more, since the kernel's counts are not exact.
        Some(kib) => kib.div_ceil(1 << 10) + 1,
        None => 0,
    }
}

/// The tool has no test executable of its own, so `tests/tool/` includes this file to run these.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_is_dated_from_its_end() {
        let mut table = ProcessTable::default();
        let mut end_of_reading = None;
        table.refresh_if_stale(|_| {
            std::thread::sleep(2 * SAMPLE_INTERVAL);
            end_of_reading = Some(Instant::now());
        });
        assert!(table.read_at.unwrap() >= end_of_reading.unwrap());
    }
}
