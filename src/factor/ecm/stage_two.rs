//! The second stage of the elliptic curve method, in baby steps and giant steps (Montgomery,
//! "Speeding the Pollard and elliptic curve methods of factorization", 1987).
//!
//! Eight of every 30 numbers are coprime to 30. So with s = 30·`babies`/8, there are `babies` such
//! numbers below s, and these are the baby steps b. The giant steps g are the first `giants` odd
//! multiples of s.
//!
//! Invariant: each prime from 7 to 2·s·`giants` is some g ± b. If it is the order of P modulo p,
//! then g·P = ∓b·P there, and p divides the difference of their y-coordinates.

use super::edwards::{Extended, Fraction, Point};
use crate::factor::montgomery::{Modulus, Residue, ZERO};

/// The most baby and giant steps, together.
const MAX_STEPS: usize = 64;

/// How many running products to keep. With only one, each multiplication would wait for the last.
const PRODUCTS: usize = 8;

/// Multiplies up the differences between the y of each giant step and the y of each baby step.
///
/// If the order of `point` modulo p is a prime from 7 to 2·s·`giants`, one of the products
/// is a multiple of p. `babies` must be a multiple of 8, and `giants` of 4.
pub fn search(m: &Modulus, point: Point, babies: usize, giants: usize) -> [Residue; PRODUCTS] {
    let ys = &mut [(ZERO, ZERO); MAX_STEPS][..babies + giants];
    let double = |p: Extended| p.double(m).extend(m);
    let sub = |p: Extended, q: Extended| p.add_and_sub(m, q).1.extend(m);

    // The baby steps, where pK is K times the point. The numbers coprime to 30 are the odd
    // multiples of 15, plus or minus 2, 4, 8 or 14.
    let p1 = point.extend(m);
    let p2 = double(p1);
    let p4 = double(p2);
    let p8 = double(p4);
    let p16 = double(p8);
    let (p14, p15) = (sub(p16, p2), sub(p16, p1));
    let p30 = fill(m, &mut ys[..babies], p15, &[p2, p4, p8, p14]);

    // The giant steps, where sK is K·s times the point. The odd numbers are the odd multiples of 4,
    // plus or minus 1 or 3.
    let s1 = p30.times(m, babies as u64 / 8).extend(m);
    let s4 = double(double(s1));
    fill(m, &mut ys[babies..], s4, &[s1, sub(s4, s1)]);

    to_common_denominator(m, ys);
    let mut products = [m.one(); PRODUCTS];
    for giant in &ys[babies..] {
        for group in ys[..babies].chunks_exact(PRODUCTS) {
            for (product, baby) in products.iter_mut().zip(group) {
                *product = m.mul(*product, m.sub(giant.0, baby.0));
            }
        }
    }
    products
}

/// Fills `ys` with the y of each odd multiple of `first`, plus and minus each offset. That takes two
/// products a point, where a whole addition takes ten. Returns twice `first`.
fn fill(m: &Modulus, ys: &mut [Fraction], first: Extended, offsets: &[Extended]) -> Point {
    let (twice, mut centre) = (first.double(m), first);
    let step = twice.extend(m);
    for (i, group) in ys.chunks_exact_mut(2 * offsets.len()).enumerate() {
        if i > 0 {
            centre = centre.add_and_sub(m, step).0.extend(m);
        }
        for (pair, &offset) in group.chunks_exact_mut(2).zip(offsets) {
            let (sum, difference) = centre.add_and_sub(m, offset);
            pair.copy_from_slice(&[sum.y, difference.y]);
        }
    }
    twice
}

/// Multiplies each numerator by all the other denominators, so that numerators can be compared.
fn to_common_denominator(m: &Modulus, ys: &mut [Fraction]) {
    let (mut before, mut after) = (m.one(), m.one());
    // Going both ways in one loop lets the two running products overlap.
    for (up, down) in (0..ys.len()).zip((0..ys.len()).rev()) {
        ys[up].0 = m.mul(ys[up].0, before);
        ys[down].0 = m.mul(ys[down].0, after);
        before = m.mul(before, ys[up].1);
        after = m.mul(after, ys[down].1);
    }
}
