//! The listed and computed numbers have the properties that their kinds claim.

use num_prime::nt_funcs::factorize64;
use num_prime::PrimalityUtils;

use super::edge_case_table::kind_named;
use super::rare_numbers::{well_known_pseudoprimes, LEAST_PSEUDOPRIMES_OF_PAIRS};

const BASES: [u64; 10] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 61];

/// How many of a kind's smallest members to check, and how many of its largest.
const PER_END: usize = 40;

/// The members at both ends of a kind. Asserts that there are enough, and that all are composite.
fn checked_members(name: &str) -> Vec<u64> {
    let kind = kind_named(name);
    let all = 1..=u64::MAX;
    let members = [kind.lowest(&all, PER_END), kind.highest(&all, PER_END)].concat();
    // The one kind without a series is that of the seven rho failures.
    let fewest = if kind.has_series() { 2 * PER_END } else { 7 };
    assert!(members.len() >= fewest, "{name}");
    assert!(members.iter().all(|&n| factorize64(n).len() > 1), "{name}");
    members
}

#[test]
fn pseudoprimes_are_what_their_names_say() {
    for n in checked_members("carmichael") {
        let mut factors = factorize64(n).into_iter();
        assert!(factors.all(|(p, power)| power == 1 && (n - 1) % (p - 1) == 0), "{n}");
    }
    for n in checked_members("base-2-pseudoprime") {
        assert!(n.is_sprp(2), "{n}");
    }
    for n in checked_members("strong-pseudoprime") {
        let fooled = BASES.iter().chain(&[31, 73]).filter(|&&base| n.is_sprp(base));
        assert!(fooled.count() >= 2 || n == 2047, "{n}");
    }
}

#[test]
fn well_known_pseudoprimes_fool_2_or_3_with_any_small_second_base() {
    let well_known = well_known_pseudoprimes();
    for (first, second) in [2, 3].into_iter().flat_map(|a| BASES.map(|b| (a, b))) {
        let fools = |&n: &u64| n <= 100_000_000 && n.is_sprp(first) && n.is_sprp(second);
        assert!(well_known.iter().any(fools), "bases {first} and {second}");
    }
}

#[test]
fn the_pseudoprimes_of_pairs_have_no_small_factor_and_fool_two_bases() {
    for n in LEAST_PSEUDOPRIMES_OF_PAIRS {
        let factors = factorize64(n);
        assert!(factors.keys().all(|&p| p > 100 && p < n), "{n}");
        assert!(BASES.iter().filter(|&&base| n.is_sprp(base)).count() >= 2, "{n}");
    }
}

#[test]
fn rho_with_one_polynomial_fails_on_its_kind_from_every_small_start() {
    for n in checked_members("rho-failure") {
        let primes: Vec<u64> = factorize64(n).into_keys().collect();
        let steps_to_meet = |start: u64, p: u64| {
            let step = |x: u64| (x * x + 1) % p;
            let walk = std::iter::successors(Some((start, start)), |&(x, y)| {
                Some((step(x), step(step(y))))
            });
            walk.skip(1).position(|(slow, fast)| slow == fast)
        };
        for start in 0..=200 {
            assert_eq!(steps_to_meet(start, primes[0]), steps_to_meet(start, primes[1]), "{n}");
        }
    }
}
