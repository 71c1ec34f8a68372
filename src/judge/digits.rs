//! Decimal numbers, eight digits at a time in one 64-bit word.

/// The word with 1 in every byte. Multiplying by it copies a byte into all eight.
const EACH_BYTE: u64 = u64::MAX / 0xFF;

const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The value and the length of the number at the start of `text`.
///
/// This is a fast path, which leaves anything unusual to the caller by returning `None`: no digit,
/// 24 digits or more, an overflow, or fewer than 24 bytes of text.
#[inline]
pub fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    let mut value: u64 = 0;
    let mut length = 0;
    for bytes in text.get(..24)?.chunks_exact(8) {
        let mut word = [0; 8];
        word.copy_from_slice(bytes);
        // This turns the digits into 0 to 9, and every other byte into something larger.
        let digits = u64::from_le_bytes(word) ^ (EACH_BYTE * u64::from(b'0'));
        // A byte above 9 has one of its high four bits set, either now or after adding 6. The sum may
        // carry into the next byte, but only from a non-digit, and only the first of those matters.
        let non_digits = (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
        if non_digits != 0 {
            let count = non_digits.trailing_zeros() as usize / 8;
            // Shift out all but the digits, which gives them leading zeros. It takes two shifts,
            // since one by 64 bits would overflow.
            let non_digit_bits = 64 - 8 * count;
            let last = eight_digits((digits << (non_digit_bits - 8)) << 8);
            let value = value.checked_mul(POWERS_OF_TEN[count])?.checked_add(last)?;
            return (length + count > 0).then(|| (value, length + count));
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(eight_digits(digits));
        length += 8;
    }
    None
}

/// The value of eight digits, the first in the lowest byte.
///
/// Each step joins neighbouring groups of digits: its multiplication adds 10, 100 or 10,000 times
/// each group to the group after it.
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}
