//! The state of a reduction: the smallest failure so far, and how much longer the search may go on.

use std::io;
use std::time::{Duration, Instant};

use crate::oracle::engine::fault::NO_RUN_AFTER_HANG;
use crate::oracle::engine::run::Tester;
use crate::oracle::engine::runner::{Event, FailedRun};
use crate::oracle::engine::settings::{Limits, Settings};
use crate::oracle::engine::{confirm, report};

/// The search gives up once the solution has answered this many of its files correctly. It counts files
/// and not seconds, so that a seed gives the same result on any machine.
const MAX_PASSED_FILES: usize = 3000;

/// Runs over a time or memory limit are slow, so a search among them also ends after ten time
/// limits, or after this long if that is longer.
const MIN_TIME_FOR_SLOW_SEARCH: Duration = Duration::from_secs(10);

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
    /// The test's limits, raised by a quarter. An input that is only just over a limit would not
    /// fail reliably.
    limits: Limits,
    runs_before_first_failure: usize,
    start: Instant,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, first_failure: FailedRun) -> Self {
        let mut search = Self {
            failures: Vec::new(),
            limits: tester.settings.limits.raised_by_a_quarter(),
            runs_before_first_failure: tester.passed_file_count(),
            start: Instant::now(),
            tester,
        };
        search.accept(first_failure);
        search
    }

    pub fn finish(self, stopped_by: Option<io::Error>) -> Reduction {
        Reduction { failures: self.failures, stopped_by }
    }

    pub fn settings(&self) -> &'b Settings {
        self.tester.settings
    }

    /// The failure that the search started from.
    pub fn first(&self) -> &FailedRun {
        &self.failures[0]
    }

    /// The smallest failure so far.
    pub fn smallest(&self) -> &FailedRun {
        &self.failures[self.failures.len() - 1]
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
            if let Some(repeated) = confirm::rerun_once(self.tester, &failed, self.limits)? {
                self.accept(repeated);
                if self.smallest().fault.is_hang() {
                    return Err(io::Error::other(NO_RUN_AFTER_HANG));
                }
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
        // Slow runs go one at a time, so that the clock is checked between them.
        let files_per_batch = if self.is_slow() { 1 } else { usize::MAX };
        for batch in files.chunks(files_per_batch) {
            // This is checked only between batches, so the search may go somewhat over its budget.
            self.check_budget()?;
            if let Some(failed) = self.tester.first_failure(batch, self.limits)? {
                return Ok(Some(failed));
            }
        }
        Ok(None)
    }

    /// Whether a failing run takes long, because the fault is one of time or memory.
    pub fn is_slow(&self) -> bool {
        self.smallest().fault.is_over_a_limit()
    }

    /// Makes `failed` the smallest failure so far.
    fn accept(&mut self, failed: FailedRun) {
        let headline = report::headline(self.settings(), &failed);
        self.tester.runner.on_event(Event::Failed { headline: &headline });
        self.failures.push(failed);
    }

    /// Returns an error if the search has used up its runs or its time.
    fn check_budget(&self) -> io::Result<()> {
        if self.tester.passed_file_count() >= self.runs_before_first_failure + MAX_PASSED_FILES {
            return Err(io::Error::other(format!("it had tried {MAX_PASSED_FILES} files")));
        }
        let limits = self.settings().limits;
        let time_limit = limits.cpu_time.unwrap_or(limits.wall_time);
        let allowed = time_limit.saturating_mul(10).max(MIN_TIME_FOR_SLOW_SEARCH);
        if self.is_slow() && self.start.elapsed() > allowed {
            return Err(io::Error::other(format!("it had taken {allowed:?}")));
        }
        Ok(())
    }
}
