//! Writes test files.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

/// Writes a file and its folder. Unless `overwrite` is set, an existing file is an error.
pub fn write(path: &Path, text: &str, overwrite: bool) -> Result<()> {
    let attempt = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = if overwrite { File::create(path) } else { File::create_new(path) }?;
        file.write_all(text.as_bytes())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Unlike `Path::exists`, this also sees a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
