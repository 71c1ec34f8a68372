//! The state of a reduction: the smallest failure so far, and how much longer the search may go on.
//!
//! Runs that reach the time limit are too slow to search with. So once the smallest numbers have passed, a
//! search from a process's timeout uses probes, which are short runs. A file that times out in a probe is
//! only a suspect. When the search ends, the smallest suspect that also fails with the full time becomes
//! its result.

use std::io;
use std::time::{Duration, Instant};

use crate::oracle::engine::fault::{Clock, Fault, NO_RUN_AFTER_HANG};
use crate::oracle::engine::run::Tester;
use crate::oracle::engine::runner::{Event, FailedRun};
use crate::oracle::engine::settings::{Limits, Settings, SMALLEST_NUMBERS_FIRST};
use crate::oracle::engine::{confirm, report};

/// The search gives up once the solution has answered this many of its files correctly. It counts files
/// and not seconds, so that a seed gives the same result on any machine.
const MAX_PASSED_FILES: usize = 3000;

/// Runs over a time or memory limit are slow, so a search among them also ends after ten time
/// limits, or after this long if that is longer.
const MIN_TIME_FOR_SLOW_SEARCH: Duration = Duration::from_secs(10);

/// Probes end when they have used this many time limits. That is the solution's time and not the
/// clock's, so that a busy machine does not cut the search short. The suspects' full runs come on top.
const TIME_LIMITS_FOR_PROBES: u32 = 2;

/// The result of a reduction.
pub struct Reduction {
    /// The first failure, and then each smaller one that was found.
    pub failures: Vec<FailedRun>,
    /// Why the search ended early, if it did.
    pub stopped_by: Option<io::Error>,
}

impl Reduction {
    pub fn smallest(&self) -> &FailedRun {
        self.failures.last().expect("there is a first failure")
    }
}

/// A reduction in progress. Its methods return an error when it has to end.
pub struct Search<'a, 'b> {
    tester: &'a mut Tester<'b>,
    /// The first failure, and then each smaller one that was accepted.
    failures: Vec<FailedRun>,
    /// The files, each smaller again, that have timed out only in probes.
    suspects: Vec<FailedRun>,
    /// The test's limits, raised by a quarter. An input that is only just over a limit would not
    /// fail reliably.
    limits: Limits,
    runs_before_first_failure: usize,
    start: Instant,
    time_in_probes: Duration,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, first_failure: FailedRun) -> Self {
        let mut search = Self {
            failures: Vec::new(),
            suspects: Vec::new(),
            limits: tester.settings.limits.raised_by_a_quarter(),
            runs_before_first_failure: tester.passed_file_count(),
            start: Instant::now(),
            time_in_probes: Duration::ZERO,
            tester,
        };
        search.accept(first_failure);
        search
    }

    /// Ends the search, which `stopped_by` has cut short if it is an error.
    pub fn finish(mut self, stopped_by: Option<io::Error>) -> Reduction {
        let stopped_by = match self.accept_smallest_real_suspect() {
            Ok(true) => Some(io::Error::other("going on would take too long")),
            Ok(false) => stopped_by,
            Err(cause) => Some(cause),
        };
        Reduction { failures: self.failures, stopped_by }
    }

    pub fn settings(&self) -> &'b Settings {
        self.tester.settings
    }

    /// The failure that the search started from.
    pub fn first(&self) -> &FailedRun {
        &self.failures[0]
    }

    /// The smallest failure so far, which may be only a suspect.
    pub fn smallest(&self) -> &FailedRun {
        self.suspects.last().unwrap_or(&self.failures[self.failures.len() - 1])
    }

    /// The cases of the smallest failure so far.
    pub fn cases(&self) -> &[u64] {
        &self.smallest().cases
    }

    /// How many runs passed before the first failure, which shows how rare the fault is.
    pub fn runs_before_first_failure(&self) -> usize {
        self.runs_before_first_failure
    }

    /// Accepts the first of `files` that fails and fails again. Returns whether one did.
    pub fn try_files(&mut self, files: &[Vec<u64>]) -> io::Result<bool> {
        // Each round goes on where the last one stopped, since the tester skips what has passed.
        while let Some(failed) = self.first_failure_within_budget(files)? {
            if let Some(probe_limits) = self.probe_limits().filter(|_| failed.fault.is_timeout()) {
                if self.add_suspect(failed, probe_limits)? {
                    return Ok(true);
                }
            } else if let Some(repeated) = confirm::rerun_once(self.tester, &failed, self.limits)? {
                self.accept(repeated);
                if self.smallest().fault.is_hang() {
                    return Err(io::Error::other(NO_RUN_AFTER_HANG));
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs each of the range's smallest numbers alone, under the test's own limits, and accepts the
    /// first that fails. Returns whether one did, in which case nothing smaller is left to try.
    ///
    /// A slow solution often loops or is wrong on a small number too. The numbers that pass show how
    /// long it takes to start, which sets the length of a probe. After a fault of memory, they tell a
    /// table of fixed size from one that grows.
    pub fn try_smallest_numbers(&mut self) -> io::Result<bool> {
        let Settings { range, limits, .. } = self.settings();
        let smallest = range.clone().take(SMALLEST_NUMBERS_FIRST).map(|n| vec![n]);
        let files: Vec<Vec<u64>> = smallest.take_while(|file| file != self.cases()).collect();

        while let Some(failed) = self.tester.first_failure(&files, *limits)? {
            // A process's timeout is slow to repeat, and is run again anyway before it is reported.
            if self.is_probing() && failed.fault.is_timeout() {
                self.accept(failed);
                return Ok(true);
            }
            if let Some(repeated) = confirm::rerun_once(self.tester, &failed, *limits)? {
                self.accept(repeated);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// As [`try_files`](Self::try_files), with each of `numbers` in a file of its own.
    pub fn try_each_alone(&mut self, numbers: impl IntoIterator<Item = u64>) -> io::Result<bool> {
        let files: Vec<Vec<u64>> = numbers.into_iter().map(|n| vec![n]).collect();
        self.try_files(&files)
    }

    /// The failure of the first of `files` that fails. It is neither repeated nor accepted.
    pub fn first_failure_within_budget(
        &mut self,
        files: &[Vec<u64>],
    ) -> io::Result<Option<FailedRun>> {
        // Slow runs go a few at a time, so that the budget is checked between them.
        let files_per_batch = match self.probe_limits() {
            Some(_) => self.tester.jobs(),
            None if self.is_slow() => 1,
            None => usize::MAX,
        };
        for batch in files.chunks(files_per_batch) {
            // This is checked only between batches, so the search may go somewhat over its budget.
            self.check_budget()?;
            let failed = match self.probe_limits() {
                Some(limits) => self.probe(|tester| tester.first_failure(batch, limits))?,
                None => self.tester.first_failure(batch, self.limits)?,
            };
            if failed.is_some() {
                return Ok(failed);
            }
        }
        Ok(None)
    }

    /// Whether runs are now probes.
    pub fn is_probing(&self) -> bool {
        self.probe_limits().is_some()
    }

    /// Whether a failing run takes long, because the fault is one of time or memory.
    pub fn is_slow(&self) -> bool {
        self.smallest().fault.is_over_a_limit()
    }

    fn probe_limits(&self) -> Option<Limits> {
        self.tester.probe_limits(self.smallest())
    }

    /// Has `run_batch` make probes side by side, and counts the time of the slowest.
    fn probe<T>(&mut self, run_batch: impl FnOnce(&mut Tester<'b>) -> T) -> T {
        self.tester.take_slowest_run();
        let result = run_batch(self.tester);
        self.time_in_probes = self.time_in_probes.saturating_add(self.tester.take_slowest_run());
        result
    }

    /// Makes a suspect of `failed`, which has timed out in a probe. Returns whether it became one.
    fn add_suspect(&mut self, failed: FailedRun, limits: Limits) -> io::Result<bool> {
        // A short stall of the machine can use up a probe's wall time, but not its CPU time.
        let may_have_stalled = failed.fault == Fault::Timeout(Clock::Wall);
        if may_have_stalled
            && self.probe(|tester| confirm::rerun_once(tester, &failed, limits))?.is_none()
        {
            return Ok(false);
        }
        self.suspects.push(failed);
        Ok(true)
    }

    /// Gives the suspects the full time, from the smallest up, and accepts the first that still fails.
    /// Returns whether any passed, which shows that the probes have misled the search.
    fn accept_smallest_real_suspect(&mut self) -> io::Result<bool> {
        let mut any_passed = false;
        while let Some(suspect) = self.suspects.pop() {
            if let Some(failed) = self.tester.run_file(&suspect.cases, self.limits)? {
                self.accept(failed);
                break;
            }
            any_passed = true;
        }
        Ok(any_passed)
    }

    /// Makes `failed` the smallest failure so far. The suspects are larger, and are dropped.
    fn accept(&mut self, failed: FailedRun) {
        let headline = report::headline(self.settings(), &failed);
        self.tester.runner.on_event(Event::Failed { headline: &headline });
        self.failures.push(failed);
        self.suspects.clear();
    }

    /// Returns an error if the search has used up its runs or its time.
    fn check_budget(&self) -> io::Result<()> {
        if self.tester.passed_file_count() >= self.runs_before_first_failure + MAX_PASSED_FILES {
            return Err(io::Error::other(format!("it had tried {MAX_PASSED_FILES} files")));
        }
        let time_limit = self.settings().limits.time();
        let allowed = time_limit.saturating_mul(TIME_LIMITS_FOR_PROBES);
        if self.is_probing() && self.time_in_probes > allowed {
            return Err(io::Error::other(format!("its runs had taken {allowed:?}")));
        }
        let allowed = time_limit.saturating_mul(10).max(MIN_TIME_FOR_SLOW_SEARCH);
        if self.is_slow() && self.start.elapsed() > allowed {
            return Err(io::Error::other(format!("it had taken {allowed:?}")));
        }
        Ok(())
    }
}
