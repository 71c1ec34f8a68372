//! The divisor game: TopCoder's TheNumberGameDivTwo and DivOne, and Codeforces 1537D.
//!
//! A move subtracts from n one of its divisors other than 1 and n. Whoever cannot move, at 1 or at
//! a prime, loses.
//!
//! # Examples
//!
//! ```
//! use number_games::{divisor_game, Player};
//!
//! assert_eq!(divisor_game::winner(6)?, Player::First); // 6 → 3, a prime
//! assert_eq!(divisor_game::winner(8)?, Player::Second); // 8 → 4 → 2, or 8 → 6 → 3
//! # Ok::<(), number_games::Error>(())
//! ```
//!
//! # Why it works
//!
//! Write n = m·2<sup>k</sup> with m odd, and call n *mixed* if m > 1 and k > 0. By induction on n:
//!
//! - **An odd n is lost.** Its divisors d > 1 are odd, so n − d is even and has the odd factor d:
//!   any move leaves a mixed number.
//! - **A mixed n is won.** Subtracting m leaves an odd number.
//! - **2<sup>k</sup> is won exactly when k is even and not 0.** Every move but halving leaves a
//!   mixed number, so both players halve, and the one who faces 2 loses.
//!
//! The Grundy values have [a proof of their own](grundy#why-it-works).

use crate::{Error, Move, Player};

/// Who wins from `n` with best play, in constant time.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{divisor_game, Player};
///
/// assert_eq!(divisor_game::winner(1 << 63), Ok(Player::Second));
/// ```
#[inline]
pub const fn winner(n: u64) -> Result<Player, Error> {
    match winning_move(n) {
        Ok(Some(_)) => Ok(Player::First),
        Ok(None) => Ok(Player::Second),
        Err(error) => Err(error),
    }
}

/// A move that wins from `n`, or `None` if `n` is lost, in constant time.
///
/// Which of several winning moves it returns is unspecified.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{divisor_game, Move};
///
/// assert_eq!(divisor_game::winning_move(16)?.map(Move::leaves), Some(8));
/// assert_eq!(divisor_game::winning_move(8)?, None);
/// # Ok::<(), number_games::Error>(())
/// ```
#[inline]
pub const fn winning_move(n: u64) -> Result<Option<Move>, Error> {
    if n == 0 {
        return Err(Error::ZeroStart);
    }
    let twos = n.trailing_zeros();
    Ok(match (n >> twos, twos) {
        (_, 0) => None,
        (1, _) if twos % 2 == 1 => None,
        (1, _) => Some(Move::new(n, n / 2)),
        (odd_part, _) => Some(Move::new(n, odd_part)),
    })
}

/// The Grundy value of `n`, in constant time. It is 0 exactly when `n` is lost.
///
/// For n = m·2<sup>k</sup> with m odd, the value is k if k = 0 or m ≥ 17. Otherwise it is:
///
/// | k | m = 1 | 3 | 5 | 7 | 9 | 11 | 13 | 15 |
/// |---|---|---|---|---|---|---|---|---|
/// | 1 | 0 | 2 | 1 | 1 | 1 | 1 | 1 | 1 |
/// | 2 | 1 | 3 | 3 | 2 | 2 | 2 | 2 | 2 |
/// | 3 | 0 | 4 | 4 | 4 | 4 | 4 | 3 | 4 |
/// | 4 | 2 | 3 | 3 | 5 | 5 | 5 | 5 | 5 |
/// | 5 | 0 | 6 | 6 | 6 | 6 | 6 | 6 | 6 |
/// | 6 and up | 0 if k is odd, else k − 1 | k − 2 | k + 2 | k + 1 | k + 1 | k + 1 | k + 1 | k + 1 |
///
/// # Why it works
///
/// A position's value is the least one that none of its moves reaches. By induction on n:
///
/// - **k = 0.** Odd numbers are lost.
/// - **k > 0 and m ≥ 17.** A move subtracts e·2<sup>j</sup>, where e divides m. If j < k, it leaves
///   an odd part of at least m times 2<sup>j</sup>, of value j, and e = m reaches each such j. If
///   j = k, it leaves (m − e)·2<sup>k</sup>, which by the table has value k only if m − e is 2, 4,
///   6, 10 or 12. But e is odd and divides m − e, and that makes m at most 15. So k is the least
///   value not reached.
/// - **m ≤ 15.** Fewer than 512 such numbers fit a `u64`, and the crate's tests check the equation
///   at every one.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// assert_eq!(number_games::divisor_game::grundy(17 << 40), Ok(40));
/// ```
pub const fn grundy(n: u64) -> Result<u64, Error> {
    /// The table's rows k = 1 to 5, which come before the pattern settles.
    const FIRST_ROWS: [[u8; 8]; 5] = [
        [0, 2, 1, 1, 1, 1, 1, 1],
        [1, 3, 3, 2, 2, 2, 2, 2],
        [0, 4, 4, 4, 4, 4, 3, 4],
        [2, 3, 3, 5, 5, 5, 5, 5],
        [0, 6, 6, 6, 6, 6, 6, 6],
    ];
    if n == 0 {
        return Err(Error::ZeroStart);
    }
    let twos = n.trailing_zeros() as u64;
    Ok(match (n >> twos, twos) {
        (_, 0) | (17.., _) => twos,
        (odd_part, 1..=5) => FIRST_ROWS[twos as usize - 1][odd_part as usize / 2] as u64,
        (1, _) if twos % 2 == 1 => 0,
        (1, _) => twos - 1,
        (3, _) => twos - 2,
        (5, _) => twos + 2,
        _ => twos + 1,
    })
}

/// Each legal move from `n` once, in no particular order.
///
/// It first factors `n`, which takes microseconds, and then takes about constant time a move.
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{divisor_game, Move};
///
/// let mut amounts: Vec<u64> = divisor_game::moves(12)?.map(Move::takes).collect();
/// amounts.sort();
/// assert_eq!(amounts, [2, 3, 4, 6]);
/// # Ok::<(), number_games::Error>(())
/// ```
pub fn moves(n: u64) -> Result<impl Iterator<Item = Move>, Error> {
    if n == 0 {
        return Err(Error::ZeroStart);
    }
    Ok(crate::divisors::proper_divisors(n).map(move |divisor| Move::new(n, divisor)))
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
/// use number_games::divisor_game;
///
/// assert_eq!(divisor_game::take(12, 4)?.leaves(), 8);
/// assert!(divisor_game::take(12, 5).is_err());
/// # Ok::<(), number_games::Error>(())
/// ```
pub const fn take(n: u64, amount: u64) -> Result<Move, Error> {
    let rule = match amount {
        _ if n == 0 => return Err(Error::ZeroStart),
        _ if amount == 0 || n % amount != 0 => "a move must take a divisor of the number",
        _ if amount == 1 || amount == n => "a move may take neither 1 nor the whole number",
        _ => return Ok(Move::new(n, amount)),
    };
    Err(Error::IllegalMove { amount, rule })
}

/// A move from `n` that leaves the Grundy value `value`, or `None` if there is none.
///
/// Every value below that of `n` has one, and a higher value may. It searches [`moves`].
///
/// # Errors
///
/// [`Error::ZeroStart`] if `n` is 0.
///
/// # Examples
///
/// ```
/// use number_games::{divisor_game, Move};
///
/// assert_eq!(divisor_game::move_to_grundy(12, 2)?.map(Move::leaves), Some(6));
/// # Ok::<(), number_games::Error>(())
/// ```
pub fn move_to_grundy(n: u64, value: u64) -> Result<Option<Move>, Error> {
    Ok(moves(n)?.find(|turn| grundy(turn.leaves()) == Ok(value)))
}

/// The player's name on TopCoder: John starts, Brus replies.
///
/// # Examples
///
/// ```
/// use number_games::{divisor_game, Player};
///
/// assert_eq!(divisor_game::name(Player::First), "John");
/// ```
#[must_use]
pub const fn name(player: Player) -> &'static str {
    match player {
        Player::First => "John",
        Player::Second => "Brus",
    }
}
