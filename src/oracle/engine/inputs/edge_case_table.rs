//! The kinds of number on which solutions go wrong, and which of them matter in each game.
//!
//! The kinds of each table are tested in its order. A number of several kinds is named after the
//! first.

use std::sync::LazyLock;

use super::number_kind::NumberKind;
use super::rare_numbers::{self, LEAST_PSEUDOPRIMES_OF_PAIRS, RHO_FAILURES};
use super::series::Series;
use crate::judge::{Game, BUTTONS};

/// The edge cases of one game, by how much they matter. [`TYPE_EDGES`] matter in every game.
pub struct GameEdgeCases {
    /// The kinds that decide the game's answer, and so find most bugs.
    pub main: &'static [NumberKind],
    /// The kinds that matter only to some ways of solving the game.
    pub minor: &'static [NumberKind],
    /// Single numbers that are known to break many solutions, the most useful first.
    pub well_known: Vec<u64>,
    /// Numbers that are all tested, soon after the first hundred. A sample would not do, since a
    /// solution may be wrong on just one of them.
    pub early_list: Vec<u64>,
    /// Numbers that are all tested, but only after the first thousand, since there are so many.
    pub late_list: &'static [u64],
    /// The names of the kinds on which some solutions are slowest, to fill the judge's largest files
    /// with. Empty if its files have one case.
    pub slow: &'static [&'static str],
}

impl GameEdgeCases {
    pub fn of(game: Game) -> Self {
        match game {
            Game::Buttons => Self {
                main: &FACTOR_PATTERNS,
                minor: &DIGIT_PATTERNS,
                well_known: [rare_numbers::well_known_pseudoprimes(), TABLE_SIZES.into()].concat(),
                early_list: [round_numbers(), LEAST_PSEUDOPRIMES_OF_PAIRS.into()].concat(),
                late_list: &SMALL_PRIME_SQUARES,
                slow: &[],
            },
            // Many solutions search for divisors, and each stops early on some kinds of number.
            Game::Divisor => Self {
                main: &DIGIT_PATTERNS,
                minor: &FACTOR_PATTERNS,
                well_known: [type_limits(), TABLE_SIZES.into()].concat(),
                early_list: [powers_of_two(), round_numbers()].concat(),
                late_list: &[],
                slow: &[
                    "prime",
                    "power-of-two",
                    "twice-prime",
                    "many-divisors",
                    "small-odd-part",
                    "four-times-prime",
                    "twice-prime-square",
                    "prime-square",
                ],
            },
            // Factors play no part in this game.
            Game::Counter => Self {
                main: &DIGIT_PATTERNS,
                minor: &[],
                well_known: [type_limits(), TABLE_SIZES.into()].concat(),
                early_list: [powers_of_two(), round_numbers()].concat(),
                late_list: &[],
                slow: &["power-of-two"],
            },
        }
    }
}

/// The kinds that `n` belongs to. The one that best explains a failure in `game` comes first.
pub fn kinds_of(game: Game, n: u64) -> impl Iterator<Item = &'static NumberKind> {
    let tables: Vec<&[NumberKind]> = match game {
        // 1 is a power of every base, which explains nothing.
        _ if n == 1 => Vec::new(),
        Game::Buttons => vec![&FACTOR_PATTERNS, &TYPE_EDGES, &DIGIT_PATTERNS],
        Game::Divisor => vec![&TYPE_EDGES, &DIGIT_PATTERNS, &FACTOR_PATTERNS],
        Game::Counter => vec![&TYPE_EDGES, &DIGIT_PATTERNS],
    };
    tables.into_iter().flatten().filter(move |kind| kind.contains(n))
}

/// The kind with this name, which must be in one of the tables.
pub fn kind_named(name: &str) -> &'static NumberKind {
    let mut all = TYPE_EDGES.iter().chain(&*DIGIT_PATTERNS).chain(&*FACTOR_PATTERNS);
    all.find(|kind| kind.label.name == name).expect("the name is in a table")
}

/// The sizes at which a table of answers most often ends.
const TABLE_SIZES: [u64; 5] = [1_000_000, 100_000, 10_000_000, 10_000, 1000];

/// Every digit times a power of ten. Tables end at these, so off-by-one faults sit there. The digits
/// that people choose most come first.
fn round_numbers() -> Vec<u64> {
    let mut numbers = Vec::new();
    for digit in [1, 2, 5, 3, 4, 6, 7, 8, 9] {
        numbers.extend(powers_of(10).filter_map(|power| u64::try_from(digit * power).ok()));
    }
    numbers
}

fn powers_of_two() -> Vec<u64> {
    (0..u64::BITS).map(|exponent| 1 << exponent).collect()
}

/// Every square of a prime in the judges' range for Buttons, which ends at 10^8. If a solution's table
/// of primes lacks p, then p² is the least K that it gets wrong.
static SMALL_PRIME_SQUARES: LazyLock<Vec<u64>> =
    LazyLock::new(|| kind_named("prime-square").lowest(&BUTTONS.numbers, usize::MAX));

/// The limits of the common number types: a name, a description, and each e for which 2^e is the
/// point where such a type overflows or starts to round.
const TYPE_LIMITS: [(&str, &str, &[u32]); 5] = [
    ("int64-edge", "an edge of 64-bit integers", &[64, 63]),
    ("double-edge", "the edge of double precision", &[53]),
    ("int32-edge", "an edge of 32-bit integers", &[32, 31]),
    ("float-edge", "the edge of float precision", &[24]),
    ("int16-edge", "an edge of 16-bit integers", &[16, 15]),
];

/// Numbers within 2 of the limit of a number type.
pub static TYPE_EDGES: LazyLock<Vec<NumberKind>> = LazyLock::new(|| {
    let mut kinds = Vec::new();
    for (name, description, exponents) in TYPE_LIMITS {
        let limits = exponents.iter().map(|exponent| 1 << exponent);
        kinds.push(NumberKind::new(name, description).with_numbers(around(limits, 2)));
    }
    kinds
});

/// Each limit that fits a `u64`, with its two neighbours, the largest first.
fn type_limits() -> Vec<u64> {
    let exponents = TYPE_LIMITS.iter().flat_map(|(_, _, exponents)| *exponents);
    let limits = exponents.filter_map(|&exponent| 1u64.checked_shl(exponent));
    limits.flat_map(|limit| [limit + 1, limit, limit - 1]).collect()
}

/// Numbers with a simple pattern of binary or decimal digits.
static DIGIT_PATTERNS: LazyLock<Vec<NumberKind>> = LazyLock::new(|| {
    let mut small_multiples = Vec::new();
    let mut sums_and_differences = Vec::new();
    for power in powers_of(2) {
        small_multiples.extend((3..=17).step_by(2).map(|odd| odd * power));
        sums_and_differences.extend(powers_of(2).flat_map(|other| [power + other, power - other]));
    }
    vec![
        NumberKind::new("power-of-two", "a power of two").with_numbers(powers_of(2)),
        NumberKind::new("near-power-of-two", "near a power of two")
            .with_numbers(around(powers_of(2), 4)),
        NumberKind::new("round-number", "a round number").with_numbers(round_numbers()),
        NumberKind::new("near-power-of-ten", "near a power of ten")
            .with_numbers(around(powers_of(10), 2)),
        NumberKind::new("small-odd-part", "a small multiple of a power of two")
            .with_numbers(small_multiples),
        NumberKind::new("two-powers", "a sum or difference of two powers of two")
            .with_numbers(sums_and_differences),
    ]
});

/// Numbers whose prime factors trip up trial division, primality tests or Pollard's rho.
static FACTOR_PATTERNS: LazyLock<Vec<NumberKind>> = LazyLock::new(|| {
    let carmichael_coefficients =
        [[1, 2, 3], [1, 3, 4], [1, 3, 5], [1, 5, 8], [1, 2, 5], [1, 2, 7]];
    vec![
        NumberKind::new("twice-prime", "twice a prime")
            .with_series([Series::PrimePower { multiple: 2, exponent: 1 }]),
        NumberKind::new("prime-square", "the square of a prime")
            .with_series([Series::PrimePower { multiple: 1, exponent: 2 }]),
        NumberKind::new("prime", "a prime")
            .with_series([Series::PrimePower { multiple: 1, exponent: 1 }]),
        NumberKind::new("twice-prime-square", "twice the square of a prime")
            .with_series([Series::PrimePower { multiple: 2, exponent: 2 }]),
        NumberKind::new("strong-pseudoprime", "a strong pseudoprime")
            .with_numbers(rare_numbers::well_known_pseudoprimes())
            .with_numbers(LEAST_PSEUDOPRIMES_OF_PAIRS)
            .with_series(pseudoprime_series(5, &[&[2, 3], &[2, 5], &[2, 7]])),
        NumberKind::new("base-2-pseudoprime", "a strong pseudoprime to base 2")
            .with_series(pseudoprime_series(8, &[&[2]])),
        NumberKind::new("carmichael", "a Carmichael number")
            .with_numbers(rare_numbers::small_carmichael_numbers())
            .with_series(
                carmichael_coefficients.map(|coefficients| Series::Carmichael { coefficients }),
            ),
        NumberKind::new("close-primes", "a product of two close primes")
            .with_series([Series::ClosePrimes { multiple: 1, count: 2 }]),
        NumberKind::new("four-times-prime", "four times a prime")
            .with_series([Series::PrimePower { multiple: 4, exponent: 1 }]),
        NumberKind::new("many-divisors", "a number with more divisors than any smaller")
            .with_numbers(rare_numbers::highly_composite_numbers()),
        NumberKind::new("rho-failure", "a number that defeats Pollard's rho with x^2 + 1")
            .with_numbers(RHO_FAILURES),
        NumberKind::new("prime-cube", "the cube of a prime")
            .with_series([Series::PrimePower { multiple: 1, exponent: 3 }]),
        NumberKind::new("three-close-primes", "a product of three close primes")
            .with_series([Series::ClosePrimes { multiple: 1, count: 3 }]),
        NumberKind::new("twice-close-primes", "twice a product of two close primes")
            .with_series([Series::ClosePrimes { multiple: 2, count: 2 }]),
        // A liar is a base to which a composite number passes the Miller-Rabin test.
        NumberKind::new("many-liars", "a product p(2p - 1), which fools many bases")
            .with_series([Series::StrongPseudoprime { coefficients: [1, 2], bases: &[] }]),
    ]
});

/// One series of strong pseudoprimes for each set of bases, and each pair of coprime coefficients up to
/// `max_coefficient`.
fn pseudoprime_series(max_coefficient: u64, base_sets: &[&'static [u64]]) -> Vec<Series> {
    let mut series = Vec::new();
    for larger in 2..=max_coefficient {
        for smaller in 1..larger {
            let share_a_factor = (2..=smaller).any(|d| smaller % d == 0 && larger % d == 0);
            if share_a_factor {
                continue;
            }
            for &bases in base_sets {
                series.push(Series::StrongPseudoprime { coefficients: [smaller, larger], bases });
            }
        }
    }
    series
}

/// The powers of `base` from 1 to 2^64. They are wide, so that sums and differences cannot overflow.
fn powers_of(base: i128) -> impl Iterator<Item = i128> {
    (0..).map(move |exponent| base.pow(exponent)).take_while(|&power| power <= 1 << 64)
}

/// The numbers within `distance` of each of `centres`.
fn around(centres: impl Iterator<Item = i128>, distance: i128) -> impl Iterator<Item = i128> {
    centres.flat_map(move |centre| centre - distance..=centre + distance)
}
