//! `number-games explain`: an answer, its reason, and the first moves of best play.

use std::process::ExitCode;

use anyhow::Result;
use number_games::judge::{Game, Problem};
use number_games::{buttons, counter_game, divisor_game, Error, Move, Player};

use crate::number;
use crate::output::print;
use crate::selection::problem_parser;

const MOVES_SHOWN: usize = 8;

/// The move that a player chooses, or `None` if they have no move.
type Choice = Result<Option<Move>, Error>;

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
    let reason = problem.game.reason(n);
    let play = match problem.game {
        Game::Divisor => {
            format!("best play:\n{}", first_moves(problem, n, choose_in_divisor_game)?)
        }
        Game::Counter => {
            format!("best play:\n{}", first_moves(problem, n, choose_in_counter_game)?)
        }
        Game::Buttons => match buttons::min_l(n) {
            Ok(l) => {
                let moves = first_moves(problem, n, |k| choose_in_buttons(k, l))?;
                format!("best play with L = {l}:\n{moves}")
            }
            // With fewer than 3 buttons there is no limit to play with.
            Err(_) => String::new(),
        },
    };
    print(&format!("answer: {answer}\nwhy: {reason}\n{play}"))?;
    Ok(ExitCode::SUCCESS)
}

/// The first moves from `n`, a line each, when both players move as `choose` says.
fn first_moves(problem: &Problem, mut n: u64, choose: impl Fn(u64) -> Choice) -> Result<String> {
    let mut text = String::new();
    let mut player = Player::First;
    for _ in 0..MOVES_SHOWN {
        let Some(chosen) = choose(n)? else { break };
        let name = problem.name_of(player);
        text +=
            &format!("  {name} takes {} from {n}, leaving {}\n", chosen.takes(), chosen.leaves());
        n = chosen.leaves();
        player = player.opponent();
    }
    if choose(n)?.is_some() {
        text += "  and so on\n";
    } else {
        text += &format!("  {} has no move from {n}, and loses\n", problem.name_of(player));
    }
    Ok(text)
}

/// A winning move. A player with none halves a power of two, and otherwise takes the least divisor.
fn choose_in_divisor_game(n: u64) -> Choice {
    Ok(match divisor_game::winning_move(n)? {
        Some(winning) => Some(winning),
        None if n.is_power_of_two() => divisor_game::take(n, n / 2).ok(),
        None => divisor_game::moves(n)?.min(),
    })
}

/// The only move.
fn choose_in_counter_game(n: u64) -> Choice {
    Ok(counter_game::moves(n)?.next())
}

/// A winning move. A player with none takes one button.
fn choose_in_buttons(k: u64, l: u64) -> Choice {
    Ok(buttons::winning_move(k, l)?.or(buttons::take(k, l, 1).ok()))
}
