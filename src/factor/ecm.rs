//! Lenstra's elliptic curve method ("Factoring integers with elliptic curves", 1987).
//!
//! Invariant: a curve modulo n is also a curve modulo each prime factor p. Multiply a point by a
//! multiple of its order there, and p divides its z. Stage 1 multiplies by all small prime powers;
//! stage 2 allows the order one larger prime. Each curve has another order, so each is a new chance.

use super::curve::Curve;
use super::montgomery::{Modulus, Residue};
use super::stage_two;

/// When to give up and leave n to rho.
const MAX_CURVES: usize = 200;

/// Stage 1 multiplies by the first few of these. The products of 1 to 4 of them are the least
/// common multiples of the numbers up to 46, 88, 130 and 172.
const MULTIPLIERS: [u64; 4] = multipliers();

/// How far stage 2 goes after each number of multipliers.
const STRIDES: [usize; 4] = [10, 20, 30, stage_two::MAX_STRIDES];

const fn multipliers() -> [u64; 4] {
    let mut words = [1u64; 4];
    let (mut word, mut n) = (0, 2);
    while word < words.len() {
        // The least common multiple grows only at a power of a prime, and by that prime.
        let (mut prime, mut rest) = (2, n);
        while n % prime != 0 {
            prime += 1;
        }
        while rest % prime == 0 {
            rest /= prime;
        }
        match words[word].checked_mul(if rest == 1 { prime } else { 1 }) {
            Some(product) => {
                words[word] = product;
                n += 1;
            }
            None => word += 1,
        }
    }
    words
}

/// A factor of a large composite n, other than 1 and n, unless every curve fails.
pub fn split(modulus: &Modulus) -> Option<u64> {
    let bits = 64 - modulus.n().leading_zeros();
    let max_effort = match bits {
        0..=46 => 1,
        47..=54 => 2,
        55..=60 => 3,
        _ => 4,
    };
    // The parts of n get other curves: these have already failed to separate their primes.
    let seed = modulus.n() >> 16;
    // Most numbers have a factor far below their square root, so the first curves are cheap ones.
    (0..MAX_CURVES)
        .map(|index| try_curve(modulus, Residue(seed + index as u64), max_effort.min(index + 1)))
        .find(|&factor| factor != 1 && factor != modulus.n())
}

/// A factor of n: 1 if the curve finds no prime, and n if it finds them all at once.
fn try_curve(m: &Modulus, sigma: Residue, effort: usize) -> u64 {
    let (curve, start) = Curve::suyama(m, sigma);
    let multipliers = MULTIPLIERS[..effort].iter();
    let point = multipliers.fold(start, |point, &factor| curve.multiply(point, factor));
    match m.gcd(point.z) {
        1 => m.gcd(stage_two::search(m, &curve, point, STRIDES[effort - 1])),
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
            let splits =
                |sigma| pair.contains(&try_curve(&modulus, Residue(sigma), MULTIPLIERS.len()));
            1 + (6..100).position(splits).unwrap()
        };
        let mean = primes.chunks(2).map(curves_needed).sum::<usize>() / 100;
        assert!(mean < 8, "{mean} curves");
    }
}
