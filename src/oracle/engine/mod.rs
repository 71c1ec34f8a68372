//! The testing engine, which both `Oracle` and the tool's `stress` use. Not a stable interface.
//!
//! A test takes five steps, each in its own module:
//!
//! | Step | Job |
//! |---|---|
//! | `inputs` | Choose the input files, those most likely to find a bug first |
//! | `run` | Run the solution on them, and find the first that fails |
//! | `confirm` | Decide whether a failure is real |
//! | `reduce` | Search for a smaller file that fails too |
//! | `report` | Describe the failure |
//!
//! The steps share the types in `settings`, `runner` and `fault`. A [`Runner`] is all that the engine
//! knows of a solution, so a closure and a process are tested alike.

mod confirm;
mod fault;
pub mod inputs;
#[cfg(test)]
mod probe_tests;
mod reduce;
mod report;
mod run;
mod runner;
mod settings;
#[cfg(test)]
mod tests;

use std::io;

use self::confirm::Finding;
pub(super) use self::fault::NO_RUN_AFTER_HANG;
pub use self::fault::{Clock, Fault};
pub use self::report::Report;
pub use self::run::find_fault;
use self::run::Tester;
pub use self::runner::{Event, FailedRun, Run, Runner};
pub(super) use self::settings::SMALLEST_NUMBERS_FIRST;
pub use self::settings::{Limits, Settings, STACK_BYTES};

/// How many files are generated at a time. A long test then starts at once.
const FILES_PER_BATCH: usize = 1000;

/// How a test ended.
#[derive(Debug)]
pub enum Outcome {
    /// Every file passed.
    Passed { runs: usize },
    /// The solution fails on the report's input, or there was no input to test.
    Failed(Report),
    /// The solution failed, but its result varies between runs, so no input is to blame.
    Varies(Report),
    /// A run could not be made, so there is no verdict.
    Stopped { passed_runs: usize, cause: io::Error },
}

impl Outcome {
    fn is_varying_timeout(&self) -> bool {
        matches!(self, Self::Varies(Report { fault: Some(Fault::Timeout(_)), .. }))
    }
}

/// Tests the solution that `runner` runs.
pub fn test(settings: &Settings, runner: &dyn Runner) -> Outcome {
    let mut tester = Tester::new(settings, runner);
    let outcome = match run_all_files(&mut tester) {
        // Testing nothing must not look like a pass.
        Ok(Finding::AllPassed) if tester.passed_file_count() == 0 => {
            Outcome::Failed(Report::nothing_tested(settings))
        }
        Ok(Finding::AllPassed) => Outcome::Passed { runs: tester.passed_file_count() },
        Ok(Finding::Repeated(failed)) => reduce_and_report(&mut tester, failed),
        Ok(Finding::Varies(failed)) => varies(&tester, &failed),
        Err(cause) => Outcome::Stopped { passed_runs: tester.passed_file_count(), cause },
    };
    if outcome.is_varying_timeout() {
        if let Ok(Some(failed)) = confirm::failure_with_twice_the_time(&mut tester) {
            return reduce_and_report(&mut tester, failed);
        }
    }
    outcome
}

/// Runs the test's files in order, up to the first failure that counts.
fn run_all_files(tester: &mut Tester<'_>) -> io::Result<Finding> {
    let settings = tester.settings;
    let mut files = inputs::files(settings).peekable();
    while files.peek().is_some() {
        let batch: Vec<Vec<u64>> = files.by_ref().take(FILES_PER_BATCH).collect();
        // A small range has fewer files than the settings allow, which shows in the last batch.
        let is_last_batch = files.peek().is_none();
        let runs =
            if is_last_batch { tester.passed_file_count() + batch.len() } else { settings.runs };
        tester.runner.on_event(Event::Planned { runs });

        tester.forget_passed_files();
        match confirm::first_failure_that_counts(tester, &batch)? {
            Finding::AllPassed => {}
            failure => return Ok(failure),
        }
    }
    Ok(Finding::AllPassed)
}

/// Takes a failure through the remaining steps.
fn reduce_and_report(tester: &mut Tester<'_>, failed: FailedRun) -> Outcome {
    let reduction = reduce::reduce(tester, failed);
    let Some(blamed) = confirm::smallest_reproducible(tester, &reduction.failures) else {
        return varies(tester, reduction.smallest());
    };
    let passed_alone = tester.has_passed_alone(&blamed.failed);
    let mut report = Report::of_failure(tester.settings, &blamed.failed, passed_alone);
    if let Some(cause) = &reduction.stopped_by {
        report.note_early_stop(cause);
    }
    if let Some(cause) = &blamed.stopped_by {
        // A hang needs no such note, since it can never be run again.
        if !blamed.failed.fault.is_hang() {
            report.note_unconfirmed(cause);
        }
    }
    Outcome::Failed(report)
}

/// The outcome for a solution whose failures do not repeat, the last of which was `last_seen`.
fn varies(tester: &Tester<'_>, last_seen: &FailedRun) -> Outcome {
    // A solution that keeps state may fail because of its earlier runs, and then its input and output
    // are clues. For any other, showing the input would only seem to blame it.
    let show_input = tester.runner.keeps_state_between_runs();
    Outcome::Varies(Report::of_varying_result(tester.settings, last_seen, show_input))
}
