//! Files that test how a solution handles many cases: repeated numbers, as many cases as the judge
//! allows, and numbers that a cache confuses. Only a format with a count of cases has any.

use std::ops::RangeInclusive;

use super::edge_case_table::{kind_named, GameEdgeCases};
use super::number_kind::NumberKind;
use super::numbers::numbers;
use super::random::Random;
use crate::judge::Format;
use crate::oracle::engine::settings::Settings;

/// Popular sizes of hash tables. A cache whose key is n modulo one of these confuses different cases.
const CACHE_MODULI: [u64; 8] =
    [1 << 20, 1 << 32, 100_003, 1_000_000, 1_000_003, 10_000_019, 998_244_353, 1_000_000_007];

/// How many pairs a file of repeated or confusable numbers holds. Every problem with a count of
/// cases allows at least ten.
const PAIRS_PER_FILE: usize = 5;

/// The name of the file that has the test's first numbers, as many as the judge allows.
pub const MIXED_FILE: &str = "most-cases-mixed";

/// An input file, with a name that says what it holds.
#[derive(Debug)]
pub struct NamedFile {
    pub name: String,
    pub cases: Vec<u64>,
}

/// The special files, those most likely to find a bug first.
pub fn special_files(settings: &Settings) -> Vec<NamedFile> {
    let Settings { problem, range, seed, .. } = settings;
    if problem.format != Format::CountThenNumbers || range.is_empty() {
        return Vec::new();
    }
    let max_cases = problem.max_cases;
    let (least, largest) = range.clone().into_inner();
    let repeat_to_fill = |cases: Vec<u64>| cases.into_iter().cycle().take(max_cases).collect();

    let first_numbers: Vec<u64> = numbers(problem.game, range, *seed).take(max_cases).collect();
    let few: Vec<u64> = first_numbers.iter().copied().take(PAIRS_PER_FILE).collect();
    let mixed = Random::new(*seed).shuffled(first_numbers);
    let falling: Vec<u64> = range.clone().rev().take(max_cases).collect();

    let mut files = Vec::new();
    let mut add = |name: &str, cases: Vec<u64>| {
        if !cases.is_empty() {
            files.push(NamedFile { name: name.into(), cases });
        }
    };
    add("repeats-adjacent", few.iter().flat_map(|&n| [n, n]).collect());
    add(MIXED_FILE, repeat_to_fill(mixed));
    add("one-case-least", vec![least]);
    add("repeats-apart", few.repeat(2));
    add("most-cases-long-then-short", long_then_short(range, max_cases));
    for name in GameEdgeCases::of(problem.game).slow {
        let members = largest_members(kind_named(name), range, max_cases);
        add(&format!("most-cases-{name}"), repeat_to_fill(members));
    }
    add("most-cases-falling", repeat_to_fill(falling));
    add("most-cases-largest", vec![largest; max_cases]);
    add("one-case-largest", vec![largest]);
    for modulus in CACHE_MODULI {
        add(&format!("same-remainder-{modulus}"), pairs_with_same_remainder(range, modulus));
    }
    files
}

/// The members of a kind for the slowest legal file: its largest `count` within `range`.
///
/// Different numbers are used so that a cache does not help. Only those above half the largest are
/// kept, since smaller ones are too quick. Of the powers of two, that leaves one.
fn largest_members(kind: &NumberKind, range: &RangeInclusive<u64>, count: usize) -> Vec<u64> {
    let mut members = kind.highest(range, count);
    if let Some(&largest) = members.first() {
        members.retain(|&n| n > largest / 2);
    }
    members
}

/// Nearly the longest legal input, for a solution whose input buffer is too small. It ends in a few
/// small numbers with different answers, so that a solution which loses the end is not right by luck.
fn long_then_short(range: &RangeInclusive<u64>, case_count: usize) -> Vec<u64> {
    let short: Vec<u64> = range.clone().take(4).collect();
    let long = vec![*range.end(); case_count - short.len()];
    [long, short].concat()
}

/// The first numbers of `range`, each followed by itself plus `modulus`, as far as that is in range.
fn pairs_with_same_remainder(range: &RangeInclusive<u64>, modulus: u64) -> Vec<u64> {
    let mut cases = Vec::new();
    for n in range.clone().take(PAIRS_PER_FILE) {
        if range.end() - n >= modulus {
            cases.extend([n, n + modulus]);
        }
    }
    cases
}
