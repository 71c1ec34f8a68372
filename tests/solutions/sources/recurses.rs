// buttons. The search never ends for a prime.
fn least(k: u64, d: u64) -> u64 {
    if d < k && k % d == 0 {
        d
    } else {
        std::hint::black_box(least(k, d + 1))
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", least(line.trim().parse().unwrap(), 3) - 1);
}
