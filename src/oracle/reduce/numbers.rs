//! Lowers one number of a failing file: the one at the reducer's `positions`.
//!
//! A fault usually hits one kind of number from some size up. So the search stays within the kinds
//! of the failing number, and ends by testing the range below it as if that were a new test.

use std::io;
use std::ops::RangeInclusive;

use super::Reducer;
use crate::judge::Game;
use crate::oracle::inputs::{self, EdgeCase};

/// The fewest numbers to try at a time. A wrong solution is often right by luck.
const PROBE: usize = 8;

/// So many numbers, or so many files of them, are few enough to try in full.
const FEW_NUMBERS: usize = 1000;
const FEW_FILES: usize = 250;

/// How many numbers, and at least how many files, must pass below a failure to end the search.
const CLOSING_NUMBERS: usize = 70;
const CLOSING_FILES: usize = 30;

/// A fault that this many runs missed is rare, and needs a far longer closing test.
const RARE_AFTER: usize = 15;
const CLOSING_FILES_IF_RARE: usize = 1000;

impl Reducer<'_, '_> {
    pub fn lower_number(&mut self) -> io::Result<()> {
        if self.try_numbers(self.below().take(PROBE))? {
            return Ok(());
        }
        while !self.is_small() {
            if !(self.try_same_kinds()?
                || self.try_halves()?
                || self.try_threshold()?
                || self.try_closing_test()?)
            {
                return Ok(());
            }
        }
        self.try_numbers(self.below()).map(drop)
    }

    fn try_same_kinds(&mut self) -> io::Result<bool> {
        let (below, count) = (self.below(), PROBE.max(4 * self.batch_size()));
        for kind in EdgeCase::holding(self.tester.settings.problem.game, below.end() + 1) {
            if self.try_numbers(kind.lowest(&below, count))? || self.try_top_of(kind, count)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries the `count` largest members of `kind` below, and if one fails, bisects that kind.
    fn try_top_of(&mut self, kind: &EdgeCase, count: usize) -> io::Result<bool> {
        let fails = self.try_numbers(kind.highest(&self.below(), count).into_iter().rev())?;
        if fails {
            self.bisect(|range, count| kind.lowest(&range, count))?;
        }
        Ok(fails)
    }

    /// The same bit pattern on a smaller scale, which means nothing in Buttons.
    fn try_halves(&mut self) -> io::Result<bool> {
        let below = self.below();
        let halves = (1..=PROBE).rev().map(|shift| (below.end() + 1) >> shift);
        Ok(self.tester.settings.problem.game != Game::Buttons
            && self.try_numbers(halves.filter(|n| below.contains(n)))?)
    }

    /// If the numbers just below fail too, all do from some threshold, which is most often round.
    fn try_threshold(&mut self) -> io::Result<bool> {
        if !self.try_numbers(self.just_below())? {
            return Ok(false);
        }
        for kind in EdgeCase::round_numbers() {
            self.try_top_of(kind, PROBE)?;
        }
        if self.try_numbers(self.just_below())? {
            self.bisect(|range, count| range.take(count).collect())?;
        }
        Ok(true)
    }

    fn try_closing_test(&mut self) -> io::Result<bool> {
        let settings = self.tester.settings;
        let is_rare = self.passes_before >= RARE_AFTER;
        let files = if is_rare { CLOSING_FILES_IF_RARE } else { CLOSING_FILES };
        let numbers = inputs::numbers(settings.problem.game, &self.below(), settings.seed);
        self.try_numbers(numbers.take(CLOSING_NUMBERS.max(files * self.batch_size())))
    }

    /// Finds the size from which a kind of number fails. `lowest` gives its first members in a range.
    fn bisect(
        &mut self,
        lowest: impl Fn(RangeInclusive<u64>, usize) -> Vec<u64>,
    ) -> io::Result<()> {
        let (mut low, mut high) = self.below().into_inner();
        while low <= high && !self.is_small() {
            // The geometric middle finds the bit length in six steps.
            let middle = (u128::from(low) * u128::from(high)).isqrt() as u64;
            let members = lowest(middle..=high, self.batch_size().max(2));
            match members.last() {
                Some(last) if !self.try_numbers(members.clone())? => low = last + 1,
                _ => high = middle - 1,
            }
        }
        Ok(())
    }

    /// Tries each of `numbers`, up to the first that fails, and says whether one did.
    fn try_numbers(&mut self, numbers: impl IntoIterator<Item = u64>) -> io::Result<bool> {
        let numbers: Vec<u64> = numbers.into_iter().collect();
        if self.batch_size() == 1 {
            let with = |&n: &u64| {
                let mut cases = self.best.cases.clone();
                self.positions.iter().for_each(|&position| cases[position] = n);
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

    /// How many numbers one run can try.
    fn batch_size(&self) -> usize {
        // A fault that was met in a file of one case may show in no other.
        let shows_among_others = self.earlier.first().is_some_and(|first| first.cases.len() > 1);
        if shows_among_others && self.best.cases.len() == 1 && !self.best.is_over_a_limit() {
            self.tester.settings.cases_per_file()
        } else {
            1
        }
    }

    fn below(&self) -> RangeInclusive<u64> {
        *self.tester.settings.range.start()..=self.best.cases[self.positions[0]] - 1
    }

    fn just_below(&self) -> RangeInclusive<u64> {
        let (least, last) = self.below().into_inner();
        last.saturating_sub(PROBE as u64 - 1).max(least)..=last
    }

    fn is_small(&self) -> bool {
        self.below().size_hint().0 <= FEW_NUMBERS.max(FEW_FILES * self.batch_size())
    }
}
