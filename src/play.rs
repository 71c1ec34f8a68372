//! The types that all three games share: a player and a move.

use core::fmt::{self, Write};
use core::ops::Not;
use core::str;

/// One of the two players. `First` is whoever is about to move, however many moves came before.
///
/// # Examples
///
/// ```
/// use number_games::Player;
///
/// assert_eq!((!Player::First).to_string(), "second player");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// The player whose turn it is.
    First,
    /// The player who replies.
    Second,
}

impl Player {
    /// The other player. `!player` is the same.
    ///
    /// # Examples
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

    /// The winner of a position with this Grundy value: the second player exactly when it is 0.
    pub(crate) const fn from_grundy(value: u64) -> Self {
        match value {
            0 => Self::Second,
            _ => Self::First,
        }
    }
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        self.opponent()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first player",
            Self::Second => "second player",
        })
    }
}

/// A legal move: the amount that it subtracts, and the number that is left.
///
/// Moves are ordered by what they take, and then by what they leave.
///
/// # Examples
///
/// ```
/// let turn = number_games::divisor_game::winning_move(10)?.expect("10 is won");
/// assert_eq!((turn.takes(), turn.leaves()), (5, 5));
/// assert_eq!(turn.to_string(), "take 5, leaving 5");
/// # Ok::<(), number_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    takes: u64,
    leaves: u64,
}

impl Move {
    /// The move that subtracts `takes` from `n`. The caller checks that it is legal.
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `pad` applies a width, and needs the whole text at once.
        let mut text = MoveText { bytes: [0; MoveText::CAPACITY], length: 0 };
        write!(text, "take {}, leaving {}", self.takes, self.leaves)?;
        f.pad(str::from_utf8(&text.bytes[..text.length]).map_err(|_| fmt::Error)?)
    }
}

/// A buffer for the text of a [`Move`], since without `std` there is no `String`.
struct MoveText {
    bytes: [u8; Self::CAPACITY],
    length: usize,
}

impl MoveText {
    /// Room for the words, and for two numbers of 20 digits.
    const CAPACITY: usize = "take , leaving ".len() + 2 * 20;
}

impl Write for MoveText {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let end = self.length + more.len();
        self.bytes.get_mut(self.length..end).ok_or(fmt::Error)?.copy_from_slice(more.as_bytes());
        self.length = end;
        Ok(())
    }
}
