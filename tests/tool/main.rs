//! The `number-games` tool, as a real process.

#[cfg(target_os = "linux")] // Like `crash_site`.
mod bad_accesses;
mod build_errors;
mod bundle;
mod cases;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod compiler_limits;
#[cfg(target_os = "linux")] // The sanitizers' words differ between systems.
mod crash_site;
mod dialects;
mod explain;
mod hints;
#[cfg(target_os = "linux")] // Containers are checked only with GCC's library.
mod indexes;
#[path = "../solutions/sources/judge_habits.rs"]
#[allow(dead_code)] // Like `program`.
mod judge_habits;
#[cfg(unix)]
mod memory;
#[cfg(all(unix, target_pointer_width = "64"))] // Elsewhere `long` has 32 bits already.
mod narrowing;
#[path = "../solutions/program.rs"]
#[allow(dead_code)] // It runs in another process, and is a module here for rustfmt and clippy.
mod program;
#[path = "../solutions/sources/recurses.rs"]
#[allow(dead_code)] // Like `program`.
mod recurses;
#[cfg(target_os = "linux")]
mod sanitized;
#[cfg(unix)]
mod scripts;
#[cfg(target_os = "linux")] // Like `crash_site`.
mod search_after_a_pass;
#[cfg(unix)]
mod setup;
mod source_files;
mod stress;
mod stress_file;
mod topcoder;
#[path = "../../src/bin/number-games/stress/usage.rs"]
#[allow(dead_code)] // It is here for its own tests.
mod usage;
mod warnings;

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
#[case("explain counter-game 0e20", "n is 0")]
#[case("explain buttons -5", "invalid value '-5'")]
#[case("explain buttons 18446744073709551616", "too large")]
#[case("cases buttons --out unused --max 2", "start at 3")]
#[case("cases buttons --out unused --answer-ext in", "ending of the input files")]
#[case("cases buttons --out unused --answer-ext ../x", "expected a file ending")]
#[case("cases buttons --out unused --count 0", "at least 1")]
#[case("stress buttons --max 1e20 -- true", "below 2^64")]
#[case("stress buttons", "<COMMAND>")]
#[case("stress counter-game --max 0 -- true", "start at 1")]
#[case("stress buttons --timeout 0 -- true", "positive number")]
#[case("stress buttons --timeout NaN -- true", "positive number")]
#[case("stress buttons -- no-such-program", "cannot start no-such-program")]
#[case("stress buttons -- src/lib.rs", "number-games stress buttons src/lib.rs)")]
#[case("stress buttons -- ./main.cpp", "number-games stress buttons ./main.cpp)")]
#[case("stress buttons Cargo.toml", "number-games stress buttons -- COMMAND")]
#[case("stress buttons src", "src is a folder")]
#[case("stress buttons python3 main.py", "put `--` before a command")]
#[case("stress buttons missing.rs", "cannot read missing.rs")]
#[case("stress buttons src/lib.rs -- true", "cannot be used with")]
#[case("stress buttons --runs 0 -- true", "at least 1")]
#[case("stress buttons --jobs 0 -- true", "at least 1")]
#[case("stress buttons --memory-limit 0 -- true", "at least 1")]
#[case("explain buttons 2.55e1", "no fraction")]
#[case("explain buttons 1.000", "expected a whole number")]
#[case("explain buttons 1e-1", "expected a whole number")]
#[case("explain buttons _1", "expected a whole number")]
#[case("explain buttons 1e99999999999", "too large")]
#[case("explain buttons 1.8446744073709551616e19", "too large")]
#[case("stress buttons -- Cargo.toml", "write ./Cargo.toml")]
fn a_job_that_cannot_be_done_is_exit_2(#[case] arguments: &str, #[case] message: &str) {
    let ran = finish(&mut tool(arguments));
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.contains(message), "{}", ran.stderr);
}
