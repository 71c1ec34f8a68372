//! `number-games explain`: an answer, its reason, and how play goes.

use std::process::ExitCode;

use anyhow::Result;
use number_games::brute_force::counter_game_moves;
use number_games::oracle::engine::{Game, Problem};
use number_games::{buttons, divisor_game, Move, Player};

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
        Game::Divisor => play(problem, "best play", n, divisor_turn),
        Game::Counter => play(problem, "best play", n, |n| counter_game_moves(n).next()),
        Game::Buttons => match buttons::min_l(n) {
            Ok(l) => play(problem, &format!("best play with L = {l}"), n, |k| buttons_turn(k, l)),
            Err(_) => String::new(),
        },
    };
    print(&text)?;
    Ok(ExitCode::SUCCESS)
}

/// The first moves from `n`, where `turn` gives the number that a move leaves.
fn play(problem: &Problem, heading: &str, mut n: u64, turn: impl Fn(u64) -> Option<u64>) -> String {
    let (mut text, mut player) = (format!("{heading}:\n"), Player::First);
    for shown in 0.. {
        let name = problem.name_of(player);
        let Some(left) = turn(n) else {
            text += &format!("  {name} has no move from {n}, and loses\n");
            break;
        };
        if shown == MOVES_SHOWN {
            text += "  and so on\n";
            break;
        }
        text += &format!("  {name} takes {} from {n}, leaving {left}\n", n - left);
        (n, player) = (left, player.opponent());
    }
    text
}

/// A player who is lost halves a power of two, and otherwise takes the least divisor.
fn divisor_turn(n: u64) -> Option<u64> {
    let takes = match divisor_game::winning_move(n).ok()? {
        Some(turn) => turn.takes(),
        None if n.is_power_of_two() => n / 2,
        None => buttons::min_l(n).ok()? + 1,
    };
    (1 < takes && takes < n).then(|| n - takes)
}

/// A player who is lost takes one button.
fn buttons_turn(k: u64, l: u64) -> Option<u64> {
    buttons::winning_move(k, l).ok()?.map(Move::leaves).or(k.checked_sub(1))
}
