//! Printing results and warnings.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Writes `text` to stdout. Unlike `print!`, it does not panic on a closed pipe or a full disk.
pub fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        // The reader, such as `head`, has seen all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

/// Writes a line to stderr, after a label such as `warning`.
pub fn print_to_stderr(label: &str, text: &str) {
    // If stderr cannot be written, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{label}: {text}");
}

/// A count with its noun, such as `1 run` or `2 runs`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `path` as one word of a command that the user can paste.
pub fn quoted_for_shell(path: &Path) -> String {
    shlex::try_quote(&path.to_string_lossy()).expect("an argument has no NUL byte").into()
}
