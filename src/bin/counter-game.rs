//! The Counter game for HackerRank: reads a count and the numbers, prints `Louise` or `Richard`.

use number_games::judge::{hackerrank, run};

fn main() {
    run(&hackerrank::PROBLEM, hackerrank::answer)
}
