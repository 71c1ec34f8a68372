//! The error returned for invalid arguments.

/// An argument that the rules of the game do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The divisor game or the Counter game was started from 0.
    #[error("n is 0, but the game starts from a number of at least 1")]
    ZeroStart,
    /// The least limit was asked for with fewer than 3 buttons, where no L has 2 ≤ L < K.
    #[error("K is {k}, but choosing a limit takes at least 3 buttons")]
    TooFewButtons {
        /// The number of buttons given.
        k: u64,
    },
    /// Buttons was given the limit 0, which allows no move.
    #[error("L is 0, but the limit on a move must be at least 1")]
    ZeroLimit,
    /// `take` was given an amount that the rules forbid in that position.
    #[error("cannot take {amount}: {rule}")]
    #[non_exhaustive]
    IllegalMove {
        /// The amount given.
        amount: u64,
        /// The rule that it breaks, in words that may change between versions.
        rule: &'static str,
    },
}
