//! Solutions as people write them, right and wrong. Each wrong one has the least input that it
//! fails on, worked out from its mistake.

pub struct Solution {
    pub name: &'static str,
    pub problem: &'static str,
    /// The largest input that it is meant for.
    pub max: u64,
    pub fails_at: Option<u64>,
    /// The least limit for Buttons. Otherwise 1 if the first player wins, and 0 if not.
    pub solve: fn(u64) -> u64,
}

impl Solution {
    /// The cases of an input file.
    pub fn cases(&self, input: &str) -> Vec<u64> {
        let mut cases: Vec<u64> = input.lines().map(|line| line.parse().unwrap()).collect();
        if matches!(self.problem, "deleting-divisors" | "counter-game") {
            assert_eq!(cases.remove(0), cases.len() as u64);
        }
        cases
    }

    /// What the judge wants printed for a value of `solve`.
    pub fn line(&self, value: u64) -> String {
        match self.problem {
            "divisor-game" => ["Brus", "John"][value as usize].into(),
            "deleting-divisors" => ["Bob", "Alice"][value as usize].into(),
            "counter-game" => ["Richard", "Louise"][value as usize].into(),
            _ => value.to_string(),
        }
    }
}

/// A problem and a largest input.
type Setting = (&'static str, u64);

const DIV_TWO: Setting = ("divisor-game", 1000);
const DIV_ONE: Setting = ("divisor-game", 1_000_000_000_000_000_000);
const DELETING: Setting = ("deleting-divisors", 1_000_000_000);
const BUTTONS: Setting = ("buttons", 100_000_000);
const BIG_BUTTONS: Setting = ("buttons", 1_000_000_000_000);
const COUNTER: Setting = ("counter-game", u64::MAX);

const fn right(name: &'static str, (problem, max): Setting, solve: fn(u64) -> u64) -> Solution {
    Solution { name, problem, max, fails_at: None, solve }
}

const fn wrong(name: &'static str, setting: Setting, at: u64, solve: fn(u64) -> u64) -> Solution {
    Solution { fails_at: Some(at), ..right(name, setting, solve) }
}

pub const SOLUTIONS: &[Solution] = &[
    right("table", DIV_TWO, |n| divisor_table(n, |n| n)),
    right("odd-powers", DELETING, |n| divisor(n, is_odd_power)),
    right("trial-division", BUTTONS, least_limit),
    right("simulation", COUNTER, |n| counter(n, |n| 1 << n.ilog2())),
    wrong("half-left-out", DIV_TWO, 4, |n| divisor_table(n, |n| n / 2)),
    wrong("array-one-short", DIV_TWO, 1000, |n| vec![divisor(n, is_odd_power); 1000][n as usize]),
    wrong("evens-win", DELETING, 8, |n| divisor(n, |n| n == 2)),
    wrong("all-powers-lose", DELETING, 4, |n| divisor(n, u64::is_power_of_two)),
    wrong("powers-listed-by-hand", DELETING, 2048, |n| {
        divisor(n, |n| [2, 8, 32, 128, 512].contains(&n))
    }),
    wrong("twos-alone-counted", DELETING, 6, |n| divisor(n, |n| n.trailing_zeros() % 2 == 1)),
    // 2^25 + 2 is the first even number that an f32 rounds to an odd power of two.
    wrong("read-as-f32", DELETING, (1 << 25) + 2, |n| {
        divisor(n, |n| is_odd_power(n as f32 as u64))
    }),
    wrong("read-as-f64", DIV_ONE, (1 << 55) - 2, |n| divisor(n, |n| is_odd_power(n as f64 as u64))),
    wrong("mask-of-32-bits", DIV_ONE, 1 << 33, |n| {
        divisor(n, |n| is_odd_power(n) && n & 0xAAAA_AAAA != 0)
    }),
    wrong("shift-of-an-int", DIV_ONE, 1 << 31, |n| divisor(n, |n| n < 1 << 31 && is_odd_power(n))),
    wrong("memo-of-a-million", DELETING, 1_000_002, |n| {
        divisor(n, |n| n > 1_000_000 || is_odd_power(n))
    }),
    wrong("divisor-two", BUTTONS, 4, |k| (2..).find(|d| k % d == 0).unwrap() - 1),
    wrong("stops-at-the-root", BUTTONS, 6, |k| search(k, |d| d * d <= k).unwrap_or(k) - 1),
    wrong("root-skipped", BUTTONS, 9, |k| or_cofactor(k, search(k, |d| d * d < k))),
    wrong("odd-divisors-only", BUTTONS, 16, |k| {
        or_cofactor(k, (3..=k.isqrt()).step_by(2).find(|d| k % d == 0))
    }),
    wrong("divisors-to-1000", BUTTONS, 1009 * 1009, |k| {
        or_cofactor(k, search(k, |d| d * d <= k && d <= 1000))
    }),
    wrong("table-one-prime-short", BUTTONS, 9973 * 9973, |k| {
        or_cofactor(k, search(k, |d| d * d <= k && d < 9973))
    }),
    wrong("answer-in-16-bits", BUTTONS, 65_537, |k| least_limit(k) as u16 as u64),
    // 73513440 has 768 divisors, and no smaller number has more than 720.
    wrong("room-for-720-divisors", BUTTONS, 73_513_440, |k| {
        let count = (1..=k.isqrt()).filter(|d| k % d == 0).map(|d| if d * d == k { 1 } else { 2 });
        [least_limit(k); 720][count.sum::<usize>() - 1]
    }),
    wrong("fermat", BUTTONS, 341, |k| unless_prime(k, power(2, k - 1, k) == 1)),
    wrong("fermat-thrice", BUTTONS, 1729, |k| {
        unless_prime(k, [2, 3, 5].iter().all(|&a| power(a, k - 1, k) == 1))
    }),
    wrong("one-base", BUTTONS, 2047, |k| unless_prime(k, miller_rabin(k, &[2]))),
    wrong("bases-31-and-73", BUTTONS, 9_080_191, |k| unless_prime(k, miller_rabin(k, &[31, 73]))),
    wrong("small-primes-then-one-base", BUTTONS, 127 * 337, |k| {
        unless_prime(k, (2..100).all(|d| k % d != 0) && miller_rabin(k, &[2]))
    }),
    wrong("small-primes-then-two-bases", BUTTONS, 953 * 2381, |k| {
        unless_prime(k, (2..100).all(|d| k % d != 0) && miller_rabin(k, &[2, 7]))
    }),
    wrong("three-bases", BUTTONS, 25_326_001, |k| unless_prime(k, miller_rabin(k, &[2, 3, 5]))),
    wrong("bases-for-32-bits", BIG_BUTTONS, 4_759_123_141, |k| {
        unless_prime(k, miller_rabin(k, &[2, 7, 61]))
    }),
    wrong("divisor-in-16-bits", BIG_BUTTONS, 65_537 * 65_537, |k| {
        or_cofactor(k, search(k, |d| d * d <= k && d < 1 << 16))
    }),
    wrong("one-is-a-win", COUNTER, 1, |n| if n == 1 { 1 } else { counter(n, |n| 1 << n.ilog2()) }),
    wrong("ones-of-n", COUNTER, 1, |n| u64::from(n.count_ones() % 2)),
    wrong("popcount-of-32-bits", COUNTER, (1 << 32) + 1, |n| {
        u64::from(((n - 1) as u32).count_ones() % 2)
    }),
    wrong("signed-parse", COUNTER, 1 << 63, |n| {
        u64::from((n.to_string().parse::<i64>().unwrap() - 1).count_ones() % 2)
    }),
    // An f64 first rounds 2^53 + 1, but there the winner happens to stay the same.
    wrong("javascript-number", COUNTER, (1 << 53) + 3, |n| {
        u64::from((n as f64 as u64 - 1).count_ones() % 2)
    }),
    wrong("float-logarithm", COUNTER, (1 << 49) - 1, |n| {
        counter(n, |n| 1 << (n as f64).log2() as u32)
    }),
];

fn is_odd_power(n: u64) -> bool {
    n.is_power_of_two() && n.ilog2() % 2 == 1
}

fn divisor(n: u64, even_loses: fn(u64) -> bool) -> u64 {
    u64::from(n % 2 == 0 && !even_loses(n))
}

fn divisor_table(n: u64, divisors_end: fn(usize) -> usize) -> u64 {
    let mut wins = vec![false; n as usize + 1];
    for n in 2..wins.len() {
        wins[n] = (2..divisors_end(n)).any(|d| n % d == 0 && !wins[n - d]);
    }
    wins[n as usize].into()
}

fn counter(mut n: u64, highest_bit: fn(u64) -> u64) -> u64 {
    let mut moves = 0;
    while n > 1 {
        n = if n.is_power_of_two() { n / 2 } else { n.checked_sub(highest_bit(n)).unwrap() };
        moves += 1;
    }
    moves % 2
}

fn search(k: u64, goes_on: impl Fn(u64) -> bool) -> Option<u64> {
    (3..).take_while(|&d| goes_on(d)).find(|d| k % d == 0)
}

fn or_cofactor(k: u64, divisor: Option<u64>) -> u64 {
    divisor.unwrap_or(if k % 2 == 0 && k > 4 { k / 2 } else { k }) - 1
}

fn least_limit(k: u64) -> u64 {
    or_cofactor(k, search(k, |d| d * d <= k))
}

fn unless_prime(k: u64, seems_prime: bool) -> u64 {
    if seems_prime {
        k - 1
    } else {
        least_limit(k)
    }
}

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    let mul = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64;
    (0..64).rev().fold(1, |x, bit| mul(mul(x, x), if exponent >> bit & 1 == 1 { base } else { 1 }))
}

fn miller_rabin(n: u64, bases: &[u64]) -> bool {
    let twos = (n - 1).trailing_zeros();
    let meets_minus_one = |base| (1..=twos).any(|shift| power(base, (n - 1) >> shift, n) == n - 1);
    n % 2 == 1
        && bases.iter().all(|&base| power(base, (n - 1) >> twos, n) == 1 || meets_minus_one(base))
}
