//! The Counter game as HackerRank sets it.

use super::{Answer, Problem};
use crate::counter_game::{name, winner};
use crate::Error;

/// Counter game.
pub const PROBLEM: Problem = Problem {
    name: "counter-game",
    title: "HackerRank, Counter game",
    prints: "the winner of the Counter game, Louise or Richard",
    max_count: Some(10),
    numbers: 1..=u64::MAX,
    time_limit: None,
};

/// The winner's name.
#[inline]
pub fn answer(n: u64) -> Result<Answer, Error> {
    winner(n).map(name).map(Answer::Name)
}
