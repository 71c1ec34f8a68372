//! Who plays, and what a turn does.

/// One of the two players, counted from the position in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player whose turn it is.
    First,
    /// The player who replies.
    Second,
}

impl Player {
    /// The other player.
    ///
    /// ```
    /// use number_games::Player;
    ///
    /// assert_eq!(Player::First.opponent(), Player::Second);
    /// ```
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The winner of a position, which is lost exactly when its Grundy value is 0.
    pub(crate) const fn from_grundy(value: u64) -> Self {
        match value {
            0 => Self::Second,
            _ => Self::First,
        }
    }
}

/// One turn. What it takes and what it leaves add up to the number before it.
///
/// ```
/// let turn = number_games::divisor_game::winning_move(10)?.expect("10 is won");
/// assert_eq!((turn.takes(), turn.leaves()), (5, 5));
/// # Ok::<(), number_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    takes: u64,
    leaves: u64,
}

impl Move {
    /// The move that subtracts `takes`, at most `n`, from `n`.
    pub(crate) const fn new(n: u64, takes: u64) -> Self {
        let leaves = n - takes;
        Self { takes, leaves }
    }

    /// How much the move subtracts.
    #[must_use]
    pub const fn takes(self) -> u64 {
        self.takes
    }

    /// The number that the opponent then faces.
    #[must_use]
    pub const fn leaves(self) -> u64 {
        self.leaves
    }
}
