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
const BATCH: u64 = 256;

/// A factor of a composite n, other than 1 and n.
pub fn split(m: &Modulus) -> u64 {
    let (mut c, mut factor) = (0, 1);
    while factor == 1 {
        c += 1;
        factor = walk(m, Residue(c));
    }
    factor
}

/// A factor below n, which is 1 if this walk fails.
fn walk(m: &Modulus, c: Residue) -> u64 {
    let (mut x, mut anchor, mut product) = (ZERO, ZERO, m.one());
    let mut steps: u64 = 0;
    loop {
        x = m.mul_sub(x, x, c);
        steps += 1;
        // Stopping short of a product of 0 keeps the primes that were met at earlier steps.
        let next = m.mul(product, m.sub(x, anchor));
        if next == ZERO || (steps % BATCH == 0 && m.gcd(product) != 1) {
            return m.gcd(product);
        }
        product = next;
        if steps.is_power_of_two() {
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
