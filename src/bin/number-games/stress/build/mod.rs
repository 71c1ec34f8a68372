//! Builds a source file as a judge would, in a temporary folder.
//!
//! The file is copied with the changes in `rewrites`, and compiled in each dialect of its language
//! until one builds. A TopCoder class is built with a main program that calls it.

mod compiler;
mod java;
mod languages;
mod rewrites;
mod source;
mod text;
mod topcoder;
mod workspace;

use anyhow::{bail, Result};

use self::compiler::Compiler;
pub use self::languages::Language;
pub use self::rewrites::needs_windows;
pub use self::source::Source;
pub use self::text::regex;
use self::workspace::{Attempt, Workspace};
use super::program::Program;
use crate::output::print_to_stderr;

/// Builds `source` in the first way that works. If none does, the error is that of the first.
pub fn build(source: &Source) -> Result<Program> {
    let compiler = Compiler::for_language(source.language)?;
    let dialects = compiler.dialects();
    let workspace = Workspace::new(source)?;
    let name = source.name().to_string_lossy();

    let mut first_errors = None;
    for (target_index, target) in workspace.targets().iter().enumerate() {
        let fell_back_to_own_main = target_index > 0;
        for (dialect_index, dialect) in dialects.iter().enumerate() {
            let (command, warnings) = match workspace.try_build(&compiler, target, dialect)? {
                Attempt::Built { command, warnings } => (command, warnings),
                Attempt::Failed { errors } => {
                    first_errors.get_or_insert(errors);
                    continue;
                }
            };
            if fell_back_to_own_main {
                let mut lines = first_errors.iter().flat_map(|errors: &String| errors.lines());
                let cause = lines.find(|line| line.contains("error")).unwrap_or_default();
                let note = format!(
                    "the class in {name} cannot be called as TopCoder calls it, so the file's own \
                     main program is tested\n  {cause}"
                );
                print_to_stderr("note", &note);
            }
            if dialect_index > 0 {
                let first = dialects[0].name;
                let note =
                    format!("built as {}, since {name} does not build as {first}", dialect.name);
                print_to_stderr("note", &note);
            }
            return Ok(Program { command, folder: Some(workspace.into_folder()), warnings });
        }
    }
    bail!("{name} does not compile:\n{}", first_errors.unwrap_or_default().trim_end())
}
