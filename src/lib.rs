//! Exact answers, for every `u64`, to three two-player games on one number.
//!
//! In each game the players take turns to make the number smaller, and whoever cannot move loses.
//!
//! # Examples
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
//! answers, its moves and the proof. They neither allocate nor panic, and with
//! `default-features = false` they are `no_std`.
//!
//! The default `std` feature adds two modules. `oracle` finds the input that your own solution gets
//! wrong. `brute_force` solves these games, and your own variants, from the rules alone.
//!
//! # Several games at once
//!
//! Suppose that a turn is one move in any one of several games. The first player then wins exactly
//! when the xor of the games' Grundy values is not 0 (the Sprague-Grundy theorem), by a move that
//! makes it 0.
//!
//! ```
//! use number_games::{buttons, counter_game, divisor_game};
//!
//! // The divisor game from 6, the Counter game from 132, and 10 buttons taken up to 4 at a time.
//! let others = divisor_game::grundy(6)? ^ counter_game::grundy(132)?;
//! assert_ne!(others ^ buttons::grundy(10, 4)?, 0);
//!
//! // The first player can win by giving the buttons the same value as the other two together.
//! let turn = buttons::move_to_grundy(10, 4, others)?.expect("a move reaches that value");
//! assert_eq!(turn.to_string(), "take 2, leaving 8");
//! # Ok::<(), number_games::Error>(())
//! ```
//!
//! # Stability
//!
//! Three things may change between versions: items hidden from these docs, the wording of messages,
//! and the inputs that the oracle picks for a seed.

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The one `unsafe` block is in `oracle/exits.rs`.
#![deny(unsafe_code)]
#![cfg_attr(not(feature = "std"), forbid(unsafe_code))]
#![warn(missing_docs, missing_debug_implementations)]

// `number-games bundle` prints the modules marked 1.58 for judges with old compilers, so they must
// compile on that version and in every edition. They may use no crate but thiserror.
#[clippy::msrv = "1.58"]
pub mod buttons;
#[clippy::msrv = "1.58"]
pub mod counter_game;
#[clippy::msrv = "1.58"]
pub mod divisor_game;
#[clippy::msrv = "1.58"]
mod divisors;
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
