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
//! | `progress`, `summary` | What the user sees during a test, and after a pass |
//! | `save`, `crash_site`, `hints` | What follows a failure |

mod arguments;
mod build;
mod capture;
mod crash_site;
mod global_data;
mod hints;
mod input_file;
mod memory;
mod process;
mod program;
mod progress;
mod runner;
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
            checked_build: None,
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
    let progress = Progress::new();
    let runner = ProcessRunner {
        problem,
        source: source.as_ref(),
        program: &program,
        progress: &progress,
        memory_rule,
    };
    let outcome = engine::test(&settings, &runner);
    let peak_usage = progress.finish();

    match outcome {
        Outcome::Passed { runs } => {
            summary::print_pass(&settings, runs, peak_usage, memory_rule)?;
            Ok(ExitCode::SUCCESS)
        }
        Outcome::Failed(report) => {
            print_failure(arguments, source.as_ref(), &program, &report)?;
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

/// Prints the report, saves the failing input if that was asked for, and adds any place of a crash and
/// any hint. Finding that place takes a build, so it waits until the result is safe.
fn print_failure(
    arguments: &Arguments,
    source: Option<&Source>,
    program: &Program,
    report: &Report,
) -> Result<()> {
    let problem = arguments.selection.problem;
    print(&format!("{}\n", report.text))?;
    // An error in saving is returned last, so that it does not cost the user the lines below.
    let saved = save_if_asked(arguments, report);

    let crash_site = source.and_then(|source| crash_site::find(problem, source, program, report));
    if let Some(crash_site) = &crash_site {
        print(&format!("where: {crash_site}\n"))?;
    }
    if let Some(hint) = hints::for_failure(problem, source, program, report, crash_site.as_deref())
    {
        print(&format!("hint: {hint}\n"))?;
    }
    saved
}

fn save_if_asked(arguments: &Arguments, report: &Report) -> Result<()> {
    let Some(folder) = &arguments.save else { return Ok(()) };
    let path = save::save_pair(arguments.selection.problem, folder, &report.cases)?;
    print(&format!("saved: {} and its .out\n", path.display()))
}
