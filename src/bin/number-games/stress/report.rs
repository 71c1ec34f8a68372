//! A failure, as the text that the user reads.

use number_games::oracle::Plan;

use super::process::Ending;
use super::tester::{tokens, Failure};
use crate::task::Task;
use crate::{counted, test_file};

/// Longer texts show this many lines from each end.
const END_LINES: usize = 8;
const LINE_CHARACTERS: usize = 200;

pub fn describe(task: Task, plan: &Plan, Failure { cases, run }: &Failure) -> String {
    let verdict = match run.ending {
        _ if run.exited_cleanly() => "wrong answer".into(),
        Ending::Exited(status) => format!("crash ({status})"),
        Ending::TimedOut(limit) => format!("time limit ({} s) exceeded", limit.as_secs_f64()),
        Ending::RunawayOutput => "runaway output".into(),
    };
    let expected = test_file::output(task, cases);
    let variable = task.game.variable();

    let mut text = match cases[..] {
        [n] => format!("{verdict} at {variable} = {n} ({})\n", plan.kind(n).label),
        _ => {
            format!(
                "{verdict} on a file of {} cases; the shorter ones that were tried pass\n",
                cases.len()
            )
        }
    };
    text += &section("input", test_file::input(task, cases).as_bytes());
    text += &section("expected", expected.as_bytes());
    text += &section("actual", &run.output);
    if !run.stderr.is_empty() {
        text += &section("stderr", &run.stderr);
    }
    // After a crash or a timeout the output is cut at some buffer's end, which says nothing.
    let is_whole = run.exited_cleanly();
    let found = tokens(&run.output).count();
    if is_whole && found != cases.len() {
        text += &format!("count: expected {}, found {found}\n", counted(cases.len(), "token"));
    }
    let mut pairs = tokens(expected.as_bytes()).zip(tokens(&run.output));
    let first_wrong = pairs.position(|(expected, actual)| expected != actual).filter(|_| is_whole);
    if let [n] = cases[..] {
        text += &format!("why: {}\n", task.game.reason(n));
    } else if let Some(index) = first_wrong {
        let (case, n) = (index + 1, cases[index]);
        text += &format!("why, for case {case} ({variable} = {n}): {}\n", task.game.reason(n));
    }
    text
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
