//! Turns a failed run into the text that the user reads.

use std::io;

use super::engine::{Fault, Settings};
use super::test_file::tokens;
use super::tester::{FailedRun, Tester};
use super::{inputs, Failure};
use crate::judge::escape;

/// Longer texts show this many lines from each end.
const END_LINES: usize = 8;
const LINE_CHARACTERS: usize = 200;

/// `stopped` is why the reduction ended early, if it did.
pub fn failure(settings: &Settings, failed: &FailedRun, stopped: Option<io::Error>) -> Failure {
    let (problem, FailedRun { cases, fault, run }) = (&settings.problem, failed);
    let expected = problem.output_text(cases);
    let first_wrong = problem.first_mismatch(cases, &run.output).filter(|&at| at < cases.len());

    let mut lines = vec![
        headline(settings, failed),
        section("input", problem.input_text(cases).as_bytes()),
        section("expected", expected.as_bytes()),
        section("actual", &run.output),
    ];
    lines.extend((!run.stderr.is_empty()).then(|| section("stderr", &run.stderr)));
    // After a crash or a timeout the output is cut at some buffer's end, which says nothing.
    if *fault == Fault::WrongAnswer {
        let (wanted, found) = (cases.len(), tokens(&run.output).count());
        if found != wanted {
            let plural = if wanted == 1 { "" } else { "s" };
            lines.push(format!("count: expected {wanted} token{plural}, found {found}"));
        }
        lines.extend(first_wrong.map(|index| {
            let (variable, n) = (problem.game.variable(), cases[index]);
            let which = format!(", for case {} ({variable} = {n})", index + 1);
            format!("why{}: {}", if wanted > 1 { &which } else { "" }, problem.game.reason(n))
        }));
    }
    if *fault == Fault::TooMuchMemory {
        lines.push(format!("peak memory: {} MB", run.peak_mb));
    }
    lines.extend(run.note.clone());
    lines.extend(stopped.map(|cause| {
        format!("note: a smaller input may fail too; the search stopped early: {cause}")
    }));
    Failure {
        input: Some(cases[first_wrong.unwrap_or(cases.len() - 1)]),
        cases: cases.clone(),
        expected: expected.trim_end().into(),
        actual: String::from_utf8_lossy(&run.output).trim_end_matches(['\r', '\n']).into(),
        report: lines.join("\n"),
    }
}

pub fn varies(tester: &Tester<'_>, failed: &FailedRun) -> Failure {
    let seen = failure(tester.settings, failed, None);
    // A runner that can be disturbed has shown such a run already, in its warning.
    let evidence = if tester.runner.can_be_disturbed() {
        verdict(tester.settings, &failed.fault)
    } else {
        seen.report.replace('\n', "\n  ")
    };
    let report = format!(
        "the result varies between runs, so no input is to blame\n\
         hint: look for uninitialised memory, random numbers, threads, state kept from one run to \
         the next, or a running time close to the limit\n\
         last seen: {evidence}"
    );
    Failure { report, ..seen }
}

pub fn nothing_tested(settings: &Settings) -> Failure {
    let (variable, least) = (settings.problem.game.variable(), settings.problem.numbers.start());
    Failure::untested(match settings.runs {
        0 => "nothing was tested: the number of runs is 0".into(),
        _ => format!("nothing was tested: the range holds no {variable} of at least {least}"),
    })
}

pub fn headline(settings: &Settings, FailedRun { cases, fault, .. }: &FailedRun) -> String {
    let (verdict, game) = (verdict(settings, fault), settings.problem.game);
    match cases[..] {
        [n] => {
            let kind = inputs::kind(game, &settings.range, n).label;
            format!("{verdict} at {} = {n} ({kind})", game.variable())
        }
        _ => format!("{verdict} on a file of {} cases", cases.len()),
    }
}

fn verdict(settings: &Settings, fault: &Fault) -> String {
    match fault {
        Fault::WrongAnswer => "wrong answer".into(),
        Fault::Timeout | Fault::Hang(_) => {
            format!("time limit ({} s) exceeded", settings.time_limit.as_secs_f64())
        }
        Fault::TooMuchMemory => {
            format!("memory limit ({} MB) exceeded", settings.memory_limit_mb.unwrap_or(0))
        }
        Fault::Other(verdict) => verdict.clone(),
    }
}

/// Indented and cut short, with invisible characters escaped: they may be the very fault.
fn section(heading: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.trim_ascii().is_empty() {
        return format!("{heading}: nothing");
    }
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * END_LINES + 1 {
        lines.splice(END_LINES..lines.len() - END_LINES, ["..."]);
    }
    let show = |line: &str| match line.char_indices().nth(LINE_CHARACTERS) {
        Some((end, _)) => format!("\n  {}...", escape(&line.as_bytes()[..end])),
        None => format!("\n  {}", escape(line.as_bytes())),
    };
    format!("{heading}:{}", lines.into_iter().map(show).collect::<String>())
}
