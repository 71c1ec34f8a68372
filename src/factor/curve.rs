//! Multiples of a point on an elliptic curve By² = x³ + Ax² + x modulo n (Montgomery, "Speeding the
//! Pollard and elliptic curve methods of factorization", 1987).
//!
//! Invariant: a point is only its x, kept as a fraction so that nothing divides. That forgets the
//! sign of the point, so adding two points needs their difference. The neutral point has
//! denominator 0.

use super::montgomery::{Modulus, Residue};

/// The points ±P whose x-coordinate is x/z.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: Residue,
    pub z: Residue,
}

/// The curve with (A + 2)/4 = numerator/denominator.
pub struct Curve {
    modulus: Modulus,
    numerator: Residue,
    denominator: Residue,
}

impl Curve {
    /// Suyama's curve for `sigma`, and a point on it. Modulo any prime its number of points is a
    /// multiple of 12, which leaves less to chance.
    pub fn suyama(m: &Modulus, sigma: Residue) -> (Self, Point) {
        let cube = |a: Residue| m.mul(m.square(a), a);
        let u = m.mul_sub(sigma, sigma, m.times(m.one(), 5));
        let v = m.times(sigma, 4);
        let point = Point { x: cube(u), z: cube(v) };
        let curve = Self {
            modulus: *m,
            numerator: m.mul(cube(m.sub(v, u)), m.add(m.times(u, 3), v)),
            denominator: m.mul(m.times(point.x, 4), m.times(v, 4)),
        };
        (curve, point)
    }

    #[inline(always)]
    pub fn double(&self, p: Point) -> Point {
        let m = &self.modulus;
        let plus = m.square(m.add(p.x, p.z));
        let minus = m.square(m.sub(p.x, p.z));
        let four_xz = m.sub(plus, minus);
        let scaled = m.mul(minus, self.denominator);
        Point {
            x: m.mul(plus, scaled),
            z: m.mul(four_xz, m.add(scaled, m.mul(four_xz, self.numerator))),
        }
    }

    /// P + Q, given P - Q.
    #[inline(always)]
    pub fn add(&self, p: Point, q: Point, difference: Point) -> Point {
        let m = &self.modulus;
        let left = m.mul(m.sub(p.x, p.z), m.add(q.x, q.z));
        let right = m.mul(m.add(p.x, p.z), m.sub(q.x, q.z));
        Point {
            x: m.mul(difference.z, m.square(m.add(left, right))),
            z: m.mul(difference.x, m.square(m.sub(left, right))),
        }
    }
}
