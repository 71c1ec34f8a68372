//! The Counter game for HackerRank: reads a count and the numbers, prints `Louise` or `Richard`.

use number_games::judge::{self, hackerrank};

fn main() {
    judge::run(&hackerrank::PROBLEM, hackerrank::answer)
}
