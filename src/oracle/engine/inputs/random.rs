//! Seeded random numbers.

use std::ops::RangeInclusive;

/// Steele, Lea and Flood's SplitMix64 generator, which gives the same numbers for the same seed on
/// every platform. A crate for these few lines would be a dependency of every user of the library.
#[derive(Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A number from `range`, which must not be empty.
    pub fn within(&mut self, range: &RangeInclusive<u64>) -> u64 {
        let size = u128::from(range.end() - range.start()) + 1;
        // The random word, read as a fraction of 2^64, says how far into the range to go.
        let offset = (u128::from(self.next_word()) * size) >> 64;
        range.start() + offset as u64
    }

    /// `items` in random order, by the Fisher-Yates shuffle.
    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for index in 1..items.len() {
            let other = self.within(&(0..=index as u64));
            items.swap(index, other as usize);
        }
        items
    }

    fn next_word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut word = self.state;
        word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        word ^ (word >> 31)
    }
}

/// Random numbers from `range` without end, of each bit length in turn. Uniform ones would nearly
/// all be as long as the largest.
pub fn of_every_size(range: &RangeInclusive<u64>, mut random: Random) -> impl Iterator<Item = u64> {
    let parts = random.shuffled(split_by_bit_length(range));
    parts.into_iter().cycle().map(move |part| {
        let n = random.within(&part);
        // Random numbers seldom end in many zero bits, so one in four has its low bits cleared.
        let zeros = random.within(&(0..=n.ilog2().into()));
        let with_zeros = (n >> zeros) << zeros;
        let is_one_in_four = random.within(&(1..=4)) == 1;
        if is_one_in_four && part.contains(&with_zeros) {
            with_zeros
        } else {
            n
        }
    })
}

/// `range`, cut into parts whose numbers have the same bit length. It must not hold 0.
pub fn split_by_bit_length(range: &RangeInclusive<u64>) -> Vec<RangeInclusive<u64>> {
    let (start, end) = range.clone().into_inner();
    let mut parts = Vec::new();
    for top_bit in start.ilog2()..=end.ilog2() {
        let least: u64 = 1 << top_bit;
        let greatest = least + (least - 1);
        parts.push(start.max(least)..=end.min(greatest));
    }
    parts
}
