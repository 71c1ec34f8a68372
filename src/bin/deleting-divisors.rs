//! The divisor game for Codeforces: prints `Alice` or `Bob` for each n.

use number_games::divisor_game;
use number_games::judge::{self, Answer, Format, DELETING_DIVISORS};

fn main() {
    judge::run(&DELETING_DIVISORS, Format::CountThenNumbers, |n| {
        let winner = divisor_game::winner(n)?;
        Ok(Answer::Name(DELETING_DIVISORS.name_of(winner)))
    })
}
