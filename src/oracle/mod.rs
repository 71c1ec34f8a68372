//! Finds the number that your solution gets wrong.
//!
//! Each function calls your closure on up to 40,000 numbers of a range, in rising order, and stops
//! at the first wrong answer or panic. The numbers are the same on every call: the first 10,000 of
//! the range, its last few, the traps of these games (powers of two and their neighbours, the edges
//! of integer and floating-point types, primes, their squares, pseudoprimes and more), and seeded
//! random numbers of every bit length. Numbers that are no position of the game are skipped.
//!
//! ```
//! use number_games::{oracle, Player};
//!
//! // Right on all but 14 numbers up to 10^9.
//! let evens_win = |n: u64| if n % 2 == 0 && n > 2 { Player::First } else { Player::Second };
//!
//! let failure = oracle::divisor_game(1..=1_000_000_000, evens_win).unwrap_err();
//! assert_eq!(failure.input(), Some(8));
//! ```
//!
//! The closure runs with no time limit, and the largest prime of the range is among its inputs, so
//! choose a range that your solution is meant for.

mod failure;
mod game;
mod plan;
mod random;
mod rare;
mod series;
mod traps;

use std::any::Any;
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::panic::{catch_unwind, AssertUnwindSafe};

pub use self::failure::Failure;
#[doc(hidden)]
pub use self::{game::Game, plan::Plan, random::Random, traps::Kind, traps::Trap};
use crate::{Error, Player};

/// A quarter of these are the start of the range.
const INPUTS: usize = 40_000;

/// Tests a solution to the divisor game, which gives the winner from n.
///
/// # Errors
///
/// A [`Failure`] at the first wrong answer or panic, or if the range holds no n ≥ 1.
///
/// ```
/// use number_games::{oracle, Player};
///
/// oracle::divisor_game(1..=u64::MAX, |n| {
///     let wins = n % 2 == 0 && !(n.is_power_of_two() && n.ilog2() % 2 == 1);
///     if wins { Player::First } else { Player::Second }
/// })?;
/// # Ok::<(), oracle::Failure>(())
/// ```
pub fn divisor_game(
    range: RangeInclusive<u64>,
    solution: impl FnMut(u64) -> Player,
) -> Result<(), Failure> {
    check(Game::Divisor, range, crate::divisor_game::winner, solution)
}

/// Tests a solution to the Counter game, which gives the winner from n.
///
/// # Errors
///
/// A [`Failure`] at the first wrong answer or panic, or if the range holds no n ≥ 1.
///
/// ```
/// use number_games::{oracle, Player};
///
/// let in_32_bits = |n: u64| match ((n - 1) as u32).count_ones() % 2 {
///     0 => Player::Second,
///     _ => Player::First,
/// };
/// let failure = oracle::counter_game(1..=u64::MAX, in_32_bits).unwrap_err();
/// assert_eq!(failure.input(), Some((1 << 32) + 1));
/// ```
pub fn counter_game(
    range: RangeInclusive<u64>,
    solution: impl FnMut(u64) -> Player,
) -> Result<(), Failure> {
    check(Game::Counter, range, crate::counter_game::winner, solution)
}

/// Tests a solution to Buttons, which gives the least limit L for K buttons.
///
/// # Errors
///
/// A [`Failure`] at the first wrong answer or panic, or if the range holds no K ≥ 3.
///
/// ```
/// let gives_up_at_1000 = |k: u64| (3..1000).find(|d| k % d == 0).unwrap_or(k) - 1;
/// let failure = number_games::oracle::buttons(3..=100_000_000, gives_up_at_1000).unwrap_err();
/// assert_eq!(failure.input(), Some(2 * 1009));
/// ```
pub fn buttons(
    range: RangeInclusive<u64>,
    solution: impl FnMut(u64) -> u64,
) -> Result<(), Failure> {
    check(Game::Buttons, range, crate::buttons::min_l, solution)
}

fn check<T: Debug + PartialEq>(
    game: Game,
    range: RangeInclusive<u64>,
    answer: fn(u64) -> Result<T, Error>,
    mut solution: impl FnMut(u64) -> T,
) -> Result<(), Failure> {
    let plan =
        Plan::new(game, &range, 0, INPUTS).ok_or_else(|| Failure::no_position(game, range))?;
    for n in plan.numbers() {
        let expected = answer(n).expect("a plan holds only positions");
        // The closure is never called again after a panic, so its state cannot matter.
        let actual = match catch_unwind(AssertUnwindSafe(|| solution(n))) {
            Ok(actual) if actual == expected => continue,
            Ok(actual) => format!("{actual:?}"),
            Err(payload) => describe_panic(&*payload),
        };
        return Err(Failure::at(&plan, n, &format!("{expected:?}"), &actual));
    }
    Ok(())
}

fn describe_panic(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    match formatted.or(payload.downcast_ref::<&str>().copied()) {
        Some(message) => format!("panicked: {message}"),
        None => "panicked".into(),
    }
}
