//! Groups the chosen numbers into input files, and adds files that target input handling.

use std::collections::{BTreeMap, HashSet};
use std::iter;

use super::{bit_lengths, kind, numbers, random_numbers, EdgeCase, Random};
use crate::judge::Format;
use crate::oracle::engine::Settings;

/// A cache of answers whose key is n modulo one of these confuses different cases.
const CACHE_MODULI: [u64; 8] =
    [1 << 20, 1 << 32, 100_003, 1_000_000, 1_000_003, 10_000_019, 998_244_353, 1_000_000_007];

/// How many ordinary files come before the shapes. A small failure is quicker to reduce.
const BEFORE_SHAPES: usize = 3;

/// The files to test, most telling first, and all different.
pub fn files(settings: &Settings) -> impl Iterator<Item = Vec<u64>> {
    let mut numbers = numbers(settings.problem.game, &settings.range, settings.seed);
    let size = settings.cases_per_file();
    let mut ordinary = iter::from_fn(move || {
        let mut cases: Vec<u64> = numbers.by_ref().take(size).collect();
        cases.sort_unstable();
        (!cases.is_empty()).then_some(cases)
    });
    let mut first: Vec<Vec<u64>> = ordinary.by_ref().take(BEFORE_SHAPES).collect();
    for (_, cases) in shapes(settings) {
        for cases in iter::once(cases).chain(ordinary.next()) {
            if !first.contains(&cases) {
                first.push(cases);
            }
        }
    }
    let repeated = first.clone();
    first.into_iter().chain(ordinary.filter(move |c| !repeated.contains(c))).take(settings.runs)
}

/// Up to `settings.runs` different files, each named after its shape or the kind of its numbers.
pub fn named_files(settings: &Settings) -> Vec<(String, Vec<u64>)> {
    let Settings { problem, range, seed, runs, .. } = settings;
    let (mut files, size) = (shapes(settings), settings.cases_per_file());
    // So few numbers would not reach every bit length by themselves.
    let spread = random_numbers(range, Random::new(*seed)).take(bit_lengths(range).len());
    let (mut by_kind, mut seen) = (BTreeMap::<&str, Vec<u64>>::new(), HashSet::new());
    let mut count = files.len();
    for n in spread.chain(numbers(problem.game, range, *seed)).filter(|&n| seen.insert(n)) {
        let members = by_kind.entry(kind(problem.game, range, n).name).or_default();
        count += usize::from(members.len() % size == 0);
        if count > *runs {
            break;
        }
        members.push(n);
    }
    for (kind, mut members) in by_kind {
        members.sort_unstable();
        let named = members.chunks(size).zip(1..);
        files.extend(named.map(|(cases, index)| (format!("{kind}-{index:02}"), cases.into())));
    }
    let mut seen = HashSet::new();
    files.retain(|(_, cases)| seen.insert(cases.clone()));
    files
}

/// Files that target input handling, such as repeated values or the maximum case count. Only a
/// format with a count has any.
fn shapes(settings: &Settings) -> Vec<(String, Vec<u64>)> {
    let Settings { problem, range, seed, .. } = settings;
    if problem.format != Format::CountThenNumbers || range.is_empty() {
        return Vec::new();
    }
    let (most, least, max) = (problem.max_cases, *range.start(), *range.end());
    let telling: Vec<u64> = numbers(problem.game, range, *seed).take(most).collect();
    let few: Vec<u64> = telling.iter().copied().take(5).collect();
    let mixed = Random::new(*seed).shuffle(telling);
    let fill = |cases: &[u64]| cases.iter().copied().cycle().take(most).collect();
    // Trial division takes longest on these, and a cache does not help if they all differ.
    let primes = EdgeCase::primes().highest(range, most);
    // A reader that runs out of room would be right by luck if the last answers were all alike.
    let mut long_then_short: Vec<u64> = range.clone().take(4).collect();
    long_then_short.splice(..0, vec![max; most - long_then_short.len()]);
    let shapes = [
        ("repeats-adjacent", few.iter().flat_map(|&n| [n, n]).collect()),
        ("most-cases-mixed", fill(&mixed)),
        ("one-case-least", vec![least]),
        ("repeats-apart", few.repeat(2)),
        ("most-cases-long-then-short", long_then_short),
        ("most-cases-primes", fill(&primes)),
        ("most-cases-falling", fill(&range.clone().rev().take(most).collect::<Vec<_>>())),
        ("most-cases-largest", fill(&[max])),
        ("one-case-largest", vec![max]),
    ];
    let mut shapes: Vec<_> = shapes.map(|(name, cases)| (name.to_string(), cases)).into();
    for modulus in CACHE_MODULI {
        let pairs = range.clone().take(5).filter(|n| max - n >= modulus).map(|n| [n, n + modulus]);
        shapes.push((format!("same-remainder-{modulus}"), pairs.flatten().collect()));
    }
    shapes.retain(|(_, cases)| !cases.is_empty());
    shapes
}
