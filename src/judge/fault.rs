//! Why a program stops before the end of its input.

use std::{ascii, io, str};

use crate::Error;

/// A reason to stop, as one line of text.
#[allow(missing_docs)] // Each message says it.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("line {line}: found \"{token}\", expected a whole number below 2^64, in digits only")]
    NotANumber { line: u64, token: String },
    #[error("line {line}: found \"{start}...\", expected a number of at most {limit} bytes")]
    LongToken { line: u64, start: String, limit: usize },
    #[error("line {line}: found \"{token}\" after a number, expected one number a line")]
    SecondNumber { line: u64, token: String },
    #[error("line {line}: found \"{token}\": {rule}")]
    NoPosition { line: u64, token: String, rule: Error },
    #[error("line {line}: the input is empty: found 0 numbers, expected at least 1")]
    Empty { line: u64 },
    #[error(
        "line {line}: the input ends after {found} of the {count} numbers that its count gives"
    )]
    TooFew { line: u64, found: u64, count: u64 },
    /// Only a warning, so that a judge's untidy file still passes.
    #[error("line {line}: warning: ignoring the rest of the input, since the count is {count}")]
    Surplus { line: u64, count: u64 },
    #[error("cannot read the input: {cause}")]
    Read { cause: io::Error },
    #[error("cannot write the output: {cause}")]
    Write { cause: io::Error },
}

/// A token made safe to print: stray bytes, controls and the common invisible characters become
/// escapes. `escape_debug` would do, but its output differs between compilers.
pub fn escape(token: &[u8]) -> String {
    let show = |c: char| if is_unseen(c) { c.escape_unicode().to_string() } else { c.to_string() };
    match str::from_utf8(token) {
        Ok(text) => text.chars().map(show).collect(),
        Err(_) => token.iter().map(|&byte| ascii::escape_default(byte).to_string()).collect(),
    }
}

fn is_unseen(symbol: char) -> bool {
    match u32::from(symbol) {
        0xAD | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0xFEFF => true,
        _ => symbol.is_control() || symbol.is_whitespace(),
    }
}
