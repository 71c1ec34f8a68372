//! The divisor game as Codeforces sets it.

use std::time::Duration;

use super::{Answer, Problem};
use crate::divisor_game::winner;
use crate::{Error, Player};

/// Deleting Divisors.
pub const PROBLEM: Problem = Problem {
    name: "deleting-divisors",
    title: "Codeforces 1537D, Deleting Divisors",
    prints: "the winner of the divisor game, Alice or Bob",
    max_count: Some(10_000),
    numbers: 1..=1_000_000_000,
    time_limit: Some(Duration::from_secs(2)),
};

/// The winner's name.
#[inline]
pub fn answer(n: u64) -> Result<Answer, Error> {
    winner(n).map(name).map(Answer::Name)
}

/// The player's name on Codeforces.
pub const fn name(player: Player) -> &'static str {
    match player {
        Player::First => "Alice",
        Player::Second => "Bob",
    }
}
