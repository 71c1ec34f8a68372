//! Exact roots without division or floats. Square roots come by Hensel lifting: Newton's iteration
//! for 1/√n, run modulo powers of two.
//!
//! Invariant: n·y² ≡ 1 (mod 2^b), and each step takes b to 2b - 2. Then n·y squares to n modulo
//! 2^b. Once b ≥ 34, any two such roots agree up to sign modulo 2^33, so a true root, which is
//! below 2^32, is the smaller of ±n·y modulo 2^33.

/// The square root of an odd `n`, if it is a whole number.
pub fn square(n: u64) -> Option<u64> {
    const MASK: u64 = (1 << 33) - 1;
    // Every odd square is 1 modulo 8, and then y = 1 is right to 3 bits.
    if n % 8 != 1 {
        return None;
    }
    let (mut y, mut right_bits) = (1u64, 3);
    while right_bits < 34 {
        let n_y_squared = n.wrapping_mul(y).wrapping_mul(y);
        y = y.wrapping_mul(3u64.wrapping_sub(n_y_squared) / 2);
        right_bits = 2 * right_bits - 2;
    }
    let root = n.wrapping_mul(y);
    let root = (root & MASK).min(root.wrapping_neg() & MASK);
    (root.checked_mul(root) == Some(n)).then(|| root)
}

/// The cube root of an odd `n`, if it is a whole number. Such a root is below 2^22, and modulo 2^22
/// raising to the power (2^21 + 1)/3 undoes cubing.
pub fn cube(n: u64) -> Option<u64> {
    let root = n.wrapping_pow(((1 << 21) + 1) / 3) % (1 << 22);
    (root.checked_pow(3) == Some(n)).then(|| root)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_root_of_a_power_and_of_no_neighbour() {
        assert!((3..=2_642_245u64).step_by(2).all(|root| cube(root.pow(3)) == Some(root)));
        let top = u64::from(u32::MAX);
        for root in (5..top).step_by(65_534).chain([top]) {
            let around = [root * root - 8, root * root, root * root + 8];
            assert_eq!(around.map(square), [None, Some(root), None]);
        }
    }
}
