//! The ways in which a run can fail.

use std::process::ExitStatus;

/// The error message for any run attempted after a [`Fault::Hang`].
pub const NO_RUN_AFTER_HANG: &str = "a call has not returned, so no other can be made";

/// What went wrong in a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The solution finished, but its output is not the judge's.
    WrongAnswer,
    /// The run exceeded its time limit on this clock.
    Timeout(Clock),
    /// A closure exceeded its time limit and never returned, so it cannot be run again. `case` is
    /// the number that it was working on, if that is known.
    Hang { case: Option<u64> },
    /// The run exceeded its memory limit.
    TooMuchMemory,
    /// A process wrote far more than the right output holds.
    RunawayOutput,
    /// A process ended with an error code, or by a signal.
    Crash(ExitStatus),
    /// A process whose answers were right has used memory that is out of range, or is no longer in use.
    BadAccess,
    /// A closure panicked.
    Panic,
    /// A number does not fit the type of a closure's parameter.
    TypeTooNarrow,
}

/// The two ways to measure a run's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// The time from its start to its end.
    Wall,
    /// The time that processors spent on it. A busy machine adds little to this.
    Cpu,
}

impl Fault {
    /// Whether the fault is one of time or memory. Such runs are slow, and their result may differ
    /// from run to run even if the solution is deterministic.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self, Self::Timeout(_) | Self::Hang { .. } | Self::TooMuchMemory)
    }

    /// Whether the fault is a [`Fault::Timeout`], on either clock.
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Timeout(_))
    }

    /// Whether the fault is a [`Fault::Hang`].
    pub fn is_hang(&self) -> bool {
        matches!(self, Self::Hang { .. })
    }
}
