//! Buttons for Timus and POJ: reads one number a line, prints the least limit for each.

use number_games::judge::{run, timus};

fn main() {
    run(&timus::PROBLEM, timus::answer)
}
