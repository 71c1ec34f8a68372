//! The arguments that select a problem and its inputs, which several subcommands share.

use anyhow::{ensure, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use number_games::judge::{Problem, PROBLEMS};
use number_games::oracle::engine::Settings;

use crate::number;

/// The arguments that choose the inputs of `cases` and `stress`.
#[derive(clap::Args)]
pub struct Selection {
    #[arg(value_parser = problem_parser())]
    pub problem: &'static Problem,
    /// The largest number to use, such as 5000 or 1e18 [default: the judge's limit; for divisor-game 1000,
    /// or 1e18 when stress builds TheNumberGameDivOne]
    #[arg(long, value_name = "N", value_parser = number::parse)]
    pub max: Option<u64>,
    /// Chooses the random numbers
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = number::parse)]
    seed: u64,
}

impl Selection {
    /// The default settings for the problem, with this range and seed.
    pub fn settings(&self) -> Result<Settings> {
        let (least, judge_max) = self.problem.numbers.clone().into_inner();
        let max = self.max.unwrap_or(judge_max);
        ensure!(max >= least, "--max is {max}, but the numbers of this problem start at {least}");
        Ok(Settings { range: least..=max, seed: self.seed, ..Settings::new(self.problem.clone()) })
    }
}

/// Parses a problem's name, and lists the problems in the help text.
pub fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    let names = PROBLEMS.iter().map(|problem| PossibleValue::new(problem.name).help(problem.title));
    let find = |name: String| PROBLEMS.iter().find(|problem| problem.name == name);
    PossibleValuesParser::new(names).map(move |name| find(name).expect("clap checked the name"))
}
