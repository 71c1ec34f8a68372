//! The listed and computed numbers have the properties that their kinds claim.

use num_prime::nt_funcs::factorize64;
use num_prime::PrimalityUtils;

use super::*;

const BASES: [u64; 10] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 61];

fn members(name: &str) -> Vec<u64> {
    let kind = FACTOR_PATTERNS.iter().find(|found| found.kind.name == name).unwrap();
    let members = [kind.lowest(&(1..=u64::MAX), 40), kind.highest(&(1..=u64::MAX), 40)].concat();
    assert!(members.len() >= if kind.is_searched() { 80 } else { 7 }, "{name}");
    assert!(members.iter().all(|&n| factorize64(n).len() > 1), "{name}");
    members
}

#[test]
fn pseudoprimes_are_what_their_names_say() {
    for n in members("carmichael") {
        let mut factors = factorize64(n).into_iter();
        assert!(factors.all(|(p, power)| power == 1 && (n - 1) % (p - 1) == 0), "{n}");
    }
    for n in members("base-2-pseudoprime") {
        assert!(n.is_sprp(2), "{n}");
    }
    for n in members("strong-pseudoprime") {
        let fooled = BASES.iter().chain(&[31, 73]).filter(|&&base| n.is_sprp(base));
        assert!(fooled.count() >= 2 || n == 2047, "{n}");
    }
}

#[test]
fn famous_pseudoprimes_fool_2_or_3_with_any_small_second_base() {
    let famous = rare::famous_pseudoprimes();
    for (first, second) in [2, 3].into_iter().flat_map(|a| BASES.map(|b| (a, b))) {
        let fools = |&n: &u64| n <= 100_000_000 && n.is_sprp(first) && n.is_sprp(second);
        assert!(famous.iter().any(fools), "bases {first} and {second}");
    }
}

#[test]
fn rho_with_one_polynomial_fails_on_its_kind_from_every_small_start() {
    for n in members("rho-failure") {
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
