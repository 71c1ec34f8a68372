//! The testing engine: choose the input files, run, confirm, reduce, report. [`Oracle`] and the
//! tool's `stress` differ only in their [`Runner`]. Not a stable interface.
//!
//! [`Oracle`]: super::Oracle

use std::io;
use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::time::Duration;

pub use super::inputs::named_files;
use super::tester::{FailedRun, Tester};
use super::{inputs, reduce, report, Failure};
pub use crate::judge::{Game, Problem, DIVISOR_GAME, PROBLEMS};

/// The most cases in an ordinary file: few, so that a wrong answer is not taken for a slow one.
const CASES_PER_FILE: usize = 20;

/// Files are chosen this many at a time, so that a long test starts at once.
const BATCH: usize = 1000;

/// The stack that solutions get, as on Codeforces.
pub const STACK_BYTES: usize = 256 << 20;

/// Why nothing follows a [`Fault::Hang`].
pub(super) const HANG_ENDS_TEST: &str = "a call has not returned, so no other can be made";

#[derive(Clone, Debug)]
pub struct Settings {
    pub problem: Problem,
    /// Valid numbers only; see [`Settings::set_range`].
    pub range: RangeInclusive<u64>,
    pub runs: usize,
    pub seed: u64,
    pub time_limit: Duration,
    pub memory_limit_mb: Option<u64>,
    /// How many runs may go on side by side.
    pub jobs: usize,
}

impl Settings {
    /// The defaults: the judge's range and time limit, and no verdict on memory.
    pub fn new(problem: Problem) -> Self {
        let (range, time_limit) = (problem.numbers.clone(), problem.time_limit);
        Self { problem, range, runs: 1000, seed: 0, time_limit, memory_limit_mb: None, jobs: 1 }
    }

    /// Sets the range, without the numbers that are too small for the problem.
    pub fn set_range(&mut self, range: impl RangeBounds<u64>) {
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
        let least = *self.problem.numbers.start();
        self.range = start.map_or(least..=0, |start| start.max(least)..=end);
    }

    pub fn cases_per_file(&self) -> usize {
        self.problem.max_cases.min(CASES_PER_FILE)
    }
}

/// Runs a solution on one input file.
pub trait Runner: Sync {
    /// An error means that the run could not be made, and says nothing about the solution.
    fn run(&self, cases: &[u64], time_limit: Duration) -> io::Result<Run>;

    /// Whether something outside the solution, such as a run beside it, can make it go wrong once.
    fn can_be_disturbed(&self) -> bool {
        false
    }

    /// Hears how the test is going.
    fn notice(&self, _event: Event<'_>) {}
}

/// What a runner saw. The engine judges the output and the memory.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub fault: Option<Fault>,
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
    /// The last line of the report, if this run is reported.
    pub note: Option<String>,
    pub time: Duration,
    /// 0 if it was too small to measure.
    pub peak_mb: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    Timeout,
    /// A timeout that cannot be stopped, so that no run can follow. Has the case, if it is known.
    Hang(Option<u64>),
    TooMuchMemory,
    /// A crash or the like, with the words that start its report.
    Other(String),
}

#[derive(Debug)]
pub enum Event<'a> {
    /// How many runs a pass will take, at most.
    Planned {
        runs: usize,
    },
    Passed(&'a Run),
    /// The headline of a confirmed failure: the first, or a smaller one.
    Failed(&'a str),
    /// The report of a failure that did not repeat, and is forgiven.
    DidNotRepeat(&'a str),
}

#[derive(Debug)]
pub enum Outcome {
    Passed {
        runs: usize,
    },
    Failed(Failure),
    /// The solution failed, but the same input also passed, so no input is to blame.
    Varies(Failure),
    /// A run could not be made.
    Stopped {
        passed_runs: usize,
        cause: io::Error,
    },
}

/// Tests the solution that `runner` runs.
pub fn test(settings: &Settings, runner: &dyn Runner) -> Outcome {
    let mut tester = Tester::new(settings, runner);
    search(&mut tester)
        .unwrap_or_else(|cause| Outcome::Stopped { passed_runs: tester.passes, cause })
}

fn search(tester: &mut Tester<'_>) -> io::Result<Outcome> {
    let (settings, runner) = (tester.settings, tester.runner);
    let mut files = inputs::files(settings).peekable();
    if files.peek().is_none() {
        return Ok(Outcome::Failed(report::nothing_tested(settings)));
    }
    while files.peek().is_some() {
        let batch: Vec<Vec<u64>> = files.by_ref().take(BATCH).collect();
        let runs = files.peek().map_or(tester.passes + batch.len(), |_| settings.runs);
        runner.notice(Event::Planned { runs });
        tester.forget_passed_files();
        while let Some(mut failed) = tester.first_failure(&batch)? {
            if tester.repeats(&mut failed)? {
                return Ok(reduce::reduce(tester, failed));
            }
            if !is_forgiven(tester, &failed) {
                return Ok(Outcome::Varies(report::varies(tester, &failed)));
            }
            let report = report::failure(settings, &failed, None).to_string();
            runner.notice(Event::DidNotRepeat(&report));
        }
    }
    Ok(Outcome::Passed { runs: tester.passes })
}

/// The machine may stall once, and runs may clash until they go one at a time.
fn is_forgiven(tester: &Tester<'_>, failed: &FailedRun) -> bool {
    tester.unrepeated == 1 && (failed.is_over_a_limit() || tester.runner.can_be_disturbed())
}
