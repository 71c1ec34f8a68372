// Timus 1023, Buttons.
//
// If L + 1 divides K, the second player tops every move up to L + 1 and wins.
// If not, the first player takes the remainder and then does the same.
// So the least L >= 2 is one less than the least divisor of K that is at least 3.

use std::io::{self, Read};

fn least_divisor_from_3(k: i32) -> i32 {
    // Above the square root, a divisor's partner is 2 or 1, or it would have been found.
    match (3..).take_while(|d| d * d <= k).find(|d| k % d == 0) {
        Some(divisor) => divisor,
        None if k % 2 == 0 && k > 4 => k / 2,
        None => k,
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let k = input.trim_matches(|c: char| !c.is_numeric()).parse().unwrap();
    println!("{}", least_divisor_from_3(k) - 1);
}
