//! A fault in these modules would not make `min_l` wrong, only slow, since rho would take over.

use num_prime::nt_funcs::is_prime64;

use super::*;
use crate::factor::montgomery::{Residue, ZERO};

fn primes_from(start: u64) -> impl Iterator<Item = u64> {
    (start..).filter(|&n| is_prime64(n))
}

/// Counts the points modulo p of the equivalent curve v² = u³ + 2(1 + d)u² + (1 - d)²u.
fn curve_order(Point { x, y }: Point, p: u64) -> usize {
    let [xn, xd, yn, yd] = [x.0, x.1, y.0, y.1].map(|part| part.0.pow(2) % p);
    let d = (0..p).find(|d| (xd * yd + d * xn * yn) % p == (xn * yd + yn * xd) % p).unwrap();
    let mut roots = vec![0; p as usize];
    (0..p).for_each(|v| roots[(v * v % p) as usize] += 1);
    let cubic = |u: u64| u * (u * u + 2 * (1 + d) * u + (p + 1 - d).pow(2)) % p;
    1 + (0..p).map(|u| roots[cubic(u) as usize]).sum::<usize>()
}

#[test]
fn curve_orders_are_multiples_of_12_or_16_and_past_the_table_of_8() {
    for k in 0..MAX_CURVES {
        let order = |p| curve_order(curves::point(0, k), p);
        let divides = |factor| primes_from(9000).take(6).all(|p| order(p) % factor == 0);
        assert!(if k < 20 { divides(12) || divides(16) } else { divides(8) }, "curve {k}");
    }
}

#[test]
fn every_number_to_the_stage_one_bound_divides_the_product_of_the_multipliers() {
    for (effort, bound) in EFFORTS.iter().zip([13, 31, 83, 151]) {
        let remainder = |q: u64| effort.multipliers.iter().fold(1, |product, k| product * k % q);
        assert_eq!((2..=bound).find(|&q| remainder(q) != 0), None);
    }
}

/// With d = 0 the curve is the unit circle, which has p - 1 points modulo a prime p = 4k + 1.
#[test]
fn stage_two_finds_exactly_the_prime_orders_below_its_bound() {
    let on_circle = Point { x: (Residue(3), Residue(5)), y: (Residue(4), Residue(5)) };
    for (effort, bound) in EFFORTS.iter().zip([720, 1920, 4320, 7680]) {
        for order in primes_from(7).take_while(|&order| order < bound + 100) {
            let p = (1 << 40..).map(|k| 4 * k * order + 1).find(|&p| is_prime64(p)).unwrap();
            let m = Modulus::new(p);
            let point = on_circle.times(&m, (p - 1) / order);
            let products = stage_two::search(&m, point, effort.babies, effort.giants);
            assert_eq!(products.contains(&ZERO), order < bound, "order {order}");
        }
    }
}

#[test]
fn few_curves_split_a_product_of_two_32_bit_primes() {
    let primes: Vec<u64> = primes_from(3 << 30).take(200).collect();
    let curves_needed = |pair: &[u64]| {
        let m = Modulus::new(pair[0] * pair[1]);
        let splits = |k| pair.contains(&try_curve(&m, curves::point(m.n(), k), &EFFORTS[3]));
        1 + (0..MAX_CURVES).position(splits).unwrap()
    };
    let mean = primes.chunks(2).map(curves_needed).sum::<usize>() / 100;
    assert!(mean < 8, "{mean} curves");
}
