//! The Counter game, from HackerRank.
//!
//! A move halves n if it is a power of two, and otherwise subtracts the largest power of two below
//! it. Whoever faces 1 cannot move, and loses.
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
/// ```
/// use number_games::{counter_game, Move};
///
/// assert_eq!(counter_game::winning_move(132)?.map(Move::takes), Some(128));
/// # Ok::<(), number_games::Error>(())
/// ```
pub const fn winning_move(n: u64) -> Result<Option<Move>, Error> {
    match grundy(n) {
        Ok(0) => Ok(None),
        Ok(_) => Ok(Some(Move::new(n, 1 << (63 - (n - 1).leading_zeros())))),
        Err(error) => Err(error),
    }
}

/// The player's name on HackerRank: Louise starts, Richard replies.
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
