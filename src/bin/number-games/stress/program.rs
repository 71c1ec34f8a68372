//! A solution that is ready to run.

use std::ffi::OsString;
use std::path::{Path, MAIN_SEPARATOR};

use tempfile::TempDir;

/// A built source file, or a command that the user gave.
pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    /// The temporary folder in which a source file was built, and runs. `None` for the user's own
    /// command, which runs in the current folder.
    pub folder: Option<TempDir>,
    /// What the compiler printed, which may explain a failure. Empty for a command.
    pub warnings: String,
}

/// `message` with the temporary `folder` taken out of its paths. It then names the user's file as
/// they know it, and is the same on every run.
pub fn without_folder(message: &[u8], folder: &Path) -> String {
    let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
    String::from_utf8_lossy(message).replace(&prefix, "")
}
