//! The first stage of the elliptic curve method, by Lucas chains (Montgomery, "Evaluating
//! recurrences of form X(m+n) = f(X(m), X(n), X(m-n)) via Lucas chains", 1983). They take about 1.5
//! curve operations a bit, where the binary ladder takes 2.
//!
//! Invariant: a chain holds a·P, b·P and their difference, which is what adding them needs. It
//! starts at (2, 1), and a step goes to (a + b, a) or to (a + b, b). That is Euclid's algorithm
//! backwards, so the compiler finds the chains for a prime p by running Euclid from each (p, r).

use core::mem;

use super::curve::{Curve, Point};

/// How many prime powers there are up to 173.
pub const MAX_POWERS: usize = 54;

/// For each prime power 2, 3, 4, 5, 7, 8, 9, 11 and so on, the shortest chain for its prime. From
/// the lowest bit up, 1 is a step that keeps a and 0 is one that keeps b. The top 1 marks the end.
const CHAINS: [u32; MAX_POWERS] = chains();

/// `point` times the least common multiple of the first `powers` prime powers.
pub fn multiply(curve: &Curve, mut point: Point, powers: usize) -> Point {
    for &chain in &CHAINS[..powers] {
        let (mut a, mut b, mut difference) = (curve.double(point), point, point);
        let mut steps = chain;
        while steps > 1 {
            let sum = curve.add(a, b, difference);
            difference = if steps & 1 == 1 { mem::replace(&mut b, a) } else { a };
            a = sum;
            steps >>= 1;
        }
        point = a;
    }
    point
}

const fn chains() -> [u32; MAX_POWERS] {
    let mut chains = [0; MAX_POWERS];
    let (mut found, mut n) = (0, 2);
    while found < MAX_POWERS {
        let (mut prime, mut rest) = (2, n);
        while n % prime != 0 {
            prime += 1;
        }
        while rest % prime == 0 {
            rest /= prime;
        }
        if rest == 1 {
            chains[found] = shortest_chain(prime);
            found += 1;
        }
        n += 1;
    }
    chains
}

const fn shortest_chain(prime: u32) -> u32 {
    let (mut shortest, mut r) = (u32::MAX, 1);
    while r < prime {
        let (mut a, mut b, mut chain) = (prime, r, 1);
        while a > 2 && chain < shortest / 2 {
            let (kept, other) = (b, a - b);
            chain = 2 * chain + (kept > other) as u32;
            a = if kept > other { kept } else { other };
            b = kept + other - a;
        }
        if a == 2 {
            shortest = chain;
        }
        r += 1;
    }
    shortest
}
