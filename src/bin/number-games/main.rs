//! The `number-games` tool: submit the programs, test other solutions, and explain answers.

#![forbid(unsafe_code)]

mod bundle;
mod cases;
mod explain;
mod files;
mod number;
mod output;
mod selection;
mod signals;
mod stress;

use std::process::ExitCode;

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
        output::print_to_stderr("number-games", &format!("{error:#}"));
        ExitCode::from(2)
    });
    signals::reraise();
    code
}
