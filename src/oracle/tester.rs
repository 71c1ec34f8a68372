//! Judges runs, and finds the first failure among many files on several cores.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, thread};

use super::engine::{Event, Fault, Run, Runner, Settings};

/// A file of cases, and the run that failed on it.
#[derive(Clone, Debug)]
pub struct FailedRun {
    pub cases: Vec<u64>,
    pub fault: Fault,
    pub run: Run,
}

impl FailedRun {
    /// Time and memory vary from run to run even for a deterministic solution.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.fault, Fault::Timeout | Fault::Hang(_) | Fault::TooMuchMemory)
    }

    pub fn is_hang(&self) -> bool {
        matches!(self.fault, Fault::Hang(_))
    }
}

pub struct Tester<'a> {
    pub settings: &'a Settings,
    pub runner: &'a dyn Runner,
    /// How many different files have passed.
    pub passes: usize,
    /// How many failures passed when they were run again. After one, runs go one at a time.
    pub unrepeated: usize,
    /// The first file that passed.
    pub control: Option<Vec<u64>>,
    /// The time and memory limits are raised by this many percent.
    pub margin_percent: u32,
    /// Files known to pass. Those after a failure are left out, since which of them ran is chance.
    passed: HashSet<Vec<u64>>,
}

impl<'a> Tester<'a> {
    pub fn new(settings: &'a Settings, runner: &'a dyn Runner) -> Self {
        let passed = HashSet::new();
        Self {
            settings,
            runner,
            passes: 0,
            unrepeated: 0,
            control: None,
            margin_percent: 0,
            passed,
        }
    }

    pub fn jobs(&self) -> usize {
        if self.unrepeated > 0 {
            1
        } else {
            self.settings.jobs
        }
    }

    /// A long test would otherwise keep a copy of every file.
    pub fn forget_passed_files(&mut self) {
        self.passed.clear();
    }

    /// The first of `files` that fails, whichever run happens to end first.
    pub fn first_failure(&mut self, files: &[Vec<u64>]) -> io::Result<Option<FailedRun>> {
        let untried: Vec<&[u64]> =
            files.iter().filter(|cases| !self.passed.contains(*cases)).map(|c| &c[..]).collect();
        // Workers take files in order and finish what they take, so all before a stop have passed.
        let next = AtomicUsize::new(0);
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            if let Some(stop) = self.judge(untried.get(index)?).transpose() {
                next.store(untried.len(), Relaxed);
                return Some((index, stop));
            }
        };
        let jobs = self.jobs().min(untried.len());
        let first_stop = thread::scope(|scope| {
            let others: Vec<_> = (1..jobs).map(|_| scope.spawn(work)).collect();
            let joined = others.into_iter().map(|other| other.join().expect("no worker panics"));
            [work()].into_iter().chain(joined).flatten().min_by_key(|(index, _)| *index)
        });
        let passes = first_stop.as_ref().map_or(untried.len(), |(index, _)| *index);
        untried[..passes].iter().for_each(|cases| self.record_pass(cases));
        first_stop.map(|(_, stop)| stop).transpose()
    }

    /// Whether the file fails again when it runs alone, in which case that run replaces `failed`.
    /// A hang cannot be run again, and counts.
    pub fn repeats(&mut self, failed: &mut FailedRun) -> io::Result<bool> {
        if failed.is_hang() {
            return Ok(true);
        }
        let Some(again) = self.judge(&failed.cases)? else {
            self.unrepeated += 1;
            self.record_pass(&failed.cases);
            return Ok(false);
        };
        *failed = again;
        Ok(true)
    }

    /// Runs one file.
    pub fn judge(&self, cases: &[u64]) -> io::Result<Option<FailedRun>> {
        let Settings { problem, time_limit, memory_limit_mb, .. } = self.settings;
        let time_margin = (*time_limit / 100).saturating_mul(self.margin_percent);
        let run = self.runner.run(cases, time_limit.saturating_add(time_margin))?;
        let with_margin = |mb: u64| mb.saturating_mul(100 + u64::from(self.margin_percent)) / 100;
        let fault = match &run.fault {
            _ if memory_limit_mb.is_some_and(|mb| run.peak_mb > with_margin(mb)) => {
                Fault::TooMuchMemory
            }
            Some(fault) => fault.clone(),
            None if problem.first_mismatch(cases, &run.output).is_some() => Fault::WrongAnswer,
            None => {
                self.runner.notice(Event::Passed(&run));
                return Ok(None);
            }
        };
        let cases = if let Fault::Hang(Some(n)) = fault { vec![n] } else { cases.into() };
        Ok(Some(FailedRun { cases, fault, run }))
    }

    fn record_pass(&mut self, cases: &[u64]) {
        self.passes += usize::from(self.passed.insert(cases.into()));
        self.control.get_or_insert_with(|| cases.into());
    }
}
