//! What there is to know about a judge's problem.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Error;

/// A problem as its judge sets it. The limits bind test data; the programs take any input.
#[derive(Debug)]
pub struct Problem {
    /// The program's name.
    pub name: &'static str,
    /// Where the problem is set.
    pub title: &'static str,
    /// What the program prints for a number, as a phrase.
    pub prints: &'static str,
    /// The most cases in a file that starts with their count, or `None` if the format has no count.
    pub max_count: Option<usize>,
    /// The numbers that the judge's tests may hold.
    pub numbers: RangeInclusive<u64>,
    /// The judge's time limit, if it is known.
    pub time_limit: Option<Duration>,
}

/// A function from a case to its answer. As a type parameter it is inlined into the reading loop.
pub trait Solve: Fn(u64) -> Result<Answer, Error> {}

impl<F: Fn(u64) -> Result<Answer, Error>> Solve for F {}

/// One line of output.
#[derive(Clone, Copy, Debug)]
pub enum Answer {
    /// The winner's name.
    Name(&'static str),
    /// A number, in decimal.
    Number(u64),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => f.write_str(name),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}
