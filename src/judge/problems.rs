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
    /// The most cases in one of the judge's files. If the format has a count, this must be at least
    /// 10, because some of the oracle's files always have 10 cases.
    pub max_cases: usize,
    /// The numbers that the judge's files may hold.
    pub numbers: RangeInclusive<u64>,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    /// Whether the judge, by public accounts, counts memory that a program never touches.
    pub counts_untouched_memory: bool,
    /// Whether the judge runs Windows, whose C and C++ have extensions. The others run Linux.
    pub runs_on_windows: bool,
    /// The judge's names for the player who starts, and the one who replies.
    pub players: [&'static str; 2],
}

/// The game that a problem asks about. Two problems may share one.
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

/// The time limit for HackerRank, whose own depends on the language, and for TopCoder, whose own is not
/// known.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);

/// TopCoder's problem, with the limits of its easier version, DivTwo. TopCoder calls a method and has
/// no input file, so a file here is the method's one argument.
pub const DIVISOR_GAME: Problem = Problem {
    name: "divisor-game",
    title: "TopCoder TheNumberGameDivTwo and TheNumberGameDivOne",
    game: Game::Divisor,
    format: Format::OneNumberALine,
    max_cases: 1,
    numbers: 1..=1000,
    time_limit: USUAL_TIME_LIMIT,
    memory_limit_mb: 256,
    counts_untouched_memory: false,
    runs_on_windows: false,
    players: ["John", "Brus"],
};

/// Codeforces' version of the divisor game.
pub const DELETING_DIVISORS: Problem = Problem {
    name: "deleting-divisors",
    title: "Codeforces 1537D, Deleting Divisors",
    game: Game::Divisor,
    format: Format::CountThenNumbers,
    max_cases: 10_000,
    numbers: 1..=1_000_000_000,
    time_limit: Duration::from_secs(2),
    memory_limit_mb: 256,
    counts_untouched_memory: true,
    runs_on_windows: true,
    players: ["Alice", "Bob"],
};

/// The problem that Timus and POJ share. The time limit is POJ's, the stricter of the two.
pub const BUTTONS: Problem = Problem {
    name: "buttons",
    title: "Timus 1023 and POJ 2368, Buttons",
    game: Game::Buttons,
    format: Format::OneNumberALine,
    max_cases: 1,
    numbers: 3..=100_000_000,
    time_limit: Duration::from_secs(1),
    memory_limit_mb: 64,
    counts_untouched_memory: false,
    runs_on_windows: true,
    players: ["first player", "second player"],
};

/// HackerRank's problem. Its older tests have numbers past 2^63, so the range is all of `u64`.
pub const COUNTER_GAME: Problem = Problem {
    name: "counter-game",
    title: "HackerRank, Counter game",
    game: Game::Counter,
    format: Format::CountThenNumbers,
    max_cases: 10,
    numbers: 1..=u64::MAX,
    time_limit: USUAL_TIME_LIMIT,
    memory_limit_mb: 512,
    counts_untouched_memory: false,
    runs_on_windows: false,
    players: ["Louise", "Richard"],
};

impl Problem {
    /// The judge's name for a player.
    #[inline]
    pub const fn name_of(&self, player: Player) -> &'static str {
        self.players[player as usize]
    }
}
