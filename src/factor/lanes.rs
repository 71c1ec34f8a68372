//! Trial division in 16-bit lanes, which the compiler turns into vector code on any x86-64. Below
//! 2^28 trying every prime this way is quicker than a primality test.
//!
//! It is one step of Montgomery's reduction with 16-bit words. Write n = high·2^16 + low, and let q
//! be low/p modulo 2^16, so that q·p = carry·2^16 + low with carry < p.
//!
//! Invariant: n - q·p = (high - carry)·2^16, so p divides n exactly when it divides high - carry.
//! If p > high, that means carry = high. For a smaller p it takes a second step.

use super::montgomery::word_inverse;
use super::primes::{COUNT, ODD_PRIMES};

/// Every odd composite below this has a factor in the table.
pub const LIMIT: u64 = 1 << 28;

const LANES: usize = 64;

/// Aligned so that SSE2 can multiply straight from memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block {
    primes: [u16; LANES],
    inverses: [u16; LANES],
}

static BLOCKS: [Block; COUNT / LANES] = blocks();

const fn blocks() -> [Block; COUNT / LANES] {
    let mut blocks = [Block { primes: [0; LANES], inverses: [0; LANES] }; COUNT / LANES];
    let (primes, mut index) = (ODD_PRIMES, 0);
    while index < COUNT {
        let (block, lane) = (index / LANES, index % LANES);
        blocks[block].primes[lane] = primes[index];
        blocks[block].inverses[lane] = word_inverse(primes[index] as u64) as u16;
        index += 1;
    }
    blocks
}

/// The least prime factor of an odd `n` with 1 < `n` < [`LIMIT`].
pub fn least_prime_factor(n: u32) -> u32 {
    let (high, low) = ((n >> 16) as u16, n as u16);
    for block in &BLOCKS {
        let first = block.primes[0];
        if u32::from(first) * u32::from(first) > n {
            break;
        }
        if first <= high || block.has_carry(low, high) {
            if let Some(prime) = block.least_factor(low, high) {
                return prime.into();
            }
        }
    }
    n
}

/// The high half of the multiple of `prime` below `prime`·2^16 whose low half is `low`.
fn carry(low: u16, prime: u16, inverse: u16) -> u16 {
    ((u32::from(low.wrapping_mul(inverse)) * u32::from(prime)) >> 16) as u16
}

impl Block {
    /// The one-step test: whether some prime's carry equals `high`.
    fn has_carry(&self, low: u16, high: u16) -> bool {
        // `==` would widen the lanes to 32 bits. This shift makes a match the least i16 instead.
        let shift = high ^ 0x8000;
        let mut least = i16::MAX;
        for lane in 0..LANES {
            let carry = carry(low, self.primes[lane], self.inverses[lane]);
            least = least.min(carry.wrapping_sub(shift) as i16);
        }
        least == i16::MIN
    }

    /// The two-step test, which is right for every prime.
    fn least_factor(&self, low: u16, high: u16) -> Option<u16> {
        let mut least = i16::MAX;
        for lane in 0..LANES {
            let (prime, inverse) = (self.primes[lane], self.inverses[lane]);
            // Adding p keeps this positive. Its own high half is 0, which is below every p.
            let folded = high + prime - carry(low, prime, inverse);
            let misses = carry(folded, prime, inverse) != 0;
            least = least.min(if misses { i16::MAX } else { prime as i16 });
        }
        (least != i16::MAX).then(|| least as u16)
    }
}
