//! Why a program stops before the end of its input.

use std::io;

use crate::Error;

/// Bad input, or a failed read or write. Each message is one line.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("line {line}: found \"{token}\", expected a whole number below 2^64, in digits only")]
    NotANumber { line: u64, token: String },
    #[error("line {line}: found \"{start}...\", expected a number of at most {limit} bytes")]
    LongToken { line: u64, start: String, limit: usize },
    #[error("line {line}: found \"{token}\" after a number, expected one number a line")]
    SecondNumber { line: u64, token: String },
    #[error("line {line}: found \"{token}\": {rule}")]
    InvalidNumber { line: u64, token: String, rule: Error },
    #[error("line {line}: the input is empty: found 0 numbers, expected at least 1")]
    Empty { line: u64 },
    #[error(
        "line {line}: the input ends after {found} of the {count} numbers that its count gives"
    )]
    TooFew { line: u64, found: u64, count: u64 },
    /// Only a warning, so that a judge's untidy file still passes.
    #[error("line {line}: warning: ignoring the rest of the input, since the count is {count}")]
    ExtraInput { line: u64, count: u64 },
    #[error("cannot read the input: {cause}")]
    Read { cause: io::Error },
    #[error("cannot write the output: {cause}")]
    Write { cause: io::Error },
}
