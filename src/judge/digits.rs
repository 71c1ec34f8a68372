//! Decimal numbers, eight digits at a time in one 64-bit word.

/// The word with 1 in every byte.
const BYTES: u64 = u64::MAX / 0xFF;

const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The value and the count of the digits that start `text`, which goes on past them.
///
/// `None` for anything unusual: no digit, 24 or more, an overflow, or fewer than 24 bytes of text.
#[inline]
pub fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    let (mut value, mut length) = (0u64, 0);
    for bytes in text.get(..24)?.chunks_exact(8) {
        let mut word = [0; 8];
        word.copy_from_slice(bytes);
        // Only a digit is now below 10, and so stays below 16 when 6 is added. A carry starts at
        // some other byte and spoils only later ones.
        let digits = u64::from_le_bytes(word) ^ (BYTES * u64::from(b'0'));
        let others = (digits | digits.wrapping_add(BYTES * 6)) & (BYTES * 0xF0);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            // The digits move to the end of the word. Two shifts, since one by 64 would overflow.
            let last = eight_digits(digits << (56 - 8 * count) << 8);
            let value = value.checked_mul(POWERS_OF_TEN[count])?.checked_add(last)?;
            return (length + count > 0).then(|| (value, length + count));
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(eight_digits(digits));
        length += 8;
    }
    None
}

/// The value of eight digits, the first in the lowest byte. Each step joins neighbouring groups.
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}
