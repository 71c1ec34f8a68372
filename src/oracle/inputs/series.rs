//! Kinds of number that are too many to list, searched within a range.

use std::iter;
use std::ops::RangeInclusive;

use crate::factor::is_prime;

/// A formula in an index k. Its value never falls as k rises, so a range of values is a range of k.
#[derive(Clone, Copy, Debug)]
pub enum Series {
    /// `multiple`·k^`exponent`, where k is prime.
    PrimePower { multiple: u64, exponent: u32 },
    /// `multiple` times the product of `count` consecutive primes, the first of which is k.
    ClosePrimes { multiple: u64, count: usize },
    /// The product of the three primes a·k + 1, where it is a Carmichael number.
    Carmichael([u64; 3]),
    /// The product of the two primes a·k + 1, where it passes the strong test to each of `bases`.
    /// Primes so related make a product that fools an unusual share of all bases.
    StrongPseudoprime { ratios: [u64; 2], bases: &'static [u64] },
}

impl Series {
    /// The members within `range`, in rising order.
    pub fn within(self, range: &RangeInclusive<u64>) -> impl DoubleEndedIterator<Item = u64> {
        let indices = self.first_index((*range.start()).into())
            ..self.first_index(u128::from(*range.end()) + 1);
        indices.filter(move |&k| self.is_member(k)).filter_map(move |k| self.value(k))
    }

    /// Whether members are so far apart that each takes a long search.
    pub fn is_sparse(&self) -> bool {
        matches!(self, Self::Carmichael(_) | Self::StrongPseudoprime { .. })
    }

    /// The least k whose value reaches `target`, by bisection. If none does, `u64::MAX`: no prime.
    fn first_index(self, target: u128) -> u64 {
        let (mut low, mut high) = (0, u64::MAX);
        while low < high {
            let middle = low + (high - low) / 2;
            match self.value(middle) {
                Some(value) if u128::from(value) < target => low = middle + 1,
                _ => high = middle,
            }
        }
        low
    }

    /// `None` if it does not fit.
    fn value(self, k: u64) -> Option<u64> {
        match self {
            Self::PrimePower { multiple, exponent } => {
                k.checked_pow(exponent)?.checked_mul(multiple)
            }
            Self::ClosePrimes { multiple, count } => {
                k.checked_pow(count as u32)?; // Spares a search for primes that cannot fit.
                let later = (k + 1..).filter(|&n| is_prime(n));
                iter::once(k).chain(later).take(count).try_fold(multiple, u64::checked_mul)
            }
            Self::Carmichael(ratios) => linear_product(&ratios, k),
            Self::StrongPseudoprime { ratios, .. } => linear_product(&ratios, k),
        }
    }

    /// For a k whose value fits.
    fn is_member(self, k: u64) -> bool {
        let all_prime = |ratios: &[u64]| {
            !has_tiny_factor(ratios, k) && ratios.iter().all(|a| is_prime(a * k + 1))
        };
        match self {
            Self::PrimePower { .. } | Self::ClosePrimes { .. } => is_prime(k),
            Self::Carmichael(ratios) => {
                let korselt = |n: u64| k > 0 && ratios.iter().all(|a| (n - 1) % (a * k) == 0);
                self.value(k).is_some_and(korselt) && all_prime(&ratios)
            }
            Self::StrongPseudoprime { ratios, bases } => {
                let fools = |n: u64| bases.iter().all(|&base| passes_strong_test(n, base));
                all_prime(&ratios) && self.value(k).is_some_and(fools)
            }
        }
    }
}

fn linear_product(ratios: &[u64], k: u64) -> Option<u64> {
    ratios
        .iter()
        .try_fold(1u64, |product, a| product.checked_mul(a.checked_mul(k)?.checked_add(1)?))
}

/// Rules out most k at little cost, which matters because callers' unit tests are not optimised.
fn has_tiny_factor(ratios: &[u64], k: u64) -> bool {
    const TINY_PRIMES: &[u64] = &[3, 5, 7, 11, 13, 17, 19, 23, 29, 31];
    // Some ratio is odd, so an odd k makes a factor even. A small k may make one a tiny prime.
    k % 2 == 1
        || k > 31
            && linear_product(ratios, k).is_some_and(|n| TINY_PRIMES.iter().any(|p| n % p == 0))
}

/// One round of the Miller-Rabin test, on an odd n > 1.
fn passes_strong_test(n: u64, base: u64) -> bool {
    let mul = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let twos = (n - 1).trailing_zeros();
    let bits = (twos..=n.ilog2()).rev().map(|bit| (n >> bit) & 1 == 1);
    let power = bits.fold(1, |x, bit| mul(mul(x, x), if bit { base } else { 1 }));
    let squares = iter::successors(Some(power), |&x| Some(mul(x, x)));
    power == 1 || squares.take(twos as usize).any(|x| x == n - 1)
}
