//! The inputs step: chooses the numbers to test, and groups them into files.
//!
//! Both come in the order of how likely they are to find a bug, so a short test is still a good one.
//!
//! | Module | Holds |
//! |---|---|
//! | `number_kind` | The type for a kind of number on which solutions go wrong, such as the primes |
//! | `edge_case_table` | Those kinds, and which of them matter in each game |
//! | `rare_numbers`, `series` | Their members: lists for rare kinds, and formulas for common ones |
//! | `random` | Seeded random numbers |
//! | `numbers` | The order in which all those numbers are tested |
//! | `special_files` | Files that test the handling of many cases, and not single numbers |
//! | `files` | The files of a test |
//! | `named_files` | The files that `number-games cases` writes |

mod edge_case_table;
mod files;
mod named_files;
mod number_kind;
mod numbers;
mod random;
mod rare_numbers;
mod series;
mod special_files;
#[cfg(test)]
mod tests;

pub(super) use self::edge_case_table::kinds_of;
pub(crate) use self::files::files;
pub(super) use self::files::small_file_size;
pub use self::named_files::named_files;
pub(super) use self::number_kind::NumberKind;
pub(super) use self::numbers::label_of;
pub(crate) use self::numbers::numbers;
pub use self::special_files::NamedFile;
