//! Builds a C or C++ file with sanitizers, and runs it.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{ensure, Result};
use number_games::judge::Problem;
use number_games::oracle::engine::{Fault, Limits, Report};

use super::finding::Finding;
use crate::stress::build::{Compiler, CLANG_LIBRARY_CHECKS};
use crate::stress::input_file::InputFile;
use crate::stress::process::{Ended, Ending, Process};
use crate::stress::program::{Folder, Program};
use crate::stress::source::Source;

/// The flags of the second build. It is not optimised, so each fault stays on its own line.
const SANITIZERS: &[&str] = &[
    "-O0",
    "-g",
    "-fsanitize=address,bounds,integer-divide-by-zero,return",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_DEBUG",
    CLANG_LIBRARY_CHECKS,
];

/// The variable that adds a flag for clang alone, since GCC would refuse it. clang's `bounds` includes
/// `local-bounds`, which ends `*(a + i)` with a bare trap before AddressSanitizer can name the fault.
const NO_LOCAL_BOUNDS: (&str, &str) = ("CCC_OVERRIDE_OPTIONS", "+-fno-sanitize=local-bounds");

/// AddressSanitizer's settings.
const ASAN_OPTIONS: &str = concat!(
    // A leak, or the wrong form of `delete`, does no harm on a judge.
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0",
    // Only recent compilers look for this by default.
    ":detect_stack_use_after_return=1",
    // A failed assertion or a trap prints the call stack, which leads back to the user's file.
    ":handle_abort=1:handle_sigill=1:handle_sigtrap=1",
);

/// UndefinedBehaviorSanitizer's settings. A fault inside a header needs the call stack too.
const UBSAN_OPTIONS: &str = "print_stacktrace=1";

/// The limits on the build, and on each run.
pub const LIMITS: Limits = Limits {
    wall_time: Duration::from_secs(15),
    cpu_time: Some(Duration::from_secs(5)),
    memory_mb: Some(1024),
};

/// The most bytes to keep of a run's stderr. The half that is kept from its end has room for the whole
/// call stack of an endless recursion, however much debug output came first.
const STDERR_LIMIT: usize = 1 << 20;

/// The second build of a program that has been tested. Once it is compiled, it has replaced that program.
pub struct SecondBuild<'a> {
    pub problem: &'a Problem,
    source: &'a Source,
    program: &'a Program,
    folder: &'a Folder,
    compiler_arguments: &'a [OsString],
}

/// Whether a call stack gives files and lines. Looking them up takes far longer than a usual run.
#[derive(Clone, Copy)]
pub enum Symbolize {
    No = 0,
    Yes = 1,
}

impl<'a> SecondBuild<'a> {
    /// `None` unless `program` has the tool's checks of indexes, so whatever turns those off does the same
    /// to the sanitizers.
    pub fn of(problem: &'a Problem, source: &'a Source, program: &'a Program) -> Option<Self> {
        let folder = program.folder.as_ref()?;
        let compiler_arguments = program.arguments_without_checks.as_deref()?;
        Some(Self { problem, source, program, folder, compiler_arguments })
    }

    /// What the sanitizers can add to `report`: any fault behind a signal, or a bad access behind a wrong
    /// answer. Their other complaints would not explain a wrong answer.
    pub fn explain(&self, report: &Report) -> Option<Finding> {
        let find = || {
            let ended = self.run(&report.cases, Symbolize::Yes).ok()?;
            self.finding_in(&ended)
        };
        match report.fault.as_ref()? {
            // Only a process that a signal has ended has no exit code.
            Fault::Crash(status) if status.code().is_none() => {
                self.compile().ok()?;
                find()
            }
            Fault::WrongAnswer => {
                self.compile().ok()?;
                find().filter(Finding::is_bad_access)
            }
            // The search that found this fault has compiled the file.
            Fault::BadAccess => find().filter(Finding::is_bad_access),
            _ => None,
        }
    }

    pub(super) fn compile(&self) -> Result<()> {
        let compiler = Compiler::for_language(self.source.language)?;
        let mut command = compiler.command(self.folder.path());
        // The sanitizers' flags come last, so their `-O0` overrides the `-O2` in the arguments.
        command.args(self.compiler_arguments).args(SANITIZERS).envs([NO_LOCAL_BOUNDS]);
        let ended = compiler.run_command(&mut command, LIMITS)?;
        ensure!(ended.ending.is_success(), "the build failed");
        Ok(())
    }

    /// Runs the compiled program on `cases`, as the test did.
    pub(super) fn run(&self, cases: &[u64], symbolize: Symbolize) -> Result<Ended> {
        let files = tempfile::tempdir()?;
        let input =
            InputFile::create(&files.path().join("input"), &self.problem.input_text(cases))?;
        let mut command =
            self.program.command_for_run(&[], input.as_stdin()?, &files.path().join("output"))?;
        for (variable, options) in
            [("ASAN_OPTIONS", ASAN_OPTIONS), ("UBSAN_OPTIONS", UBSAN_OPTIONS)]
        {
            command.env(variable, format!("{options}:symbolize={}", symbolize as u8));
        }
        let process = Process::start(&mut command)?;
        process.wait(0, STDERR_LIMIT, |state| state.memory_or_time_fault(LIMITS))
    }

    /// The finding of a run. One that exits with 0, or exceeds a limit, has none, whatever it printed.
    pub(super) fn finding_in(&self, ended: &Ended) -> Option<Finding> {
        let has_failed = matches!(ended.ending, Ending::Exited(status) if !status.success());
        has_failed.then(|| {
            Finding::read(&self.folder.with_users_names(&ended.stderr), &self.source.name())
        })
    }
}
