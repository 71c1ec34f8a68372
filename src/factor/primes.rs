//! The first odd primes, from the sieve of Eratosthenes run by the compiler.
//!
//! Invariant: the table rises, skips no odd prime, and ends above 2^15, so every odd composite
//! below 2^30 has a factor in it.

/// The least multiple of 64, the size of a block in `simd_trial`, that takes the table past 2^15.
pub const COUNT: usize = 3520;

pub const ODD_PRIMES: [u16; COUNT] = sieve();

const fn sieve() -> [u16; COUNT] {
    const END: usize = 33_000;
    let mut is_composite = [false; END];
    let mut primes = [0; COUNT];
    let (mut found, mut n) = (0, 3);
    while found < COUNT {
        if !is_composite[n] {
            primes[found] = n as u16;
            found += 1;
            let mut multiple = n * n;
            while multiple < END {
                is_composite[multiple] = true;
                multiple += 2 * n;
            }
        }
        n += 2;
    }
    primes
}
