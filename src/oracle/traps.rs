//! The kinds of number on which solutions go wrong.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::rare::{highly_composite, small_carmichael_numbers, RECORD_PSEUDOPRIMES};
use super::series::Series;
use super::Game;

/// The most members that one search takes from sparse series.
const SPARSE_COUNT: usize = 64;

/// A kind of number.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// For file names.
    pub name: &'static str,
    /// For reports.
    pub label: &'static str,
}

/// A kind of number, with a way to find its members in any range.
#[derive(Debug)]
pub struct Trap {
    /// What its members are called.
    pub kind: Kind,
    listed: BTreeSet<u64>,
    series: Vec<Series>,
}

// A number that several traps hold is named after the first.
static BIT_TRAPS: LazyLock<Vec<Trap>> = LazyLock::new(|| {
    let powers = |base: i128| (0..=64).filter_map(move |exponent| base.checked_pow(exponent));
    let edges = |exponents: &[u32]| around(exponents.iter().map(|exponent| 1 << exponent), 2);
    let two_powers = powers(2).flat_map(|a| powers(2).flat_map(move |b| [a + b, a - b]));
    let multiples = powers(2).flat_map(|power| (3..=17).step_by(2).map(move |m| m * power));
    vec![
        listed("int16-edge", "an edge of 16-bit integers", edges(&[15, 16])),
        listed("int32-edge", "an edge of 32-bit integers", edges(&[31, 32])),
        listed("int64-edge", "an edge of 64-bit integers", edges(&[63, 64])),
        listed("float-edge", "the edge of float precision", edges(&[24])),
        listed("double-edge", "the edge of double precision", edges(&[53])),
        listed("power-of-two", "a power of two", powers(2)),
        listed("near-power-of-two", "near a power of two", around(powers(2), 4)),
        listed("power-of-ten", "at or near a power of ten", around(powers(10), 2)),
        listed("small-odd-part", "a small multiple of a power of two", multiples),
        listed("two-powers", "a sum or difference of two powers of two", two_powers),
    ]
});

static FACTOR_TRAPS: LazyLock<Vec<Trap>> = LazyLock::new(|| {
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
        Trap {
            listed: RECORD_PSEUDOPRIMES.into(),
            ..searched("strong-pseudoprime", "a strong pseudoprime", two_bases)
        },
        searched("base-2-pseudoprime", "a strong pseudoprime to base 2", one_base),
        Trap {
            listed: small_carmichael_numbers().into_iter().collect(),
            ..searched("carmichael", "a Carmichael number", carmichael.map(Series::Carmichael))
        },
        searched(
            "many-liars",
            "a product p(2p - 1), which fools many bases",
            [strong([1, 2], &[])],
        ),
        Trap::primes(),
        searched("twice-prime", "twice a prime", power(2, 1)),
        searched("four-times-prime", "four times a prime", power(4, 1)),
        searched("prime-square", "the square of a prime", power(1, 2)),
        searched("twice-prime-square", "twice the square of a prime", power(2, 2)),
        searched("prime-cube", "the cube of a prime", power(1, 3)),
        searched("close-primes", "a product of two close primes", close(1, 2)),
        searched("three-close-primes", "a product of three close primes", close(1, 3)),
        searched("twice-close-primes", "twice a product of two close primes", close(2, 2)),
        listed("many-divisors", "a number with more divisors than any smaller", highly_composite()),
    ]
});

impl Trap {
    /// The traps that matter most in `game`, and the others.
    pub fn for_game(game: Game) -> [&'static [Self]; 2] {
        match game {
            Game::Buttons => [&FACTOR_TRAPS, &BIT_TRAPS],
            Game::Divisor | Game::Counter => [&BIT_TRAPS, &FACTOR_TRAPS],
        }
    }

    /// The trap whose members are the primes.
    pub fn primes() -> Self {
        searched("prime", "a prime", [Series::PrimePower { multiple: 1, exponent: 1 }])
    }

    /// Up to `count` ≥ 1 members from the bottom of `range`, rising.
    pub fn lowest(&self, range: &RangeInclusive<u64>, count: usize) -> Vec<u64> {
        let mut found: BTreeSet<u64> = self.listed_within(range).take(count).collect();
        for &series in &self.series {
            // Nothing past the members found so far would be kept.
            let count = affordable(series, count);
            let end = found.iter().nth(count - 1).unwrap_or(range.end());
            found.extend(series.within(&(*range.start()..=*end)).take(count));
        }
        found.into_iter().take(count).collect()
    }

    /// Up to `count` ≥ 1 members from the top of `range`, falling.
    pub fn highest(&self, range: &RangeInclusive<u64>, count: usize) -> Vec<u64> {
        let mut found: BTreeSet<u64> = self.listed_within(range).rev().take(count).collect();
        for &series in &self.series {
            let count = affordable(series, count);
            let start = found.iter().nth_back(count - 1).unwrap_or(range.start());
            found.extend(series.within(&(*start..=*range.end())).rev().take(count));
        }
        found.into_iter().rev().take(count).collect()
    }

    /// The members within `range` that take no search.
    pub(super) fn listed_within(
        &self,
        range: &RangeInclusive<u64>,
    ) -> impl DoubleEndedIterator<Item = u64> + '_ {
        // `BTreeSet::range` panics on a range that runs backwards.
        let members = (!range.is_empty()).then(|| self.listed.range(range.clone()));
        members.into_iter().flatten().copied()
    }

    /// Whether there are members besides the listed ones.
    pub(super) fn is_searched(&self) -> bool {
        !self.series.is_empty()
    }
}

fn affordable(series: Series, count: usize) -> usize {
    if series.is_sparse() {
        count.min(SPARSE_COUNT)
    } else {
        count
    }
}

fn listed(
    name: &'static str,
    label: &'static str,
    numbers: impl IntoIterator<Item = i128>,
) -> Trap {
    let listed = numbers.into_iter().filter_map(|n| n.try_into().ok()).collect();
    Trap { kind: Kind { name, label }, listed, series: Vec::new() }
}

fn searched(name: &'static str, label: &'static str, series: impl Into<Vec<Series>>) -> Trap {
    Trap { kind: Kind { name, label }, listed: BTreeSet::new(), series: series.into() }
}

fn around(centres: impl Iterator<Item = i128>, reach: i128) -> Vec<i128> {
    centres.flat_map(|centre| centre - reach..=centre + reach).collect()
}
