//! The ascending oracle functions: what they try, what they catch, and what they say.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::catalogue::{Solution, SOLUTIONS};
use crate::numbers::{primes_down_from, primes_up_from};
use num_prime::nt_funcs::factorize64;
use number_games::brute_force::counter_game_moves;
use number_games::oracle::{self, Failure};
use number_games::{buttons, Player};
use rstest::rstest;

fn player(solution: &Solution, n: u64) -> Player {
    [Player::Second, Player::First][(solution.solve)(n) as usize]
}

fn verdict(solution: &Solution) -> Result<(), Failure> {
    match solution.problem {
        "buttons" => oracle::buttons(0..=solution.max, solution.solve),
        "counter-game" => oracle::counter_game(0..=solution.max, |n| player(solution, n)),
        _ => oracle::divisor_game(0..=solution.max, |n| player(solution, n)),
    }
}

fn is_carmichael(n: u64) -> bool {
    let factors = factorize64(n);
    factors.len() >= 3 && factors.iter().all(|(p, &power)| power == 1 && (n - 1) % (p - 1) == 0)
}

fn tried_for_buttons(range: RangeInclusive<u64>) -> Vec<u64> {
    let mut tried = Vec::new();
    let recording = |k| {
        tried.push(k);
        buttons::min_l(k).unwrap()
    };
    oracle::buttons(range, recording).unwrap();
    tried
}

#[test]
fn each_wrong_solution_fails_at_its_least_bad_input_and_right_ones_pass() {
    let missed: Vec<_> = SOLUTIONS
        .iter()
        .map(|solution| (solution, verdict(solution).err().and_then(|failure| failure.input())))
        .filter(|(solution, found)| *found != solution.fails_at)
        .map(|(solution, found)| (solution.name, found))
        .collect();
    assert_eq!(missed, []);
}

#[test]
fn solutions_from_the_rules_pass_on_all_of_u64() -> Result<(), Failure> {
    let player = |first_wins| if first_wins { Player::First } else { Player::Second };
    let losing_powers: Vec<u64> = (0..32).map(|exponent| 2 * 4u64.pow(exponent)).collect();
    oracle::divisor_game(0..=u64::MAX, |n| player(n % 2 == 0 && !losing_powers.contains(&n)))?;
    let positions = |n| std::iter::successors(Some(n), |&n| counter_game_moves(n).next());
    oracle::counter_game(0..=u64::MAX, |n| player(positions(n).count() % 2 == 0))
}

#[rstest]
#[case(3..=100_000_000)]
#[case(1_000_000_007..=5_000_000_000_000)]
#[case(1 << 63..=u64::MAX)]
#[case(3..=u64::MAX)]
fn the_inputs_rise_and_hold_the_extremes_of_each_kind(#[case] range: RangeInclusive<u64>) {
    let tried = tried_for_buttons(range.clone());
    let (least, max) = range.clone().into_inner();
    assert!(tried.windows(2).all(|pair| pair[0] < pair[1]));
    assert!(tried.iter().copied().take(10_000).eq(least..least + 10_000));
    assert_eq!(tried.last(), Some(&max));

    let mut wanted = Vec::new();
    for multiple in [1, 2, 4] {
        let smallest = primes_up_from(least.div_ceil(multiple)).next();
        let largest = primes_down_from(max / multiple).next();
        wanted.extend([smallest, largest].map(|p| multiple * p.unwrap()));
    }
    for multiple in [1, 2] {
        let smallest = primes_up_from(((least - 1) / multiple).isqrt() + 1).next();
        let largest = primes_down_from((max / multiple).isqrt()).next();
        wanted.extend([smallest, largest].map(|p| multiple * p.unwrap().pow(2)));
    }
    wanted.extend([
        1 << max.ilog2(),
        (1 << max.ilog2()) + 3,
        25_326_001,
        3_825_123_056_546_413_051,
    ]);
    wanted.retain(|n| range.contains(n) && tried.binary_search(n).is_err());
    assert_eq!(wanted, []);

    let bit_lengths: BTreeSet<u32> = tried.iter().map(|n| n.ilog2()).collect();
    assert!(bit_lengths.into_iter().eq(least.ilog2()..=max.ilog2()));
}

/// Pinch's tables count 255, from 561 to 99,861,985.
#[test]
fn every_carmichael_number_in_the_judges_range_is_tried() {
    let mut tried = tried_for_buttons(3..=100_000_000);
    tried.retain(|&n| is_carmichael(n));
    assert_eq!((tried.len(), tried[0], tried[254]), (255, 561, 99_861_985));
}

#[rstest]
#[case(0..=4, &[3, 4])]
#[case(7..=7, &[7])]
#[case(u64::MAX - 1..=u64::MAX, &[u64::MAX - 1, u64::MAX])]
fn a_short_range_is_tried_in_full(#[case] range: RangeInclusive<u64>, #[case] expected: &[u64]) {
    assert_eq!(tried_for_buttons(range), expected);
}

#[test]
fn a_range_with_no_position_is_a_failure() {
    let failures = [
        oracle::buttons(0..=2, |_| unreachable!()),
        oracle::counter_game(0..=0, |_| unreachable!()),
        oracle::divisor_game(RangeInclusive::new(9, 5), |_| unreachable!()),
    ];
    for failure in failures.map(Result::unwrap_err) {
        assert_eq!(failure.input(), None);
        assert!(failure.to_string().starts_with("nothing was tested"), "{failure}");
    }
}

#[test]
fn a_failure_reads_the_same_through_unwrap_and_question_mark() {
    let failure =
        oracle::buttons(7..=100, |k| if k == 49 { 48 } else { buttons::min_l(k).unwrap() });
    let boxed: Box<dyn std::error::Error + Send + Sync> = failure.unwrap_err().into();
    let expected = "wrong answer at K = 49 (the square of a prime)\n\
        input (one K, no count):\n  49\nexpected:\n  6\nactual:\n  48\n\
        why: The second player wins exactly when L + 1 divides K. \
        The least divisor of 49 that is at least 3 is 7 (49 = 7 * 7), so L is 6.";
    assert_eq!([format!("{boxed}"), format!("{boxed:?}")], [expected; 2]);
}

#[rstest]
#[case(|_| panic!("plain"), "\npanicked: plain")]
#[case(|n| panic!("at {n}"), "\npanicked: at 5")]
#[case(|n| std::panic::panic_any(n), "\npanicked")]
fn a_panic_is_reported_with_its_input(#[case] solution: fn(u64) -> Player, #[case] shown: &str) {
    let failure = oracle::counter_game(5..=9, solution).unwrap_err();
    assert_eq!(failure.input(), Some(5));
    assert!(failure.to_string().ends_with(shown), "{failure}");
}
