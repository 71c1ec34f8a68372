//! `number-games stress`: builds a solution as a judge would, and has the engine test it.
//!
//! | Module | Job |
//! |---|---|
//! | `arguments` | The command line, and the settings that it stands for |
//! | `source` | What is known of the user's source file |
//! | `build` | Turns that file into a `program` |
//! | `runner` | Runs that program on one input file, for the engine |
//! | `process`, `input_file`, `capture`, `usage` | A child process, its input, its output, and its time and memory |
//! | `memory` | Whether the judge's memory limit applies, and what follows from that |
//! | `global_data` | The size of a built executable's global data |
//! | `setup` | Keeps the user's set-up out of the verdict |
//! | `sanitizers` | A second build of a C or C++ file, which finds bad memory accesses and their lines |
//! | `progress`, `summary` | What the user sees during a test, and after a pass |
//! | `save`, `hints` | What follows a failure |

mod arguments;
mod build;
mod capture;
mod global_data;
mod hints;
mod input_file;
mod memory;
mod process;
mod program;
mod progress;
mod runner;
mod sanitizers;
mod save;
mod setup;
mod source;
mod summary;
mod usage;

use std::process::ExitCode;

use anyhow::{anyhow, bail, Result};
use number_games::judge::Problem;
use number_games::oracle::engine::{self, Outcome, Report};

pub use self::arguments::Arguments;
use self::memory::MemoryRule;
use self::program::Program;
use self::progress::Progress;
use self::runner::ProcessRunner;
use self::sanitizers::{Cause, Finding, Search, SecondBuild};
use self::source::Source;
use crate::output::{counted, print};
use crate::signals;

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut settings = arguments.settings()?;
    let problem = arguments.selection.problem;
    signals::defer()?;

    let source = arguments.file.as_deref().map(|file| Source::read(file, problem)).transpose()?;
    // A TopCoder class has its own range, which applies unless `--max` was given.
    let judge_max = source.as_ref().and_then(Source::judge_max);
    if let (Some(max), None) = (judge_max, arguments.selection.max) {
        settings.set_range(..=max);
    }
    let exceeds_judges_range = *settings.range.end() > judge_max.unwrap_or(*problem.numbers.end());

    let program = match &source {
        Some(source) => build_with_hint(source, problem, exceeds_judges_range)?,
        None => Program {
            command: arguments.command.clone(),
            folder: None,
            is_pypy: false,
            arguments_without_checks: None,
        },
    };
    let memory_rule = MemoryRule::choose(
        arguments.memory_limit_mb(),
        exceeds_judges_range,
        source.as_ref(),
        &program,
    );
    settings.limits.memory_mb = Some(memory_rule.limit_mb(problem));
    if let Some(report) = memory_rule.report_before_any_run(problem, &program)? {
        print(&format!("{report}\n"))?;
        return Ok(ExitCode::FAILURE);
    }

    setup::raise_stack_limit();
    let progress = Progress::new("testing", settings.runs);
    let runner = ProcessRunner {
        problem,
        source: source.as_ref(),
        program: &program,
        progress: &progress,
        memory_rule,
    };
    let mut outcome = engine::test(&settings, &runner);
    let peak_usage = progress.finish();

    let second_build =
        source.as_ref().and_then(|source| SecondBuild::of(problem, source, &program));
    let mut checked_runs = None;
    if let (&Outcome::Passed { runs }, Some(second_build)) = (&outcome, &second_build) {
        match sanitizers::search_for_bad_access(second_build, &settings) {
            Search::Found(report) => outcome = Outcome::Failed(report),
            Search::Interrupted(cause) => outcome = Outcome::Stopped { passed_runs: runs, cause },
            Search::NotFound { checked_runs: count } => checked_runs = Some(count),
        }
    }

    match outcome {
        Outcome::Passed { runs } => {
            summary::print_pass(&settings, runs, checked_runs, peak_usage, memory_rule)?;
            Ok(ExitCode::SUCCESS)
        }
        Outcome::Failed(report) => {
            print_failure(arguments, source.as_ref(), &program, second_build.as_ref(), &report)?;
            Ok(ExitCode::FAILURE)
        }
        Outcome::Varies(report) => {
            print(&format!("{}\n", report.text))?;
            Ok(ExitCode::FAILURE)
        }
        Outcome::Stopped { passed_runs, cause } => {
            let was_interrupted = signals::check().is_err();
            if passed_runs == 0 && !was_interrupted {
                bail!(cause);
            }
            bail!("{cause}; {} passed", counted(passed_runs, "run"))
        }
    }
}

/// Builds `source`. If that fails, the error ends with a hint, where one fits.
fn build_with_hint(
    source: &Source,
    problem: &Problem,
    exceeds_judges_range: bool,
) -> Result<Program> {
    build::build(source, exceeds_judges_range).map_err(|error| {
        let message = format!("{error:#}");
        match hints::for_build_error(problem, source, &message) {
            Some(hint) => anyhow!("{message}\nhint: {hint}"),
            None => error,
        }
    })
}

/// Prints the report, saves the failing input if that was asked for, and adds any line that the
/// sanitizers name and any hint. They may need a build, so they wait until the result is safe.
fn print_failure(
    arguments: &Arguments,
    source: Option<&Source>,
    program: &Program,
    second_build: Option<&SecondBuild<'_>>,
    report: &Report,
) -> Result<()> {
    let problem = arguments.selection.problem;
    print(&format!("{}\n", report.text))?;
    // An error in saving is returned last, so that it does not cost the user the lines below.
    let saved = save_if_asked(arguments, report);

    let finding = second_build.and_then(|second_build| second_build.explain(report));
    if let Some(place_and_words) = finding.as_ref().and_then(Finding::place_and_words) {
        print(&format!("where: {place_and_words}\n"))?;
    }
    let cause = finding.map_or(Cause::Unknown, |finding| finding.cause);
    if let Some(hint) = hints::for_failure(problem, source, program, report, cause) {
        print(&format!("hint: {hint}\n"))?;
    }
    saved
}

fn save_if_asked(arguments: &Arguments, report: &Report) -> Result<()> {
    let Some(folder) = &arguments.save else { return Ok(()) };
    let path = save::save_pair(arguments.selection.problem, folder, &report.cases)?;
    print(&format!("saved: {} and its .out\n", path.display()))
}
