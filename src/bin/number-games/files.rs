//! Writes test files, so that a write error leaves no partial file and destroys no old one.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use number_games::judge::Problem;
use tempfile::TempPath;

/// A file that is yet to be written.
pub struct NewFile {
    pub path: PathBuf,
    pub text: String,
}

impl NewFile {
    /// The input file for `cases`, `NAME.in`, and the file with the right output.
    pub fn pair(
        problem: &Problem,
        cases: &[u64],
        folder: &Path,
        name: &str,
        answer_extension: &str,
    ) -> [Self; 2] {
        let path = |extension: &str| folder.join(format!("{name}.{extension}"));
        [
            Self { path: path("in"), text: problem.input_text(cases) },
            Self { path: path(answer_extension), text: problem.output_text(cases) },
        ]
    }

    /// Whether something already has this path. Unlike `Path::exists`, it also sees a broken link.
    pub fn path_is_taken(&self) -> bool {
        self.path.symlink_metadata().is_ok()
    }
}

/// Writes `files`, which are all in `folder`, and makes that if it is missing. Unless `overwrite` is
/// set, an existing file is an error.
pub fn write_all(folder: &Path, files: &[NewFile], overwrite: bool) -> Result<()> {
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;

    // All are written under temporary names first, so that a full disk changes nothing.
    let mut temporaries = Vec::new();
    for file in files {
        temporaries.push(write_temporary(folder, file).with_context(|| cannot_write(&file.path))?);
    }
    for (temporary, NewFile { path, .. }) in temporaries.into_iter().zip(files) {
        let renamed =
            if overwrite { temporary.persist(path) } else { temporary.persist_noclobber(path) };
        renamed.map_err(|failure| failure.error).with_context(|| cannot_write(path))?;
    }
    Ok(())
}

/// Writes the text of `file` under a temporary name in `folder`.
fn write_temporary(folder: &Path, file: &NewFile) -> Result<TempPath> {
    ensure!(!file.path.is_dir(), "it is a folder");
    // `File::create_new` gives the usual permissions. tempfile's default is for the owner alone.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(file.text.as_bytes())?;
    Ok(temporary.into_temp_path())
}
