//! Arguments that are no position of a game.

/// An argument that the rules of the game exclude.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The divisor game or the Counter game was started from 0.
    #[error("n is 0, but the game starts from a number of at least 1")]
    ZeroStart,
    /// Buttons has no limit L with 2 ≤ L < K.
    #[error("K is {k}, but choosing a limit takes at least 3 buttons")]
    TooFewButtons {
        /// The number of buttons given.
        k: u64,
    },
    /// Buttons was given a limit that allows no move.
    #[error("L is 0, but the limit on a move must be at least 1")]
    ZeroLimit,
}
