//! Answers from the rules alone, for these games and for your own.
//!
//! You describe a game by a function that lists, for a number, the numbers that one move can leave.
//! Nothing here uses the game modules, so it is an independent check on them.
//!
//! # Cost
//!
//! A [`Solver`] visits every move of every position up to the one asked for, so the divisor game at
//! 10<sup>7</sup> takes about 45 s. To solve or play the three games, use
//! [`divisor_game`](crate::divisor_game), [`buttons`](crate::buttons) and
//! [`counter_game`](crate::counter_game), whose functions are fast on every `u64`.
//!
//! # Examples
//!
//! ```
//! use number_games::brute_force::Solver;
//! use number_games::Player;
//!
//! // A variant: each move subtracts a square.
//! let mut solver = Solver::new(|n: u64| (1..=n.isqrt()).map(move |root| n - root * root));
//! let lost: Vec<u64> = (0..=12).filter(|&n| solver.winner(n) == Ok(Player::Second)).collect();
//! assert_eq!(lost, [0, 2, 5, 7, 10, 12]);
//! ```

use std::{fmt, iter};

use crate::{Move, Player};

/// The largest position that a [`Solver`] accepts. The cap keeps its table to tens of megabytes.
const MAX_POSITION: u64 = 10_000_000;

/// The numbers that a move of the divisor game can leave from `n`, in about √n steps.
///
/// That is seconds for a large `n`, where [`divisor_game::moves`](crate::divisor_game::moves) takes
/// microseconds.
///
/// # Examples
///
/// ```
/// let mut left: Vec<u64> = number_games::brute_force::divisor_game_moves(12).collect();
/// left.sort();
/// assert_eq!(left, [6, 8, 9, 10]);
/// ```
pub fn divisor_game_moves(n: u64) -> impl Iterator<Item = u64> {
    (2..=n.isqrt())
        .filter(move |divisor| n % divisor == 0)
        .flat_map(move |divisor| {
            let partner = n / divisor;
            iter::once(divisor).chain((partner != divisor).then_some(partner))
        })
        .map(move |divisor| n - divisor)
}

/// The number that the Counter game's only move leaves from `n`. There is no move from 0 or 1.
///
/// # Examples
///
/// ```
/// assert!(number_games::brute_force::counter_game_moves(132).eq([4]));
/// ```
pub fn counter_game_moves(n: u64) -> impl Iterator<Item = u64> {
    let left = match n {
        0 | 1 => None,
        _ if n.is_power_of_two() => Some(n / 2),
        _ => Some(n - (1 << n.ilog2())),
    };
    left.into_iter()
}

/// The numbers of buttons that a move can leave from `k` with limit `l`.
///
/// # Examples
///
/// ```
/// assert!(number_games::brute_force::buttons_moves(10, 3).eq([9, 8, 7]));
/// ```
pub fn buttons_moves(k: u64, l: u64) -> impl Iterator<Item = u64> {
    (1..=l.min(k)).map(move |taken| k - taken)
}

/// Why a [`Solver`] cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The position is above the solver's cap, which is 10<sup>7</sup> and may rise.
    #[error("n is {n}, but the solver goes up to {MAX_POSITION}")]
    TooLarge {
        /// The position asked for.
        n: u64,
    },
    /// The game has a move that does not make the number smaller.
    #[error("a move goes from {from} to {to}, but every move must make the number smaller")]
    NotSmaller {
        /// The number before the move.
        from: u64,
        /// The number after it.
        to: u64,
    },
}

/// Solves any game on one number whose moves make the number smaller.
///
/// Whoever cannot move loses, and 0 has no moves. To answer for n, the solver visits every move of
/// every position up to n. It keeps what it finds, so no position is solved twice.
///
/// # Examples
///
/// ```
/// use number_games::brute_force::{buttons_moves, Solver};
/// use number_games::{Move, Player};
///
/// let mut solver = Solver::new(|k| buttons_moves(k, 3));
/// assert_eq!(solver.winner(12)?, Player::Second);
/// assert_eq!(solver.grundy(14)?, 2);
/// assert_eq!(solver.winning_move(14)?.map(Move::leaves), Some(12));
/// # Ok::<(), number_games::brute_force::SolveError>(())
/// ```
#[derive(Clone)]
pub struct Solver<F> {
    moves: F,
    /// The Grundy values of 0, 1, 2 and so on. No value exceeds its position, so 32 bits are enough.
    values: Vec<u32>,
}

impl<F, I> Solver<F>
where
    F: Fn(u64) -> I,
    I: IntoIterator<Item = u64>,
{
    /// A solver for the game in which `moves(n)` gives the numbers that a move from n can leave.
    pub fn new(moves: F) -> Self {
        let values = vec![0];
        Self { moves, values }
    }

    /// Who wins from `n` with best play.
    ///
    /// # Errors
    ///
    /// As for [`grundy`](Self::grundy).
    pub fn winner(&mut self, n: u64) -> Result<Player, SolveError> {
        Ok(match self.winning_move(n)? {
            Some(_) => Player::First,
            None => Player::Second,
        })
    }

    /// The Grundy value of `n`: the least value that none of its moves reaches.
    ///
    /// # Errors
    ///
    /// If `n` is above 10<sup>7</sup>, or a move from a position up to `n` does not make the
    /// number smaller.
    pub fn grundy(&mut self, n: u64) -> Result<u64, SolveError> {
        if n > MAX_POSITION {
            return Err(SolveError::TooLarge { n });
        }
        let mut reached = Vec::new();
        for from in self.values.len() as u64..=n {
            reached.clear();
            for to in (self.moves)(from) {
                let value = self.value_after(from, to)? as usize;
                reached.resize(reached.len().max(value + 1), false);
                reached[value] = true;
            }
            let least_missing = reached.iter().take_while(|&&seen| seen).count();
            self.values.push(least_missing as u32);
        }
        Ok(self.values[n as usize].into())
    }

    /// A move that wins from `n`, or `None` if `n` is lost.
    ///
    /// # Errors
    ///
    /// As for [`grundy`](Self::grundy).
    pub fn winning_move(&mut self, n: u64) -> Result<Option<Move>, SolveError> {
        if self.grundy(n)? != 0 {
            for to in (self.moves)(n) {
                if self.value_after(n, to)? == 0 {
                    return Ok(Some(Move::new(n, n - to)));
                }
            }
        }
        Ok(None)
    }

    fn value_after(&self, from: u64, to: u64) -> Result<u32, SolveError> {
        if to >= from {
            return Err(SolveError::NotSmaller { from, to });
        }
        Ok(self.values[to as usize])
    }
}

impl<F> fmt::Debug for Solver<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("solved_up_to", &(self.values.len() - 1))
            .finish_non_exhaustive()
    }
}
