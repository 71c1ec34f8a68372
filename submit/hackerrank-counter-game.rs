// HackerRank, Counter game.
//
// Either kind of move subtracts the largest power of two below n, which clears
// the highest bit of n - 1. So the game lasts one move for each set bit of n - 1,
// and Louise, who starts, makes the last move when their count is odd.

use std::env;
use std::fs::File;
use std::io::{self, Read, Write};

fn louise_wins(n: u64) -> bool {
    (n - 1).count_ones() % 2 == 1
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split(|c: char| !c.is_numeric()).filter_map(|word| word.parse().ok());
    let count = numbers.next().unwrap();
    let mut output = String::new();
    for n in numbers.take(count as usize) {
        output += if louise_wins(n) { "Louise\n" } else { "Richard\n" };
    }
    // HackerRank's templates write to the file that this variable names. Stdout is accepted too.
    match env::var_os("OUTPUT_PATH") {
        Some(path) => File::create(path).unwrap().write_all(output.as_bytes()).unwrap(),
        None => print!("{}", output),
    }
}
