//! Play the divisor game against the library: `cargo run --example play`.

use std::io;

use number_games::{divisor_game, Error};

/// Plays one game on standard input and output.
pub fn main() -> Result<(), Error> {
    println!("Take turns to subtract a divisor other than 1 and the number itself.");
    println!("Whoever cannot move loses. Which number do you start from?");
    let Some(mut n) = read_number() else { return Ok(()) };
    while divisor_game::moves(n)?.next().is_some() {
        println!("The number is {n}. How much do you take?");
        let Some(amount) = read_number() else { return Ok(()) };
        n = match divisor_game::take(n, amount) {
            Ok(turn) => turn.leaves(),
            Err(error) => {
                println!("You {error}.");
                continue;
            }
        };
        // From a lost position, any move will do.
        let Some(reply) = divisor_game::winning_move(n)?.or(divisor_game::moves(n)?.min()) else {
            println!("I have no move from {n}. You win!");
            return Ok(());
        };
        println!("I {reply}.");
        n = reply.leaves();
    }
    println!("You have no move from {n}. I win!");
    Ok(())
}

/// `None` at the end of the input.
fn read_number() -> Option<u64> {
    io::stdin().lines().map_while(Result::ok).find_map(|line| {
        let number = line.trim().parse().ok().filter(|&number| number > 0);
        if number.is_none() {
            println!("Please type a whole number of at least 1.");
        }
        number
    })
}
