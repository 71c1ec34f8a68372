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

mod ascending;
mod closure;
#[doc(hidden)]
pub mod engine;
mod failure;
mod inputs;
mod reasons;
mod reduce;
mod report;
mod test_file;
mod tester;

pub use self::ascending::{buttons, counter_game, divisor_game};
pub use self::failure::Failure;
