//! Trial division with one multiplication a prime (Granlund and Montgomery, "Division by invariant
//! integers using multiplication", 1994).
//!
//! Invariant: multiplying by the inverse of p permutes the 64-bit words and sends each multiple of
//! p to its quotient. So p divides n exactly when the product is no more than the largest quotient.

use core::ops::Range;

use super::montgomery::word_inverse;
use super::primes::ODD_PRIMES;

/// How many primes to try, which takes them to about 2^13. Past there, a curve is quicker.
pub const COUNT: usize = 1024;

/// What the test needs of a prime: its inverse modulo 2^64, and `u64::MAX` divided by it.
#[derive(Clone, Copy)]
struct Divisor {
    inverse: u64,
    max_quotient: u64,
}

static DIVISORS: [Divisor; COUNT] = divisors();

const fn divisors() -> [Divisor; COUNT] {
    let mut table = [Divisor { inverse: 0, max_quotient: 0 }; COUNT];
    let (primes, mut index) = (ODD_PRIMES, 0);
    while index < COUNT {
        table[index].inverse = word_inverse(primes[index] as u64);
        table[index].max_quotient = u64::MAX / primes[index] as u64;
        index += 1;
    }
    table
}

/// The least factor of `n` among the odd primes with these indices, whose count is a multiple of 8.
#[inline]
pub fn least_factor(n: u64, indices: Range<usize>) -> Option<u64> {
    // Groups of a fixed size are unrolled, which leaves a multiplication and a branch a prime.
    let divides = |p: &&Divisor| n.wrapping_mul(p.inverse) <= p.max_quotient;
    // The table does not hold the prime itself, which is the inverse of its inverse.
    let mut groups = DIVISORS[indices].chunks_exact(8);
    Some(word_inverse(groups.find_map(|group| group.iter().find(divides))?.inverse))
}
