//! The judge programs' main loop: arguments, I/O and exit codes.

use std::io::{self, ErrorKind, Read, Write};
use std::{env, process};

use super::cases::{Cases, Solve};
use super::encoding::Decoder;
use super::input_error::InputError;
use super::problems::{Format, Game, Problem};
use super::scanner::Scanner;

/// The most bytes to take in one read.
const READ_BYTES: usize = 1 << 16;

/// Reads standard input in `format`, prints what `solve` gives for each number, and exits.
///
/// `format` must be `problem.format`. Each program spells it out, so that its short source shows what
/// it reads.
pub fn run(problem: &Problem, format: Format, solve: impl Solve) -> ! {
    // Errors on stderr are dropped, since there is nowhere left to report them.
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let result = if arguments.is_empty() {
        answer_all(format, solve, &mut io::stdin(), &mut io::stdout())
    } else if arguments.iter().all(|argument| argument == "--help" || argument == "-h") {
        write_and_flush(usage(problem, format).as_bytes(), &mut io::stdout())
    } else {
        let _ = io::stderr().write_all(usage(problem, format).as_bytes());
        process::exit(2)
    };
    let exit_code = match result {
        Ok(()) => 0,
        Err(InputError::Write { cause }) if cause.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            let _ = writeln!(io::stderr(), "{}: {error}", problem.name);
            match error {
                InputError::ExtraInput { .. } => 0,
                _ => 1,
            }
        }
    };
    process::exit(exit_code)
}

/// Answers every case of `input`. The answers so far are written before each read.
///
/// # Errors
///
/// The first [`InputError`], once the answers before it are written.
pub fn answer_all(
    format: Format,
    solve: impl Solve,
    input: &mut dyn Read,
    output: &mut dyn Write,
) -> Result<(), InputError> {
    let mut buffer = vec![0; READ_BYTES];
    let mut decoder = Decoder::default();
    let mut scanner = Scanner::new();
    let mut cases = Cases::new(format, solve);
    loop {
        let length = match input.read(&mut buffer) {
            Ok(length) => length,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            Err(cause) => return Err(InputError::Read { cause }),
        };
        let at_end = length == 0;
        let text = decoder.decode(&buffer[..length]);
        let mut result = scanner.scan(text, &mut cases);
        if at_end && result.is_ok() {
            result = scanner.finish(&mut cases);
        }
        write_and_flush(&cases.output, output)?;
        cases.output.clear();
        if at_end || result.is_err() {
            return result;
        }
    }
}

fn write_and_flush(bytes: &[u8], output: &mut dyn Write) -> Result<(), InputError> {
    let result = output.write_all(bytes).and_then(|()| output.flush());
    result.map_err(|cause| InputError::Write { cause })
}

fn usage(problem: &Problem, format: Format) -> String {
    let Problem { name, title, players: [first, second], .. } = problem;
    let reads = match format {
        Format::CountThenNumbers => "a count, then that many numbers",
        Format::OneNumberALine => "one number a line",
    };
    let prints = match problem.game {
        Game::Buttons => "the least L with which the second player wins, or 0 if none".into(),
        _ => format!("the winner: {first}, who starts, or {second}"),
    };
    format!("Usage: {name} < INPUT\n\n{title}.\nReads {reads}.\nFor each, prints {prints}.\n")
}
