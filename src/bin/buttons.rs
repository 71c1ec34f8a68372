//! Buttons for Timus and POJ: prints the least limit L for each K.

use number_games::buttons;
use number_games::judge::{self, Answer, Format, BUTTONS};

fn main() {
    judge::run(&BUTTONS, Format::OneNumberALine, |k| {
        // Both judges ask for 0 when there is no limit to choose.
        Ok(Answer::Number(buttons::min_l(k).unwrap_or(0)))
    })
}
