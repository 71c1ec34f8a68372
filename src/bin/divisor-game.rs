//! The divisor game for TopCoder: reads one number a line, prints `John` or `Brus` for each.

use number_games::judge::{self, topcoder};

fn main() {
    judge::run(&topcoder::PROBLEM, topcoder::answer)
}
