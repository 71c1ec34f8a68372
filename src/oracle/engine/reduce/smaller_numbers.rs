//! Searches for a failing file with smaller numbers.
//!
//! A fault usually hits one kind of number, such as the primes, from some size up. So the search
//! bisects each kind that the failing number belongs to, the last of which is "any number". When
//! that finds nothing smaller, it tries the numbers that a new test would try, if its range ended
//! just below the failing number.

use std::collections::BTreeSet;
use std::io;
use std::ops::RangeInclusive;

use super::fewer_cases;
use super::search::Search;
use crate::buttons;
use crate::judge::Game;
use crate::oracle::engine::inputs::{self, NumberKind};

/// Numbers are lowered one by one only in a file with at most this many different ones.
const MAX_DISTINCT_NUMBERS: usize = 4;

/// Equal numbers are also lowered separately in a file with at most this many cases.
const SHORT_FILE_SIZE: usize = 4;

/// The fewest numbers to try from each end of a kind. A wrong solution is often right by luck.
const MIN_SAMPLE_SIZE: usize = 8;

/// The fewest numbers to try at each step of a bisection, so that one lucky answer does not mislead it.
const MIN_BISECTION_SAMPLE_SIZE: usize = 2;

/// With few numbers below the failing one, all of them are tried. The most that count as few is the test's
/// number of runs, clamped to this range.
const EXHAUSTIVE_SEARCH_RUNS: RangeInclusive<usize> = 50..=1000;

/// The most numbers to try in full while probing, where the time allows few runs.
const MAX_EXHAUSTIVE_PROBES: usize = 10;

/// The fewest and the most runs to spend on a new test of the range below a failing number.
const NEW_TEST_RUNS: RangeInclusive<usize> = 50..=1000;

/// In a file with many different numbers, tries the range's least number in place of them all. That
/// still fails if the fault lies in how many cases there are.
pub fn try_least_number_everywhere(search: &mut Search<'_, '_>) -> io::Result<()> {
    let distinct: BTreeSet<&u64> = search.cases().iter().collect();
    if distinct.len() > MAX_DISTINCT_NUMBERS {
        let least = *search.settings().range.start();
        search.try_files(&[vec![least; search.cases().len()]])?;
    }
    Ok(())
}

/// If the failing file has one case, tries the range's least number in its place. Later steps put several
/// numbers in a file, so a fault in only the last case would be blamed on the last of them.
pub fn try_least_number_alone(search: &mut Search<'_, '_>) -> io::Result<()> {
    let least = *search.settings().range.start();
    if matches!(search.cases(), &[n] if n > least) {
        search.try_each_alone([least])?;
    }
    Ok(())
}

/// Lowers the numbers of the failing file, one after another.
pub fn lower_each_number(search: &mut Search<'_, '_>) -> io::Result<()> {
    for positions in position_groups(search.cases()) {
        NumberSearch { search, positions }.lower()?;
    }
    Ok(())
}

/// The groups of positions in a file whose numbers are lowered together.
///
/// The copies of a number form one group, since the fault may need them to be equal. In a short file
/// each copy then gets a group of its own, in case it does not.
fn position_groups(cases: &[u64]) -> Vec<Vec<usize>> {
    let distinct: BTreeSet<u64> = cases.iter().copied().collect();
    if distinct.len() > MAX_DISTINCT_NUMBERS {
        return Vec::new();
    }
    let mut groups = Vec::new();
    let mut single_copies = Vec::new();
    for n in distinct {
        let positions: Vec<usize> = (0..cases.len()).filter(|&index| cases[index] == n).collect();
        if positions.len() > 1 && cases.len() <= SHORT_FILE_SIZE {
            single_copies.extend(positions.iter().map(|&position| vec![position]));
        }
        groups.push(positions);
    }
    groups.extend(single_copies);
    groups
}

/// Numbers that a solution is likely to treat as it treats `n`, though they need not be of its kind.
fn relatives(game: Game, n: u64) -> Vec<u64> {
    match game {
        // The square of its least divisor, which has the same answer.
        Game::Buttons => {
            let least_divisor = buttons::min_l(n).expect("test cases are valid") + 1;
            Vec::from_iter(least_divisor.checked_pow(2))
        }
        // The same bit pattern, shifted right by up to 8 places.
        Game::Divisor | Game::Counter => (1..=8).rev().map(|shift| n >> shift).collect(),
    }
}

/// The search for a smaller value of one number in the failing file.
struct NumberSearch<'s, 'a, 'b> {
    search: &'s mut Search<'a, 'b>,
    /// Where the number stands in the file.
    positions: Vec<usize>,
}

impl NumberSearch<'_, '_, '_> {
    /// Lowers the number for as long as a smaller one fails.
    fn lower(&mut self) -> io::Result<()> {
        while !self.has_few_numbers_below() {
            let found_smaller = self.search_kinds()? || self.test_range_below()?;
            if !found_smaller {
                return Ok(());
            }
        }
        self.try_numbers(self.range_below().collect())?;
        Ok(())
    }

    /// Tries both ends of each kind that the number belongs to. Returns whether a member failed.
    fn search_kinds(&mut self) -> io::Result<bool> {
        let below = self.range_below();
        let sample_size = MIN_SAMPLE_SIZE.max(self.numbers_per_file());
        let any_number = NumberKind::any_number();
        let game = self.search.settings().problem.game;
        let mut kinds: Vec<&NumberKind> = inputs::kinds_of(game, self.number()).collect();
        kinds.push(&any_number);

        for kind in kinds {
            if self.try_numbers(kind.lowest(&below, sample_size))? {
                return Ok(true);
            }
            // The lowest members pass. If the highest fail, the fault starts somewhere between.
            let mut highest = kind.highest(&below, sample_size);
            // Rising, so that the least of them that fails is accepted.
            highest.reverse();
            if self.try_numbers(highest)? {
                self.bisect(kind)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lowers the number to about the size from which the members of `kind` fail.
    fn bisect(&mut self, kind: &NumberKind) -> io::Result<()> {
        let (mut low, mut high) = self.range_below().into_inner();
        while low <= high && !self.has_few_numbers_below() {
            // The geometric mean finds the bit length in six steps, where the plain mean takes 64.
            let middle = (u128::from(low) * u128::from(high)).isqrt() as u64;
            let sample_size = MIN_BISECTION_SAMPLE_SIZE.max(self.numbers_per_file());
            let sample = kind.lowest(&(middle..=high), sample_size);
            let Some(&largest) = sample.last() else {
                high = middle - 1;
                continue;
            };
            if self.try_numbers(sample)? {
                high = middle - 1;
            } else {
                low = largest + 1;
            }
        }
        Ok(())
    }

    /// Tries the number's relatives, and then what a new test of the range below it would try.
    /// Returns whether one failed.
    fn test_range_below(&mut self) -> io::Result<bool> {
        let settings = self.search.settings();
        let below = self.range_below();

        let mut numbers = relatives(settings.problem.game, self.number());
        numbers.retain(|n| below.contains(n));

        // A fault that took many runs to meet is rare, and takes many more to meet again lower down.
        // Squaring the count is a rule of thumb.
        let runs = self.search.runs_before_first_failure().saturating_pow(2);
        let runs = runs.clamp(*NEW_TEST_RUNS.start(), *NEW_TEST_RUNS.end());
        let new_test = inputs::numbers(settings.problem.game, &below, settings.seed);
        numbers.extend(new_test.take(runs * self.numbers_per_file()));

        self.try_numbers(numbers)
    }

    /// Accepts the first of `candidates` that fails in place of the number. Returns whether one did.
    fn try_numbers(&mut self, candidates: Vec<u64>) -> io::Result<bool> {
        let numbers_per_file = self.numbers_per_file();
        if numbers_per_file == 1 {
            let files: Vec<Vec<u64>> = candidates.iter().map(|&n| self.file_with(n)).collect();
            return self.search.try_files(&files);
        }
        let mut files: Vec<Vec<u64>> = candidates.chunks(numbers_per_file).map(Vec::from).collect();
        while let Some(failed) = self.search.first_failure_within_budget(&files)? {
            if fewer_cases::isolate_case(self.search, &failed)? {
                return Ok(true);
            }
            // The file fails only as a whole, so it is no smaller than the single case in hand.
            files.retain(|cases| *cases != failed.cases);
        }
        Ok(false)
    }

    /// How many candidates one run can try.
    ///
    /// Several can go in one file if all of these hold:
    ///
    /// - The fault needs only one number.
    /// - It was first seen in a file of several, so other numbers do not hide it.
    /// - A failing run is quick. The time or memory of the numbers adds up, so a file of several may
    ///   fail where none does alone.
    fn numbers_per_file(&self) -> usize {
        let needs_only_one_case = self.search.cases().len() == 1;
        let first_failed_in_a_shared_file = self.search.first().cases.len() > 1;
        let failures_are_quick = self.search.is_probing() || !self.search.is_slow();
        if needs_only_one_case && first_failed_in_a_shared_file && failures_are_quick {
            inputs::small_file_size(self.search.settings())
        } else {
            1
        }
    }

    /// The failing file, with `n` in place of the number.
    fn file_with(&self, n: u64) -> Vec<u64> {
        let mut cases = self.search.cases().to_vec();
        for &position in &self.positions {
            cases[position] = n;
        }
        cases
    }

    /// The number's value in the smallest failure so far.
    fn number(&self) -> u64 {
        self.search.cases()[self.positions[0]]
    }

    /// The part of the test's range that is below the number.
    fn range_below(&self) -> RangeInclusive<u64> {
        *self.search.settings().range.start()..=self.number() - 1
    }

    fn has_few_numbers_below(&self) -> bool {
        let settings = self.search.settings();
        let count = self.number() - settings.range.start();
        let max_count = if self.search.is_probing() {
            MAX_EXHAUSTIVE_PROBES
        } else {
            settings.runs.clamp(*EXHAUSTIVE_SEARCH_RUNS.start(), *EXHAUSTIVE_SEARCH_RUNS.end())
        };
        count <= max_count as u64
    }
}
