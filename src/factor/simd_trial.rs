//! Trial division in 16-bit lanes, which the compiler turns into vector code on any x86-64. Below
//! 2^30, trying every prime this way is quicker than splitting.
//!
//! It is one step of Montgomery's reduction with 16-bit words. Write n = high·2^16 + low, and let q
//! be low/p modulo 2^16, so that q·p = carry·2^16 + low with carry < p.
//!
//! Invariant: n - q·p = (high - carry)·2^16, so p divides n exactly when it divides high - carry.
//! If p > high, that means carry = high. For a smaller p it takes a second step.

use super::montgomery::word_inverse;
use super::primes::{COUNT, ODD_PRIMES};

/// Every odd composite below this has a factor in the table.
pub const LIMIT: u64 = 1 << 30;

/// How many primes are tried together, in several instructions of eight lanes each.
const LANES: usize = 64;

/// The tables for a group of consecutive primes. Aligned so that SSE2 can multiply straight from memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block {
    primes: [u16; LANES],
    /// The inverse of each prime modulo 2^16.
    inverses: [u16; LANES],
    /// For each prime, one more than the largest quotient of a 16-bit number by it.
    quotient_ends: [u16; LANES],
}

static BLOCKS: [Block; COUNT / LANES] = blocks();

const fn blocks() -> [Block; COUNT / LANES] {
    let empty = Block { primes: [0; LANES], inverses: [0; LANES], quotient_ends: [0; LANES] };
    let mut blocks = [empty; COUNT / LANES];
    let (primes, mut index) = (ODD_PRIMES, 0);
    while index < COUNT {
        let (block, lane) = (index / LANES, index % LANES);
        blocks[block].primes[lane] = primes[index];
        blocks[block].inverses[lane] = word_inverse(primes[index] as u64) as u16;
        blocks[block].quotient_ends[lane] = u16::MAX / primes[index] + 1;
        index += 1;
    }
    blocks
}

/// The least prime factor of an odd `n` with 1 < `n` < [`LIMIT`].
pub fn least_prime_factor(n: u32) -> u32 {
    let (high, low) = ((n >> 16) as u16, n as u16);
    // Most numbers have a factor in the first block, so skip the quick `has_factor` check there.
    if let Some(prime) = BLOCKS[0].least_factor(low, high) {
        return prime.into();
    }
    (1..BLOCKS.len())
        .take_while(|&index| u32::from(BLOCKS[index].primes[0]).pow(2) <= n)
        .find(|&index| BLOCKS[index].has_factor(low, high))
        .and_then(|index| BLOCKS[index].least_factor(low, high))
        .map_or(n, u32::from)
}

impl Block {
    /// The first step: the `carry` of the module's comment, for the prime in `lane`.
    #[inline(always)]
    fn carry(&self, lane: usize, low: u16) -> u16 {
        let quotient = low.wrapping_mul(self.inverses[lane]);
        ((u32::from(quotient) * u32::from(self.primes[lane])) >> 16) as u16
    }

    /// The second step: not 0 if the prime in `lane` divides n. It applies the divisibility test of
    /// `trial`, in 16 bits, to high + p - carry.
    #[inline(always)]
    fn hit(&self, lane: usize, low: u16, high: u16) -> u16 {
        let folded = high + self.primes[lane] - self.carry(lane, low);
        self.quotient_ends[lane].saturating_sub(folded.wrapping_mul(self.inverses[lane]))
    }

    /// Whether a prime of this block divides n.
    #[inline(always)]
    fn has_factor(&self, low: u16, high: u16) -> bool {
        if self.primes[0] <= high {
            return (0..LANES).fold(0, |any, lane| any | self.hit(lane, low, high)) != 0;
        }
        // Look for carry = high. `==` would widen the lanes to 32 bits, so subtract an offset that
        // turns a match into the least i16, and take the minimum.
        let shifted = |lane| self.carry(lane, low).wrapping_sub(high ^ 0x8000) as i16;
        (0..LANES).map(shifted).fold(i16::MAX, i16::min) == i16::MIN
    }

    /// The least prime of this block that divides n. It takes the minimum of lane numbers and not of
    /// primes, because SSE2's minimum is signed and the primes pass 2^15.
    #[inline(always)]
    fn least_factor(&self, low: u16, high: u16) -> Option<u16> {
        let mut least = i16::MAX;
        for lane in 0..LANES {
            let miss = if self.hit(lane, low, high) == 0 { i16::MAX } else { 0 };
            least = least.min(lane as i16 | miss);
        }
        self.primes.get(least as usize).copied()
    }
}
