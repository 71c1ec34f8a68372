//! Kinds of number that are rare enough to list.

use crate::factor::is_prime;

/// The least strong pseudoprimes to the first 1 to 11 primes as bases (OEIS A014233), and to three
/// other popular sets of bases (Jaeschke, 1993). Finding these is a research project.
const RECORD_PSEUDOPRIMES: [u64; 11] = [
    2047,
    1_373_653,
    9_080_191, // 31, 73
    25_326_001,
    3_215_031_751,
    4_759_123_141,     // 2, 7, 61
    1_122_004_669_633, // 2, 13, 23, 1662803
    2_152_302_898_747,
    3_474_749_660_383,
    341_550_071_728_321,
    3_825_123_056_546_413_051,
];

/// For 2 or 3 together with any other prime up to 23, or 61, one of these passes the strong test to
/// both bases. They are a greedy cover from the products of two primes above 100, up to 10^8.
const TWO_BASE_PSEUDOPRIMES: [u64; 7] =
    [9_863_461, 15_188_557, 42_149_971, 72_543_547, 74_927_161, 75_663_451, 89_532_271];

/// The strong pseudoprimes that are most worth trying, the best last.
pub fn famous_pseudoprimes() -> Vec<u64> {
    [&TWO_BASE_PSEUDOPRIMES[..], &RECORD_PSEUDOPRIMES].concat()
}

/// Products of two primes that Pollard's rho with x² + 1 and Floyd's cycle search cannot split from
/// any start up to 200: it meets both primes at the same step. They come from tabulating that step
/// for each prime below 400,000. For 352,523 · 352,817 every start fails.
pub const RHO_FAILURES: [i128; 7] = [
    1669 * 2459,
    7523 * 8311,
    8291 * 18_757,
    20_879 * 43_049,
    87_643 * 124_907,
    133_417 * 266_839,
    352_523 * 352_817,
];

/// Up to here every Carmichael number is listed. It is the judges' limit for Buttons.
const CARMICHAEL_LIMIT: u32 = 100_000_000;

/// By Korselt's criterion: the products n of several different primes p where p - 1 divides n - 1.
pub fn small_carmichael_numbers() -> Vec<u64> {
    fn extend(factors: &[u32], larger_primes: &[u32], found: &mut Vec<u64>) {
        let product: u32 = factors.iter().product();
        let room = CARMICHAEL_LIMIT / product;
        for (index, &p) in larger_primes.iter().enumerate().take_while(|&(_, &p)| p <= room) {
            let n = product * p;
            let meets_korselt = |q: &u32| (n - 1) % (q - 1) == 0;
            if meets_korselt(&p) && product > 1 && factors.iter().all(meets_korselt) {
                found.push(n.into());
            }
            // No factor can divide p - 1, or it would divide both n and n - 1.
            if p * p < room && factors.iter().all(|q| (p - 1) % q != 0) {
                extend(&[factors, &[p]].concat(), &larger_primes[index + 1..], found);
            }
        }
    }
    // Each factor p is below the square root, since p - 1 divides n/p - 1.
    let primes: Vec<u32> = (3..CARMICHAEL_LIMIT.isqrt()).filter(|&n| is_prime(n.into())).collect();
    let mut found = Vec::new();
    extend(&[], &primes, &mut found);
    found
}

/// The numbers with more divisors than any smaller one.
///
/// Such a number is a power of its largest prime times another over the smaller primes, so the
/// records over the first few primes are enough to build those over one more.
pub fn highly_composite() -> impl Iterator<Item = i128> {
    let mut records: Vec<(i128, u32)> = vec![(1, 1)];
    for prime in (2..50).filter(|&n| is_prime(n)).map(i128::from) {
        let mut candidates = Vec::new();
        for (n, divisors) in records {
            let multiples = std::iter::successors(Some(n), |n| Some(n * prime));
            let fitting = multiples.take_while(|&n| n <= u64::MAX.into());
            candidates.extend(fitting.zip(1..).map(|(n, choices)| (n, divisors * choices)));
        }
        candidates.sort_unstable();
        candidates.dedup_by(|later, record| later.1 <= record.1);
        records = candidates;
    }
    records.into_iter().map(|(n, _)| n)
}
