//! The move generators and the solver, against games whose answers are known.

use number_games::brute_force::{
    buttons_moves, counter_game_moves, divisor_game_moves, SolveError, Solver,
};
use number_games::{Move, Player};
use rstest::rstest;

#[test]
fn divisor_moves_subtract_each_proper_divisor_once() {
    for n in 0..1000 {
        let mut left: Vec<u64> = divisor_game_moves(n).collect();
        left.sort_by(|a, b| b.cmp(a));
        assert!((2..n).filter(|d| n % d == 0).map(|d| n - d).eq(left), "n = {n}");
    }
}

#[test]
fn moves_are_right_at_the_ends_of_u64() {
    assert_eq!(divisor_game_moves(u64::MAX).next(), Some(u64::MAX - 3));
    assert!(counter_game_moves(u64::MAX).eq([u64::MAX / 2]));
    assert_eq!(buttons_moves(u64::MAX, u64::MAX).next(), Some(u64::MAX - 1));
    assert_eq!(
        counter_game_moves(0).chain(buttons_moves(0, 5)).chain(buttons_moves(5, 0)).count(),
        0
    );
}

#[test]
fn a_nim_heap_is_worth_its_size() {
    let mut solver = Solver::new(|n| 0..n);
    for n in [300, 0, 7] {
        assert_eq!(solver.grundy(n), Ok(n));
        assert_eq!(solver.winning_move(n).unwrap().map(Move::takes), (n > 0).then_some(n));
    }
}

#[test]
fn zero_is_lost_without_asking_for_its_moves() {
    let mut solver = Solver::new(|n| [n - 1]);
    assert_eq!(solver.winner(0), Ok(Player::Second));
    assert_eq!(solver.winner(5), Ok(Player::First));
}

#[test]
fn no_position_is_solved_twice() {
    let calls = std::cell::Cell::new(0);
    let mut solver = Solver::new(|n| {
        calls.set(calls.get() + 1);
        [n - 1]
    });
    assert_eq!([10, 5, 11].map(|n| solver.grundy(n)), [Ok(0), Ok(1), Ok(1)]);
    assert_eq!(calls.get(), 11);
}

#[rstest]
fn a_move_that_does_not_go_down_is_an_error(#[values(5, 6, u64::MAX)] to: u64) {
    let mut solver = Solver::new(|n| [if n == 5 { to } else { n - 1 }]);
    assert_eq!(solver.winner(9), Err(SolveError::NotSmaller { from: 5, to }));
    assert_eq!(solver.winner(4), Ok(Player::Second));
}

#[test]
fn the_cap_is_ten_million() {
    let mut solver = Solver::new(|n| [n - 1]);
    assert_eq!(solver.grundy(10_000_001), Err(SolveError::TooLarge { n: 10_000_001 }));
    assert_eq!(solver.grundy(10_000_000), Ok(0));
}
