//! `buttons::min_l` beside the factoring crates, on seeded workloads. A sample is a whole workload.

use std::fmt;
use std::hint::black_box;
use std::ops::RangeInclusive;

use divan::Bencher;
use fastrand::Rng;
use num_prime::nt_funcs::{factorize64, is_prime64};

const JUDGE_MAX: u64 = 100_000_000;

struct Workload {
    name: &'static str,
    /// Large enough that the branch predictor cannot learn the inputs.
    size: usize,
    draw: fn(&mut Rng) -> u64,
}

const SMALL: [Workload; 3] = [
    Workload { name: "small_uniform", size: 100_000, draw: |r| r.u64(3..=JUDGE_MAX) },
    Workload { name: "small_primes", size: 10_000, draw: |r| prime(r, 99_000_000..=JUDGE_MAX) },
    Workload {
        name: "small_semiprimes",
        size: 10_000,
        draw: |r| {
            let p = prime(r, 5001..=10_000);
            p * prime(r, 5001..=JUDGE_MAX / p)
        },
    },
];

const LARGE: [Workload; 12] = [
    Workload { name: "u64_uniform", size: 20_000, draw: |r| r.u64(3..) },
    Workload {
        name: "u64_primes",
        size: 10_000,
        draw: |r| prime(r, u64::MAX - (1 << 40)..=u64::MAX),
    },
    Workload { name: "u64_two_primes", size: 500, draw: two_32_bit_primes },
    Workload { name: "u64_three_primes", size: 1000, draw: |r| product_of(r, &[21; 3]) },
    Workload { name: "u64_four_primes", size: 2000, draw: |r| product_of(r, &[16; 4]) },
    Workload { name: "u64_squares", size: 5000, draw: |r| prime_of(r, 32).pow(2) },
    Workload { name: "u64_cubes", size: 1000, draw: |r| prime_of(r, 21).pow(3) },
    Workload {
        name: "semiprimes_15x15_bits",
        size: 5000,
        // Above 17,000, so that the product is above 2^28 and gets a primality test.
        draw: |r| (0..2).map(|_| prime(r, 17_000..=32_767)).product(),
    },
    Workload { name: "semiprimes_18x18_bits", size: 3000, draw: |r| product_of(r, &[18, 18]) },
    Workload { name: "semiprimes_21x21_bits", size: 2000, draw: |r| product_of(r, &[21, 21]) },
    Workload { name: "semiprimes_26x26_bits", size: 1000, draw: |r| product_of(r, &[26, 26]) },
    Workload { name: "semiprimes_17x47_bits", size: 2000, draw: |r| product_of(r, &[17, 47]) },
];

fn prime(random: &mut Rng, range: RangeInclusive<u64>) -> u64 {
    std::iter::repeat_with(|| random.u64(range.clone())).find(|&n| is_prime64(n)).unwrap()
}

fn prime_of(random: &mut Rng, bits: u32) -> u64 {
    prime(random, 1 << (bits - 1)..=(1 << bits) - 1)
}

/// A product of random primes with these bit lengths.
fn product_of(random: &mut Rng, bits: &[u32]) -> u64 {
    bits.iter().map(|&bits| prime_of(random, bits)).product()
}

fn two_32_bit_primes(random: &mut Rng) -> u64 {
    product_of(random, &[32, 32])
}

/// A workload and one contender. Sorted by name, the contenders on a workload run back to back.
#[derive(Clone, Copy)]
struct Contest(&'static Workload, Contender);

type Contender = (&'static str, fn(u64) -> u64);

const CONTENDERS: [Contender; 4] = [
    ("number_games", min_l),
    ("machine_factor", |k| min_l_by(k, by_machine_factor)),
    ("num_prime", |k| min_l_by(k, |n| factorize64(n).into_keys().next().unwrap())),
    ("trial_division", |k| min_l_by(k, by_trial_division)),
];

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(workload, (contender, _)) = self;
        write!(f, "{}/{contender}", workload.name)
    }
}

fn contests() -> impl Iterator<Item = Contest> {
    let all = |workloads: &'static [Workload], contenders: &'static [Contender]| {
        workloads.iter().flat_map(move |w| contenders.iter().map(move |&c| Contest(w, c)))
    };
    // Trial division would take seconds on one large input.
    all(&SMALL, &CONTENDERS).chain(all(&LARGE, &CONTENDERS[..3]))
}

fn min_l(k: u64) -> u64 {
    number_games::buttons::min_l(k).unwrap()
}

/// Gives a peer the shortcuts that `min_l` has.
fn min_l_by(k: u64, least_prime_factor: impl Fn(u64) -> u64) -> u64 {
    match k {
        _ if k % 3 == 0 => 2,
        _ if k % 4 == 0 => 3,
        _ => least_prime_factor(k >> k.trailing_zeros()) - 1,
    }
}

fn by_machine_factor(n: u64) -> u64 {
    let found = machine_factor::factorize(n);
    *found.factors[..found.len].iter().min().unwrap()
}

fn by_trial_division(n: u64) -> u64 {
    let n = n as u32; // Dividing 32 bits is the quicker, and enough here.
    (5..).step_by(2).take_while(|d| d * d <= n).find(|d| n % d == 0).unwrap_or(n).into()
}

#[divan::bench(args = contests(), sample_count = 1000, sample_size = 1, max_time = 2.5)]
fn workloads(bencher: Bencher, Contest(workload, (_, solve)): Contest) {
    let mut random = Rng::with_seed(2368);
    let inputs: Vec<u64> = (0..workload.size).map(|_| (workload.draw)(&mut random)).collect();
    for &k in &inputs {
        assert_eq!(solve(k), min_l(k), "K = {k}");
    }
    let solve_all = || black_box(&inputs).iter().fold(0, |all, &k| all ^ solve(k));
    bencher.counter(inputs.len()).bench(solve_all);
}

/// A sample is one call, so the columns give the median and the slowest of 20,000 inputs.
#[divan::bench(sample_count = 20_000, sample_size = 1)]
fn tail_of_two_primes(bencher: Bencher) {
    let mut random = Rng::with_seed(1023);
    bencher.with_inputs(|| two_32_bit_primes(&mut random)).bench_local_values(min_l);
}

fn main() {
    divan::main();
}
