//! The closed forms against the rules.

use std::collections::HashSet;

use crate::numbers::EdgeBiased;
use crate::property;
use number_games::brute_force::{buttons_moves, counter_game_moves, divisor_game_moves, Solver};
use number_games::{buttons, counter_game, divisor_game, Error, Move, Player};
use rstest::rstest;

type Answers = (Player, u64, Option<Move>);

fn divisor_answers(n: u64) -> Result<Answers, Error> {
    Ok((divisor_game::winner(n)?, divisor_game::grundy(n)?, divisor_game::winning_move(n)?))
}

fn counter_answers(n: u64) -> Result<Answers, Error> {
    Ok((counter_game::winner(n)?, counter_game::grundy(n)?, counter_game::winning_move(n)?))
}

fn buttons_answers(k: u64, l: u64) -> Result<Answers, Error> {
    Ok((buttons::winner(k, l)?, buttons::grundy(k, l)?, buttons::winning_move(k, l)?))
}

fn assert_matches_brute_force<I: Iterator<Item = u64>>(
    positions: std::ops::RangeInclusive<u64>,
    moves: impl Fn(u64) -> I,
    answers: impl Fn(u64) -> Result<Answers, Error>,
) {
    let mut solver = Solver::new(&moves);
    for n in positions {
        let (winner, grundy, _) = answers(n).unwrap();
        assert_eq!((Ok(winner), Ok(grundy)), (solver.winner(n), solver.grundy(n)), "n = {n}");
        assert_move_wins(n, |turn| moves(n).any(|left| left == turn.leaves()), &answers);
    }
}

fn assert_move_wins(
    n: u64,
    is_legal: impl Fn(Move) -> bool,
    answers: impl Fn(u64) -> Result<Answers, Error>,
) {
    let (winner, grundy, turn) = answers(n).unwrap();
    assert_eq!((winner == Player::First, grundy != 0), (turn.is_some(), turn.is_some()), "n = {n}");
    if let Some(turn) = turn {
        assert!(is_legal(turn) && turn.takes() + turn.leaves() == n, "{turn:?} from {n}");
        assert_eq!(answers(turn.leaves()).unwrap().0, Player::Second, "{turn:?} from {n}");
    }
}

#[test]
fn small_positions_match_brute_force() {
    assert_matches_brute_force(1..=100_000, divisor_game_moves, divisor_answers);
    assert_matches_brute_force(1..=100_000, counter_game_moves, counter_answers);
    for l in (1..=40).chain([u64::MAX - 1, u64::MAX]) {
        assert_matches_brute_force(0..=400, |k| buttons_moves(k, l), |k| buttons_answers(k, l));
    }
}

/// Every m·2^k in a `u64` with m odd and at most 15, as (m, k).
fn small_odd_parts() -> impl Iterator<Item = (u64, u64)> {
    (1..=15u64).step_by(2).flat_map(|m| (0..=m.leading_zeros().into()).map(move |k| (m, k)))
}

#[test]
fn the_grundy_equation_holds_at_every_small_odd_part() {
    let grundy = |n| divisor_game::grundy(n).unwrap();
    assert_eq!(small_odd_parts().count(), 64 + 63 + 2 * 62 + 4 * 61);
    for (m, k) in small_odd_parts() {
        let n = m << k;
        let divisors = (1..=m).filter(|e| m % e == 0).flat_map(|e| (0..=k).map(move |j| e << j));
        let reached: HashSet<u64> =
            divisors.filter(|&d| d != 1 && d != n).map(|d| grundy(n - d)).collect();
        assert_eq!(Some(grundy(n)), (0..).find(|value| !reached.contains(value)), "{m}·2^{k}");
    }
}

/// The proof's one reading of the table: which even c make c·2^k, for some k > 0, worth k.
#[test]
fn only_five_multiples_of_a_power_have_its_exponent_as_value() {
    let multiples: HashSet<u64> = small_odd_parts()
        .map(|(m, twos)| (m, twos, divisor_game::grundy(m << twos).unwrap()))
        .filter(|&(_, twos, k)| 0 < k && k < twos)
        .map(|(m, twos, k)| m << (twos - k))
        .collect();
    assert_eq!(multiples, [2, 4, 6, 10, 12].into());
}

#[test]
fn winning_moves_are_legal_and_win_at_every_magnitude() {
    fn property(EdgeBiased(n): EdgeBiased, EdgeBiased(l): EdgeBiased) {
        let divides = |turn: Move| n % turn.takes() == 0 && turn.takes() != 1 && turn.takes() != n;
        assert_move_wins(n, divides, divisor_answers);
        assert_move_wins(n, |turn| counter_game_moves(n).eq([turn.leaves()]), counter_answers);
        assert_move_wins(n, |turn| (1..=l).contains(&turn.takes()), |k| buttons_answers(k, l));
    }
    property::check(100_000, property as fn(_, _));
}

#[test]
fn the_counter_game_is_won_by_whoever_moves_last() {
    fn property(EdgeBiased(n): EdgeBiased) -> bool {
        let turns = std::iter::successors(Some(n), |&n| counter_game_moves(n).next()).skip(1);
        counter_game::winner(n) == Ok(turns.fold(Player::Second, |last, _| last.opponent()))
    }
    property::check(20_000, property as fn(_) -> _);
}

#[rstest]
#[case(u64::MAX, u64::MAX, u64::MAX)]
#[case(u64::MAX, u64::MAX - 1, 0)]
#[case(u64::MAX, 1, 1)]
#[case(0, u64::MAX, 0)]
fn buttons_does_not_overflow(#[case] k: u64, #[case] l: u64, #[case] grundy: u64) {
    assert_eq!(buttons::grundy(k, l), Ok(grundy));
}

#[test]
fn every_function_refuses_what_is_no_position() {
    let zero_starts = [
        divisor_game::winner(0).err(),
        divisor_game::grundy(0).err(),
        divisor_game::winning_move(0).err(),
        counter_game::winner(0).err(),
        counter_game::grundy(0).err(),
        counter_game::winning_move(0).err(),
    ];
    assert_eq!(zero_starts, [Some(Error::ZeroStart); 6]);
    let zero_limits = [
        buttons::winner(5, 0).err(),
        buttons::grundy(0, 0).err(),
        buttons::winning_move(5, 0).err(),
    ];
    assert_eq!(zero_limits, [Some(Error::ZeroLimit); 3]);
    for k in 0..3 {
        assert_eq!(buttons::min_l(k), Err(Error::TooFewButtons { k }));
    }
}
