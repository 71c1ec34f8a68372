//! The four problems, as the command line names them.

use anyhow::{Context, Result};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use number_games::judge::{codeforces, hackerrank, timus, topcoder, Answer, Problem};
use number_games::oracle::{Game, Plan};
use number_games::{counter_game, divisor_game, Error, Player};

/// A judge's problem, with the game behind it.
#[derive(Clone, Copy)]
pub struct Task {
    pub problem: &'static Problem,
    pub game: Game,
    pub answer: fn(u64) -> Result<Answer, Error>,
    pub player_name: fn(Player) -> &'static str,
}

const TASKS: [Task; 4] = [
    Task {
        problem: &topcoder::PROBLEM,
        game: Game::Divisor,
        answer: topcoder::answer,
        player_name: divisor_game::name,
    },
    Task {
        problem: &codeforces::PROBLEM,
        game: Game::Divisor,
        answer: codeforces::answer,
        player_name: codeforces::name,
    },
    Task {
        problem: &timus::PROBLEM,
        game: Game::Buttons,
        answer: timus::answer,
        player_name: |player| {
            if player == Player::First {
                "first player"
            } else {
                "second player"
            }
        },
    },
    Task {
        problem: &hackerrank::PROBLEM,
        game: Game::Counter,
        answer: hackerrank::answer,
        player_name: counter_game::name,
    },
];

impl ValueEnum for Task {
    fn value_variants<'a>() -> &'a [Self] {
        &TASKS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.problem.name).help(self.problem.title))
    }
}

/// The arguments that choose the inputs of `cases` and `stress`.
#[derive(Args)]
pub struct Selection {
    #[arg(value_name = "PROBLEM")]
    pub task: Task,
    /// The largest number to use, such as 5000 or 1e18 [default: the judge's limit; for divisor-game, 1000]
    #[arg(long, value_name = "N", value_parser = parse_max)]
    max: Option<u64>,
    /// Chooses the random numbers
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

fn parse_max(text: &str) -> Result<u64> {
    let (digits, zeros) = text.split_once('e').unwrap_or((text, "0"));
    let value = || digits.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros.parse().ok()?)?);
    value().context("expected a whole number below 2^64, such as 5000 or 1e18")
}

impl Selection {
    /// A plan whose numbers fill about `files` files.
    pub fn plan(&self, files: usize) -> Result<Plan> {
        let (least, judge_max) = self.task.problem.numbers.clone().into_inner();
        let max = self.max.unwrap_or(judge_max);
        Plan::new(self.task.game, &(least..=max), self.seed, files * self.cases_per_file())
            .with_context(|| {
                format!("--max is {max}, but the numbers of this problem start at {least}")
            })
    }

    /// How many cases an ordinary file has. Few, so that a wrong answer is not taken for a slow one.
    pub fn cases_per_file(&self) -> usize {
        self.task.problem.max_count.map_or(1, |most| most.min(20))
    }
}
