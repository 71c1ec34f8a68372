//! The divisor game for TopCoder: reads one number a line, prints `John` or `Brus` for each.

use number_games::judge::{run, topcoder};

fn main() {
    run(&topcoder::PROBLEM, topcoder::answer)
}
