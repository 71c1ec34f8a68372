//! Makes a failure as small as it will go: first fewer cases, then smaller numbers.
//!
//! Faults need not be monotonic, so this is a search and no proof. But whatever it blames has been
//! seen to fail several times.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::engine::{Event, Fault, Game, Outcome};
use super::inputs::{self, EdgeCase};
use super::report;
use super::tester::{FailedRun, Tester};

/// A count and not a time, so that a seed gives the same result on any machine.
const MAX_PASSES: usize = 3000;

/// Where every failing run costs the time limit, the search gets this long, or ten such limits.
const TIME_FOR_TIMEOUTS: Duration = Duration::from_secs(10);

/// A smaller input must pass a limit by this much, or it would not fail reliably.
const MARGIN_PERCENT: u32 = 25;

/// How many members of a kind to try at either end, at least. A wrong solution is often right by luck.
const ENDS: usize = 8;

/// How many files of the most telling numbers below a failure must pass before it is reported.
const CLOSING_FILES: usize = 70;

/// A fault that this many runs missed is rare, and needs a far longer closing search.
const RARE_AFTER: usize = 15;
const CLOSING_FILES_IF_RARE: usize = 1000;

/// The most chunks of one size to try leaving out of a file.
const MAX_CHUNKS: usize = 16;

/// The most different numbers in a file that are made smaller one by one.
const MAX_DISTINCT: usize = 4;

struct Reducer<'a, 'b> {
    tester: &'a mut Tester<'b>,
    best: FailedRun,
    /// The failures that `best` replaced, ever smaller.
    earlier: Vec<FailedRun>,
    /// How many runs had passed when the fault was met.
    passes_before: usize,
    start: Instant,
}

/// Reduces a failure that has repeated once, and reports it.
pub fn reduce(tester: &mut Tester<'_>, best: FailedRun) -> Outcome {
    let settings = tester.settings;
    tester.runner.notice(Event::Failed(&report::headline(settings, &best)));
    tester.margin_percent = MARGIN_PERCENT;
    let passes_before = tester.passes;
    let mut reducer =
        Reducer { tester, best, earlier: Vec::new(), passes_before, start: Instant::now() };
    let stopped = reducer.run().err();
    let Reducer { tester, best, earlier, .. } = reducer;
    tester.margin_percent = 0;
    // Where a run cannot be made, the failure stands as it was seen.
    let mut found = [&best].into_iter().chain(earlier.iter().rev());
    match found.find(|failed| is_steady(tester, failed).unwrap_or(true)) {
        Some(failed) => Outcome::Failed(report::failure(settings, failed, stopped)),
        None => Outcome::Varies(report::varies(settings, &best)),
    }
}

/// Whether the input is to blame: it fails every time, and a file that passed still passes.
fn is_steady(tester: &mut Tester<'_>, failed: &FailedRun) -> io::Result<bool> {
    let repeats = match (failed.fault == Fault::Timeout, tester.unrepeated) {
        (true, 0) => 1,
        (true, _) | (false, 0) => 3,
        (false, _) => 20,
    };
    for _ in 0..repeats {
        if !tester.repeats(failed)? {
            return Ok(false);
        }
    }
    let Some(control) = &tester.control else { return Ok(true) };
    Ok(tester.judge(control)?.is_none_or(|control| control.is_over_a_limit()))
}

impl Reducer<'_, '_> {
    fn run(&mut self) -> io::Result<()> {
        let range = self.tester.settings.range.clone();
        if self.best.cases.len() > 1 {
            // A slow file is costly to take apart, and one small number may fail by itself.
            let smallest: Vec<u64> =
                range.clone().take(self.tester.settings.cases_per_file()).collect();
            let is_slow = self.best.fault == Fault::Timeout;
            let _ = is_slow && self.adopt_alone(&smallest)? || self.isolate(&self.best.clone())?;
        }
        loop {
            let before = self.best.cases.clone();
            if BTreeSet::from_iter(&before).len() > MAX_DISTINCT {
                self.adopt(&[vec![*range.start(); before.len()]])?;
            }
            self.drop_cases()?;
            for positions in groups(&self.best.cases) {
                self.lower(&positions)?;
            }
            if self.best.cases.len() == 1 || self.best.cases == before {
                return Ok(());
            }
        }
    }

    /// The first of `files` that fails, if the search may go on.
    fn first_failure(&mut self, files: &[Vec<u64>]) -> io::Result<Option<FailedRun>> {
        let allowed = TIME_FOR_TIMEOUTS.max(self.tester.settings.time_limit.saturating_mul(10));
        let is_slow = self.best.fault == Fault::Timeout;
        for batch in files.chunks(if is_slow { 1 } else { usize::MAX }) {
            if is_slow && self.start.elapsed() > allowed {
                return Err(io::Error::other(format!("it had taken {allowed:?}")));
            } else if self.tester.passes >= self.passes_before + MAX_PASSES {
                return Err(io::Error::other(format!("{MAX_PASSES} more runs had passed")));
            } else if let Some(failed) = self.tester.first_failure(batch)? {
                return Ok(Some(failed));
            }
        }
        Ok(None)
    }

    /// Takes the first of `files` that fails twice as the best failure, and says whether one did.
    fn adopt(&mut self, files: &[Vec<u64>]) -> io::Result<bool> {
        while let Some(failed) = self.first_failure(files)? {
            if self.tester.repeats(&failed)? {
                let headline = report::headline(self.tester.settings, &failed);
                self.tester.runner.notice(Event::Failed(&headline));
                self.earlier.push(std::mem::replace(&mut self.best, failed));
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn adopt_alone(&mut self, numbers: &[u64]) -> io::Result<bool> {
        self.adopt(&numbers.iter().map(|&n| vec![n]).collect::<Vec<_>>())
    }

    /// Adopts a case of a failed file that also fails alone, and says whether there was one.
    fn isolate(&mut self, failed: &FailedRun) -> io::Result<bool> {
        let settings = self.tester.settings;
        let first_wrong = settings.problem.first_mismatch(&failed.cases, &failed.run.output);
        let suspects = failed.cases.iter().skip(first_wrong.unwrap_or(0)).copied();
        self.adopt_alone(&suspects.take(settings.cases_per_file()).collect::<Vec<_>>())
    }

    /// Leaves out ever smaller chunks, the later ones first, so that the earliest fault remains.
    fn drop_cases(&mut self) -> io::Result<()> {
        let mut size = self.best.cases.len().div_ceil(2);
        while self.best.cases.len() > 1 {
            let cases = &self.best.cases;
            let without = |at| [&cases[..at], &cases[cases.len().min(at + size)..]].concat();
            let starts = (0..cases.len()).step_by(size).rev().take(MAX_CHUNKS);
            if self.adopt(&starts.map(without).collect::<Vec<_>>())? {
                size = size.min(self.best.cases.len().div_ceil(2));
            } else if size == 1 || self.best.fault == Fault::Timeout {
                break; // Trimming a slow file any finer would cost many slow runs for little.
            } else {
                size = size.div_ceil(2);
            }
        }
        Ok(())
    }

    /// Lowers the number at `positions`, until no way of searching finds a smaller one.
    fn lower(&mut self, positions: &[usize]) -> io::Result<()> {
        let settings = self.tester.settings;
        let game = settings.problem.game;
        let is_rare = self.passes_before >= RARE_AFTER;
        let closing_files = if is_rare { CLOSING_FILES_IF_RARE } else { CLOSING_FILES };
        if self.try_numbers(positions, self.below(positions).take(ENDS))? {
            return Ok(());
        }
        'lowered: while !self.is_small(positions) {
            let (below, ends) = (self.below(positions), ENDS.max(4 * self.batch_size()));
            for kind in EdgeCase::holding(game, below.end() + 1) {
                if self.try_numbers(positions, kind.lowest(&below, ends))? {
                    continue 'lowered;
                }
                if self.try_numbers(positions, kind.highest(&below, ends).into_iter().rev())? {
                    self.bisect(positions, |range, count| kind.lowest(&range, count))?;
                    continue 'lowered;
                }
            }
            // The same bit pattern on a smaller scale.
            let halves = (1..=ENDS).rev().map(|shift| (below.end() + 1) >> shift);
            if game != Game::Buttons
                && self.try_numbers(positions, halves.filter(|n| below.contains(n)))?
            {
                continue;
            }
            let telling = inputs::numbers(game, &below, settings.seed);
            if self.try_numbers(positions, below.end() - (ENDS as u64 - 1)..=*below.end())? {
                self.bisect(positions, |range, count| range.take(count).collect())?;
            } else if !self
                .try_numbers(positions, telling.take(closing_files * self.batch_size()))?
            {
                return Ok(());
            }
        }
        self.try_numbers(positions, self.below(positions)).map(drop)
    }

    /// Finds the size from which a kind of number fails. `lowest` gives its first members in a range.
    fn bisect(
        &mut self,
        positions: &[usize],
        lowest: impl Fn(RangeInclusive<u64>, usize) -> Vec<u64>,
    ) -> io::Result<()> {
        let (mut low, mut high) = self.below(positions).into_inner();
        while low <= high && !self.is_small(positions) {
            // The geometric middle finds the bit length in six steps.
            let middle = (u128::from(low) * u128::from(high)).isqrt() as u64;
            let members = lowest(middle..=high, self.batch_size().max(2));
            match members.last() {
                Some(last) if !self.try_numbers(positions, members.clone())? => low = last + 1,
                _ => high = middle - 1,
            }
        }
        Ok(())
    }

    fn below(&self, positions: &[usize]) -> RangeInclusive<u64> {
        *self.tester.settings.range.start()..=self.best.cases[positions[0]] - 1
    }

    /// Whether there are so few smaller numbers that all can be tried.
    fn is_small(&self, positions: &[usize]) -> bool {
        self.below(positions).size_hint().0 <= 1000.max(250 * self.batch_size())
    }

    /// How many numbers one run can try.
    fn batch_size(&self) -> usize {
        let is_one_case = self.best.cases.len() == 1 && !self.best.is_over_a_limit();
        if is_one_case {
            self.tester.settings.cases_per_file()
        } else {
            1
        }
    }

    /// Tries each of `numbers` at `positions`, up to the first that fails, and says whether one did.
    fn try_numbers(
        &mut self,
        positions: &[usize],
        numbers: impl IntoIterator<Item = u64>,
    ) -> io::Result<bool> {
        let numbers: Vec<u64> = numbers.into_iter().collect();
        if self.batch_size() == 1 {
            let with = |&n: &u64| {
                let mut cases = self.best.cases.clone();
                positions.iter().for_each(|&position| cases[position] = n);
                cases
            };
            return self.adopt(&numbers.iter().map(with).collect::<Vec<_>>());
        }
        let mut files: Vec<Vec<u64>> = numbers.chunks(self.batch_size()).map(Vec::from).collect();
        while let Some(failed) = self.first_failure(&files)? {
            if self.isolate(&failed)? {
                return Ok(true);
            }
            files.retain(|cases| *cases != failed.cases);
        }
        Ok(false)
    }
}

/// The positions to lower together: each number with its repeats, and in a short file each alone.
fn groups(cases: &[u64]) -> Vec<Vec<usize>> {
    let distinct = BTreeSet::from_iter(cases);
    if distinct.len() > MAX_DISTINCT {
        return Vec::new();
    }
    let holding = |n: &u64| (0..cases.len()).filter(|&position| cases[position] == *n).collect();
    let mut groups: Vec<Vec<usize>> = distinct.into_iter().map(holding).collect();
    if cases.len() <= MAX_DISTINCT {
        let repeated: Vec<usize> =
            groups.iter().filter(|group| group.len() > 1).flatten().copied().collect();
        groups.extend(repeated.into_iter().map(|position| vec![position]));
    }
    groups
}
