//! The divisor game for TopCoder: prints `John` or `Brus` for each n.

use number_games::divisor_game;
use number_games::judge::{self, Answer, Format, DIVISOR_GAME};

fn main() {
    judge::run(&DIVISOR_GAME, Format::OneNumberALine, |n| {
        let winner = divisor_game::winner(n)?;
        Ok(Answer::Name(DIVISOR_GAME.name_of(winner)))
    })
}
