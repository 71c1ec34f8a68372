//! The second build of a C or C++ file, with full sanitizers.
//!
//! Sanitizers change a program's time and memory, so they have no part in the test itself. They come after
//! it. After a pass they search for a bad memory access, and after a failure they name its line. If
//! anything goes wrong with them, the test's own verdict stands.
//!
//! | Module | Job |
//! |---|---|
//! | `second_build` | Builds the file with sanitizers, and runs it |
//! | `finding` | Reads what they found in a run |
//! | `search` | Has the engine search for a bad access |

mod finding;
mod search;
mod second_build;

pub use self::finding::{Cause, Finding};
pub use self::search::{search_for_bad_access, Search};
pub use self::second_build::SecondBuild;
