//! Lenstra's elliptic curve method ("Factoring integers with elliptic curves", 1987).
//!
//! Invariant: a curve modulo n is also a curve modulo each prime factor p, where a multiple of a
//! point's order sends it to the neutral point. Stage 1 multiplies by all small prime powers, and
//! stage 2 allows the order one larger prime. The order differs from curve to curve, so each
//! curve is a new chance.

mod curves;
mod edwards;
mod stage_two;
#[cfg(test)]
mod tests;

use self::edwards::Point;
use super::montgomery::Modulus;

/// How many curves to try before giving up, and leaving n to rho. Even for two 32-bit primes, about one curve in seven succeeds.
const MAX_CURVES: u16 = 300;

/// How far the two stages go on one curve.
struct Effort {
    /// What stage 1 multiplies the point by: all small prime powers, grouped into products with few
    /// non-zero signed binary digits, since each such digit costs an addition (Bos and Kleinjung,
    /// "ECM at work", 2012). A randomised greedy search found the groups.
    multipliers: &'static [u64],
    /// How many baby steps stage 2 takes.
    babies: usize,
    /// How many giant steps stage 2 takes.
    giants: usize,
}

/// Four levels of effort, whose stage 1 covers the primes up to 13, 31, 83 and 151. They suit factors
/// of up to about 18, 21, 26 and 32 bits.
#[rustfmt::skip]
const EFFORTS: [Effort; 4] = [
    Effort { babies: 8, giants: 12, multipliers: &[3 * 3 * 5 * 7 * 13, 32 * 3 * 11] },
    Effort { babies: 16, giants: 16, multipliers: &[
        7 * 17 * 19 * 29, 3 * 11 * 31, 3 * 13 * 23, 32 * 3 * 3 * 5 * 5,
    ] },
    Effort { babies: 24, giants: 24, multipliers: &[
        3 * 5 * 5 * 11 * 31 * 41, 3 * 3 * 3 * 7 * 19 * 73, 29 * 59 * 79, 3 * 13 * 43 * 47 * 53,
        61 * 67, 37 * 83, 7 * 17 * 71, 128 * 23,
    ] },
    Effort { babies: 32, giants: 32, multipliers: &[
        3 * 3 * 3 * 5 * 7 * 13 * 19 * 37 * 73 * 109, 3 * 5 * 29 * 43 * 113 * 127, 7 * 31 * 151,
        23 * 89, 17 * 47 * 131 * 139, 5 * 79 * 83, 11 * 67 * 97 * 101 * 149, 41 * 103,
        11 * 53 * 59 * 61, 71 * 137, 256 * 3 * 107,
    ] },
];

/// The least n for each level of effort after the first. The least factor of a smaller n is too small
/// to need that level.
const EFFORT_FROM: [u64; 3] = [1 << 38, 1 << 46, 1 << 57];

/// A factor of a composite n, other than 1 and n, unless every curve fails.
pub fn split(m: &Modulus) -> Option<u64> {
    let top_level = EFFORT_FROM.iter().filter(|&&from| m.n() >= from).count();
    // Most numbers have a factor far below their square root, so the first curves are cheap ones.
    // A curve that finds every prime at once went too far, so the next one does less.
    let mut level: usize = 0;
    for tried in 0..MAX_CURVES {
        match try_curve(m, curves::point(m.n(), tried), &EFFORTS[level]) {
            1 => level = top_level.min(level + 1),
            factor if factor == m.n() => level = level.saturating_sub(1),
            factor => return Some(factor),
        }
    }
    None
}

/// A factor of n: 1 if the curve finds no prime, and n if it finds them all at once.
fn try_curve(m: &Modulus, start: Point, effort: &Effort) -> u64 {
    let point = effort.multipliers.iter().fold(start, |p, &k| p.times(m, k));
    let products = stage_two::search(m, point, effort.babies, effort.giants);
    let factor = m.gcd(products.iter().fold(m.one(), |a, &b| m.mul(a, b)));
    if factor < m.n() {
        return factor;
    }
    // Every prime was found, but perhaps not by the same product.
    let mut factors = products.iter().map(|&product| m.gcd(product));
    factors.find(|&part| 1 < part && part < m.n()).unwrap_or(factor)
}
