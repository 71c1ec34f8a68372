//! Running real processes.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

pub const PROGRAMS: [&str; 4] = ["divisor-game", "deleting-divisors", "buttons", "counter-game"];

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

pub fn program(name: &str) -> Command {
    Command::new(match name {
        "divisor-game" => env!("CARGO_BIN_EXE_divisor-game"),
        "deleting-divisors" => env!("CARGO_BIN_EXE_deleting-divisors"),
        "buttons" => env!("CARGO_BIN_EXE_buttons"),
        "counter-game" => env!("CARGO_BIN_EXE_counter-game"),
        _ => panic!("no program is called {name}"),
    })
}

pub fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The write fails if the program rightly stops early.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}
