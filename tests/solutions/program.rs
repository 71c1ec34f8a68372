//! A solution from the catalogue as a judge program: `program NAME [FAULT]`. The tests of `stress`
//! compile it with rustc. The faults are those that only a whole program can have.

#[allow(dead_code)]
mod catalogue;

use std::{env, fs, io, process, thread};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let solution = catalogue::SOLUTIONS.iter().find(|found| found.name == arguments[1]).unwrap();
    let fault = arguments.get(2).map_or("", String::as_str);
    let mut cases: Vec<u64> = io::stdin().lines().map(|line| line.unwrap().parse().unwrap()).collect();
    let names = match solution.problem {
        "divisor-game" => ["Brus", "John"].as_slice(),
        "deleting-divisors" => &["Bob", "Alice"],
        "counter-game" => &["Richard", "Louise"],
        _ => &[],
    };
    if matches!(solution.problem, "deleting-divisors" | "counter-game") {
        assert_eq!(cases.remove(0), cases.len() as u64);
    }
    let (mut output, mut previous) = (String::new(), 0);
    for (index, &n) in cases.iter().enumerate() {
        let mut value = (solution.solve)(n);
        match fault {
            "count-not-reset" => value ^= previous,
            "cache-forgets" if cases[..index].contains(&n) => value = 0,
            "cache-by-remainder" => {
                value = (solution.solve)(*cases.iter().find(|&m| m % 1_000_003 == n % 1_000_003).unwrap());
            }
            "room-for-5000" if index == 5000 => process::exit(3),
            "hangs" if n >= 77 => loop {
                thread::park();
            },
            "floods" if n == 77 => loop {
                println!("{n:1000}");
            },
            "exits-1" if n == 77 => {
                eprintln!("gave up at {n}");
                process::exit(1);
            }
            _ => {}
        }
        previous = value;
        output += &names.get(value as usize).map_or(value.to_string(), |name| name.to_string());
        output += if fault == "untidy" { " \r\n\r\n" } else { "\n" };
    }
    match fault {
        "output-path" => {
            let path = env::var("OUTPUT_PATH").unwrap();
            fs::write(&path, "").unwrap();
            print!("{}", "a debugging note\n".repeat(50_000));
            fs::write(&path, output).unwrap();
        }
        "lower-case" => print!("{}", output.to_lowercase()),
        "extra-token" => println!("{output}done"),
        "no-separator" => print!("{}", output.replace('\n', "")),
        "noisy" => {
            eprint!("{}", "a debugging note\n".repeat(50_000));
            print!("{output}");
        }
        _ => print!("{output}"),
    }
}
