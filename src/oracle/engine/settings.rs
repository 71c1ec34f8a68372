//! What to test, and under which limits.

use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::time::Duration;

use crate::judge::Problem;

/// The size of a solution's stack, as on Codeforces.
pub const STACK_BYTES: usize = 256 << 20;

/// How many of the range's smallest numbers come first where a failure is slow or impossible to reduce:
/// in a search from a fault of time or memory, and in the test of a closure, which may never return.
pub const SMALLEST_NUMBERS_FIRST: usize = 8;

/// How many files to test by default.
const DEFAULT_RUNS: usize = 1000;

/// The same for a problem whose files may hold over a hundred cases, so that fewer are needed.
const DEFAULT_RUNS_WITH_LARGE_FILES: usize = 200;

/// The settings of one test.
#[derive(Clone, Debug)]
pub struct Settings {
    pub problem: Problem,
    /// The numbers to test, all of which must be valid in the problem.
    pub range: RangeInclusive<u64>,
    /// The most input files to test. Runs that confirm or reduce a failure come on top.
    pub runs: usize,
    /// Chooses the random numbers.
    pub seed: u64,
    /// How many of the range's smallest numbers are tested before any other.
    pub smallest_first: usize,
    pub limits: Limits,
    /// How many runs may go on in parallel.
    pub jobs: usize,
}

impl Settings {
    /// The defaults: the judge's range, its time limit as wall time, no other limit, and one run at
    /// a time.
    pub fn new(problem: Problem) -> Self {
        let has_large_files = problem.max_cases > 100;
        Self {
            range: problem.numbers.clone(),
            runs: if has_large_files { DEFAULT_RUNS_WITH_LARGE_FILES } else { DEFAULT_RUNS },
            seed: 0,
            smallest_first: 0,
            limits: Limits { wall_time: problem.time_limit, cpu_time: None, memory_mb: None },
            jobs: 1,
            problem,
        }
    }

    /// Sets the range, leaving out the numbers that are too small for the problem.
    pub fn set_range(&mut self, range: impl RangeBounds<u64>) {
        let least_valid = *self.problem.numbers.start();
        let start = match range.start_bound() {
            Bound::Included(&start) => Some(start),
            Bound::Excluded(start) => start.checked_add(1),
            Bound::Unbounded => Some(0),
        };
        let end = match range.end_bound() {
            Bound::Included(&end) => end,
            Bound::Excluded(end) => end.saturating_sub(1),
            Bound::Unbounded => u64::MAX,
        };
        self.range = match start {
            Some(start) => start.max(least_valid)..=end,
            // The range starts above `u64::MAX`, so it is empty.
            None => least_valid..=0,
        };
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub wall_time: Duration,
    /// Only a process can be held to this limit and the next, since a closure cannot be measured.
    pub cpu_time: Option<Duration>,
    pub memory_mb: Option<u64>,
}

impl Limits {
    /// The limit that a run's time is measured against: CPU time if that is limited, or else wall time.
    pub(super) fn time(self) -> Duration {
        self.cpu_time.unwrap_or(self.wall_time)
    }

    /// The limits for a probe: a short run that tells an endless loop from a quick answer.
    ///
    /// It gets a twentieth of the time. A JVM or a large table makes every run slow to start, so it
    /// gets more if that is less than twice the quickest run that has passed, and a fifth if none has.
    pub(super) fn for_probes(self, quickest_pass: Option<Duration>) -> Self {
        let share = match quickest_pass {
            Some(time) => (2.0 * time.div_duration_f64(self.time())).clamp(0.05, 1.0),
            None => 0.2,
        };
        let shorten = |time: Duration| time.mul_f64(share);
        Self { wall_time: shorten(self.wall_time), cpu_time: self.cpu_time.map(shorten), ..self }
    }

    /// These limits, with twice the time.
    pub(super) fn with_twice_the_time(self) -> Self {
        let double = |time: Duration| time.saturating_mul(2);
        Self { wall_time: double(self.wall_time), cpu_time: self.cpu_time.map(double), ..self }
    }

    /// These limits, each a quarter higher.
    pub(super) fn raised_by_a_quarter(self) -> Self {
        let raise_time = |time: Duration| time.saturating_add(time / 4);
        Self {
            wall_time: raise_time(self.wall_time),
            cpu_time: self.cpu_time.map(raise_time),
            memory_mb: self.memory_mb.map(|mb| mb.saturating_add(mb / 4)),
        }
    }
}
