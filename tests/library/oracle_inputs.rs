//! The numbers that `Oracle` tries.

use std::collections::BTreeSet;
use std::ops::{Bound, RangeInclusive};
use std::sync::{mpsc, LazyLock};

use num_prime::nt_funcs::is_prime64;
use num_prime::PrimalityUtils;
use number_games::oracle::Oracle;
use rstest::rstest;

use crate::numbers::{primes_down_from, reference_min_l, EdgeBiased};
use crate::oracle::{counter_game, NO_LIMIT};
use crate::property;

#[rstest]
#[case(Oracle::buttons().range(3..1000), 3, 999)]
#[case(Oracle::buttons().range(..=5), 3, 5)]
#[case(Oracle::counter_game().range(1..), 1, u64::MAX)]
#[case(Oracle::deleting_divisors().range(..), 1, u64::MAX)]
#[case(Oracle::counter_game().range(u64::MAX..), u64::MAX, u64::MAX)]
#[case(Oracle::divisor_game().range((Bound::Excluded(7), Bound::Excluded(10))), 8, 9)]
fn takes_every_form_of_range(#[case] oracle: Oracle, #[case] least: u64, #[case] max: u64) {
    let inputs = oracle.inputs();
    assert_eq!((inputs[0], inputs[inputs.len() - 1]), (least, max));
}

#[rstest]
#[case(Oracle::buttons().range(..3))]
#[case(Oracle::counter_game().range(..0))]
#[case(Oracle::deleting_divisors().range(5..5))]
#[case(Oracle::counter_game().range((Bound::Excluded(u64::MAX), Bound::Unbounded)))]
#[case(Oracle::counter_game().runs(0))]
fn testing_nothing_is_a_failure(#[case] oracle: Oracle) {
    let failure = oracle.check(|_: u64| "never called").unwrap_err();
    assert_eq!((failure.input(), failure.cases(), oracle.inputs()), (None, &[][..], vec![]));
    assert!(failure.to_string().starts_with("nothing was tested"), "{failure}");
}

#[test]
fn inputs_are_the_numbers_that_check_tries() {
    let (sender, receiver) = mpsc::channel();
    let oracle = Oracle::counter_game().runs(50).seed(9);
    oracle.check(move |n: u64| sender.send(n).map(|()| counter_game(n)).unwrap()).unwrap();
    assert!(BTreeSet::from_iter(receiver).into_iter().eq(oracle.inputs()));
    assert_ne!(oracle.inputs(), oracle.seed(10).inputs());
}

#[test]
fn inputs_keep_to_the_range_and_fill_the_runs() {
    fn property(EdgeBiased(a): EdgeBiased, EdgeBiased(b): EdgeBiased, seed: u64, extra: u8) {
        let (least, max, runs) = (a.min(b).max(3), a.max(b).max(3), 2 + u64::from(extra));
        let inputs = Oracle::buttons().range(least..=max).seed(seed).runs(runs as usize).inputs();
        assert_eq!(inputs.len() as u64, runs.min(max - least + 1));
        assert_eq!((inputs[0], inputs[inputs.len() - 1]), (least, max));
        let inputs = Oracle::counter_game().range(least..=max).seed(seed).runs(40).inputs();
        assert_eq!((inputs[0], inputs[inputs.len() - 1]), (least, max));
    }
    property::check(60, property as fn(_, _, _, _));
}

#[rstest]
#[case(Oracle::buttons().range(..), &[3, 2047, 25_326_001, 124_376_107_291, 3_825_123_056_546_413_051, u64::MAX - 58])]
#[case(Oracle::buttons(), &[4, 561, 9973 * 9973, 73_513_440, 99_999_989, 2 * 49_999_991])]
#[case(Oracle::divisor_game().range(..), &[1, (1 << 31) - 1, 1 << 32, (1 << 53) + 1, 1 << 63])]
fn the_best_edge_cases_come_in_the_first_hundred_runs(
    #[case] oracle: Oracle,
    #[case] wanted: &[u64],
) {
    let inputs = oracle.runs(100).inputs();
    assert_eq!(Vec::from_iter(wanted.iter().filter(|n| !inputs.contains(n))), [&0; 0]);
}

/// Buttons has the 1000 runs that `stress` gives it.
#[rstest]
#[case(Oracle::buttons().runs(1000), 3..=100_000_000)]
#[case(Oracle::buttons().runs(1000), 3..=u64::MAX)]
#[case(Oracle::divisor_game(), 1..=1_000_000_000_000_000_000)]
#[case(Oracle::deleting_divisors(), 1..=1_000_000_000)]
#[case(Oracle::counter_game(), 1..=u64::MAX)]
fn every_round_number_is_tried(#[case] oracle: Oracle, #[case] range: RangeInclusive<u64>) {
    let inputs = oracle.range(range.clone()).seed(property::seed()).inputs();
    let mut missing: Vec<u64> = (0..20)
        .flat_map(|zeros| (1..=9).map(move |digit| format!("{digit}{}", "0".repeat(zeros))))
        .filter_map(|text| text.parse().ok())
        .collect();
    missing.retain(|n| range.contains(n) && !inputs.contains(n));
    assert_eq!(missing, []);
}

/// Buttons has the 1000 runs that `stress` gives it.
#[rstest]
fn miller_rabin_with_any_two_small_bases_is_caught(#[values(0, 1, 2, property::seed())] seed: u64) {
    const BASES: [u64; 8] = [2, 3, 5, 7, 11, 13, 17, 61];
    let mut composites = Oracle::buttons().runs(1000).seed(seed).inputs();
    // A solution may try small divisors first.
    composites.retain(|&k| !is_prime64(k) && (2..100).all(|d| k % d != 0));
    for (index, &first) in BASES.iter().enumerate() {
        for &second in &BASES[..index] {
            let fools_both = |k: &u64| k.is_sprp(first) && k.is_sprp(second);
            assert!(composites.iter().any(fools_both), "bases {second} and {first}");
        }
    }
}

#[test]
fn every_power_of_two_is_tried_in_the_divisor_game() {
    let inputs = Oracle::divisor_game().range(..).inputs();
    assert_eq!(inputs.iter().filter(|n| n.is_power_of_two()).count(), 64);
}

#[test]
fn every_odd_prime_below_10_000_is_the_least_factor_of_a_composite() {
    let inputs = Oracle::buttons().seed(property::seed()).inputs();
    let mut least_factors = BTreeSet::new();
    for k in inputs {
        let least = reference_min_l(k) + 1;
        if least % 2 == 1 && least * least <= k {
            least_factors.insert(least);
        }
    }
    assert_eq!(least_factors.len(), 1228);
}

#[rstest]
fn a_table_that_has_lost_a_prime_fails_at_its_square(#[values(101, 167, 499, 9001)] lost: u64) {
    let solution = move |k: u64| match reference_min_l(k) {
        l if l + 1 == lost && lost * lost <= k => k - 1,
        l => l,
    };
    let failure = Oracle::buttons().time_limit(NO_LIMIT).check(solution).unwrap_err();
    assert_eq!(failure.input(), Some(lost * lost));
}

/// The files of a default test of Codeforces' problem.
static CODEFORCES_FILES: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let oracle = Oracle::deleting_divisors().time_limit(NO_LIMIT);
    let (sender, receiver) = mpsc::channel();
    let record = {
        let oracle = oracle.clone();
        move |input: &str, output: &mut Vec<u8>| {
            let cases: Vec<u64> = input.lines().skip(1).map(|line| line.parse().unwrap()).collect();
            output
                .extend(cases.iter().flat_map(|&n| (oracle.answer(n).unwrap() + " ").into_bytes()));
            sender.send(cases).unwrap();
        }
    };
    oracle.check_io(record).unwrap();
    receiver.try_iter().collect()
});

#[test]
fn codeforces_gets_small_files_first_and_many_numbers_in_few_runs() {
    let files = &*CODEFORCES_FILES;
    assert!(files.len() <= 200 && files[..3].iter().all(|cases| cases.len() <= 20));
    // Even without the files that have the judge's most cases.
    let numbers: BTreeSet<&u64> =
        files.iter().filter(|cases| cases.len() < 10_000).flatten().collect();
    assert!(numbers.len() >= 20_000, "{}", numbers.len());
}

#[test]
fn codeforces_gets_the_slowest_legal_files() {
    let files = &*CODEFORCES_FILES;
    assert!(files.contains(&vec![1 << 29; 10_000]));
    for multiple in [1, 2, 4] {
        let largest = primes_down_from(1_000_000_000 / multiple).take(10_000);
        assert!(files.contains(&largest.map(|p| multiple * p).collect()), "{multiple}p");
    }
}
