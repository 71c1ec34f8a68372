//! Making a failure as small as it will go: first fewer cases, then smaller numbers.
//!
//! Faults need not be monotonic, so this is a search and no proof. But whatever it returns has
//! been seen to fail.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{ensure, Error, Result};
use number_games::oracle::{Plan, Trap};

use super::tester::{Failure, Tester};

/// A count and not a time, so that a seed gives the same result on any machine.
const MAX_PASSES: usize = 3000;

/// Where every failing run costs the time limit, the search gets this long, or ten such limits.
const TIME_FOR_TIMEOUTS: Duration = Duration::from_secs(10);

/// How many neighbouring members stand for their part of a range. A wrong solution is still right
/// half the time, so one would not do.
const PROBE: usize = 8;

/// The most chunks of one size to try leaving out of a file.
const MAX_CHUNKS: usize = 16;

/// The most different numbers in a file that are made smaller one by one.
const MAX_DISTINCT: usize = 4;

struct Reducer<'a> {
    tester: Tester<'a>,
    plan: &'a Plan,
    best: Failure,
    max_passes: usize,
    /// When the search for smaller numbers began.
    start: Instant,
}

/// The smallest failure found, and the reason if the search stopped before it ran out of ideas.
pub fn reduce(tester: Tester, plan: &Plan, best: Failure) -> (Failure, Option<Error>) {
    tester.start_reducing();
    let max_passes = tester.passes() + MAX_PASSES;
    let mut reducer = Reducer { tester, plan, best, max_passes, start: Instant::now() };
    let stopped = reducer.run().err();
    (reducer.best, stopped)
}

impl Reducer<'_> {
    fn run(&mut self) -> Result<()> {
        self.drop_cases()?;
        self.start = Instant::now();
        loop {
            let before = self.best.cases.clone();
            if BTreeSet::from_iter(&before).len() <= MAX_DISTINCT {
                for position in (0..before.len()).filter(|&at| !before[..at].contains(&before[at]))
                {
                    self.lower_number(position)?;
                }
            } else {
                self.adopt(&[vec![*self.plan.range.start(); before.len()]])?;
            }
            if self.best.cases == before {
                return Ok(());
            }
            self.drop_cases()?;
        }
    }

    /// Takes the first of `files` that fails as the best failure, and says whether one did.
    fn adopt(&mut self, files: &[Vec<u64>]) -> Result<bool> {
        let Some(failure) = self.tester.first_failure(files)? else { return Ok(false) };
        self.best = failure;
        Ok(true)
    }

    /// Leaves out ever smaller chunks, the later ones first, so that the earliest fault remains.
    fn drop_cases(&mut self) -> Result<()> {
        let mut size = self.best.cases.len().div_ceil(2);
        'sizes: while self.best.cases.len() > 1 {
            let cases = self.best.cases.clone();
            for start in (0..cases.len()).step_by(size).rev().take(MAX_CHUNKS) {
                let end = cases.len().min(start + size);
                if self.adopt(&[[&cases[..start], &cases[end..]].concat()])? {
                    size = size.min(self.best.cases.len().div_ceil(2));
                    continue 'sizes;
                }
            }
            // A file that is only just too slow would not fail reliably.
            if size == 1 || self.best.timed_out() {
                break;
            }
            size = size.div_ceil(2);
        }
        Ok(())
    }

    /// Lowers the number at `position`, and its repeats with it.
    fn lower_number(&mut self, position: usize) -> Result<()> {
        let least = *self.plan.range.start();
        // Formats with a count have had many more small numbers already.
        let is_near =
            self.tester.task.problem.max_count.is_none() && self.best.cases[position] <= 1000;
        let smallest = self.below(position).take(if is_near { 1000 } else { 32 });
        if self.try_numbers(position, smallest)? {
            return Ok(());
        }
        let last_few = self.best.cases[position].saturating_sub(PROBE as u64).max(least);
        if self.try_numbers(position, last_few..self.best.cases[position])? {
            self.bisect(position, |range| range.take(PROBE).collect())?;
        }
        for trap in Trap::for_game(self.plan.game).into_iter().flatten() {
            let highest = trap.highest(&self.below(position), PROBE);
            if self.try_numbers(position, highest.into_iter().rev())? {
                self.bisect(position, |range| trap.lowest(&range, PROBE))?;
            }
        }
        Ok(())
    }

    /// Finds the size from which a kind of number fails. `probe` gives its first members in a range.
    fn bisect(
        &mut self,
        position: usize,
        probe: impl Fn(RangeInclusive<u64>) -> Vec<u64>,
    ) -> Result<()> {
        let (mut low, mut high) = self.below(position).into_inner();
        while low <= high {
            // The geometric middle finds the bit length in six steps.
            let middle = (u128::from(low) * u128::from(high)).isqrt() as u64;
            let members = probe(middle..=high);
            if self.try_numbers(position, members.iter().copied())? || members.len() < PROBE {
                high = middle - 1;
            } else {
                low = members[PROBE - 1] + 1;
            }
        }
        Ok(())
    }

    fn below(&self, position: usize) -> RangeInclusive<u64> {
        *self.plan.range.start()..=self.best.cases[position] - 1
    }

    /// Tries each of the rising `numbers` in place of the one at `position`, up to the first failure.
    fn try_numbers(&mut self, position: usize, numbers: impl Iterator<Item = u64>) -> Result<bool> {
        let cases = &self.best.cases;
        let with =
            |new| cases.iter().map(|&n| if n == cases[position] { new } else { n }).collect();
        let files: Vec<Vec<u64>> = numbers.map(with).collect();
        let time_allowed =
            TIME_FOR_TIMEOUTS.max(self.tester.solution.time_limit.saturating_mul(10));
        // Runs made one at a time need no second try when they time out.
        for batch in files.chunks(if self.best.timed_out() { 1 } else { usize::MAX }) {
            ensure!(self.tester.passes() < self.max_passes, "{MAX_PASSES} more runs had passed");
            let is_late = self.best.timed_out() && self.start.elapsed() > time_allowed;
            ensure!(!is_late, "it had taken {time_allowed:?}");
            if self.adopt(batch)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
