//! The divisors of a `u64`, from its prime factors, with no allocation.

use core::iter;

use crate::factor::least_prime_factor;

/// The product of the first 16 primes does not fit a `u64`.
const MAX_PRIMES: usize = 15;

/// One prime's part in the current divisor.
#[derive(Clone, Copy)]
struct Digit {
    prime: u64,
    power: u64,
    max_power: u64,
}

/// The divisors of `n` ≥ 1 other than 1 and `n`, each once.
///
/// The exponents count up like the digits of an odometer, so a step changes at most two on average.
pub fn proper_divisors(n: u64) -> impl Iterator<Item = u64> {
    let mut digits = [Digit { prime: 1, power: 1, max_power: 1 }; MAX_PRIMES];
    let mut rest = n;
    for digit in &mut digits {
        if rest == 1 {
            break;
        }
        digit.prime = if rest % 2 == 0 { 2 } else { least_prime_factor(rest) };
        while rest % digit.prime == 0 {
            digit.max_power *= digit.prime;
            rest /= digit.prime;
        }
    }
    let next = move |&divisor: &u64| {
        let mut divisor = divisor;
        for digit in &mut digits {
            if digit.power < digit.max_power {
                digit.power *= digit.prime;
                return Some(divisor * digit.prime);
            }
            divisor /= digit.power;
            digit.power = 1;
        }
        None
    };
    iter::successors(Some(1), next).filter(move |&divisor| divisor != 1 && divisor != n)
}
