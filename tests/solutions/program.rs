//! A solution from the catalogue as a judge program: `program NAME [FAULT]`. The tests of `stress`
//! compile it with rustc. The faults are those that only a whole program can have.

#[allow(dead_code)]
pub mod catalogue;

use std::{env, fs, io, process, thread};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let solution = catalogue::SOLUTIONS.iter().find(|found| found.name == arguments[1]).unwrap();
    let fault = arguments.get(2).map_or("", String::as_str);
    let cases = solution.cases(&io::read_to_string(io::stdin()).unwrap());
    let (mut output, mut previous) = (String::new(), 0);
    for (index, &n) in cases.iter().enumerate() {
        let mut value = (solution.solve)(n);
        match fault {
            "no-loop" if index == 1 => break,
            "count-not-reset" => value ^= previous,
            "cache-forgets" if cases[..index].contains(&n) => value = 0,
            "cache-by-remainder" => {
                value = (solution.solve)(
                    *cases.iter().find(|&m| m % 1_000_003 == n % 1_000_003).unwrap(),
                );
            }
            "scattered" if n > 1 << 40 && n % 1024 / 16 == 37 => {
                value ^= 1;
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
        output += &solution.line(value);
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
