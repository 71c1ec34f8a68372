//! Which curves to try. If a curve has t rational points of finite order, its order modulo any prime
//! is a multiple of t. A large t thus makes it likelier that the order has only small factors
//! (Bernstein, Birkner, Lange and Peters, "ECM using Edwards curves", 2013).

use super::edwards::Point;
use crate::factor::montgomery::Residue;

/// The curves to try first, each given by one point on it.
///
/// [a, b, c, d] is the point (a/b, c/d), of infinite order on a curve with 12 or 16 points of finite
/// order. PARI/GP found them: it ran through the one-parameter families of such curves, and searched
/// each curve for generators. These had the smallest coordinates.
#[rustfmt::skip]
const BEST: [[u16; 4]; 20] = [
    [8, 17, 20, 19], [1, 7, 5, 23], [17, 19, 17, 33], [3, 1, 45, 19], [25, 89, 5, 4],
    [21, 19, 49, 101], [49, 1, 35, 109], [121, 4, 11, 53], [252, 277, 138, 107], [117, 133, 1, 337],
    [13, 137, 11, 349], [5, 247, 425, 433], [33, 545, 153, 190], [121, 607, 275, 313],
    [11, 61, 567, 643], [765, 509, 75, 653], [841, 791, 125, 91], [305, 319, 305, 851],
    [319, 403, 551, 901], [623, 103, 979, 589],
];

/// A point on the curve to try after `k` others have failed to split `n`.
pub fn point(n: u64, k: u16) -> Point {
    let parts: [u16; 4] = if usize::from(k) < BEST.len() {
        // Start at an index that depends on n. A composite factor of n then starts on other curves than
        // the one that found it, which could not tell its primes apart.
        BEST[((n >> 8) + u64::from(k)) as usize % BEST.len()]
    } else {
        // After those, use a family of points for which x² + y² - 1 is a square. Their curves have 8
        // points of finite order.
        [k + 2, k - 2, 2 * k - 1, k - 2]
    };
    // The parts are not converted to Montgomery form. That divides all four by 2^64, which cancels
    // in the fractions.
    let [a, b, c, d] = parts.map(|part| Residue(part.into()));
    Point { x: (a, b), y: (c, d) }
}
