//! `min_l` against the rules, a sieve, GNU factor's answers and an independent crate.

use crate::numbers::{primes_down_from, primes_up_from, reference_min_l, EdgeBiased};
use crate::property;
use number_games::brute_force::{buttons_moves, Solver};
use number_games::buttons::min_l;
use number_games::Player;
use rstest::rstest;

fn assert_matches_reference(k: u64) {
    assert_eq!(min_l(k), Ok(reference_min_l(k)), "K = {k}");
}

/// Compares every K below `end` with a sieve that knows only what a divisor is.
fn assert_matches_sieve(end: u64) {
    const SEGMENT: u64 = 1 << 18;
    let is_minimal = |d: &u64| (3..*d).all(|smaller| d % smaller != 0);
    let divisors: Vec<u64> = (3..=(2 * end).isqrt()).filter(is_minimal).collect();
    for start in (3..end).step_by(SEGMENT as usize) {
        let segment = start..end.min(start + SEGMENT);
        // With no small divisor but 2, K is a prime or twice one.
        let mut least: Vec<u64> =
            segment.clone().map(|k| if k % 2 == 0 { k / 2 } else { k }).collect();
        for &divisor in divisors.iter().rev() {
            for k in (start.next_multiple_of(divisor)..segment.end).step_by(divisor as usize) {
                least[(k - start) as usize] = divisor;
            }
        }
        for (k, least) in segment.zip(least) {
            assert_eq!(min_l(k), Ok(least - 1), "K = {k}");
        }
    }
}

#[test]
fn is_the_least_limit_that_loses_by_brute_force() {
    let mut solvers: Vec<_> = (2..200).map(|l| Solver::new(move |k| buttons_moves(k, l))).collect();
    for k in 3..=200 {
        let lost = solvers.iter_mut().position(|solver| solver.winner(k) == Ok(Player::Second));
        assert_eq!(min_l(k), Ok(lost.unwrap() as u64 + 2), "K = {k}");
    }
}

#[test]
fn matches_a_sieve_on_small_numbers() {
    assert_matches_sieve(1_000_000);
}

/// SIMD trial division ends at 2^30, which an even K reaches at 2^31.
#[test]
#[ignore = "slow unless built with --release"]
fn matches_a_sieve_to_past_twice_the_small_number_threshold() {
    assert_matches_sieve((1 << 31) + (1 << 25));
}

#[test]
fn matches_gnu_factor_on_hard_cases() {
    let cases = crate::common::rows(crate::common::BUTTONS_HARD);
    assert_eq!(cases.len(), 188);
    for [k, l] in cases {
        assert_eq!(min_l(k.parse().unwrap()), Ok(l.parse().unwrap()), "K = {k}");
    }
}

#[test]
fn matches_the_reference_on_random_numbers() {
    fn property(uniform: u64, EdgeBiased(biased): EdgeBiased) {
        assert_matches_reference(uniform.max(3));
        assert_matches_reference(biased.max(3));
    }
    property::check(5000, property as fn(_, _));
}

/// Every size at which the method changes is a power of two, for K or for K/2.
#[test]
fn matches_the_reference_on_both_sides_of_every_power_of_two() {
    for bits in 20..=64 {
        let edge = u64::MAX >> (64 - bits);
        (edge - 200..=edge.saturating_add(200)).for_each(assert_matches_reference);
        // Neighbours seldom need splitting, so add the nearest products of large primes.
        for limit in [edge, edge / 2] {
            for p in primes_down_from(limit.isqrt()).take(3).chain(primes_up_from(17_000).take(3)) {
                let near =
                    primes_down_from(limit / p).take(2).chain(primes_up_from(limit / p).take(2));
                let products = near.flat_map(|q| [p.checked_mul(q), (2 * p).checked_mul(q)]);
                products.flatten().for_each(assert_matches_reference);
            }
        }
    }
}

/// Checks K = `odd` and, if it fits, twice that.
fn assert_least_prime(odd: u64, least: u64) {
    for k in [Some(odd), odd.checked_mul(2)].into_iter().flatten() {
        assert_eq!(min_l(k), Ok(least - 1), "K = {k}");
    }
}

/// The multiples of `p` by a prime that lie nearest to `edge`, 20 on each side, each with its least
/// prime factor. If `p` is 1, those are primes.
fn products_around(edge: u64, p: u64) -> impl Iterator<Item = (u64, u64)> {
    let near = primes_down_from(edge / p).take(20).chain(primes_up_from(edge / p + 1).take(20));
    near.map(move |q| (p * q, if p == 1 { q } else { p.min(q) }))
}

/// The primality test starts at 2^28, splitting at 2^30 and the longer trial division at 2^44. The
/// elliptic curves go further from 2^38, 2^46 and 2^57.
#[rstest]
fn is_exact_on_both_sides_of_a_size_threshold(#[values(28, 30, 38, 44, 46, 57)] bits: u32) {
    let edge = 1u64 << bits;
    // Each round of trial division ends at the first of a pair, and misses the second.
    let trial_ends = [313, 317, 3673, 3677, 8167, 8171];
    let balanced = [edge.isqrt(), edge.isqrt() / 2].map(|top| primes_down_from(top).take(5));
    for p in [1].into_iter().chain(trial_ends).chain(balanced.into_iter().flatten()) {
        for (n, least) in products_around(edge, p) {
            assert_least_prime(n, least);
            // A square root and the part left by a split meet the thresholds too.
            if let Some(square) = n.checked_mul(n) {
                assert_least_prime(square, least);
            }
            for other in [8171, 65_537, 1_000_003] {
                if let Some(product) = n.checked_mul(other) {
                    assert_least_prime(product, least.min(other));
                }
            }
        }
    }
}

#[test]
fn finds_every_prime_in_and_just_past_the_tables() {
    for p in primes_up_from(3).take_while(|&p| p < 34_000) {
        for limit in [p, (1 << 28) / p, (1 << 30) / p, (1 << 32) / p, (1 << 44) / p, u64::MAX / p] {
            let q = primes_down_from(limit.max(p)).next().unwrap();
            assert_eq!(min_l(p * q), Ok(p - 1), "K = {p}·{q}");
        }
    }
}

/// A split may find any factor, several at once, or a power of one.
#[rstest]
#[case(&[1, 1])]
#[case(&[2])]
#[case(&[3])]
#[case(&[4])]
#[case(&[2, 1])]
#[case(&[3, 1])]
#[case(&[2, 2])]
#[case(&[1, 1, 1])]
#[case(&[2, 1, 1])]
#[case(&[1, 1, 1, 1])]
fn finds_the_least_of_several_large_primes(#[case] exponents: &[u32]) {
    let factors: u32 = exponents.iter().sum();
    let mut random = fastrand::Rng::with_seed(property::seed());
    for _ in 0..1000 {
        let top = u64::MAX >> (64 - random.u32(15..=64 / factors));
        let mut prime = || primes_down_from(random.u64(top / 2..=top)).next().unwrap();
        let primes: Vec<u64> = exponents.iter().map(|_| prime()).collect();
        let k = primes.iter().zip(exponents).map(|(p, &exponent)| p.pow(exponent)).product();
        assert_eq!(min_l(k), Ok(primes.iter().min().unwrap() - 1), "K = {k}");
    }
}
