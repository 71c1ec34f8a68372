//! What the oracle says about a solution that does not pass.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Game, Plan};

/// Why a solution did not pass: the input, its kind, both answers and the reason for the right one.
///
/// `Debug` prints the same text as `Display`, so it reads well through `unwrap()` and `?`.
#[derive(Clone, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    input: Option<u64>,
    message: String,
}

impl Failure {
    /// The number on which the solution failed, or `None` if the range held nothing to try.
    #[must_use]
    pub fn input(&self) -> Option<u64> {
        self.input
    }

    pub(super) fn at(plan: &Plan, n: u64, expected: &str, actual: &str) -> Self {
        let (variable, kind, why) = (plan.game.variable(), plan.kind(n).label, plan.game.reason(n));
        let message = format!(
            "the solution fails at {variable} = {n} ({kind})\n\
             expected: {expected}\n  actual: {actual}\n     why: {why}"
        );
        Self { input: Some(n), message }
    }

    pub(super) fn no_position(game: Game, range: RangeInclusive<u64>) -> Self {
        let (variable, least) = (game.variable(), game.least_position());
        let message =
            format!("nothing was tested: {range:?} holds no {variable} of at least {least}");
        Self { input: None, message }
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
