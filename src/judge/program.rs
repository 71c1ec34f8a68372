//! A judge program's dealings with the system: arguments, reads, writes and the exit code.

use std::io::{self, ErrorKind, Read, Write};
use std::{env, process};

use super::encoding::Decoder;
use super::format::Format;
use super::scanner::Scanner;
use super::{Fault, Problem, Solve};

const READ_BYTES: usize = 1 << 16;

/// The whole of a judge program.
pub fn run(problem: &Problem, solve: impl Solve) -> ! {
    // Errors on stderr are dropped, since there is nowhere left to report them.
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let result = if arguments.is_empty() {
        answer_all(problem, solve, &mut io::stdin(), &mut io::stdout())
    } else if arguments.iter().all(|argument| argument == "--help" || argument == "-h") {
        send(usage(problem).as_bytes(), &mut io::stdout())
    } else {
        let _ = io::stderr().write_all(usage(problem).as_bytes());
        process::exit(2)
    };
    process::exit(match result {
        Ok(()) => 0,
        Err(Fault::Write { cause }) if cause.kind() == ErrorKind::BrokenPipe => 0,
        Err(fault) => {
            let _ = writeln!(io::stderr(), "{}: {fault}", problem.name);
            match fault {
                Fault::Surplus { .. } => 0,
                _ => 1,
            }
        }
    })
}

/// Answers every case of `input`. What each read completes is written before the next read.
///
/// # Errors
///
/// The first [`Fault`], once the answers before it are written.
pub fn answer_all(
    problem: &Problem,
    solve: impl Solve,
    input: &mut dyn Read,
    output: &mut dyn Write,
) -> Result<(), Fault> {
    let mut buffer = vec![0; READ_BYTES];
    let (mut decoder, mut scanner) = (Decoder::default(), Scanner::new());
    let mut format = Format::new(problem, solve);
    loop {
        let length = match input.read(&mut buffer) {
            Ok(length) => length,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            Err(cause) => return Err(Fault::Read { cause }),
        };
        let mut result = scanner.scan(decoder.decode(&buffer[..length]), &mut format);
        if length == 0 {
            result = result.and_then(|()| scanner.finish(&mut format));
        }
        send(&format.output, output)?;
        format.output.clear();
        if length == 0 || result.is_err() {
            return result;
        }
    }
}

fn send(bytes: &[u8], output: &mut dyn Write) -> Result<(), Fault> {
    let result = output.write_all(bytes).and_then(|()| output.flush());
    result.map_err(|cause| Fault::Write { cause })
}

fn usage(problem: &Problem) -> String {
    let Problem { name, title, prints, .. } = problem;
    let reads = match problem.max_count {
        Some(_) => "a count, then that many numbers",
        None => "one number a line",
    };
    format!("Usage: {name} < INPUT\n\n{title}.\nReads {reads}.\nFor each, prints {prints}.\n")
}
