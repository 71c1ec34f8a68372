//! The Counter game, from HackerRank.
//!
//! A move halves n if it is a power of two, and otherwise subtracts the largest power of two below
//! it. Whoever faces 1 cannot move, and loses.
//!
//! # Examples
//!
//! ```
//! use number_games::{counter_game, Player};
//!
//! assert_eq!(counter_game::winner(6)?, Player::Second); // 6 → 2 → 1
//! assert_eq!(counter_game::winner(132)?, Player::First); // 132 → 4 → 2 → 1
//! # Ok::<(), number_games::Error>(())
//! ```
//!
//! # Why it works
//!
//! Both kinds of move subtract the largest power of two below n, which is the highest bit of n − 1.
//! So each move clears one bit of n − 1, no player ever has a choice, and the game ends when n − 1
//! is 0. It lasts as many moves as n − 1 has ones, and the first player makes the last of them
//! exactly when that count is odd. Along such a chain the Grundy values alternate between 0 and 1.

use crate::{Error, Move, Player};

/// Who wins from `n`, in constant time.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{counter_game, Player};
///
/// assert_eq!(counter_game::winner(1), Ok(Player::Second));
/// ```
#[inline]
pub const fn winner(n: u64) -> Result<Player, Error> {
    match grundy(n) {
        Ok(value) => Ok(Player::from_grundy(value)),
        Err(error) => Err(error),
    }
}

/// The Grundy value of `n`, in constant time: 1 if `n` is won, 0 if it is lost.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// assert_eq!(number_games::counter_game::grundy(132), Ok(1));
/// ```
#[inline]
pub const fn grundy(n: u64) -> Result<u64, Error> {
    match n {
        0 => Err(Error::ZeroStart),
        _ => Ok((n - 1).count_ones() as u64 % 2),
    }
}

/// The only move from `n` if it wins, or `None` if `n` is lost, in constant time.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{counter_game, Move};
///
/// assert_eq!(counter_game::winning_move(132)?.map(Move::takes), Some(128));
/// # Ok::<(), number_games::Error>(())
/// ```
pub const fn winning_move(n: u64) -> Result<Option<Move>, Error> {
    match grundy(n) {
        Ok(0) => Ok(None),
        Ok(_) => Ok(Some(forced_move(n))),
        Err(error) => Err(error),
    }
}

/// The only move from `n`, or no move from 1, in constant time.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{counter_game, Move};
///
/// assert!(counter_game::moves(132)?.map(Move::leaves).eq([4]));
/// # Ok::<(), number_games::Error>(())
/// ```
pub fn moves(n: u64) -> Result<impl Iterator<Item = Move>, Error> {
    match n {
        0 => Err(Error::ZeroStart),
        _ => Ok((n > 1).then(|| forced_move(n)).into_iter()),
    }
}

/// The move that subtracts `amount` from `n`, in constant time.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0, and [`Error::IllegalMove`] if the rules forbid the move.
///
/// # Examples
///
/// ```
/// use number_games::counter_game;
///
/// assert_eq!(counter_game::take(132, 128)?.leaves(), 4);
/// assert!(counter_game::take(132, 66).is_err());
/// # Ok::<(), number_games::Error>(())
/// ```
pub const fn take(n: u64, amount: u64) -> Result<Move, Error> {
    let rule = match n {
        0 => return Err(Error::ZeroStart),
        1 => "there is no move from 1",
        _ if amount == forced_move(n).takes() => return Ok(forced_move(n)),
        _ if n.is_power_of_two() => "a move must halve a power of two",
        _ => "a move must take the largest power of two below the number",
    };
    Err(Error::IllegalMove { amount, rule })
}

/// The move from `n` if it leaves the Grundy value `value`, or else `None`, in constant time.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{counter_game, Move};
///
/// assert_eq!(counter_game::move_to_grundy(6, 1)?.map(Move::leaves), Some(2));
/// # Ok::<(), number_games::Error>(())
/// ```
pub fn move_to_grundy(n: u64, value: u64) -> Result<Option<Move>, Error> {
    Ok(moves(n)?.find(|turn| grundy(turn.leaves()) == Ok(value)))
}

/// The move from `n` > 1, which takes the highest bit of `n` − 1.
const fn forced_move(n: u64) -> Move {
    Move::new(n, 1 << (63 - (n - 1).leading_zeros()))
}

/// The player's name on HackerRank: Louise starts, Richard replies.
///
/// # Examples
///
/// ```
/// use number_games::{counter_game, Player};
///
/// assert_eq!(counter_game::name(Player::First), "Louise");
/// ```
#[must_use]
pub const fn name(player: Player) -> &'static str {
    match player {
        Player::First => "Louise",
        Player::Second => "Richard",
    }
}
