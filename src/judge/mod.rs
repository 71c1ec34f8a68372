//! The judges' problems, and the programs that answer them. Not a stable interface.
//!
//! `problems` is the table of each problem's facts. `file_text` and `reasons` give a problem's
//! inputs and answers as text, for the oracle and the tool.
//!
//! The other modules are the judge programs' `main_loop` and its input reader. Each read passes
//! through `encoding` (bytes to UTF-8), `scanner` (UTF-8 to numbers and line ends) and `cases`
//! (numbers to answers). All three keep their own state, so a read may end anywhere. They are written
//! by hand because `number-games bundle` prints them for judges, which have no crates.

mod cases;
mod digits;
mod encoding;
mod escape;
mod file_text;
mod input_error;
mod main_loop;
mod problems;
mod reasons;
mod scanner;

pub use self::cases::Answer;
pub(crate) use self::escape::escape;
pub use self::input_error::InputError;
pub use self::main_loop::{answer_all, run};
pub use self::problems::*;
