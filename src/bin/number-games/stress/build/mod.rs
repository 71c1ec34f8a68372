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
use self::languages::Dialect;
pub use self::languages::{Language, LanguageId};
use self::rewrites::Rewritten;
pub use self::source::Source;
pub use self::text::regex;
use self::workspace::{Attempt, Built, Workspace};
use super::program::Program;
use crate::output::print_to_stderr;

/// Builds `source` in the first dialect that works. If none does, the error is that of the first.
pub fn build(source: &Source) -> Result<Program> {
    let name = source.name();
    let compiler = Compiler::for_language(source.language)?;
    let dialects = compiler.dialects(source.is_for_windows);
    let (first_dialect, later_dialects) = dialects.split_first().expect("there is a dialect");
    let rewritten = Rewritten::of(source);
    let workspace = Workspace::new(source, &rewritten.in_full)?;

    let errors = match workspace.try_build(&compiler, first_dialect)? {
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
    match try_later_dialects(&workspace, &compiler, later_dialects, first_error)? {
        Some(built) => Ok(finish(source, workspace, built)),
        None => bail!("{name} does not compile:\n{}", errors.trim_end()),
    }
}

/// Builds in the first of `dialects` that works, after the first dialect has given `first_error`.
fn try_later_dialects(
    workspace: &Workspace<'_>,
    compiler: &Compiler,
    dialects: &[&Dialect],
    first_error: &str,
) -> Result<Option<Built>> {
    // A syntax error that a second dialect repeats is a typo, unless the file uses a keyword as a
    // name. Only the oldest dialect, which has the fewest keywords, can then still build it.
    let mut syntax_error_has_repeated = false;
    for dialect in dialects {
        if syntax_error_has_repeated && !dialect.is_oldest {
            continue;
        }
        let errors = match workspace.try_build(compiler, dialect)? {
            Attempt::Built(built) => {
                print_to_stderr("note", &format!("built as {}", dialect.name));
                return Ok(Some(built));
            }
            Attempt::Failed { errors } => errors,
        };
        if diagnostics::is_syntax_error(first_error) && errors.contains(first_error) {
            if dialect.is_oldest {
                break;
            }
            syntax_error_has_repeated = true;
        }
    }
    Ok(None)
}

/// Shows the compiler's warnings that point to bugs, and returns the program.
fn finish(source: &Source, workspace: Workspace<'_>, built: Built) -> Program {
    for warning in diagnostics::warnings_of_bugs(&built.warnings, &source.name()) {
        print_to_stderr("warning", &warning);
    }
    Program { command: built.command, folder: Some(workspace.into_folder()) }
}
