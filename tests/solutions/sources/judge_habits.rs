//! Right, if built as judges do: it needs ONLINE_JUDGE, edition 2021, no debug checks and a deep
//! stack.
#![allow(unexpected_cfgs)]

fn main() {
    if !cfg!(ONLINE_JUDGE) || cfg!(debug_assertions) {
        std::process::exit(1);
    }
    std::hint::black_box(&mut [0u8; 50_000_000]);
    std::fs::write("litter.txt", "note").unwrap();
    let k: i64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", u64::try_from((3..).find(|d| k % d == 0).unwrap() - 1).unwrap());
}
