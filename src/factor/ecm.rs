//! Lenstra's elliptic curve method ("Factoring integers with elliptic curves", 1987).
//!
//! Invariant: a curve modulo n is also a curve modulo each prime factor p. Multiply a point by a
//! multiple of its order there, and p divides its z. Stage 1 multiplies by all small prime powers;
//! stage 2 allows the order one larger prime. Each curve has another order, so each is a new chance.

use super::curve::Curve;
use super::montgomery::{Modulus, Residue};
use super::{stage_one, stage_two};

/// When to give up and leave n to rho.
const MAX_CURVES: usize = 200;

/// How far the two stages go on one curve.
#[derive(Clone, Copy)]
struct Effort {
    powers: usize,
    strides: usize,
}

/// Those that took the fewest multiplications for factors of about 21, 25, 29 and 32 bits.
const EFFORTS: [Effort; 4] = [
    Effort { powers: 22, strides: 8 },
    Effort { powers: 33, strides: 16 },
    Effort { powers: 45, strides: 28 },
    Effort { powers: stage_one::MAX_POWERS, strides: stage_two::MAX_STRIDES },
];

/// A factor of a large composite n, other than 1 and n, unless every curve fails.
pub fn split(modulus: &Modulus) -> Option<u64> {
    let n = modulus.n();
    let top_effort = match 64 - n.leading_zeros() {
        0..=46 => 0,
        47..=54 => 1,
        55..=60 => 2,
        _ => 3,
    };
    // The parts of n get other curves, since these will have failed to separate their primes.
    let sigma = |index: usize| Residue((n >> 16) + index as u64);
    // Most numbers have a factor far below their square root, so the first curves are cheap ones.
    (0..MAX_CURVES)
        .map(|index| try_curve(modulus, sigma(index), EFFORTS[index.min(top_effort)]))
        .find(|&factor| factor != 1 && factor != n)
}

/// A factor of n: 1 if the curve finds no prime, and n if it finds them all at once.
fn try_curve(m: &Modulus, sigma: Residue, effort: Effort) -> u64 {
    let (curve, start) = Curve::suyama(m, sigma);
    let point = stage_one::multiply(&curve, start, effort.powers);
    match m.gcd(point.z) {
        1 => m.gcd(stage_two::search(m, &curve, point, effort.strides)),
        factor => factor,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A broken stage would not make `min_l` wrong, only slow, since rho would take over.
    #[test]
    fn few_curves_split_a_product_of_two_32_bit_primes() {
        let primes = (3u64 << 30..).filter(|&n| num_prime::nt_funcs::is_prime64(n));
        let primes: Vec<u64> = primes.take(200).collect();
        let curves_needed = |pair: &[u64]| {
            let modulus = Modulus::new(pair[0] * pair[1]);
            let splits = |sigma| pair.contains(&try_curve(&modulus, Residue(sigma), EFFORTS[3]));
            1 + (6..100).position(splits).unwrap()
        };
        let mean = primes.chunks(2).map(curves_needed).sum::<usize>() / 100;
        assert!(mean < 8, "{mean} curves");
    }
}
