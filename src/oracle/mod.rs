//! Finds the input that your solution gets wrong.
//!
//! Wrong solutions to these problems fail on rare inputs, which uniform random numbers miss. An
//! [`Oracle`] tries the edge cases first: powers of two and their neighbours, the limits of integer
//! and floating-point types, primes, their squares, pseudoprimes and more. It then reduces a
//! failure to a small input, and says why the expected answer is right.
//!
//! # Examples
//!
//! ```
//! use number_games::oracle::Oracle;
//!
//! // Right on all but 14 numbers up to 10^9.
//! let evens_win = |n: i32| if n % 2 == 0 && n > 2 { "Alice" } else { "Bob" };
//!
//! let failure = Oracle::deleting_divisors().check(evens_win).unwrap_err();
//! assert_eq!(failure.input(), Some(8));
//! ```
//!
//! # Closures that borrow
//!
//! An [`Oracle`] needs a closure that is `Send` and `'static`. For one that borrows local data, use
//! [`divisor_game()`], [`counter_game()`] or [`buttons()`], which call it on your own thread.
//!
//! These try up to 40,000 numbers in ascending order, the first 10,000 of the range among them, and
//! stop at the first wrong answer or panic. They have no time limit, and try the slowest numbers of
//! the range, so give a range that your solution is meant for.
//!
//! # Solutions that exit
//!
//! A solution must `return`, since [`std::process::exit`] ends the whole test executable. On Unix, an
//! exit on any thread while an oracle is testing prints that advice and aborts, so that the test fails.
//! This includes the harness's own exit, if an oracle is left running when the tests end.
//! On Windows, an exit on a thread that the solution has started is not noticed, and others may not be.

mod ascending;
mod closure_runner;
#[doc(hidden)]
pub mod engine;
mod exits;
mod failure;
#[expect(clippy::module_inception, reason = "each file is named after what it holds")]
mod oracle;
mod panics;

pub use self::ascending::{buttons, counter_game, divisor_game};
pub use self::failure::Failure;
pub use self::oracle::Oracle;
