//! The `number-games` tool, as a real process.

mod bundle;
mod cases;
#[path = "../common/mod.rs"]
mod common;
mod explain;
#[path = "../solutions/program.rs"]
#[allow(dead_code)] // It runs in another process, and is a module here for rustfmt and clippy.
mod program;
mod stress;

use std::process::Command;

use common::process::{run, Ran};

/// The tool, with the words of `arguments`.
fn tool(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_number-games"));
    command.args(arguments.split_whitespace());
    command
}

fn finish(command: &mut Command) -> Ran {
    run(command, b"")
}

#[rstest::rstest]
#[case("", "Usage")]
#[case("bundle nim", "divisor-game, deleting-divisors, buttons, counter-game")]
#[case("explain counter-game 0", "n is 0")]
#[case("explain buttons -5", "invalid value '-5'")]
#[case("explain buttons 18446744073709551616", "too large")]
#[case("cases buttons --out unused --max 2", "start at 3")]
#[case("cases buttons --out unused --answer-ext in", "ending of the input files")]
#[case("cases buttons --out unused --answer-ext ../x", "expected a file ending")]
#[case("stress buttons --max 1e20 -- true", "below 2^64")]
#[case("stress buttons", "<COMMAND>")]
#[case("stress counter-game --max 0 -- true", "start at 1")]
#[case("stress buttons --timeout 0 -- true", "positive number")]
#[case("stress buttons --timeout NaN -- true", "positive number")]
#[case("stress buttons -- no-such-program", "cannot start no-such-program")]
#[case("stress buttons -- Cargo.toml", "write ./Cargo.toml")]
fn a_job_that_cannot_be_done_is_exit_2(#[case] arguments: &str, #[case] message: &str) {
    let ran = finish(&mut tool(arguments));
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.contains(message), "{}", ran.stderr);
}
