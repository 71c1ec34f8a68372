//! The run step: runs input files, in parallel where it may, and finds the first that fails.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::Duration;
use std::{io, thread};

use super::fault::Fault;
use super::runner::{Event, FailedRun, Run, Runner};
use super::settings::{Limits, Settings};
use crate::judge::Problem;

/// Runs files for one test, and remembers what has passed.
pub struct Tester<'a> {
    pub settings: &'a Settings,
    pub runner: &'a dyn Runner,
    /// Files that are known to pass, and so are not run again.
    passed_files: HashSet<Vec<u64>>,
    first_pass: Option<Pass>,
    passed_file_count: usize,
    /// Whether a file has failed and then passed. From then on, runs go one at a time.
    has_seen_flaky_failure: bool,
    /// The time of the quickest run that has passed.
    quickest_pass: Mutex<Option<Duration>>,
    /// The time of the slowest run since [`Self::take_slowest_run`] was last called.
    slowest_run: Mutex<Duration>,
}

/// A file that passed, and the limits that it passed under.
pub struct Pass {
    pub cases: Vec<u64>,
    pub limits: Limits,
}

/// A file that did not pass: its index among the files, and why.
struct Stop {
    index: usize,
    /// The failure, or the runner's error if the run could not be made.
    cause: io::Result<FailedRun>,
}

impl<'a> Tester<'a> {
    pub fn new(settings: &'a Settings, runner: &'a dyn Runner) -> Self {
        Self {
            settings,
            runner,
            passed_files: HashSet::new(),
            first_pass: None,
            passed_file_count: 0,
            has_seen_flaky_failure: false,
            quickest_pass: Mutex::default(),
            slowest_run: Mutex::default(),
        }
    }

    /// How many different files have passed.
    pub fn passed_file_count(&self) -> usize {
        self.passed_file_count
    }

    pub fn first_pass(&self) -> Option<&Pass> {
        self.first_pass.as_ref()
    }

    pub fn has_seen_flaky_failure(&self) -> bool {
        self.has_seen_flaky_failure
    }

    /// Whether the number that helps to explain `failed` has passed in a file of its own. For a fault of
    /// memory that is the range's least number, and otherwise the first wrong case of several.
    pub fn has_passed_alone(&self, failed: &FailedRun) -> bool {
        let FailedRun { cases, fault, run } = failed;
        if *fault == Fault::TooMuchMemory {
            return self.passed_files.contains(&vec![*self.settings.range.start()]);
        }
        let Some(index) = self.settings.problem.first_wrong_case(cases, &run.output) else {
            return false;
        };
        cases.len() > 1 && self.passed_files.contains(&vec![cases[index]])
    }

    /// How many runs may go on in parallel now.
    pub fn jobs(&self) -> usize {
        if self.has_seen_flaky_failure {
            1
        } else {
            self.settings.jobs
        }
    }

    /// The limits for short runs that stand in for `failed`, if it is a timeout and they save time.
    pub fn probe_limits(&self, failed: &FailedRun) -> Option<Limits> {
        let quickest_pass = *self.quickest_pass.lock().expect("no worker panics");
        let can_probe = failed.fault.is_timeout() && self.runner.stops_at_the_time_limit();
        can_probe.then(|| self.settings.limits.for_probes(quickest_pass))
    }

    /// The time of the slowest run since the last call.
    pub fn take_slowest_run(&mut self) -> Duration {
        std::mem::take(self.slowest_run.get_mut().expect("no worker panics"))
    }

    /// Records that a file which had failed has now passed.
    pub fn record_pass_after_failure(&mut self, cases: &[u64], limits: Limits) {
        self.has_seen_flaky_failure = true;
        self.record_pass(cases, limits);
    }

    /// Frees the record of which files have passed. Their count stays.
    pub fn forget_passed_files(&mut self) {
        self.passed_files.clear();
    }

    /// Runs one file, and returns its failure, or `None` if it passes.
    pub fn run_file(&self, cases: &[u64], limits: Limits) -> io::Result<Option<FailedRun>> {
        let run = self.runner.run(cases, limits)?;
        let fault = find_fault(&self.settings.problem, cases, &run);
        self.record_time(&run, fault.as_ref(), limits);
        let Some(fault) = fault else {
            self.runner.on_event(Event::Passed(&run));
            return Ok(None);
        };
        let cases = match fault {
            // No smaller file can be tried after a hang, so keep only the case that hung.
            Fault::Hang { case: Some(n) } => vec![n],
            _ => cases.to_vec(),
        };
        Ok(Some(FailedRun { cases, fault, run }))
    }

    /// The failure of the first of `files` that fails. Files known to pass are skipped.
    pub fn first_failure(
        &mut self,
        files: &[Vec<u64>],
        limits: Limits,
    ) -> io::Result<Option<FailedRun>> {
        let mut untried: Vec<&[u64]> = files.iter().map(Vec::as_slice).collect();
        untried.retain(|&cases| !self.passed_files.contains(cases));

        let stop = self.run_in_parallel(&untried, limits);

        // Files after the first failure are not recorded, so the result does not depend on thread
        // timing.
        let passed_count = stop.as_ref().map_or(untried.len(), |stop| stop.index);
        for cases in &untried[..passed_count] {
            self.record_pass(cases, limits);
        }
        match stop {
            Some(stop) => Ok(Some(stop.cause?)),
            None => Ok(None),
        }
    }

    /// Runs `files` on several threads, and returns the earliest that did not pass.
    ///
    /// The threads take files in order and finish each that they take, so every file before that one
    /// has passed.
    fn run_in_parallel(&self, files: &[&[u64]], limits: Limits) -> Option<Stop> {
        let jobs = self.jobs();
        let next_index = AtomicUsize::new(0);
        let work = || self.run_until_stop(files, &next_index, limits);

        let mut stops = Vec::new();
        thread::scope(|scope| {
            // This thread is one of the workers.
            let others: Vec<_> = (1..jobs.min(files.len())).map(|_| scope.spawn(work)).collect();
            stops.extend(work());
            for other in others {
                stops.extend(other.join().expect("no worker panics"));
            }
        });
        stops.into_iter().min_by_key(|stop| stop.index)
    }

    /// One worker's loop: takes the next file and runs it, until one does not pass or none is left.
    fn run_until_stop(
        &self,
        files: &[&[u64]],
        next_index: &AtomicUsize,
        limits: Limits,
    ) -> Option<Stop> {
        loop {
            let index = next_index.fetch_add(1, Relaxed);
            let cause = match self.run_file(files.get(index)?, limits) {
                Ok(None) => continue,
                Ok(Some(failed)) => Ok(failed),
                Err(error) => Err(error),
            };
            // Leave no files for the other workers.
            next_index.store(files.len(), Relaxed);
            return Some(Stop { index, cause });
        }
    }

    fn record_time(&self, run: &Run, fault: Option<&Fault>, limits: Limits) {
        // A run that only waited has used no CPU time, but was as slow as one that did not.
        let timed_out = fault.is_some_and(Fault::is_timeout);
        let time = if timed_out { run.time.max(limits.time()) } else { run.time };
        let mut slowest_run = self.slowest_run.lock().expect("no worker panics");
        *slowest_run = time.max(*slowest_run);
        if fault.is_none() {
            let mut quickest_pass = self.quickest_pass.lock().expect("no worker panics");
            *quickest_pass = Some(time.min(quickest_pass.unwrap_or(time)));
        }
    }

    fn record_pass(&mut self, cases: &[u64], limits: Limits) {
        let is_new = self.passed_files.insert(cases.to_vec());
        if is_new {
            self.passed_file_count += 1;
        }
        if self.first_pass.is_none() {
            self.first_pass = Some(Pass { cases: cases.to_vec(), limits });
        }
    }
}

/// The fault of a run on `cases`, if it has one: what the runner saw, or else a wrong answer.
pub fn find_fault(problem: &Problem, cases: &[u64], run: &Run) -> Option<Fault> {
    if run.fault.is_some() {
        run.fault.clone()
    } else if problem.first_mismatch(cases, &run.output).is_some() {
        Some(Fault::WrongAnswer)
    } else {
        None
    }
}
