//! Points of an Edwards curve x² + y² = 1 + dx²y² modulo n (Hisil, Wong, Carter and Dawson, "Twisted
//! Edwards curves revisited", 2008). The neutral point is (0, 1), and -(x, y) is (-x, y).
//!
//! Invariant: coordinates are fractions, so nothing divides. No formula uses d, so one point is all
//! that describes a curve. Once inlined, a formula computes only the products that its caller reads.

use crate::factor::montgomery::{Modulus, Residue};

/// A numerator and a denominator.
pub type Fraction = (Residue, Residue);

/// A point whose coordinates have separate denominators. The formulas return this form.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: Fraction,
    pub y: Fraction,
}

/// The point (x/z, y/z), with t/z the product of its coordinates. The formulas take this form.
#[derive(Clone, Copy)]
pub struct Extended {
    x: Residue,
    y: Residue,
    z: Residue,
    t: Residue,
}

impl Point {
    /// The same point in extended coordinates.
    #[inline(always)]
    pub fn extend(self, m: &Modulus) -> Extended {
        let (x, y) = (m.mul(self.x.0, self.y.1), m.mul(self.y.0, self.x.1));
        let (z, t) = (m.mul(self.x.1, self.y.1), m.mul(self.x.0, self.y.0));
        Extended { x, y, z, t }
    }

    /// The point times `k`, for 0 < `k` < 2^62. It doubles and adds by the non-adjacent form of `k`, whose
    /// digits 1, 0 and -1 are the bits of 3k/2 minus the bits of k/2.
    pub fn times(self, m: &Modulus, k: u64) -> Self {
        let (plus, minus) = (((3 * k) & !k) >> 1, (k & !(3 * k)) >> 1);
        let (base, mut point) = (self.extend(m), self);
        for bit in (0..63 - plus.leading_zeros()).rev() {
            point = point.extend(m).double(m);
            if (plus | minus) >> bit & 1 == 1 {
                let (sum, difference) = point.extend(m).add_and_sub(m, base);
                point = if plus >> bit & 1 == 1 { sum } else { difference };
            }
        }
        point
    }
}

impl Extended {
    /// Twice the point.
    #[inline(always)]
    pub fn double(self, m: &Modulus) -> Point {
        let (xx, yy) = (m.square(self.x), m.square(self.y));
        let (zz, xy) = (m.square(self.z), m.mul(self.x, self.y));
        let sum = m.add(xx, yy);
        let x = (m.add(xy, xy), sum);
        let y = (m.sub(yy, xx), m.sub(m.add(zz, zz), sum));
        Point { x, y }
    }

    /// P + Q and P - Q, which share their products. If P = Q the sum comes out as 0/0.
    #[inline(always)]
    pub fn add_and_sub(self, m: &Modulus, other: Self) -> (Point, Point) {
        let (xx, yy) = (m.mul(self.x, other.x), m.mul(self.y, other.y));
        let (xy, yx) = (m.mul(self.x, other.y), m.mul(self.y, other.x));
        let (tz, zt) = (m.mul(self.t, other.z), m.mul(self.z, other.t));
        let (plus, minus) = (m.add(tz, zt), m.sub(tz, zt));
        let (x, y) = ((plus, m.add(yy, xx)), (minus, m.sub(xy, yx)));
        let sum = Point { x, y };
        let (x, y) = ((minus, m.sub(yy, xx)), (plus, m.add(xy, yx)));
        (sum, Point { x, y })
    }
}
