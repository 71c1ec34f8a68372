//! A solution that is ready to run.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::setup;

/// A built source file, or a command that the user gave.
pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    /// Where a source file was built, and runs. `None` for the user's own command, which runs in the
    /// current folder.
    pub folder: Option<Folder>,
    /// Whether this is a Python file whose interpreter has said that it is PyPy.
    pub is_pypy: bool,
    /// The compiler's arguments without the tool's checks of indexes, so that the file can be built again
    /// with others. `None` if the program has no such checks.
    pub arguments_without_checks: Option<Vec<OsString>>,
}

impl Program {
    /// The command for one run, in the program's folder and environment. `runtime_flags` come before its
    /// own arguments, and `output_path` is the file to which it may write its answer.
    pub fn command_for_run(
        &self,
        runtime_flags: &[String],
        stdin: File,
        output_path: &Path,
    ) -> Result<Command> {
        let (executable, arguments) = self.command.split_first().context("no command was given")?;
        let mut command = Command::new(executable);
        command.args(runtime_flags).args(arguments);
        command.env("OUTPUT_PATH", output_path).stdin(stdin);
        match &self.folder {
            Some(folder) => setup::use_judges_environment(command.current_dir(folder.path())),
            None => setup::turn_off_colour(&mut command),
        }
        Ok(command)
    }
}

/// The temporary folder of a source file. It is removed when it is dropped.
pub struct Folder {
    pub directory: TempDir,
    /// Each path or name that the tool has made up, and what the user knows it as.
    pub users_names: Vec<(String, String)>,
}

impl Folder {
    pub fn path(&self) -> &Path {
        self.directory.path()
    }

    /// `message` without the tool's own paths and names. It then speaks of the user's file as they
    /// know it, and is the same on every run.
    pub fn with_users_names(&self, message: &[u8]) -> String {
        let mut message = String::from_utf8_lossy(message).into_owned();
        for (made_up, users) in &self.users_names {
            message = message.replace(made_up, users);
        }
        message
    }
}
