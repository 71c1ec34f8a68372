//! Writes test files, so that an error leaves none of them partial and destroys no old one.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use tempfile::TempPath;

/// Writes each text to its path in `folder`, which is made if it is missing. Unless `overwrite` is
/// set, an existing file is an error.
pub fn write_all(folder: &Path, files: &[(PathBuf, String)], overwrite: bool) -> Result<()> {
    let failed = |path: &Path| format!("cannot write {}", path.display());
    fs::create_dir_all(folder).with_context(|| failed(folder))?;
    // All are written under temporary names first, so a full disk changes nothing.
    let mut staged = Vec::new();
    for (path, text) in files {
        staged.push((stage(folder, path, text).with_context(|| failed(path))?, path));
    }
    for (temporary, path) in staged {
        let renamed =
            if overwrite { temporary.persist(path) } else { temporary.persist_noclobber(path) };
        renamed.map_err(|failure| failure.error).with_context(|| failed(path))?;
    }
    Ok(())
}

fn stage(folder: &Path, destination: &Path, text: &str) -> Result<TempPath> {
    ensure!(!destination.is_dir(), "it is a folder");
    // tempfile's own files would be readable by their owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}

/// Unlike `Path::exists`, this also sees a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
