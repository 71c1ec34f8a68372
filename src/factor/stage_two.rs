//! The second stage of the elliptic curve method, in baby steps and giant steps (Montgomery,
//! "Speeding the Pollard and elliptic curve methods of factorization", 1987).
//!
//! Invariant: every prime above 7 is g ± b, where g is a multiple of 210 and b < 105 is coprime to
//! 210. If that prime is the order of P modulo p, then g·P = ∓b·P there, so p divides the difference
//! of their x-coordinates. One subtraction therefore tests two numbers.

use super::curve::{Curve, Point};
use super::montgomery::{Modulus, Residue, ZERO};

pub const MAX_STRIDES: usize = 40;

/// How many b there are.
const BABIES: usize = 24;
const MAX_POINTS: usize = BABIES + MAX_STRIDES;

/// A multiple of each p modulo which the order of `point` is a prime from 105 to 210·`strides`.
/// Most smaller orders divide some g ± b, and are found too.
pub fn search(m: &Modulus, curve: &Curve, point: Point, strides: usize) -> Residue {
    let points = &mut [point; MAX_POINTS][..BABIES + strides];
    let (babies, giants) = points.split_at_mut(BABIES);
    let stride = baby_steps(curve, point, babies);
    giant_steps(curve, stride, giants);

    let xs = over_common_denominator(m, points);
    let (babies, giants) = xs[..points.len()].split_at(BABIES);
    // With one running product, each multiplication would wait for the last.
    let mut products = [m.one(); 4];
    for &giant in giants {
        for group in babies.chunks_exact(products.len()) {
            for (product, &baby) in products.iter_mut().zip(group) {
                *product = m.mul(*product, m.sub(giant, baby));
            }
        }
    }
    m.mul(m.mul(products[0], products[1]), m.mul(products[2], products[3]))
}

/// Fills `babies` with each b·P, and returns 210·P.
fn baby_steps(curve: &Curve, one: Point, babies: &mut [Point]) -> Point {
    let two = curve.double(one);
    let (three, four) = (curve.add(two, one, one), curve.double(two));
    let (five, six) = (curve.add(three, two, one), curve.double(three));
    // Entry i is P times the i-th number coprime to 6: 1, 5, 7, 11 and so on, to 107.
    let coprime_to_six = |i: usize| 3 * i + 1 + i % 2;
    let mut multiples = [one; 36];
    multiples[1] = five;
    multiples[2] = curve.add(six, one, five);
    multiples[3] = curve.add(six, five, one);
    for i in 4..multiples.len() {
        multiples[i] = curve.add(multiples[i - 2], six, multiples[i - 4]);
    }
    let is_baby = |b: usize| b % 5 != 0 && b % 7 != 0;
    for (baby, i) in babies.iter_mut().zip((0..35).filter(|i| is_baby(coprime_to_six(*i)))) {
        *baby = multiples[i];
    }
    curve.add(multiples[35], multiples[34], four)
}

/// Fills `giants` with the first multiples of `stride`.
fn giant_steps(curve: &Curve, stride: Point, giants: &mut [Point]) {
    giants[0] = stride;
    // Building each from its two halves, not from the one before, lets the steps overlap.
    for i in 1..giants.len() {
        giants[i] = match i % 2 {
            1 => curve.double(giants[i / 2]),
            _ => curve.add(giants[i / 2], giants[i / 2 - 1], stride),
        };
    }
}

/// Each x times every other point's z. Four products a point here save two a pair later.
fn over_common_denominator(m: &Modulus, points: &[Point]) -> [Residue; MAX_POINTS] {
    let mut xs = [ZERO; MAX_POINTS];
    let (mut before, mut after) = (m.one(), m.one());
    for (x, point) in xs.iter_mut().zip(points) {
        *x = m.mul(point.x, before);
        before = m.mul(before, point.z);
    }
    for (x, point) in xs.iter_mut().zip(points).rev() {
        *x = m.mul(*x, after);
        after = m.mul(after, point.z);
    }
    xs
}
