//! Which numbers to test, most telling first, so that any prefix is a good test.

mod edge_cases;
mod files;
mod random;
mod rare;
mod series;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub use self::edge_cases::EdgeCase;
use self::edge_cases::{BIT_PATTERNS, FACTOR_PATTERNS, TYPE_EDGES};
pub use self::files::{files, named_files};
use self::random::Random;
use crate::judge::Game;

/// How many numbers to take from the top of the range.
const NEAR_END: usize = 17;

/// How many members to take of a kind that matters little in the game and is slow to search.
const MINOR_SEARCHES: usize = 16;

/// How many numbers are "near the start of the range" in reports and file names.
const NEAR_START: u64 = 250;

type Numbers = Box<dyn Iterator<Item = u64>>;

/// A kind of number.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// For file names.
    pub name: &'static str,
    /// For reports.
    pub label: &'static str,
}

/// Every number of `range`, which starts above 0, once. One in four is the next from its start, and
/// the others are edge cases and random numbers.
pub fn numbers(game: Game, range: &RangeInclusive<u64>, seed: u64) -> impl Iterator<Item = u64> {
    let mut sources = vec![(1, Box::new(range.clone()) as Numbers)];
    if !range.is_empty() {
        sources.push((3, chosen_numbers(game, range, Random::new(seed))));
    }
    let mut seen = HashSet::new();
    take_turns(sources).filter(move |&n| seen.insert(n)).take(range.size_hint().0)
}

/// The shares put the ends of every kind, and all the famous numbers, among the first hundred.
fn chosen_numbers(game: Game, range: &RangeInclusive<u64>, mut random: Random) -> Numbers {
    let (main, minor, mut famous) = match game {
        Game::Buttons => (&*FACTOR_PATTERNS, &*BIT_PATTERNS, rare::famous_pseudoprimes()),
        _ => (&*BIT_PATTERNS, &*FACTOR_PATTERNS, edge_cases::type_limits()),
    };
    famous.retain(|n| range.contains(n));
    let mut sources: Vec<(usize, Numbers)> = vec![
        (1, Box::new(range.clone().rev().take(NEAR_END))),
        (famous.len(), Box::new(famous.into_iter().rev())),
    ];
    sources.extend(main.iter().map(|kind| (3, kind.members(range, &mut random))));
    sources.extend(TYPE_EDGES.iter().map(|kind| (2, kind.members(range, &mut random))));
    for kind in minor {
        let most = if kind.is_searched() { MINOR_SEARCHES } else { usize::MAX };
        sources.push((1, Box::new(kind.members(range, &mut random).take(most))));
    }
    sources.insert(2 + main.len(), (8, random_numbers(range, random)));
    take_turns(sources)
}

/// Random numbers without end, of each bit length in turn.
fn random_numbers(range: &RangeInclusive<u64>, mut random: Random) -> Numbers {
    let windows = random.shuffle(bit_lengths(range));
    Box::new(windows.into_iter().cycle().map(move |window| {
        let n = random.within(&window);
        // Uniform numbers seldom end in many zeros, so one in four is rounded down.
        let rounded = n & (u64::MAX << random.within(&(0..=n.ilog2().into())));
        let is_rounded = random.within(&(1..=4)) == 1 && window.contains(&rounded);
        if is_rounded {
            rounded
        } else {
            n
        }
    }))
}

/// One number from each source, and then its share from each, round after round.
fn take_turns(mut sources: Vec<(usize, Numbers)>) -> Numbers {
    let rounds = (0u64..).map(move |round| {
        let turns = sources.iter_mut();
        turns.flat_map(|(share, source)| source.take(if round == 0 { 1 } else { *share })).collect()
    });
    Box::new(rounds.take_while(|round: &Vec<u64>| !round.is_empty()).flatten())
}

/// The range, cut at each power of two.
fn bit_lengths(range: &RangeInclusive<u64>) -> Vec<RangeInclusive<u64>> {
    let (start, end) = range.clone().into_inner();
    let window = |bit: u32| start.max(1 << bit)..=end.min(u64::MAX >> (63 - bit));
    (start.ilog2()..=end.ilog2()).map(window).collect()
}

/// The most specific kind that `n`, a number of `range`, belongs to.
pub fn kind(game: Game, range: &RangeInclusive<u64>, n: u64) -> Kind {
    let (name, label) = match EdgeCase::holding(game, n).next() {
        Some(edge_case) => return edge_case.kind,
        None if range.end() - n < NEAR_END as u64 => ("range-end", "near the end of the range"),
        None if n - range.start() < NEAR_START => ("range-start", "near the start of the range"),
        None => ("random", "a number of no special form"),
    };
    Kind { name, label }
}
