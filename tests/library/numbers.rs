//! Numbers to test with, and answers from an independent crate.

use num_prime::nt_funcs::{factorize64, is_prime64};
use quickcheck::{Arbitrary, Gen};

/// A positive number of any bit length and shape. Uniform ones are nearly all huge and shapeless.
#[derive(Clone, Copy, Debug)]
pub struct EdgeBiased(pub u64);

impl Arbitrary for EdgeBiased {
    fn arbitrary(g: &mut Gen) -> Self {
        let [word, shift, small] = [(); 3].map(|()| u64::arbitrary(g));
        let (shift, small) = (shift % 64, small % 40);
        let power = 1u64 << shift;
        let shapes = [
            word >> shift,
            word << shift,
            power,
            small << shift,
            power + small,
            power.wrapping_sub(small),
        ];
        Self(*g.choose(&shapes).unwrap().max(&1))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.shrink().filter(|&n| n > 0).map(Self))
    }
}

/// The least L, from num-prime's factors: every divisor is 1, 2, or a multiple of 4 or an odd prime.
pub fn reference_min_l(k: u64) -> u64 {
    let candidates = factorize64(k).into_keys().chain([4]);
    candidates.filter(|&divisor| divisor >= 3 && k % divisor == 0).min().unwrap() - 1
}

pub fn primes_down_from(n: u64) -> impl Iterator<Item = u64> {
    (2..=n).rev().filter(|&n| is_prime64(n))
}

pub fn primes_up_from(n: u64) -> impl Iterator<Item = u64> {
    (n..).filter(|&n| is_prime64(n))
}
