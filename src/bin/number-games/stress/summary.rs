//! What is printed when a solution passes.

use anyhow::Result;
use number_games::oracle::engine::Settings;

use super::memory::MemoryRule;
use super::progress::PeakUsage;
use super::usage;
use crate::output::{counted, print, print_to_stderr};

/// Prints what was tested and what the runs used, and warns if that is more than the judge allows.
///
/// `checked_runs` is how many runs the sanitizers checked, or `None` if they do not apply to the solution.
pub fn print_pass(
    settings: &Settings,
    runs: usize,
    checked_runs: Option<usize>,
    peak_usage: PeakUsage,
    memory_rule: MemoryRule,
) -> Result<()> {
    let Settings { problem, range, seed, limits, .. } = settings;
    let variable = problem.game.variable();
    print(&format!(
        "passed: {}, {variable} from {} to {}, seed {seed}\n",
        counted(runs, "run"),
        range.start(),
        range.end()
    ))?;

    let seconds = peak_usage.time.as_secs_f64();
    let clock = if limits.cpu_time.is_some() { " of CPU time" } else { "" };
    let memory = match peak_usage.peak_mb {
        Some(peak_mb) => format!("{peak_mb} MB"),
        None => format!("at most {} MB", usage::own_peak_mb()),
    };
    print(&format!("slowest run: {seconds:.3} s{clock}; peak memory: {memory}\n"))?;

    if let Some(checked_runs) = checked_runs {
        let count = match checked_runs {
            0 => "none of the runs".into(),
            _ => counted(checked_runs, "run"),
        };
        print(&format!("the sanitizers checked {count} for bad memory accesses\n"))?;
    }

    if let Some(warning) = memory_rule.warning_on_pass(problem, peak_usage.peak_mb.unwrap_or(0)) {
        print_to_stderr("warning", &warning);
    }
    // A run can pass with such a time only if `--timeout` has raised the limit.
    if peak_usage.time > problem.time_limit {
        let limit = problem.time_limit.as_secs_f64();
        let warning = format!("{seconds:.3} s is above the default time limit of {limit} s");
        print_to_stderr("warning", &warning);
    }
    Ok(())
}
