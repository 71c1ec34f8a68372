//! A failure, as the text that the user reads.

use number_games::oracle::Plan;

use super::process::Ending;
use super::tester::{tokens, Failure};
use crate::task::Task;
use crate::test_file;

/// Longer texts show this many lines from each end.
const END_LINES: usize = 8;
const LINE_CHARACTERS: usize = 200;

pub fn describe(task: Task, plan: &Plan, Failure { cases, run }: &Failure) -> String {
    let verdict = match run.ending {
        Ending::Exited(status) if status.success() => "wrong answer".into(),
        Ending::Exited(status) => format!("crash ({status})"),
        Ending::TimedOut(limit) => format!("time limit ({} s) exceeded", limit.as_secs_f64()),
        Ending::RunawayOutput => "runaway output".into(),
    };
    let expected = test_file::output(task, cases);
    let pairs = tokens(expected.as_bytes()).zip(tokens(&run.output));
    let right_answers = pairs.take_while(|(expected, actual)| expected == actual).count();
    let culprit = right_answers.min(cases.len() - 1);
    let (variable, n) = (task.game.variable(), cases[culprit]);

    let mut text = match cases.len() {
        1 => format!("{verdict} at {variable} = {n} ({})\n", plan.kind(n).label),
        count => {
            format!("{verdict} on a file of {count} cases; the shorter ones that were tried pass\n")
        }
    };
    text += &section("input", test_file::input(task, cases).as_bytes());
    text += &section("expected", expected.as_bytes());
    text += &section("actual", &run.output);
    if !run.stderr.is_empty() {
        text += &section("stderr", &run.stderr);
    }
    let reason = task.game.reason(n);
    text + &match cases.len() {
        1 => format!("why: {reason}\n"),
        _ => format!("why, for case {} ({variable} = {n}): {reason}\n", culprit + 1),
    }
}

/// Indented and cut short, with invisible characters escaped: they may be the very fault.
fn section(heading: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.trim_ascii().is_empty() {
        return format!("{heading}: nothing\n");
    }
    let mut lines: Vec<String> = text.lines().map(printable).collect();
    if lines.len() > 2 * END_LINES + 1 {
        lines.splice(END_LINES..lines.len() - END_LINES, ["...".into()]);
    }
    format!("{heading}:\n  {}\n", lines.join("\n  "))
}

fn printable(line: &str) -> String {
    let mut shown = String::new();
    for (index, symbol) in line.chars().enumerate() {
        match symbol {
            _ if index == LINE_CHARACTERS => return shown + "...",
            '\t' | '"' | '\'' | '\\' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    shown
}
