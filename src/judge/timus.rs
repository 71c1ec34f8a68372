//! Buttons as Timus and POJ set it.

use std::time::Duration;

use super::{Answer, Problem};
use crate::buttons::min_l;
use crate::Error;

/// The time limit is POJ's, the stricter of the two. Both ask for 0 when no limit exists.
pub const PROBLEM: Problem = Problem {
    name: "buttons",
    title: "Timus 1023 and POJ 2368, Buttons",
    prints: "the least limit L with which the second player wins, or 0 if there is none",
    max_count: None,
    numbers: 3..=100_000_000,
    time_limit: Some(Duration::from_secs(1)),
};

/// The least limit, or 0 if there is none.
#[inline]
pub fn answer(k: u64) -> Result<Answer, Error> {
    Ok(Answer::Number(min_l(k).unwrap_or(0)))
}
