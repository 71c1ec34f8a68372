//! Kinds of number that are too many to list, and are found by formula within a range.

use std::ops::RangeInclusive;

use crate::factor::is_prime;

/// A formula in an index k, with a condition that says for which k its value is a member.
///
/// The value never falls as k rises, so a range of values is a range of k, found by bisection.
#[derive(Clone, Copy, Debug)]
pub enum Series {
    /// Every number: the value is k. It leaves out `u64::MAX`, since a range of k excludes its end.
    Every,
    /// `multiple`·k^`exponent`, where k is prime.
    PrimePower { multiple: u64, exponent: u32 },
    /// `multiple` times the product of `count` consecutive primes, the first of which is k.
    ClosePrimes { multiple: u64, count: u32 },
    /// The product of a·k + 1 for each a of `coefficients`, where those factors are prime and the
    /// product is a Carmichael number.
    Carmichael { coefficients: [u64; 3] },
    /// The product of a·k + 1 for each a of `coefficients`, where those factors are prime and the
    /// product passes the Miller-Rabin test to each of `bases`. Such products fool many bases.
    StrongPseudoprime { coefficients: [u64; 2], bases: &'static [u64] },
}

impl Series {
    /// The members within `range`, rising.
    pub fn within(self, range: &RangeInclusive<u64>) -> impl DoubleEndedIterator<Item = u64> {
        let first = self.first_index_reaching(u128::from(*range.start()));
        let past_last = self.first_index_reaching(u128::from(*range.end()) + 1);
        (first..past_last).filter(move |&k| self.is_member(k)).filter_map(move |k| self.value(k))
    }

    /// Whether the members are so far apart that each takes a long search.
    pub fn is_sparse(&self) -> bool {
        matches!(self, Self::Carmichael { .. } | Self::StrongPseudoprime { .. })
    }

    /// The least k whose value is at least `target` or overflows. `u64::MAX` if there is none.
    fn first_index_reaching(self, target: u128) -> u64 {
        let mut low = 0;
        let mut high = u64::MAX;
        while low < high {
            let middle = low + (high - low) / 2;
            match self.value(middle) {
                Some(value) if u128::from(value) < target => low = middle + 1,
                _ => high = middle,
            }
        }
        low
    }

    /// The formula's value at k, or `None` if it overflows.
    fn value(self, k: u64) -> Option<u64> {
        match self {
            Self::Every => Some(k),
            Self::PrimePower { multiple, exponent } => {
                k.checked_pow(exponent)?.checked_mul(multiple)
            }
            Self::ClosePrimes { multiple, count } => {
                // The product is at least k^count. If that overflows, do not search for primes.
                k.checked_pow(count)?;
                let mut product = multiple.checked_mul(k)?;
                for prime in (k + 1..).filter(|&n| is_prime(n)).take(count as usize - 1) {
                    product = product.checked_mul(prime)?;
                }
                Some(product)
            }
            Self::Carmichael { coefficients } => product_of_factors(&coefficients, k),
            Self::StrongPseudoprime { coefficients, .. } => product_of_factors(&coefficients, k),
        }
    }

    /// Whether the value at k, which must not overflow, is a member.
    fn is_member(self, k: u64) -> bool {
        match self {
            Self::Every => true,
            Self::PrimePower { .. } | Self::ClosePrimes { .. } => is_prime(k),
            Self::Carmichael { coefficients } => {
                // Korselt's criterion: each prime factor less 1 divides n - 1.
                let meets_korselt = |n: u64| coefficients.iter().all(|a| (n - 1) % (a * k) == 0);
                k > 0
                    && self.value(k).is_some_and(meets_korselt)
                    && factors_are_prime(&coefficients, k)
            }
            Self::StrongPseudoprime { coefficients, bases } => {
                let fools_bases = |n: u64| bases.iter().all(|&base| passes_miller_rabin(n, base));
                factors_are_prime(&coefficients, k) && self.value(k).is_some_and(fools_bases)
            }
        }
    }
}

/// The product of a·k + 1 for each a of `coefficients`, or `None` if it overflows.
fn product_of_factors(coefficients: &[u64], k: u64) -> Option<u64> {
    let mut product: u64 = 1;
    for a in coefficients {
        let factor = a.checked_mul(k)?.checked_add(1)?;
        product = product.checked_mul(factor)?;
    }
    Some(product)
}

/// Whether a·k + 1 is an odd prime for each a of `coefficients`.
///
/// Two cheap checks rule out most k first, which matters because users' tests are not optimised.
fn factors_are_prime(coefficients: &[u64], k: u64) -> bool {
    const TINY_PRIMES: [u64; 10] = [3, 5, 7, 11, 13, 17, 19, 23, 29, 31];

    // Some coefficient is odd, so an odd k makes a factor even.
    if k % 2 == 1 {
        return false;
    }
    // Above k = 31 no factor is itself a tiny prime, so none may be a multiple of one.
    let has_tiny_factor = |product: u64| TINY_PRIMES.iter().any(|prime| product % prime == 0);
    if k > 31 && product_of_factors(coefficients, k).is_some_and(has_tiny_factor) {
        return false;
    }
    coefficients.iter().all(|a| is_prime(a * k + 1))
}

/// Whether the odd number n > 1 passes one round of the Miller-Rabin test.
fn passes_miller_rabin(n: u64, base: u64) -> bool {
    let multiply = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let twos = (n - 1).trailing_zeros();
    let odd_part = (n - 1) >> twos;

    // base^odd_part, by squaring and multiplying.
    let mut power = 1;
    for bit in (0..=odd_part.ilog2()).rev() {
        power = multiply(power, power);
        if (odd_part >> bit) & 1 == 1 {
            power = multiply(power, base);
        }
    }
    if power == 1 {
        return true;
    }
    for _ in 0..twos {
        if power == n - 1 {
            return true;
        }
        power = multiply(power, power);
    }
    false
}
