//! The report step: turns a failed run into the text that the user reads.

use std::io;

use super::fault::{Clock, Fault};
use super::inputs;
use super::runner::FailedRun;
use super::settings::{Limits, Settings};
use crate::judge::{escape, Format, Game, Problem};

/// A long text shows only this many lines from its start, and as many from its end. That is enough
/// to reach the user's line in a sanitizer's message, and the cause in Node's about a full heap.
const LINES_AT_EACH_END: usize = 12;

/// A longer line is cut after this many characters.
const MAX_LINE_LENGTH: usize = 200;

/// What stands in place of the game's theory, if the wrong case has passed in a file of its own.
const PASSED_ALONE: &str = "This case was answered rightly alone, in a file of its own.";

/// What stands in place of both outputs, after a bad memory access.
const WHY_BAD_ACCESS_FAILS: &str =
    "why: every answer was right, but a judge does not check memory, \
    so there the file may pass or fail by chance.";

/// Why a solution did not pass. `Failure` is the public form of this type.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The whole report, with no final line end.
    pub text: String,
    /// The number on which the solution failed, or `None` if nothing was run.
    pub input: Option<u64>,
    /// The cases of the failing file.
    pub cases: Vec<u64>,
    /// The judge's output for that file.
    pub expected: String,
    /// The solution's output.
    pub actual: String,
    pub stderr: String,
    /// Whether the solution is known not to have read its input.
    pub input_is_unread: bool,
    /// `None` if nothing was run.
    pub fault: Option<Fault>,
}

impl Report {
    /// The report on a failed run: its verdict, its input, both outputs, and what else is known.
    ///
    /// `passed_alone` says whether a number has passed in a file of its own: for a wrong answer the first
    /// wrong case of several, and for a fault of memory the range's least number.
    pub(crate) fn of_failure(settings: &Settings, failed: &FailedRun, passed_alone: bool) -> Self {
        let problem = &settings.problem;
        let FailedRun { cases, fault, run } = failed;
        let expected = problem.output_text(cases);

        let mut parts = vec![
            headline(settings, failed),
            section(&input_heading(problem), problem.input_text(cases).as_bytes()),
        ];
        if *fault == Fault::BadAccess {
            parts.push(WHY_BAD_ACCESS_FAILS.into());
        } else {
            parts.push(section("expected", expected.as_bytes()));
            parts.push(section("actual", &run.output));
        }
        if !run.stderr.is_empty() {
            parts.push(section("stderr", &run.stderr));
        }
        // After any other fault the output may be cut short, so comparing it would mislead.
        if *fault == Fault::WrongAnswer {
            parts.extend(token_count_line(failed));
            parts.extend(why_line(problem, failed, passed_alone));
        }
        if *fault == Fault::TooMuchMemory {
            parts.extend(why_line_for_memory(settings, cases, passed_alone));
            parts.extend(run.peak_mb.map(|peak_mb| format!("peak memory: {peak_mb} MB")));
        }
        parts.extend(run.note.clone());

        let blamed_index = problem.first_wrong_case(cases, &run.output).unwrap_or(cases.len() - 1);
        Self {
            text: parts.join("\n"),
            input: Some(cases[blamed_index]),
            cases: cases.clone(),
            expected: expected.trim_end().into(),
            actual: String::from_utf8_lossy(&run.output).trim_end_matches(['\r', '\n']).into(),
            stderr: String::from_utf8_lossy(&run.stderr).into(),
            input_is_unread: run.input_is_unread,
            fault: Some(fault.clone()),
        }
    }

    /// The report on a solution whose result varies. It shows the last failure in full if
    /// `show_input`, and otherwise only its verdict.
    pub(super) fn of_varying_result(
        settings: &Settings,
        last_seen: &FailedRun,
        show_input: bool,
    ) -> Self {
        let last_report = Self::of_failure(settings, last_seen, false);
        let evidence = if show_input {
            last_report.text.replace('\n', "\n  ")
        } else {
            verdict(settings, &last_seen.fault)
        };
        let text = format!(
            "the result varies between runs, so no input is to blame\n\
             hint: look for uninitialised memory, random numbers, threads, state kept from one run \
             to the next, or time or memory close to its limit\n\
             last seen: {evidence}"
        );
        Self { text, ..last_report }
    }

    /// The report on settings that leave nothing to test.
    pub(crate) fn nothing_tested(settings: &Settings) -> Self {
        let variable = settings.problem.game.variable();
        let least = settings.problem.numbers.start();
        Self::without_input(match settings.runs {
            0 => "nothing was tested: the number of runs is 0".into(),
            _ => format!("nothing was tested: the range holds no {variable} of at least {least}"),
        })
    }

    /// A report that is only a message.
    pub(crate) fn without_input(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Adds that the search for a smaller input was cut short by `cause`.
    pub(super) fn note_early_stop(&mut self, cause: &io::Error) {
        self.text +=
            &format!("\nnote: a smaller input may fail too; the search stopped early: {cause}");
    }

    /// Adds that the runs which would have confirmed the failure were cut short by `cause`.
    pub(super) fn note_unconfirmed(&mut self, cause: &io::Error) {
        self.text += &format!("\nnote: the runs to confirm this failure stopped early: {cause}");
    }
}

/// A report's first line, such as `wrong answer at K = 49 (the square of a prime)`.
pub fn headline(settings: &Settings, failed: &FailedRun) -> String {
    let verdict = verdict(settings, &failed.fault);
    let game = settings.problem.game;
    match failed.cases[..] {
        [n] => {
            let label = inputs::label_of(game, &settings.range, n);
            format!("{verdict} at {} = {n} ({})", game.variable(), label.description)
        }
        _ => format!("{verdict} on a file of {} cases", failed.cases.len()),
    }
}

/// The words for a fault, as a judge would put them.
fn verdict(settings: &Settings, fault: &Fault) -> String {
    let limits = settings.limits;
    match fault {
        Fault::WrongAnswer => "wrong answer".into(),
        Fault::Timeout(clock) => format!("time limit ({}) exceeded", time_limit(limits, *clock)),
        Fault::Hang { .. } => format!(
            "the call did not return: time limit ({}) exceeded",
            time_limit(limits, Clock::Wall)
        ),
        Fault::TooMuchMemory => {
            format!("memory limit ({} MB) exceeded", limits.memory_mb.unwrap_or_default())
        }
        Fault::RunawayOutput => "runaway output".into(),
        Fault::Crash(status) => format!("crash ({status})"),
        Fault::BadAccess => "bad memory access".into(),
        Fault::Panic => "panic".into(),
        Fault::TypeTooNarrow => "parameter type too narrow".into(),
    }
}

/// The time limit on `clock`, in words. The clock is named if there is a limit on each.
fn time_limit(limits: Limits, clock: Clock) -> String {
    let wall_seconds = limits.wall_time.as_secs_f64();
    match (limits.cpu_time, clock) {
        (None, _) => format!("{wall_seconds} s"),
        (Some(_), Clock::Wall) => format!("{wall_seconds} s of wall time"),
        (Some(cpu_time), Clock::Cpu) => format!("{} s of CPU time", cpu_time.as_secs_f64()),
    }
}

/// The heading of the input. It names the format, since a solution that misreads it looks like one with
/// the wrong rule.
fn input_heading(problem: &Problem) -> String {
    match problem.format {
        Format::CountThenNumbers => "input (t, then t numbers)".into(),
        Format::OneNumberALine => format!("input (one {}, no count)", problem.game.variable()),
    }
}

/// The line that says that the output has too few or too many tokens, if it has.
fn token_count_line(failed: &FailedRun) -> Option<String> {
    let wanted = failed.cases.len();
    let found = Problem::tokens(&failed.run.output).count();
    let plural = if wanted == 1 { "" } else { "s" };
    (found != wanted).then(|| format!("count: expected {wanted} token{plural}, found {found}"))
}

/// The line that explains a wrong answer: by what the runs have shown, or else by the game's theory.
fn why_line(problem: &Problem, failed: &FailedRun, passed_alone: bool) -> Option<String> {
    let tokens: Vec<&[u8]> = Problem::tokens(&failed.run.output).collect();
    let answer_count = tokens.iter().filter(|token| is_an_answer(problem, token)).count();

    // The theory of the game is no help to a solution that has the form of its answers wrong. One that
    // has passed alone knows the form, and may only have run its answers together.
    if tokens.is_empty() || (answer_count == 0 && !passed_alone) {
        let form = answer_form(problem);
        return Some(format!(
            "why: the judge expects {form}, and the output holds no such answer."
        ));
    }
    // Nor is it to one that prints more than its answers, which may well be right.
    if tokens.len() > failed.cases.len() {
        let rule = "the judge expects one answer for each case, and no prompt or other text";
        return Some(format!("why: {rule}."));
    }
    // Nor to one that prints only answers, but too few.
    if answer_count == tokens.len() && answer_count < failed.cases.len() {
        let advice = "Check that there is a loop over the cases, and that nothing ends it early, \
                      such as a `return` inside it";
        return Some(format!("why: answers are missing. {advice}."));
    }

    let index = problem.first_wrong_case(&failed.cases, &failed.run.output)?;
    let n = failed.cases[index];
    // Answers that have run together leave too few tokens, and one that is no answer.
    let looks_joined = tokens.len() < failed.cases.len()
        && tokens.get(index).is_some_and(|token| !is_an_answer(problem, token));
    let reason = if !passed_alone {
        problem.game.reason(n)
    } else if looks_joined {
        format!("{PASSED_ALONE} Look for a missing line end after each answer.")
    } else {
        format!("{PASSED_ALONE} The usual cause is a variable that is not reset between cases.")
    };
    if failed.cases.len() == 1 {
        return Some(format!("why: {reason}"));
    }
    Some(format!("why, for case {} ({} = {n}): {reason}", index + 1, problem.game.variable()))
}

/// The line that explains a fault of memory on `cases`, if it is known how the least number fares.
fn why_line_for_memory(settings: &Settings, cases: &[u64], least_passed: bool) -> Option<String> {
    let variable = settings.problem.game.variable();
    let least = *settings.range.start();
    let finding = if cases == [least] {
        format!("even the least {variable} fails, so look for a table of fixed size")
    } else if least_passed {
        format!("{variable} = {least} passes, so look for a table that grows with the input")
    } else {
        return None;
    };
    Some(format!("why: {finding}, or a loop or recursion that never ends."))
}

/// Whether `token` has the form of an answer, be it right or wrong.
fn is_an_answer(problem: &Problem, token: &[u8]) -> bool {
    match problem.game {
        Game::Buttons => String::from_utf8_lossy(token).parse::<i128>().is_ok(),
        Game::Divisor | Game::Counter => {
            problem.players.iter().any(|name| name.as_bytes() == token)
        }
    }
}

/// The form of an answer, in words.
fn answer_form(problem: &Problem) -> String {
    let [first, second] = problem.players;
    match problem.game {
        Game::Buttons => "the least L as a whole number".into(),
        Game::Divisor | Game::Counter => {
            format!("`{first}` if the first player wins and `{second}` if not")
        }
    }
}

/// A heading with `bytes` indented below it. A long text loses its middle, and a long line its end.
fn section(heading: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.trim_ascii().is_empty() {
        return format!("{heading}: nothing");
    }
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * LINES_AT_EACH_END + 1 {
        let middle = LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END;
        lines.splice(middle, ["..."]);
    }

    let mut section = format!("{heading}:");
    for line in lines {
        let shown: String = line.chars().take(MAX_LINE_LENGTH).collect();
        let ellipsis = if shown.len() < line.len() { "..." } else { "" };
        // Invisible characters are escaped, since they may be the very fault.
        section += &format!("\n  {}{ellipsis}", escape(shown.as_bytes()));
    }
    section
}
