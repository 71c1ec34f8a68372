//! Pollard's rho method with Brent's cycle search ("An improved Monte Carlo factorization
//! algorithm", 1980).
//!
//! Invariant: the walk x → x² - c modulo n is also a walk modulo each prime factor p, where it
//! repeats after about √p steps. Two points that agree modulo p differ by a multiple of p.
//!
//! It always ends. Each walk does, because it repeats modulo n too. A walk fails only if it repeats
//! modulo all of n at once, and the one whose stored c is p cannot: its first step, from 0, is -p.

use super::montgomery::{Modulus, Residue, ZERO};

/// How many differences are multiplied together to share one gcd.
const BATCH: u32 = 64;

/// A factor of a composite n, other than 1 and n.
pub fn split(modulus: &Modulus) -> u64 {
    let mut c = 1;
    loop {
        let factor = walk(modulus, Residue(c));
        if factor != modulus.n() {
            return factor;
        }
        c += 1;
    }
}

/// A factor above 1, which is n if this walk fails.
fn walk(m: &Modulus, c: Residue) -> u64 {
    let step = |x: Residue| m.mul_sub(x, x, c);
    let (mut x, mut anchor) = (ZERO, ZERO);
    let mut batches = 0u64;
    loop {
        let (mut replay, mut product) = (x, m.one());
        for _ in 0..BATCH {
            x = step(x);
            product = m.mul(product, m.sub(x, anchor));
        }
        match m.gcd(product) {
            1 => {}
            factor if factor != m.n() => return factor,
            // The batch may have met the primes at different steps.
            _ => loop {
                replay = step(replay);
                let factor = m.gcd(m.sub(replay, anchor));
                if factor != 1 {
                    return factor;
                }
            },
        }
        batches += 1;
        if batches.is_power_of_two() {
            anchor = x;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Small numbers are where walks fail most.
    #[test]
    fn splits_every_small_odd_composite() {
        for n in (9..30_000).step_by(2).filter(|&n| !num_prime::nt_funcs::is_prime64(n)) {
            let factor = split(&Modulus::new(n));
            assert!(1 < factor && factor < n && n % factor == 0, "{factor} for {n}");
        }
    }
}
