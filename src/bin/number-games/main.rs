//! The `number-games` tool: submit the programs, test other solutions, and explain answers.

#![forbid(unsafe_code)]

mod bundle;
mod cases;
mod explain;
mod files;
mod number;
mod selection;
mod signals;
mod stress;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

/// Submit, test and understand solutions to three games on one number
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit codes: 0 success, 1 the solution failed, 2 could not do the job."
)]
enum Subcommand {
    /// Print a program as one Rust file that a judge can compile
    Bundle(bundle::Arguments),
    /// Give the answer for a number, the reason, and the first moves of best play
    Explain(explain::Arguments),
    /// Write test files for other tools, such as `oj test`
    Cases(cases::Arguments),
    /// Run a source file or a command, and search for the smallest input that it fails on
    Stress(stress::Arguments),
}

fn main() -> ExitCode {
    let result = match Subcommand::parse() {
        Subcommand::Bundle(arguments) => bundle::run(&arguments),
        Subcommand::Explain(arguments) => explain::run(&arguments),
        Subcommand::Cases(arguments) => cases::run(&arguments),
        Subcommand::Stress(arguments) => stress::run(&arguments),
    };
    let code = result.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "number-games: {error:#}");
        ExitCode::from(2)
    });
    signals::obey();
    code
}

/// Unlike `print!`, this does not panic when the reader has closed the pipe or the disk is full.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "warning: {text}");
}

/// "1 case" or "2 cases".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
