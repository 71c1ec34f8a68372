//! Pollard's rho method with Brent's cycle search ("An improved Monte Carlo factorization
//! algorithm", 1980).
//!
//! Invariant: the walk x → x² - c modulo n is also a walk modulo each prime factor p, where it
//! repeats after about √p steps. Two points that agree modulo p differ by a multiple of p.
//!
//! The search always ends. Each walk ends, because it repeats modulo n too. A walk fails only if it
//! repeats modulo every prime factor at the same step. The walks try c = 1, 2, 3 and so on, in
//! Montgomery form, and the one with c = p cannot fail: its first step goes from 0 to -p, which
//! reveals p.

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
        // A product of 0 has n as its gcd, so in that case use the product from the step before.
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
