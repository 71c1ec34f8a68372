//! Judging runs, and finding the first failure among many files on all cores.

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::process::{Ending, Run, Solution};
use crate::task::Task;
use crate::test_file;

/// Output runs away when it is this much longer than twice the right one.
const OUTPUT_ALLOWANCE: usize = 1 << 18;

/// A file of cases, and the run that failed on it.
pub struct Failure {
    pub cases: Vec<u64>,
    pub run: Run,
}

impl Failure {
    pub fn timed_out(&self) -> bool {
        matches!(self.run.ending, Ending::TimedOut(_))
    }
}

pub struct Tester<'a> {
    pub task: Task,
    pub solution: Solution<'a>,
    /// Files known to pass. Those after a failure are left out, since which of them ran is chance.
    passed: HashSet<Vec<u64>>,
    progress: ProgressBar,
}

impl<'a> Tester<'a> {
    pub fn new(task: Task, solution: Solution<'a>, files: usize) -> Self {
        let progress = ProgressBar::new(files as u64).with_finish(ProgressFinish::AndClear);
        progress.set_style(style("testing {wide_bar} {pos}/{len}"));
        Self { task, solution, passed: HashSet::new(), progress }
    }

    pub fn start_reducing(&self) {
        self.progress
            .set_style(style("{spinner} found a failure; looking for a smaller one ({elapsed})"));
        self.progress.tick();
    }

    /// How many different files have passed.
    pub fn passes(&self) -> usize {
        self.passed.len()
    }

    /// The first of `files` that fails, whichever run happens to end first.
    pub fn first_failure(&mut self, files: &[Vec<u64>]) -> Result<Option<Failure>> {
        let untried: Vec<&Vec<u64>> =
            files.iter().filter(|cases| !self.passed.contains(*cases)).collect();
        let mut rest = &untried[..];
        while !rest.is_empty() {
            let stop = self.first_stop(rest);
            let passes = stop.as_ref().map_or(rest.len(), |(index, _)| *index);
            self.passed.extend(rest[..passes].iter().copied().cloned());
            let Some((index, result)) = stop else { break };
            let failure = result?;
            // A timeout counts only for a run that had the machine to itself.
            if !failure.timed_out() || rest.len() == 1 {
                return Ok(Some(failure));
            }
            if let Some(failure) = self.judge(rest[index])? {
                return Ok(Some(failure));
            }
            self.passed.insert(rest[index].clone());
            rest = &rest[index + 1..];
        }
        Ok(None)
    }

    /// Workers take files in order and finish what they take, so all before a stop have been run.
    fn first_stop(&self, files: &[&Vec<u64>]) -> Option<(usize, Result<Failure>)> {
        let next = AtomicUsize::new(0);
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            if let Some(stop) = self.judge(files.get(index)?).transpose() {
                next.store(files.len(), Relaxed);
                return Some((index, stop));
            }
            self.progress.inc(1);
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..cores.min(files.len())).map(|_| scope.spawn(work)).collect();
            let stops =
                workers.into_iter().filter_map(|worker| worker.join().expect("no worker panics"));
            stops.min_by_key(|(index, _)| *index)
        })
    }

    fn judge(&self, cases: &[u64]) -> Result<Option<Failure>> {
        let expected = test_file::output(self.task, cases);
        let output_limit = 2 * expected.len() + OUTPUT_ALLOWANCE;
        let run = self.solution.run(&test_file::input(self.task, cases), output_limit)?;
        let passes = run.exited_cleanly() && tokens(&run.output).eq(tokens(expected.as_bytes()));
        Ok((!passes).then(|| Failure { cases: cases.into(), run }))
    }
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
