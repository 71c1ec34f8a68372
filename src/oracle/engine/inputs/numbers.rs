//! The order in which numbers are tested.
//!
//! Every fourth number counts up from the start of the range. The other three are sampled, in turn, from
//! the end of the range, from a few well-known numbers, from each kind of edge case, and at random.
//!
//! Some sets of numbers must be tested in full, and the sampling pauses for them. The "early list",
//! which holds the round numbers, comes after about 100 numbers. The "late list", which for Buttons
//! holds the squares of primes, comes after about 1000.

use std::collections::HashSet;
use std::iter;
use std::ops::RangeInclusive;

use super::edge_case_table::{kinds_of, GameEdgeCases, TYPE_EDGES};
use super::number_kind::{Label, NumberKind};
use super::random::{self, Random};
use crate::judge::Game;

/// The labels of the numbers that are no edge case.
pub const RANGE_START: Label =
    Label { name: "range-start", description: "near the start of the range" };
const RANGE_END: Label = Label { name: "range-end", description: "near the end of the range" };
pub const NO_SPECIAL_FORM: Label =
    Label { name: "random", description: "a number of no special form" };

/// How many numbers to count down from the end of the range.
const NUMBERS_FROM_END: u64 = 17;

/// How many numbers are "near the start of the range" in reports and file names.
const NEAR_START: u64 = 250;

/// How many of a kind's largest members to test. Solutions are slowest on these, so they are few.
const LARGEST_MEMBERS: usize = 8;

/// How many of a kind's smallest members to test, if each takes a long search.
const SMALLEST_SPARSE_MEMBERS: usize = 64;

/// How many members to test of each kind in [`GameEdgeCases::minor`], if it has a series.
const MEMBERS_OF_MINOR_SERIES: usize = 16;

/// How many samples come before a game's early list. Three of four numbers are samples, so the list
/// starts a little after a test's hundredth number.
const START_OF_EARLY_LIST: usize = 95;

/// How many samples come before its late list: a little after a test's thousandth number.
const START_OF_LATE_LIST: usize = 750;

/// How many numbers a source of samples gives in each turn. These are set so that the first hundred
/// numbers of a test hold the largest member of every kind, and the smallest of the main kinds.
const RANGE_END_WEIGHT: usize = 1;
const MAIN_KIND_WEIGHT: usize = 3;
const RANDOM_WEIGHT: usize = 8;
const TYPE_EDGE_WEIGHT: usize = 2;
const MINOR_KIND_WEIGHT: usize = 1;

/// Numbers that are computed only when they are needed.
type Numbers = Box<dyn Iterator<Item = u64>>;

/// Every number of `range`, once. One in four counts up from the start, so a small range is soon
/// tested in full. The range must not hold 0.
pub fn numbers(game: Game, range: &RangeInclusive<u64>, seed: u64) -> impl Iterator<Item = u64> {
    let mut sources = vec![Source::new(1, range.clone())];
    if !range.is_empty() {
        sources.push(Source::new(3, samples_and_lists(game, range, seed)));
    }
    // The random numbers never end, so stop when the whole range has been given.
    let (range_size, _) = range.size_hint();
    without_repeats(take_turns(sources)).take(range_size)
}

/// The label that best describes `n`, which is a number of `range`.
pub fn label_of(game: Game, range: &RangeInclusive<u64>, n: u64) -> Label {
    if let Some(kind) = kinds_of(game, n).next() {
        kind.label
    } else if range.end() - n < NUMBERS_FROM_END {
        RANGE_END
    } else if n - range.start() < NEAR_START {
        RANGE_START
    } else {
        NO_SPECIAL_FORM
    }
}

/// The samples, with the game's early list and late list inserted among them.
fn samples_and_lists(game: Game, range: &RangeInclusive<u64>, seed: u64) -> Numbers {
    let edge_cases = GameEdgeCases::of(game);
    let numbers = samples(&edge_cases, range, seed);
    // The late list goes in first, so that the early one does not count towards its position.
    let numbers = insert_at(numbers, START_OF_LATE_LIST, within(range, edge_cases.late_list));
    insert_at(numbers, START_OF_EARLY_LIST, within(range, &edge_cases.early_list))
}

/// Numbers from the end of the range, from each kind of edge case, and at random, in turn.
fn samples(edge_cases: &GameEdgeCases, range: &RangeInclusive<u64>, seed: u64) -> Numbers {
    let well_known = within(range, &edge_cases.well_known);
    let mut random = Random::new(seed);

    let mut sources = vec![
        Source::new(RANGE_END_WEIGHT, range.clone().rev().take(NUMBERS_FROM_END as usize)),
        // This weight puts all the well-known numbers among the first hundred.
        Source::new(well_known.len(), well_known.into_iter()),
    ];
    for kind in edge_cases.main {
        sources.push(Source::new(MAIN_KIND_WEIGHT, members(kind, range, &mut random)));
    }
    let after_main_kinds = sources.len();
    for kind in TYPE_EDGES.iter() {
        sources.push(Source::new(TYPE_EDGE_WEIGHT, members(kind, range, &mut random)));
    }
    for kind in edge_cases.minor {
        let count = if kind.has_series() { MEMBERS_OF_MINOR_SERIES } else { usize::MAX };
        sources.push(Source::new(MINOR_KIND_WEIGHT, members(kind, range, &mut random).take(count)));
    }
    // This source is made last, because it takes ownership of `random`. Its turn comes after
    // the main kinds.
    let random_numbers = Source::new(RANDOM_WEIGHT, random::of_every_size(range, random));
    sources.insert(after_main_kinds, random_numbers);
    take_turns(sources)
}

/// The members of a kind within `range`. Three sources take turns: the largest members, the smallest
/// ones, which expose a search that stops at some bound, and members of any size.
fn members(kind: &'static NumberKind, range: &RangeInclusive<u64>, random: &mut Random) -> Numbers {
    let largest = {
        let range = range.clone();
        on_demand(move |count| kind.highest(&range, count)).take(LARGEST_MEMBERS)
    };
    let smallest = {
        let range = range.clone();
        let limit = if kind.is_sparse() { SMALLEST_SPARSE_MEMBERS } else { usize::MAX };
        on_demand(move |count| kind.lowest(&range, count)).take(limit)
    };
    let any_size = members_of_any_size(kind, range, random);

    let sources = vec![Source::new(1, largest), Source::new(1, smallest), Source::new(1, any_size)];
    Box::new(without_repeats(take_turns(sources)))
}

/// In random order: every listed member of a kind within `range`, and then, if the kind has a
/// series, the smallest and the largest member of each bit length.
fn members_of_any_size(
    kind: &'static NumberKind,
    range: &RangeInclusive<u64>,
    random: &mut Random,
) -> Numbers {
    let listed = random.shuffled(kind.listed_within(range).collect());
    let bit_lengths = random.shuffled(random::split_by_bit_length(range));
    if !kind.has_series() {
        return Box::new(listed.into_iter());
    }
    let both_ends = move |part| [kind.lowest(&part, 1), kind.highest(&part, 1)].concat();
    Box::new(listed.into_iter().chain(bit_lengths.into_iter().flat_map(both_ends)))
}

/// Makes an iterator from a function that gives the first `count` numbers of a sequence.
///
/// It asks for eight times as many whenever it runs out, so that little is computed in vain.
fn on_demand(first: impl Fn(usize) -> Vec<u64>) -> impl Iterator<Item = u64> {
    let mut known = Vec::new();
    (0..).map_while(move |index| {
        if index == known.len() {
            known = first((8 * index).max(1));
        }
        known.get(index).copied()
    })
}

/// A source of numbers that takes turns with others.
struct Source {
    /// How many numbers it gives in each turn after its first.
    weight: usize,
    numbers: Numbers,
}

impl Source {
    fn new(weight: usize, numbers: impl Iterator<Item = u64> + 'static) -> Self {
        Self { weight, numbers: Box::new(numbers) }
    }
}

/// Merges `sources`, round after round, until all are empty. In the first round each gives only one
/// number, so that all are heard from early.
fn take_turns(mut sources: Vec<Source>) -> Numbers {
    let mut is_first_round = true;
    let rounds = iter::from_fn(move || {
        let mut round = Vec::new();
        for source in &mut sources {
            let count = if is_first_round { 1 } else { source.weight };
            round.extend(source.numbers.by_ref().take(count));
        }
        is_first_round = false;
        (!round.is_empty()).then_some(round)
    });
    Box::new(rounds.flatten())
}

/// `numbers`, with all of `list` after the first `position` of them.
fn insert_at(mut numbers: Numbers, position: usize, list: Vec<u64>) -> Numbers {
    let mut list = list.into_iter();
    let mut given = 0;
    Box::new(iter::from_fn(move || {
        given += 1;
        if given <= position {
            numbers.next()
        } else {
            list.next().or_else(|| numbers.next())
        }
    }))
}

/// Those of `numbers` that lie in `range`.
fn within(range: &RangeInclusive<u64>, numbers: &[u64]) -> Vec<u64> {
    numbers.iter().copied().filter(|n| range.contains(n)).collect()
}

/// `numbers`, with only the first copy of each.
fn without_repeats(numbers: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    let mut seen = HashSet::new();
    numbers.filter(move |&n| seen.insert(n))
}
