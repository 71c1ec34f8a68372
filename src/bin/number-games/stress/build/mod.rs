//! Builds a source file as a judge would, in a temporary folder.
//!
//! The file is copied with the changes in `rewrites`, and compiled in each dialect of its language
//! until one builds. A TopCoder class is built with a main program that calls it. Where the judge's
//! `long` is narrower than ours, a second copy is then built, with the changes in `narrowing`.
//!
//! Most files that do not build have a plain mistake. So the first error is shown as soon as it is
//! known, and a syntax error skips the dialects that cannot help.

mod compiler;
mod diagnostics;
mod java;
mod narrowing;
mod rewrites;
mod workspace;

use anyhow::Result;

pub use self::compiler::{Compiler, CLANG_LIBRARY_CHECKS};
pub use self::diagnostics::says_global_data_is_too_large;
use self::narrowing::Narrowed;
use self::rewrites::Rewritten;
use self::workspace::{does_not_compile, Attempt, Built, Workspace};
use super::program::Program;
use super::source::languages::{Dialect, Role};
use super::source::{text, Source};
use crate::output::print_to_stderr;

/// A program that has been built, with where and how.
struct Build<'a> {
    workspace: Workspace<'a>,
    dialect: &'static Dialect,
    built: Built,
}

/// Builds `source`, and shows the compiler's warnings that point to bugs.
///
/// `long` gets the judge's width, unless the test `exceeds_judges_range`: larger numbers need ours.
pub fn build(source: &Source, exceeds_judges_range: bool) -> Result<Program> {
    let mut compiler = Compiler::for_language(source.language)?;
    let mut build = build_as_written(source, &mut compiler)?;
    // This waits for a build, since the file may exceed that limit without the checks too.
    if compiler.exceeded_constexpr_limit {
        let note =
            "indexes are not checked, since the checks take this file past the compiler's limit \
                    on `constexpr` operations";
        print_to_stderr("note", note);
    }
    for warning in diagnostics::warnings_of_bugs(&build.built.warnings, source) {
        print_to_stderr("warning", &warning);
    }
    if source.is_c_for_windows() && compiler.has_64_bit_long() && !exceeds_judges_range {
        build = with_32_bit_long(build, source, &compiler)?;
    }
    Ok(Program {
        command: build.built.command,
        folder: Some(build.workspace.into_folder()),
        is_pypy: build.built.is_pypy,
        arguments_without_checks: compiler.checks_indexes.then_some(build.built.compiler_arguments),
    })
}

/// Builds `source` in the first dialect that works. If none does, the error is that of the first which the
/// compiler knows.
fn build_as_written<'a>(source: &'a Source, compiler: &mut Compiler) -> Result<Build<'a>> {
    let name = source.name();
    let dialects = compiler.dialects(source.is_for_windows);
    let rewritten = Rewritten::of(source);
    let workspace = Workspace::new(source, &rewritten.in_full)?;

    let (index, attempt) = try_first_known_dialect(&workspace, compiler, &dialects)?;
    let (first_dialect, later_dialects) = (dialects[index], &dialects[index + 1..]);
    let errors = match attempt {
        Attempt::Built(built) => return Ok(Build { workspace, dialect: first_dialect, built }),
        Attempt::Failed { errors } => errors,
    };
    let first_error = diagnostics::first_error(&errors);

    if rewritten.may_have_caused(first_error) {
        let workspace = Workspace::new(source, &rewritten.safely)?;
        if let Attempt::Built(built) = try_dialect(&workspace, compiler, first_dialect)? {
            return Ok(Build { workspace, dialect: first_dialect, built });
        }
    }

    if !later_dialects.is_empty() {
        let note = format!(
            "{name} does not build as {}, so other dialects are being tried: {first_error}",
            first_dialect.name
        );
        print_to_stderr("note", &note);
    }
    let is_typo = is_typo(first_error, &workspace, compiler, later_dialects)?;
    for dialect in later_dialects {
        // What seems a typo may be a keyword used as a name, and the oldest dialect has the fewest.
        if is_typo && dialect.role != Role::Oldest {
            continue;
        }
        if let Attempt::Built(built) = try_dialect(&workspace, compiler, dialect)? {
            print_to_stderr("note", &format!("built as {}", dialect.name));
            return Ok(Build { workspace, dialect, built });
        }
    }
    Err(does_not_compile(source, &errors))
}

/// Tries the first of `dialects` that the compiler knows, or the last if it knows none. Returns that
/// dialect's index with the attempt.
///
/// A compiler that does not know the flags that check indexes goes without them from here on.
fn try_first_known_dialect(
    workspace: &Workspace<'_>,
    compiler: &mut Compiler,
    dialects: &[&Dialect],
) -> Result<(usize, Attempt)> {
    let mut index = 0;
    loop {
        let attempt = try_dialect(workspace, compiler, dialects[index])?;
        let Attempt::Failed { errors } = &attempt else { return Ok((index, attempt)) };
        if compiler.checks_indexes && diagnostics::says_index_checks_are_unknown(errors) {
            compiler.checks_indexes = false;
            print_to_stderr("note", "indexes are not checked, since that needs GCC 5 or later");
        } else if diagnostics::says_the_dialect_is_unknown(errors) && index + 1 < dialects.len() {
            index += 1;
        } else {
            return Ok((index, attempt));
        }
    }
}

/// Compiles in `dialect`. The checks of indexes count towards the compiler's limit on `constexpr`
/// operations, so a file that exceeds it goes without them from here on.
fn try_dialect(
    workspace: &Workspace<'_>,
    compiler: &mut Compiler,
    dialect: &Dialect,
) -> Result<Attempt> {
    let attempt = workspace.try_build(compiler, dialect)?;
    let Attempt::Failed { errors } = &attempt else { return Ok(attempt) };
    if !compiler.checks_indexes || !diagnostics::says_constexpr_limit_is_exceeded(errors) {
        return Ok(attempt);
    }
    compiler.checks_indexes = false;
    compiler.exceeded_constexpr_limit = true;
    workspace.try_build(compiler, dialect)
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

/// The build of a narrowed copy, in the same dialect. It is `as_written` if there is nothing to narrow, or
/// if the copy is unfit to test.
fn with_32_bit_long<'a>(
    as_written: Build<'a>,
    source: &'a Source,
    compiler: &Compiler,
) -> Result<Build<'a>> {
    let copy = match narrowing::narrow(&text::from_bytes(&as_written.workspace.bytes)) {
        Narrowed::Copy(copy) => copy,
        Narrowed::Nothing => return Ok(as_written),
        Narrowed::Unfit { line } => {
            print_note_on_64_bits(Some(&format!("{}:{line}", source.name())));
            return Ok(as_written);
        }
    };
    let workspace = Workspace::new(source, &text::to_bytes(&copy))?;
    let dialect = as_written.dialect;
    let built = match workspace.try_build(compiler, dialect)? {
        Attempt::Built(built) => built,
        Attempt::Failed { errors } => {
            print_note_on_64_bits(diagnostics::place(diagnostics::first_error(&errors)));
            return Ok(as_written);
        }
    };
    if let Some(warning) =
        diagnostics::warning_due_to_narrowing(&as_written.built.warnings, &built.warnings)
    {
        print_note_on_64_bits(diagnostics::place(warning));
        return Ok(as_written);
    }
    print_to_stderr("note", "`long` has 32 bits in this test, as on the judge");
    Ok(Build { workspace, dialect, built })
}

/// Says that `long` stays wide, and at which `place` the copy is unfit. A compiler's words about the copy
/// are not shown, since they are about code that the user did not write.
fn print_note_on_64_bits(place: Option<&str>) {
    let place = place.map_or(String::new(), |place| format!(" at {place}"));
    let note = format!(
        "`long` has 64 bits in this test, twice as many as on the judge, so its overflows can pass \
         and its tables count double. That is a limit of this tool, which cannot narrow it{place}"
    );
    print_to_stderr("note", &note);
}
