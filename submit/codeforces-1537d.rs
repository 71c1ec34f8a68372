// Codeforces 1537D, Deleting Divisors.
//
// An odd n loses: every move leaves an even number that is not a power of two.
// Such a number wins: subtracting its odd part leaves an odd number again.
// So from a power of two both players can only halve, and whoever faces 2 loses.

use std::io::{self, Read};

fn alice_wins(n: i32) -> bool {
    let is_odd_power_of_two = n.count_ones() == 1 && n.trailing_zeros() % 2 == 1;
    n % 2 == 0 && !is_odd_power_of_two
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split(|c: char| !c.is_numeric()).filter_map(|word| word.parse().ok());
    let count = numbers.next().unwrap();
    let mut output = String::new();
    for n in numbers.take(count as usize) {
        output += if alice_wins(n) { "Alice\n" } else { "Bob\n" };
    }
    print!("{}", output);
}
