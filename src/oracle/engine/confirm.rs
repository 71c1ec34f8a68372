//! The confirm step: is this failure real?
//!
//! An input is blamed only if the solution fails on it every time that it is tried. In full:
//!
//! 1. A failing file is run again, with no other run in progress. If it then passes, the failure is
//!    flaky, and from then on runs go one at a time. A closure that hung cannot be called again, so a
//!    hang counts as repeated. To save time, a reduction may skip this rule for a file on which a
//!    process has timed out. Rule 3 still applies to it.
//! 2. The first flaky failure is ignored, if a busy machine or a parallel run could have caused it.
//!    Any other ends the test with "the result varies". While a real failure is being reduced, flaky
//!    ones are only skipped.
//! 3. Before an input is reported, it must fail 20 more times in a row, or 5 if it is over a limit.
//!    A process that timed out must first fail up to 6 probes, which are short runs. If no failure has
//!    been flaky, it then needs only 1 full run, or none if its CPU time was a quarter over the limit.
//!    Last, a control, the first file that passed, must still pass. If it does not, the solution or
//!    the machine has gone bad, whatever the input.
//! 4. If the smallest failure does not meet rule 3, the next larger one is tried. If none does, the
//!    result varies.
//! 5. A time that varies around the limit on one file may be far over it on another. So before a
//!    timeout is said to vary, the test's first files get twice the time. One that fails even then
//!    is reduced and confirmed instead of the first timeout.
//!
//! If no more runs can be made, as when a closure hangs or the user presses Ctrl-C, the smallest
//! failure so far stands as it was seen, provided that the first has passed rule 1.

use std::io;

use super::fault::{Clock, Fault};
use super::inputs;
use super::report::Report;
use super::run::Tester;
use super::runner::{Event, FailedRun};
use super::settings::Limits;

/// How many times in a row an input must fail before it is blamed.
const REPEATS: usize = 20;

/// The same for an input over the time or memory limit, where each run is slow.
const REPEATS_OVER_A_LIMIT: usize = 5;

/// The most probes that a process must fail before its timeout is blamed on the input. A solution that
/// hangs at random soon passes one.
const MAX_REPEATS_AS_PROBES: usize = 6;

/// How many chances the control has to pass. It gets two, so that one stall hides no real fault.
const CONTROL_ATTEMPTS: usize = 2;

/// How many of a test's first files rule 5 runs. These include the slowest legal files.
const FILES_GIVEN_TWICE_THE_TIME: usize = 50;

/// What running some files has shown.
pub enum Finding {
    AllPassed,
    /// A file failed, and the failure repeated under rule 1.
    Repeated(FailedRun),
    /// A file failed and then passed, and that cannot be ignored.
    Varies(FailedRun),
}

/// The failure to report.
pub struct Blamed {
    pub failed: FailedRun,
    /// Why the runs of rule 3 could not all be made, if they could not.
    pub stopped_by: Option<io::Error>,
}

/// Runs `files` up to the first failure that counts, by rules 1 and 2.
pub fn first_failure_that_counts(
    tester: &mut Tester<'_>,
    files: &[Vec<u64>],
) -> io::Result<Finding> {
    let limits = tester.settings.limits;
    // Each round goes on where the last one stopped, since the tester skips what has passed.
    while let Some(failed) = tester.first_failure(files, limits)? {
        // This must come before the rerun, which records a flaky failure if it passes.
        let was_parallel = tester.jobs() > 1 && files.len() > 1;
        let may_have_clashed = was_parallel && tester.runner.runs_can_interfere();
        let may_have_outside_cause = failed.fault.is_over_a_limit() || may_have_clashed;
        let can_ignore_if_flaky = may_have_outside_cause && !tester.has_seen_flaky_failure();

        if let Some(repeated) = rerun_once(tester, &failed, limits)? {
            return Ok(Finding::Repeated(repeated));
        }
        if !can_ignore_if_flaky {
            return Ok(Finding::Varies(failed));
        }
        let report = Report::of_failure(tester.settings, &failed, false);
        tester.runner.on_event(Event::Ignored { report: &report.text, was_parallel });
    }
    Ok(Finding::AllPassed)
}

/// Rule 1: runs a failed file again. Returns the new failure, or `None` if it passed, in which
/// case the tester records a flaky failure.
pub fn rerun_once(
    tester: &mut Tester<'_>,
    failed: &FailedRun,
    limits: Limits,
) -> io::Result<Option<FailedRun>> {
    if failed.fault.is_hang() {
        return Ok(Some(failed.clone()));
    }
    let repeated = tester.run_file(&failed.cases, limits)?;
    if repeated.is_none() {
        tester.record_pass_after_failure(&failed.cases, limits);
    }
    Ok(repeated)
}

/// Rule 4: the failure to report, from `failures`, which run from the largest to the smallest.
pub fn smallest_reproducible(tester: &mut Tester<'_>, failures: &[FailedRun]) -> Option<Blamed> {
    for failed in failures.iter().rev() {
        match rerun_many_times(tester, failed) {
            Ok(Some(failed)) => return Some(Blamed { failed, stopped_by: None }),
            Ok(None) => {}
            Err(cause) => return Some(Blamed { failed: failed.clone(), stopped_by: Some(cause) }),
        }
    }
    None
}

/// Rule 3: runs a failed file repeatedly. Returns its last failure, or `None` if it is not to blame.
fn rerun_many_times(tester: &mut Tester<'_>, failed: &FailedRun) -> io::Result<Option<FailedRun>> {
    let limits = tester.settings.limits;
    let probe_limits = tester.probe_limits(failed);
    if let Some(probe_limits) = probe_limits {
        if !fails_every_probe(tester, failed, probe_limits)? {
            return Ok(None);
        }
    }
    let repeats = if probe_limits.is_some() && !tester.has_seen_flaky_failure() {
        // No stall and no small change of speed can explain so much CPU time.
        let is_far_over = failed.fault == Fault::Timeout(Clock::Cpu)
            && failed.run.time >= limits.raised_by_a_quarter().time();
        usize::from(!is_far_over)
    } else if failed.fault.is_over_a_limit() {
        REPEATS_OVER_A_LIMIT
    } else {
        REPEATS
    };
    let mut latest = failed.clone();
    for _ in 0..repeats {
        match rerun_once(tester, &latest, limits)? {
            Some(repeated) => latest = repeated,
            None => return Ok(None),
        }
    }
    Ok(control_passes(tester)?.then_some(latest))
}

/// Whether a file that timed out fails as many probes as fit in about one time limit.
fn fails_every_probe(
    tester: &mut Tester<'_>,
    failed: &FailedRun,
    probe_limits: Limits,
) -> io::Result<bool> {
    let fitting = tester.settings.limits.time().div_duration_f64(probe_limits.time()).round();
    for _ in 0..MAX_REPEATS_AS_PROBES.min(fitting as usize) {
        if rerun_once(tester, failed, probe_limits)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Rule 5: the first failure among the test's first files when they get twice the time, if it repeats.
pub fn failure_with_twice_the_time(tester: &mut Tester<'_>) -> io::Result<Option<FailedRun>> {
    let settings = tester.settings;
    let files: Vec<Vec<u64>> = inputs::files(settings).take(FILES_GIVEN_TWICE_THE_TIME).collect();
    let limits = settings.limits.with_twice_the_time();
    match tester.first_failure(&files, limits)? {
        Some(failed) => rerun_once(tester, &failed, limits),
        None => Ok(None),
    }
}

/// Whether the first file that passed can still pass. True if none has passed.
///
/// It gets the limits that it had then. Those may be higher than the test's, if it passed in a reduction
/// or under rule 5, or lower, if it passed in a probe.
fn control_passes(tester: &Tester<'_>) -> io::Result<bool> {
    let Some(control) = tester.first_pass() else { return Ok(true) };
    for _ in 0..CONTROL_ATTEMPTS {
        if tester.run_file(&control.cases, control.limits)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}
