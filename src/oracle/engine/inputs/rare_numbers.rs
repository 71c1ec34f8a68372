//! Kinds of number that are rare enough to list.

use std::iter;

use crate::factor::is_prime;

/// For each popular set of Miller-Rabin bases, the least composite that passes them all. These are far
/// too rare to search for. The sets are the first k primes (OEIS A014233), and three others
/// (Jaeschke, 1993).
const RECORD_PSEUDOPRIMES: [u64; 11] = [
    2047,                      // 2
    1_373_653,                 // 2, 3
    9_080_191,                 // 31, 73
    25_326_001,                // 2 to 5
    3_215_031_751,             // 2 to 7
    4_759_123_141,             // 2, 7, 61
    1_122_004_669_633,         // 2, 13, 23, 1662803
    2_152_302_898_747,         // 2 to 11
    3_474_749_660_383,         // 2 to 13
    341_550_071_728_321,       // 2 to 17, and 2 to 19
    3_825_123_056_546_413_051, // 2 to 23, 2 to 29, and 2 to 31
];

/// Composites up to 10^8 that fool a Miller-Rabin test with two bases. If one base is 2 or 3, and the
/// other is a prime up to 23 or is 61, one of these passes both. Each is a product of two primes
/// above 100, so it also gets past some trial division.
const TWO_BASE_PSEUDOPRIMES: [u64; 7] =
    [9_863_461, 15_188_557, 42_149_971, 72_543_547, 74_927_161, 75_663_451, 89_532_271];

/// For each pair of bases from the primes up to 17 and 61, the least composite with no factor below 100
/// that passes the Miller-Rabin test to both. They come from testing each odd composite in turn.
pub const LEAST_PSEUDOPRIMES_OF_PAIRS: [u64; 23] = [
    31_621,    // 3, 17
    38_081,    // 5, 17
    63_139,    // 3, 61
    79_381,    // any two of 5, 7 and 61
    88_831,    // any two of 7, 11 and 17
    112_141,   // 3, 5
    115_231,   // 11, 61
    188_191,   // 3, 7
    197_209,   // 17, 61
    377_719,   // 7, 13
    416_641,   // 5, 11
    514_447,   // 2, 13
    561_601,   // 5, 13
    597_871,   // 13, with 11 or 61
    873_181,   // 2, 11
    916_327,   // 2, 61
    1_042_417, // 3, 13
    1_357_441, // 2, 17
    1_373_653, // 2, 3
    1_584_133, // 3, 11
    2_269_093, // 2, 7
    3_656_449, // 13, 17
    4_181_921, // 2, 5
];

/// The strong pseudoprimes that are most worth trying: [`RECORD_PSEUDOPRIMES`] and then the others,
/// each from the largest down.
pub fn well_known_pseudoprimes() -> Vec<u64> {
    TWO_BASE_PSEUDOPRIMES.into_iter().chain(RECORD_PSEUDOPRIMES).rev().collect()
}

/// Products of two primes that Pollard's rho with x² + 1 and Floyd's cycle search cannot split from
/// any start up to 200: it meets both primes at the same step. They come from tabulating that step
/// for each prime below 400,000. For 352,523 · 352,817 every start fails.
pub const RHO_FAILURES: [u64; 7] = [
    1669 * 2459,
    7523 * 8311,
    8291 * 18_757,
    20_879 * 43_049,
    87_643 * 124_907,
    133_417 * 266_839,
    352_523 * 352_817,
];

/// The bound up to which every Carmichael number is listed: the judges' limit for Buttons.
const CARMICHAEL_LIMIT: u32 = 100_000_000;

/// The Carmichael numbers up to [`CARMICHAEL_LIMIT`].
///
/// By Korselt's criterion they are the products n of several different primes, where p - 1 divides
/// n - 1 for each prime p. Then p - 1 also divides n/p - 1, so p is below the square root of n.
pub fn small_carmichael_numbers() -> Vec<u64> {
    let primes: Vec<u32> = (3..CARMICHAEL_LIMIT.isqrt()).filter(|&n| is_prime(n.into())).collect();
    let mut found = Vec::new();
    find_carmichael_numbers(&[], &primes, &mut found);
    found
}

/// Adds to `found` the Carmichael numbers that are the product of `factors` and of one or more of
/// `larger_primes`.
fn find_carmichael_numbers(factors: &[u32], larger_primes: &[u32], found: &mut Vec<u64>) {
    let product: u32 = factors.iter().product();
    let max_multiplier = CARMICHAEL_LIMIT / product;
    for (index, &p) in larger_primes.iter().enumerate() {
        if p > max_multiplier {
            break;
        }
        let n = product * p;
        let meets_korselt = |prime: &u32| (n - 1) % (prime - 1) == 0;
        if !factors.is_empty() && meets_korselt(&p) && factors.iter().all(meets_korselt) {
            found.push(n.into());
        }

        let has_room_for_another_prime = p * p < max_multiplier;
        // Skip p if one of the factors divides p - 1. By Korselt's criterion that factor would divide
        // both a Carmichael number and the number before it, which is impossible.
        let is_compatible = factors.iter().all(|factor| (p - 1) % factor != 0);
        if has_room_for_another_prime && is_compatible {
            let with_p = [factors, &[p]].concat();
            find_carmichael_numbers(&with_p, &larger_primes[index + 1..], found);
        }
    }
}

/// The numbers with more divisors than any smaller one.
///
/// They are built a prime at a time. A record holder among the products of the first few primes is a
/// power of the last prime, times a record holder among the products of the primes before it.
pub fn highly_composite_numbers() -> Vec<u64> {
    // Each entry is a number and its count of divisors.
    let mut records: Vec<(u64, u32)> = vec![(1, 1)];
    // The product of the primes up to 53 does not fit a `u64`.
    for prime in (2..53).filter(|&n| is_prime(n)) {
        let mut candidates = Vec::new();
        for (n, divisor_count) in records {
            let multiples = iter::successors(Some(n), |multiple| multiple.checked_mul(prime));
            for (multiple, exponent) in multiples.zip(0..) {
                candidates.push((multiple, divisor_count * (exponent + 1)));
            }
        }
        candidates.sort_unstable();

        records = Vec::new();
        let mut most_divisors = 0;
        for (n, divisor_count) in candidates {
            if divisor_count > most_divisors {
                most_divisors = divisor_count;
                records.push((n, divisor_count));
            }
        }
    }
    records.into_iter().map(|(n, _)| n).collect()
}
