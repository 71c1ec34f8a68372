//! Listing every move of the divisor game.

use std::hint::black_box;

use number_games::{divisor_game, Move};

/// The `u64` with the most divisors, the largest prime, and a product of two 32-bit primes.
#[divan::bench(args = [18_401_055_938_125_660_800, u64::MAX - 58, 4_294_967_279 * 4_294_967_291])]
fn all_moves(n: u64) -> u64 {
    divisor_game::moves(black_box(n)).unwrap().map(Move::leaves).fold(0, u64::wrapping_add)
}

fn main() {
    divan::main();
}
