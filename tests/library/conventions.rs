//! The traits and `const` functions that users rely on. Most of this file is checked by compiling.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use number_games::brute_force::{SolveError, Solver};
use number_games::oracle::{Failure, Oracle};
use number_games::{buttons, counter_game, divisor_game, Error, Move, Player};

const fn is_shareable<T: Clone + Debug + Send + Sync + Unpin>() {}
const fn is_plain_value<T: Copy + Debug + Display + Eq + Hash + Send + Sync>() {}
const fn is_error<T: std::error::Error + Send + Sync + 'static>() {}

const _: () = {
    is_plain_value::<Player>();
    is_plain_value::<Move>();
    is_plain_value::<Error>();
    is_error::<Error>();
    is_error::<SolveError>();
    is_error::<Failure>();
    is_shareable::<Oracle>();
    is_shareable::<Failure>();
    is_shareable::<Solver<fn(u64) -> Option<u64>>>();

    assert!(matches!(Player::First.opponent(), Player::Second));
    assert!(matches!(divisor_game::winner(6), Ok(Player::First)));
    assert!(matches!(divisor_game::grundy(6), Ok(2)));
    assert!(matches!(divisor_game::winning_move(6), Ok(Some(turn)) if turn.takes() == 3));
    assert!(matches!(divisor_game::take(6, 2), Ok(turn) if turn.leaves() == 4));
    assert!(matches!(divisor_game::name(Player::First).as_bytes(), b"John"));
    assert!(matches!(counter_game::winner(6), Ok(Player::Second)));
    assert!(matches!(counter_game::grundy(6), Ok(0)));
    assert!(matches!(counter_game::winning_move(6), Ok(None)));
    assert!(matches!(counter_game::take(6, 4), Ok(turn) if turn.leaves() == 2));
    assert!(matches!(counter_game::name(Player::First).as_bytes(), b"Louise"));
    assert!(matches!(buttons::winner(6, 2), Ok(Player::Second)));
    assert!(matches!(buttons::grundy(6, 3), Ok(2)));
    assert!(matches!(buttons::winning_move(6, 2), Ok(None)));
    assert!(matches!(buttons::take(6, 2, 3), Err(Error::IllegalMove { amount: 3, .. })));
};

#[test]
fn players_print_sort_and_negate() {
    assert_eq!(
        format!("{:>13}, {}", Player::First, Player::Second),
        " first player, second player"
    );
    assert!(Player::First < Player::Second);
    assert_eq!([!Player::First, !Player::Second], [Player::Second, Player::First]);
}

#[test]
fn moves_print_and_sort_by_what_they_take() -> Result<(), Error> {
    let moves = divisor_game::moves(12)?;
    // The iterator may go to another thread.
    let mut moves: Vec<Move> = std::thread::spawn(move || moves.collect()).join().unwrap();
    moves.sort();
    assert!(moves.iter().map(|turn| turn.takes()).eq([2, 3, 4, 6]));
    assert_eq!(moves[0].to_string(), "take 2, leaving 10");
    assert_eq!(
        format!("{:>20}|{:-<19}|", moves[0], moves[1]),
        "  take 2, leaving 10|take 3, leaving 9--|"
    );
    let longest = buttons::take(u64::MAX, u64::MAX, 10_000_000_000_000_000_000)?;
    assert_eq!(longest.to_string(), "take 10000000000000000000, leaving 8446744073709551615");
    Ok(())
}
