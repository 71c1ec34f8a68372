//! Builds a source file as a judge would, in a temporary folder.
//!
//! The file is copied with the changes in `rewrites`, and compiled in each dialect of its language
//! until one builds. A TopCoder class is built with a main program that calls it.
//!
//! Most files that do not build have a plain mistake. So the first error is shown as soon as it is
//! known, and a syntax error skips the dialects that cannot help.

mod compiler;
mod diagnostics;
mod java;
mod languages;
mod rewrites;
mod source;
mod text;
mod topcoder;
mod workspace;

use anyhow::{bail, Result};

use self::compiler::Compiler;
use self::languages::{Dialect, Role};
pub use self::languages::{Language, LanguageId};
use self::rewrites::Rewritten;
pub use self::source::Source;
pub use self::text::regex;
use self::workspace::{Attempt, Built, Workspace};
use super::program::Program;
use crate::output::print_to_stderr;

/// Builds `source` in the first dialect that works. If none does, the error is that of the first which the
/// compiler knows.
pub fn build(source: &Source) -> Result<Program> {
    let name = source.name();
    let compiler = Compiler::for_language(source.language)?;
    let dialects = compiler.dialects(source.is_for_windows);
    let rewritten = Rewritten::of(source);
    let workspace = Workspace::new(source, &rewritten.in_full)?;

    let (index, attempt) = try_first_known_dialect(&workspace, &compiler, &dialects)?;
    let (first_dialect, later_dialects) = (dialects[index], &dialects[index + 1..]);
    let errors = match attempt {
        Attempt::Built(built) => return Ok(finish(source, workspace, built)),
        Attempt::Failed { errors } => errors,
    };
    let first_error = diagnostics::first_error(&errors);

    if rewritten.may_have_caused(first_error) {
        let workspace = Workspace::new(source, &rewritten.safely)?;
        if let Attempt::Built(built) = workspace.try_build(&compiler, first_dialect)? {
            return Ok(finish(source, workspace, built));
        }
    }

    if !later_dialects.is_empty() {
        let note = format!(
            "{name} does not build as {}, so other dialects are being tried: {first_error}",
            first_dialect.name
        );
        print_to_stderr("note", &note);
    }
    let is_typo = is_typo(first_error, &workspace, &compiler, later_dialects)?;
    for dialect in later_dialects {
        // What seems a typo may be a keyword used as a name, and the oldest dialect has the fewest.
        if is_typo && dialect.role != Role::Oldest {
            continue;
        }
        if let Attempt::Built(built) = workspace.try_build(&compiler, dialect)? {
            print_to_stderr("note", &format!("built as {}", dialect.name));
            return Ok(finish(source, workspace, built));
        }
    }
    bail!("{name} does not compile:\n{}", diagnostics::shortened(&errors).trim_end())
}

/// Tries the first of `dialects` that the compiler knows, or the last if it knows none. Returns that
/// dialect's index with the attempt.
fn try_first_known_dialect(
    workspace: &Workspace<'_>,
    compiler: &Compiler,
    dialects: &[&Dialect],
) -> Result<(usize, Attempt)> {
    let mut index = 0;
    loop {
        let attempt = workspace.try_build(compiler, dialects[index])?;
        let is_unknown = match &attempt {
            Attempt::Built(_) => false,
            Attempt::Failed { errors } => diagnostics::says_the_dialect_is_unknown(errors),
        };
        if !is_unknown || index + 1 == dialects.len() {
            return Ok((index, attempt));
        }
        index += 1;
    }
}

/// Whether the first dialect's `error` is a syntax error that a much older dialect repeats.
fn is_typo(
    error: &str,
    workspace: &Workspace<'_>,
    compiler: &Compiler,
    dialects: &[&Dialect],
) -> Result<bool> {
    if !diagnostics::is_syntax_error(error) {
        return Ok(false);
    }
    let Some(dialect) = dialects.iter().find(|dialect| dialect.role == Role::ConfirmsTypos) else {
        return Ok(false);
    };
    Ok(match workspace.try_build(compiler, dialect)? {
        Attempt::Built(_) => false,
        Attempt::Failed { errors } => errors.contains(error),
    })
}

/// Shows the compiler's warnings that point to bugs, and returns the program.
fn finish(source: &Source, workspace: Workspace<'_>, built: Built) -> Program {
    for warning in diagnostics::warnings_of_bugs(&built.warnings, source) {
        print_to_stderr("warning", &warning);
    }
    Program {
        command: built.command,
        folder: Some(workspace.into_folder()),
        is_pypy: built.is_pypy,
    }
}
