//! The problem table, the input reader and the judge programs' main loop. Not a stable interface.
//!
//! Each read passes through `encoding` (bytes to UTF-8), `scanner` (UTF-8 to numbers and line ends)
//! and `cases` (numbers to answers). All three keep their own state, so a read may end anywhere.

mod cases;
mod digits;
mod encoding;
mod escape;
mod input_error;
mod main_loop;
mod problems;
mod scanner;

pub use self::cases::Answer;
pub(crate) use self::escape::escape;
pub use self::input_error::InputError;
pub use self::main_loop::{answer_all, run};
pub use self::problems::*;
