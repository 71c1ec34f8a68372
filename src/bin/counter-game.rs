//! The Counter game for HackerRank: prints `Louise` or `Richard` for each n.

use number_games::counter_game;
use number_games::judge::{self, Answer, Format, COUNTER_GAME};

fn main() {
    judge::run(&COUNTER_GAME, Format::CountThenNumbers, |n| {
        let winner = counter_game::winner(n)?;
        Ok(Answer::Name(COUNTER_GAME.name_of(winner)))
    })
}
