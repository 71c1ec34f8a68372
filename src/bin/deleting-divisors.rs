//! The divisor game for Codeforces: reads a count and the numbers, prints `Alice` or `Bob` for each.

use number_games::judge::{self, codeforces};

fn main() {
    judge::run(&codeforces::PROBLEM, codeforces::answer)
}
