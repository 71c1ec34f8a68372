//! The judges' formats, for the four programs and the tool. Not a stable interface.
//!
//! Each read passes through `encoding` (bytes to UTF-8), `scanner` (UTF-8 to numbers and line ends)
//! and `format` (numbers to answers). All three keep their own state, so a read may end anywhere.

pub mod codeforces;
pub mod hackerrank;
pub mod timus;
pub mod topcoder;

mod digits;
mod encoding;
mod fault;
mod format;
mod problem;
mod program;
mod scanner;

pub use self::fault::Fault;
pub use self::problem::{Answer, Problem, Solve};
pub use self::program::{answer_all, run};
