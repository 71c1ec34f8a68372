//! The problem table, which the programs, the oracle and the tool all read.
//!
//! It holds only data, so that a bundled program takes in no game but its own.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Player;

/// A problem as its judge sets it. The limits apply to test data; the programs take any `u64`.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its program, and its name on the tool's command line.
    pub name: &'static str,
    /// The judge, and the problem's name there.
    pub title: &'static str,
    pub game: Game,
    pub format: Format,
    /// The most cases in one of the judge's files.
    pub max_cases: usize,
    /// The numbers that the judge's files may hold.
    pub numbers: RangeInclusive<u64>,
    pub time_limit: Duration,
    pub memory_limit_mb: Option<u64>,
    /// The player who starts, and the one who replies.
    pub players: [&'static str; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Divisor,
    Buttons,
    Counter,
}

/// The layout of an input file. Each number is one test case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    CountThenNumbers,
    OneNumberALine,
}

pub const PROBLEMS: &[Problem] = &[DIVISOR_GAME, DELETING_DIVISORS, BUTTONS, COUNTER_GAME];

/// For the judges whose own limit is not known.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);

/// The limits are DivTwo's. TopCoder calls a method, whose argument stands in for a file.
pub const DIVISOR_GAME: Problem = Problem {
    name: "divisor-game",
    title: "TopCoder TheNumberGameDivTwo and TheNumberGameDivOne",
    game: Game::Divisor,
    format: Format::OneNumberALine,
    max_cases: 1,
    numbers: 1..=1000,
    time_limit: USUAL_TIME_LIMIT,
    memory_limit_mb: None,
    players: ["John", "Brus"],
};

pub const DELETING_DIVISORS: Problem = Problem {
    name: "deleting-divisors",
    title: "Codeforces 1537D, Deleting Divisors",
    game: Game::Divisor,
    format: Format::CountThenNumbers,
    max_cases: 10_000,
    numbers: 1..=1_000_000_000,
    time_limit: Duration::from_secs(2),
    memory_limit_mb: Some(256),
    players: ["Alice", "Bob"],
};

/// The time limit is POJ's, the stricter of the two.
pub const BUTTONS: Problem = Problem {
    name: "buttons",
    title: "Timus 1023 and POJ 2368, Buttons",
    game: Game::Buttons,
    format: Format::OneNumberALine,
    max_cases: 1,
    numbers: 3..=100_000_000,
    time_limit: Duration::from_secs(1),
    memory_limit_mb: Some(64),
    players: ["first player", "second player"],
};

pub const COUNTER_GAME: Problem = Problem {
    name: "counter-game",
    title: "HackerRank, Counter game",
    game: Game::Counter,
    format: Format::CountThenNumbers,
    max_cases: 10,
    numbers: 1..=u64::MAX,
    time_limit: USUAL_TIME_LIMIT,
    memory_limit_mb: None,
    players: ["Louise", "Richard"],
};

impl Problem {
    /// The judge's name for a player.
    #[inline]
    pub const fn name_of(&self, player: Player) -> &'static str {
        self.players[player as usize]
    }
}
