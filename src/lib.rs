//! Exact answers, for every `u64`, to three two-player games on one number.
//!
//! In each game the players take turns to make the number smaller, and whoever cannot move loses.
//!
//! ```
//! use number_games::{buttons, counter_game, divisor_game, Player};
//!
//! assert_eq!(divisor_game::winner(6)?, Player::First);
//! assert_eq!(buttons::min_l(35)?, 4);
//! assert_eq!(counter_game::name(counter_game::winner(6)?), "Richard");
//! # Ok::<(), number_games::Error>(())
//! ```
//!
//! The modules [`divisor_game`], [`buttons`] and [`counter_game`] each give a game's rules, its
//! answer and the proof. They neither allocate nor panic, and with `default-features = false` they
//! are `no_std`. The default `std` feature adds `brute_force`, which solves these games and your
//! own variants from the rules alone, and `oracle`, which finds the input that your solution gets
//! wrong.
//!
//! # Several games at once
//!
//! When a turn is a move in any one of several games, the first player wins exactly when the xor of
//! their Grundy values is not 0 (the Sprague-Grundy theorem).
//!
//! ```
//! use number_games::{buttons, counter_game, divisor_game};
//!
//! let others = divisor_game::grundy(6)? ^ counter_game::grundy(132)?;
//! // With 10 buttons beside them, taken up to 4 at a time, the first player wins ...
//! assert_ne!(others ^ buttons::grundy(10, 4)?, 0);
//! // ... by taking 2, which leaves the opponent a lost position.
//! assert_eq!(others ^ buttons::grundy(8, 4)?, 0);
//! # Ok::<(), number_games::Error>(())
//! ```
//!
//! # Stability
//!
//! Items hidden from these docs, the wording of messages, and which inputs the oracle picks for a
//! seed may change between versions.

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

// The modules marked 1.58 are also submitted to judges, as one file in any edition from 2015.
#[clippy::msrv = "1.58"]
pub mod buttons;
#[clippy::msrv = "1.58"]
pub mod counter_game;
#[clippy::msrv = "1.58"]
pub mod divisor_game;
#[clippy::msrv = "1.58"]
mod error;
#[clippy::msrv = "1.58"]
mod factor;
#[cfg(feature = "std")]
#[clippy::msrv = "1.58"]
#[doc(hidden)]
pub mod judge;
#[clippy::msrv = "1.58"]
mod play;

#[cfg(feature = "std")]
pub mod brute_force;
#[cfg(feature = "std")]
pub mod oracle;

pub use crate::error::Error;
pub use crate::play::{Move, Player};

#[cfg(all(doctest, feature = "std"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/testing.md")]
mod manual {}
