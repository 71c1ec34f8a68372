//! Finds the line at which a C or C++ file crashes, by building and running it once more with sanitizers.
//!
//! Sanitizers change a program's time and memory, so they have no part in the test. This step comes after
//! the verdict, and if anything in it goes wrong, the report only lacks a line.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{ensure, Result};
use number_games::judge::Problem;
use number_games::oracle::engine::{Fault, Limits, Report};

use super::build::Compiler;
use super::input_file::InputFile;
use super::process::{Ending, Process};
use super::program::{Folder, Program};
use super::source::text::regex;
use super::source::Source;

/// The flags of the second build. It is not optimised, so each fault stays on its own line.
const SANITIZERS: &[&str] = &[
    "-O0",
    "-g",
    "-fsanitize=address,bounds,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// The sanitizers' settings. A leak is no crash. A failed assertion, or a bad index inside a header, prints
/// the call stack, which leads back to the user's file.
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// The limits on the build, and on the run.
const LIMITS: Limits = Limits {
    wall_time: Duration::from_secs(15),
    cpu_time: Some(Duration::from_secs(5)),
    memory_mb: Some(1024),
};

/// The most bytes to keep of the run's stderr. The half that is kept from its end has room for the whole
/// call stack of an endless recursion, however much debug output came first.
const STDERR_LIMIT: usize = 1 << 20;

/// A sanitizer's words for a fault. The name of a signal, such as `SEGV`, is in capitals and does not match.
const CAUSE: &str = r":\d+: runtime error: (.*)|SUMMARY: AddressSanitizer: ([a-z][\w-]*)";

/// The place of the crash in `report` and any words for its cause, as in `a.c:7: division by zero`.
///
/// `None` unless a signal has ended a program with the tool's checks of indexes. The new build replaces
/// that program.
pub fn find(
    problem: &Problem,
    source: &Source,
    program: &Program,
    report: &Report,
) -> Option<String> {
    // Only a process that a signal has ended has no exit code.
    if !matches!(report.fault, Some(Fault::Crash(status)) if status.code().is_none()) {
        return None;
    }
    let folder = program.folder.as_ref()?;
    build_with_sanitizers(source, program.checked_build.as_ref()?, folder).ok()?;
    let stderr = stderr_of_run(program, folder, &problem.input_text(&report.cases)).ok()?;

    let place = first_place(&stderr, &source.name())?;
    Some(match first_group(CAUSE, &stderr) {
        Some(cause) => format!("{place}: {cause}"),
        None => place,
    })
}

fn build_with_sanitizers(source: &Source, arguments: &[OsString], folder: &Folder) -> Result<()> {
    let compiler = Compiler::for_language(source.language)?;
    let ended = compiler.run_with(arguments, SANITIZERS, folder.path(), LIMITS)?;
    ensure!(ended.ending.is_success(), "the build failed");
    Ok(())
}

/// Runs `program` on `input` as the test did, and returns its stderr with the user's names.
fn stderr_of_run(program: &Program, folder: &Folder, input: &str) -> Result<String> {
    let files = tempfile::tempdir()?;
    let input = InputFile::create(&files.path().join("input"), input)?;
    let mut command =
        program.command_for_run(&[], input.as_stdin()?, &files.path().join("output"))?;

    let process = Process::start(command.envs(SANITIZER_OPTIONS))?;
    let ended = process.wait(0, STDERR_LIMIT, |state| state.memory_or_time_fault(LIMITS))?;
    ensure!(matches!(ended.ending, Ending::Exited(_)), "the run exceeded a limit");
    Ok(folder.with_users_names(&ended.stderr))
}

/// The first place in the file `name` that a sanitizer gives, such as `a.c:7`. A solution's debug output
/// may have places too, so only these two forms count:
///
/// ```text
/// a.c:7:15: runtime error: division by zero
///     #3 0x560589f75356 in main a.c:7
/// ```
fn first_place(stderr: &str, name: &str) -> Option<String> {
    let place = format!(r"({}:\d+)", regex_lite::escape(name));
    let pattern = format!(r"{place}:\d+: runtime error: |#\d+ 0x\w+ in .* {place}");
    first_group(&pattern, stderr).map(String::from)
}

/// The first match for `pattern` in `text`, cut down to the one group that took part in it.
fn first_group<'a>(pattern: &str, text: &'a str) -> Option<&'a str> {
    let (_whole_match, [group]) = regex(pattern).captures(text)?.extract();
    Some(group)
}
