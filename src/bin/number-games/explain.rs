//! `number-games explain`: an answer, its reason, and how play goes.

use std::process::ExitCode;

use anyhow::Result;
use number_games::oracle::engine::{Game, Problem};
use number_games::{buttons, counter_game, divisor_game, Error, Move, Player};

use crate::selection::problem_parser;
use crate::{number, print};

const MOVES_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// The number to start from, such as 35 or 1e8
    #[arg(allow_negative_numbers = true, value_parser = number::parse)]
    n: u64,
}

pub fn run(&Arguments { problem, n }: &Arguments) -> Result<ExitCode> {
    let answer = problem.answer(n)?;
    let mut text = format!("answer: {answer}\nwhy: {}\n", problem.game.reason(n));
    text += &match problem.game {
        Game::Divisor => play(problem, "best play", n, divisor_turn)?,
        Game::Counter => play(problem, "best play", n, |n| Ok(counter_game::moves(n)?.next()))?,
        Game::Buttons => match buttons::min_l(n) {
            Ok(l) => play(problem, &format!("best play with L = {l}"), n, |k| buttons_turn(k, l))?,
            Err(_) => String::new(),
        },
    };
    print(&text)?;
    Ok(ExitCode::SUCCESS)
}

/// A player's move, if they have any.
type Turn = Result<Option<Move>, Error>;

/// The first moves from `n`.
fn play(
    problem: &Problem,
    heading: &str,
    mut n: u64,
    turn: impl Fn(u64) -> Turn,
) -> Result<String> {
    let (mut text, mut player) = (format!("{heading}:\n"), Player::First);
    for _ in 0..MOVES_SHOWN {
        let Some(turn) = turn(n)? else { break };
        let (name, takes, leaves) = (problem.name_of(player), turn.takes(), turn.leaves());
        text += &format!("  {name} takes {takes} from {n}, leaving {leaves}\n");
        (n, player) = (leaves, !player);
    }
    Ok(match turn(n)? {
        Some(_) => text + "  and so on\n",
        None => format!("{text}  {} has no move from {n}, and loses\n", problem.name_of(player)),
    })
}

/// A player who is lost halves a power of two, and otherwise takes the least divisor.
fn divisor_turn(n: u64) -> Turn {
    Ok(match divisor_game::winning_move(n)? {
        None if n.is_power_of_two() => divisor_game::take(n, n / 2).ok(),
        None => divisor_game::moves(n)?.min(),
        winning => winning,
    })
}

/// A player who is lost takes one button.
fn buttons_turn(k: u64, l: u64) -> Turn {
    Ok(buttons::winning_move(k, l)?.or(buttons::take(k, l, 1).ok()))
}
