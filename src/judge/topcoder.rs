//! The divisor game as TopCoder sets it. Its method's argument and result stand in for a format.

use super::{Answer, Problem};
use crate::divisor_game::{name, winner};
use crate::Error;

/// The limits are DivTwo's. DivOne goes up to 10^18.
pub const PROBLEM: Problem = Problem {
    name: "divisor-game",
    title: "TopCoder TheNumberGameDivTwo and TheNumberGameDivOne",
    prints: "the winner of the divisor game, John or Brus",
    max_count: None,
    numbers: 1..=1000,
    time_limit: None,
};

/// The winner's name.
#[inline]
pub fn answer(n: u64) -> Result<Answer, Error> {
    winner(n).map(name).map(Answer::Name)
}
