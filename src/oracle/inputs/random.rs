//! Seeded random numbers, from Steele, Lea and Flood's SplitMix64. A crate for these few lines would
//! be a dependency of everyone who uses the library.

use std::ops::RangeInclusive;

/// A generator that gives the same numbers for the same seed on every platform.
#[derive(Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number from `range`, which must not be empty.
    pub fn within(&mut self, range: &RangeInclusive<u64>) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        let size = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(mixed ^ mixed >> 31) * size) >> 64) as u64
    }

    pub fn shuffle<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for index in 1..items.len() {
            items.swap(index, self.within(&(0..=index as u64)) as usize);
        }
        items
    }
}
