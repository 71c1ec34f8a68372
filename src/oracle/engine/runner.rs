//! The interface between the engine and a solution. A run is one use of the solution on one input
//! file, and a file is given as its cases: the numbers to answer.

use std::io;
use std::time::Duration;

use super::fault::Fault;
use super::settings::Limits;

/// Runs a solution: a closure for `Oracle`, and a process for `stress`.
pub trait Runner: Sync {
    /// Runs the solution on the file that holds `cases`.
    ///
    /// # Errors
    ///
    /// If the run could not be made. That says nothing about the solution.
    fn run(&self, cases: &[u64], limits: Limits) -> io::Result<Run>;

    /// Whether one run can make another go wrong, as two processes that write the same file do.
    fn runs_can_interfere(&self) -> bool {
        false
    }

    /// Whether a run ends at its time limit, as a process does. A shorter limit then saves time.
    fn stops_at_the_time_limit(&self) -> bool {
        false
    }

    /// Whether the solution keeps its variables from one run to the next, as a closure does.
    fn keeps_state_between_runs(&self) -> bool {
        false
    }

    /// Receives news of the test's progress, to show to the user.
    fn on_event(&self, _event: Event<'_>) {}
}

/// What a runner saw in one run.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Any fault but a wrong answer, which the engine finds by reading `output`.
    pub fault: Option<Fault>,
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Whether the solution is known not to have read its input.
    pub input_is_unread: bool,
    /// Text for the end of the report, should this run be reported.
    pub note: Option<String>,
    /// CPU time if that is limited, and otherwise wall time.
    pub time: Duration,
    /// The peak memory, if it could be measured.
    pub peak_mb: Option<u64>,
}

/// A run that failed, with its input file and its fault.
#[derive(Clone, Debug)]
pub struct FailedRun {
    pub cases: Vec<u64>,
    pub fault: Fault,
    pub run: Run,
}

/// News of a test's progress.
#[derive(Debug)]
pub enum Event<'a> {
    /// If nothing fails, the test will make at most this many runs.
    Planned { runs: usize },
    /// A run has passed.
    Passed(&'a Run),
    /// A failure was found, or a smaller one than before. `headline` describes it in one line.
    Failed { headline: &'a str },
    /// A failure did not repeat, and the test goes on without it. `was_parallel` says whether other
    /// runs may have been in progress.
    Ignored { report: &'a str, was_parallel: bool },
}
