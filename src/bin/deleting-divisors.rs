//! The divisor game for Codeforces: reads a count and the numbers, prints `Alice` or `Bob` for each.

use number_games::judge::{codeforces, run};

fn main() {
    run(&codeforces::PROBLEM, codeforces::answer)
}
