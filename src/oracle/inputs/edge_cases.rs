//! The kinds of number on which solutions go wrong.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::rare::{famous_pseudoprimes, highly_composite, small_carmichael_numbers, RHO_FAILURES};
use super::series::Series;
use super::{bit_lengths, take_turns, Kind, Numbers, Random};
use crate::judge::Game;

/// How many members to take from the top of a kind. Solutions are slowest on them.
const HIGHEST: usize = 8;

/// How many of its smallest members to take from a kind whose members each need a long search.
const SPARSE_COUNT: usize = 64;

/// A kind of number, with a way to find its members in any range.
#[derive(Debug)]
pub struct EdgeCase {
    pub kind: Kind,
    listed: BTreeSet<u64>,
    series: Vec<Series>,
}

// Each table is tested in its order, and a number of several kinds is named after the first.

pub static TYPE_EDGES: LazyLock<Vec<EdgeCase>> = LazyLock::new(|| {
    let edges = |exponents: &[u32]| around(exponents.iter().map(|exponent| 1 << exponent), 2);
    vec![
        listed("int64-edge", "an edge of 64-bit integers", edges(&[63, 64])),
        listed("double-edge", "the edge of double precision", edges(&[53])),
        listed("int32-edge", "an edge of 32-bit integers", edges(&[31, 32])),
        listed("float-edge", "the edge of float precision", edges(&[24])),
        listed("int16-edge", "an edge of 16-bit integers", edges(&[15, 16])),
    ]
});

pub static BIT_PATTERNS: LazyLock<Vec<EdgeCase>> = LazyLock::new(|| {
    let powers = |base: i128| (0..=64).filter_map(move |exponent| base.checked_pow(exponent));
    let two_powers = powers(2).flat_map(|a| powers(2).flat_map(move |b| [a + b, a - b]));
    let multiples = powers(2).flat_map(|power| (3..=17).step_by(2).map(move |m| m * power));
    vec![
        listed("power-of-two", "a power of two", powers(2)),
        listed("near-power-of-two", "near a power of two", around(powers(2), 4)),
        listed("power-of-ten", "at or near a power of ten", around(powers(10), 2)),
        listed("small-odd-part", "a small multiple of a power of two", multiples),
        listed("two-powers", "a sum or difference of two powers of two", two_powers),
    ]
});

pub static FACTOR_PATTERNS: LazyLock<Vec<EdgeCase>> = LazyLock::new(|| {
    let power = |multiple, exponent| [Series::PrimePower { multiple, exponent }];
    let close = |multiple, count| [Series::ClosePrimes { multiple, count }];
    let carmichael = [[1, 2, 3], [1, 3, 4], [1, 3, 5], [1, 5, 8], [1, 2, 5], [1, 2, 7]];
    let strong = |ratios, bases| Series::StrongPseudoprime { ratios, bases };
    let pairs = |most: u64| (2..=most).flat_map(|b| (1..b).map(move |a| [a, b]));
    let coprime = |&[a, b]: &[u64; 2]| (2..=a).all(|d| a % d != 0 || b % d != 0);
    let one_base: Vec<Series> = pairs(8).filter(coprime).map(|pair| strong(pair, &[2])).collect();
    let with_second_base =
        |pair| [strong(pair, &[2, 3]), strong(pair, &[2, 5]), strong(pair, &[2, 7])];
    let two_bases: Vec<Series> = pairs(5).filter(coprime).flat_map(with_second_base).collect();
    vec![
        searched("twice-prime", "twice a prime", power(2, 1)),
        searched("prime-square", "the square of a prime", power(1, 2)),
        EdgeCase::primes(),
        searched("twice-prime-square", "twice the square of a prime", power(2, 2)),
        EdgeCase {
            listed: famous_pseudoprimes().into_iter().collect(),
            ..searched("strong-pseudoprime", "a strong pseudoprime", two_bases)
        },
        searched("base-2-pseudoprime", "a strong pseudoprime to base 2", one_base),
        EdgeCase {
            listed: small_carmichael_numbers().into_iter().collect(),
            ..searched("carmichael", "a Carmichael number", carmichael.map(Series::Carmichael))
        },
        searched("close-primes", "a product of two close primes", close(1, 2)),
        searched("four-times-prime", "four times a prime", power(4, 1)),
        listed("many-divisors", "a number with more divisors than any smaller", highly_composite()),
        listed("rho-failure", "a number that defeats Pollard's rho with x^2 + 1", RHO_FAILURES),
        searched("prime-cube", "the cube of a prime", power(1, 3)),
        searched("three-close-primes", "a product of three close primes", close(1, 3)),
        searched("twice-close-primes", "twice a product of two close primes", close(2, 2)),
        searched(
            "many-liars",
            "a product p(2p - 1), which fools many bases",
            [strong([1, 2], &[])],
        ),
    ]
});

/// The first numbers that common integer and floating-point types cannot hold, and their neighbours.
pub fn type_limits() -> Vec<u64> {
    let limits = [15, 16, 24, 31, 32, 53, 63].map(|exponent| 1 << exponent);
    limits.into_iter().flat_map(|limit| limit - 1..=limit + 1).collect()
}

impl EdgeCase {
    /// The kinds that `n` belongs to, those that matter most in `game` first.
    pub fn holding(game: Game, n: u64) -> impl Iterator<Item = &'static Self> {
        let tables: [&[Self]; 3] = match game {
            Game::Buttons => [&FACTOR_PATTERNS, &TYPE_EDGES, &BIT_PATTERNS],
            Game::Divisor | Game::Counter => [&TYPE_EDGES, &BIT_PATTERNS, &FACTOR_PATTERNS],
        };
        tables.into_iter().flatten().filter(move |kind| n > 1 && kind.lowest(&(n..=n), 1) == [n])
    }

    /// The numbers near a power of two, and those near a power of ten.
    pub fn round_numbers() -> impl Iterator<Item = &'static Self> {
        let is_round = |name| matches!(name, "near-power-of-two" | "power-of-ten");
        BIT_PATTERNS.iter().filter(move |edge_case| is_round(edge_case.kind.name))
    }

    pub fn primes() -> Self {
        searched("prime", "a prime", [Series::PrimePower { multiple: 1, exponent: 1 }])
    }

    /// Members within `range`, each found only when it is needed. In turn:
    /// the largest, the smallest, which expose a search that stops at some bound, and any size.
    pub fn members(&'static self, range: &RangeInclusive<u64>, random: &mut Random) -> Numbers {
        let (top, bottom) = (range.clone(), range.clone());
        let falling = in_batches(move |count| self.highest(&top, count)).take(HIGHEST);
        let most =
            if self.series.iter().any(Series::is_sparse) { SPARSE_COUNT } else { usize::MAX };
        let rising = in_batches(move |count| self.lowest(&bottom, count)).take(most);
        let listed = random.shuffle(self.listed_within(range).collect());
        let windows = random.shuffle(bit_lengths(range)).into_iter().filter(|_| self.is_searched());
        let searched = windows.flat_map(|w| [self.lowest(&w, 1), self.highest(&w, 1)].concat());
        let any_size = listed.into_iter().chain(searched);
        let mut seen = BTreeSet::new();
        Box::new(
            take_turns(vec![
                (1, Box::new(falling)),
                (1, Box::new(rising)),
                (1, Box::new(any_size)),
            ])
            .filter(move |&n| seen.insert(n)),
        )
    }

    /// Up to `count` ≥ 1 members from the bottom of `range`, rising.
    pub fn lowest(&self, range: &RangeInclusive<u64>, count: usize) -> Vec<u64> {
        let mut found: BTreeSet<u64> = self.listed_within(range).take(count).collect();
        for &series in &self.series {
            // Nothing past the members found so far would be kept.
            let end = found.iter().nth(count - 1).unwrap_or(range.end());
            found.extend(series.within(&(*range.start()..=*end)).take(count));
        }
        found.into_iter().take(count).collect()
    }

    /// Up to `count` ≥ 1 members from the top of `range`, falling.
    pub fn highest(&self, range: &RangeInclusive<u64>, count: usize) -> Vec<u64> {
        let mut found: BTreeSet<u64> = self.listed_within(range).rev().take(count).collect();
        for &series in &self.series {
            let start = found.iter().nth_back(count - 1).unwrap_or(range.start());
            found.extend(series.within(&(*start..=*range.end())).rev().take(count));
        }
        found.into_iter().rev().take(count).collect()
    }

    /// Whether there are members besides the listed ones.
    pub fn is_searched(&self) -> bool {
        !self.series.is_empty()
    }

    fn listed_within(
        &self,
        range: &RangeInclusive<u64>,
    ) -> impl DoubleEndedIterator<Item = u64> + '_ {
        // `BTreeSet::range` panics on a range that runs backwards.
        let members = (!range.is_empty()).then(|| self.listed.range(range.clone()));
        members.into_iter().flatten().copied()
    }
}

/// The sequence whose first `count` items are `first(count)`, computed in ever larger batches.
fn in_batches(first: impl Fn(usize) -> Vec<u64>) -> impl Iterator<Item = u64> {
    let mut known = Vec::new();
    (0..).map_while(move |index| {
        if index == known.len() {
            known = first((8 * index).max(1));
        }
        known.get(index).copied()
    })
}

fn listed(
    name: &'static str,
    label: &'static str,
    numbers: impl IntoIterator<Item = i128>,
) -> EdgeCase {
    let listed = numbers.into_iter().filter_map(|n| n.try_into().ok()).collect();
    EdgeCase { kind: Kind { name, label }, listed, series: Vec::new() }
}

fn searched(name: &'static str, label: &'static str, series: impl Into<Vec<Series>>) -> EdgeCase {
    EdgeCase { kind: Kind { name, label }, listed: BTreeSet::new(), series: series.into() }
}

fn around(centres: impl Iterator<Item = i128>, reach: i128) -> Vec<i128> {
    centres.flat_map(|centre| centre - reach..=centre + reach).collect()
}
