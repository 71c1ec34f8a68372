//! Buttons: POJ 2368 and Timus 1023.
//!
//! From a heap of K buttons, a move takes at least 1 and at most L. Whoever faces the empty heap
//! loses. The judges ask for the least L ≥ 2 with which the second player wins.
//!
//! # Examples
//!
//! ```
//! use number_games::{buttons, Player};
//!
//! assert_eq!(buttons::min_l(35)?, 4);
//! assert_eq!(buttons::winner(35, 4)?, Player::Second);
//! assert_eq!(buttons::winner(35, 3)?, Player::First);
//! # Ok::<(), number_games::Error>(())
//! ```
//!
//! # Why it works
//!
//! The moves from K reach the L numbers below it, or all of them if K ≤ L. Their remainders modulo
//! L + 1 include every one smaller than K's own, and never K's own. So by induction the Grundy
//! value is K mod (L + 1), and the second player wins exactly when L + 1 divides K.
//!
//! The least L ≥ 2 is therefore one less than the least divisor d ≥ 3 of K, which exists because K
//! divides itself. Such a d has no proper divisor but 1 and 2, so it is 4 or an odd prime.

use crate::factor::least_prime_factor;
use crate::{Error, Move, Player};

/// The least limit L ≥ 2 with which the second player wins from `k` buttons.
///
/// It takes as long as finding the least prime factor of `k`: nanoseconds within the judges' range,
/// and about 30 µs for a typical product of two 32-bit primes, the hardest kind.
///
/// # Errors
///
/// [`Error::TooFewButtons`] if `k` is below 3.
///
/// # Examples
///
/// ```
/// use number_games::buttons;
///
/// assert_eq!(buttons::min_l(4), Ok(3));
/// assert_eq!(buttons::min_l(4_294_967_279 * 4_294_967_291), Ok(4_294_967_278));
/// ```
#[inline]
pub fn min_l(k: u64) -> Result<u64, Error> {
    let least_divisor = match k {
        0..=2 => return Err(Error::TooFewButtons { k }),
        _ if k % 3 == 0 => 3,
        _ if k % 4 == 0 => 4,
        _ => least_prime_factor(k >> k.trailing_zeros()),
    };
    Ok(least_divisor - 1)
}

/// Who wins from `k` buttons with limit `l`, in constant time. The empty heap is lost.
///
/// # Errors
///
/// [`Error::ZeroLimit`] if `l` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{buttons, Player};
///
/// assert_eq!(buttons::winner(12, 3), Ok(Player::Second));
/// ```
pub const fn winner(k: u64, l: u64) -> Result<Player, Error> {
    match grundy(k, l) {
        Ok(value) => Ok(Player::from_grundy(value)),
        Err(error) => Err(error),
    }
}

/// The Grundy value of `k` buttons with limit `l`, in constant time: `k` mod (`l` + 1).
///
/// # Errors
///
/// [`Error::ZeroLimit`] if `l` is 0.
///
/// # Examples
///
/// ```
/// assert_eq!(number_games::buttons::grundy(14, 3), Ok(2));
/// ```
pub const fn grundy(k: u64, l: u64) -> Result<u64, Error> {
    match l {
        0 => Err(Error::ZeroLimit),
        u64::MAX => Ok(k),
        _ => Ok(k % (l + 1)),
    }
}

/// The move that wins from `k` buttons with limit `l`, or `None` if there is none, in constant time.
///
/// # Errors
///
/// [`Error::ZeroLimit`] if `l` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{buttons, Move};
///
/// assert_eq!(buttons::winning_move(14, 3)?.map(Move::leaves), Some(12));
/// # Ok::<(), number_games::Error>(())
/// ```
pub const fn winning_move(k: u64, l: u64) -> Result<Option<Move>, Error> {
    match grundy(k, l) {
        Ok(0) => Ok(None),
        Ok(remainder) => Ok(Some(Move::new(k, remainder))),
        Err(error) => Err(error),
    }
}

/// Each legal move from `k` buttons with limit `l` once, in constant time a move.
///
/// # Errors
///
/// [`Error::ZeroLimit`] if `l` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{buttons, Move};
///
/// assert_eq!(buttons::moves(10, 3)?.map(Move::leaves).min(), Some(7));
/// # Ok::<(), number_games::Error>(())
/// ```
pub fn moves(k: u64, l: u64) -> Result<impl Iterator<Item = Move>, Error> {
    match l {
        0 => Err(Error::ZeroLimit),
        _ => Ok((1..=l.min(k)).map(move |amount| Move::new(k, amount))),
    }
}

/// The move that takes `amount` of `k` buttons with limit `l`, in constant time.
///
/// # Errors
///
/// [`Error::ZeroLimit`] if `l` is 0, and [`Error::IllegalMove`] if the rules forbid the move.
///
/// # Examples
///
/// ```
/// use number_games::buttons;
///
/// assert_eq!(buttons::take(10, 3, 2)?.leaves(), 8);
/// assert!(buttons::take(10, 3, 4).is_err());
/// # Ok::<(), number_games::Error>(())
/// ```
pub const fn take(k: u64, l: u64, amount: u64) -> Result<Move, Error> {
    let rule = match amount {
        _ if l == 0 => return Err(Error::ZeroLimit),
        0 => "a move must take at least 1 button",
        _ if amount > l => "a move may take at most L buttons",
        _ if amount > k => "a move may take no more buttons than are left",
        _ => return Ok(Move::new(k, amount)),
    };
    Err(Error::IllegalMove { amount, rule })
}

/// The move from `k` buttons with limit `l` that leaves the Grundy value `value`, or `None` if there
/// is none, in constant time. The value may be higher than that of `k`.
///
/// # Errors
///
/// [`Error::ZeroLimit`] if `l` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{buttons, Move};
///
/// assert_eq!(buttons::move_to_grundy(10, 4, 3)?.map(Move::leaves), Some(8));
/// # Ok::<(), number_games::Error>(())
/// ```
pub fn move_to_grundy(k: u64, l: u64, value: u64) -> Result<Option<Move>, Error> {
    let now = grundy(k, l)?;
    // Each button taken lowers the value by one, and from 0 it wraps round to L.
    let amount = match value {
        _ if value <= now => now - value,
        _ if value <= l => now + 1 + (l - value),
        _ => return Ok(None),
    };
    Ok(take(k, l, amount).ok())
}
