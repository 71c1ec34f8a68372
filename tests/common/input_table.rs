//! Inputs for the four programs, each with its exact output, error text and exit code.

use std::process::Command;

use super::process::{run, Ran};
use super::{rows, BUTTONS_HARD, PITFALLS, TOPCODER_EXAMPLES};

const NOT_A_NUMBER: &str = "expected a whole number below 2^64, in digits only";

struct Row {
    input: Vec<u8>,
    stdout: String,
    message: String,
}

fn row(input: impl AsRef<[u8]>, stdout: &str, message: &str) -> Row {
    Row { input: input.as_ref().into(), stdout: stdout.into(), message: message.into() }
}

/// Asserts that `command` behaves as the program `name` must.
pub fn assert_follows_table(name: &str, command: &mut Command) {
    for Row { input, stdout, message } in table(name) {
        let failed = !message.is_empty() && !message.contains("warning");
        let stderr = if message.is_empty() { message } else { format!("{name}: {message}\n") };
        let expected = Ran { code: Some(failed.into()), stdout, stderr };
        assert_eq!(run(command, &input), expected, "{name} on {}", input.escape_ascii());
    }
}

fn table(name: &str) -> Vec<Row> {
    // What comes before two numbers, and the answers to 6 and to 8.
    let (head, six, eight) = match name {
        "divisor-game" => ("\n", "John\n", "Brus\n"),
        "deleting-divisors" => ("2\n", "Alice\n", "Bob\n"),
        "buttons" => ("\n", "2\n", "3\n"),
        _ => ("2\n", "Richard\n", "Louise\n"),
    };
    let has_count = head != "\n";
    let both = &format!("{six}{eight}");
    let mut table = published(name, has_count);
    table.extend(saved_forms(head).iter().map(|input| row(input, both, "")));
    for (token, problem) in bad_tokens(name) {
        let input = [head.as_bytes(), b"6\n", &token, b"\n8\n"].concat();
        table.push(row(input, six, &format!("line 3: found {problem}")));
    }
    let empty = "the input is empty: found 0 numbers, expected at least 1";
    table.extend([
        row("", "", &format!("line 1: {empty}")),
        row("\u{FEFF} \r\n\r\n", "", &format!("line 3: {empty}")),
        row("Sample Input\n", "", &format!("line 1: found \"Sample\", {NOT_A_NUMBER}")),
        row(b"\xEF\xBB", "", &format!("line 1: found \"\\xef\\xbb\", {NOT_A_NUMBER}")),
        row(b"\xFF\xFE6\x006", "", &format!("line 1: found \"6\u{FFFD}\", {NOT_A_NUMBER}")),
    ]);
    if has_count {
        let surplus = "warning: ignoring the rest of the input, since the count is";
        let ends = "the input ends after 2 of the";
        table.extend([
            row("2 6 8", both, ""),
            row("0\n", "", ""),
            row("0\n6\n", "", &format!("line 2: {surplus} 0")),
            row("2\n6 8 9\n", both, &format!("line 2: {surplus} 2")),
            row(b"2\n6\n8\n\xFF-\n", both, &format!("line 4: {surplus} 2")),
            row(format!("2\n6\n8\n{}", "x".repeat(99)), both, &format!("line 4: {surplus} 2")),
            row("3\n6\n8", both, &format!("line 3: {ends} 3 numbers that its count gives")),
            row(
                "18446744073709551615 6 8",
                both,
                &format!("line 1: {ends} 18446744073709551615 numbers that its count gives"),
            ),
        ]);
    } else {
        let second = "line 2: found \"000\" after a number, expected one number a line";
        table.extend([
            row("6\n100 000 000\n8\n", six, second),
            row("6\n100\u{202F}000\n", six, second),
            row("6\n8 x\n", six, &format!("line 2: found \"x\", {NOT_A_NUMBER}")),
        ]);
    }
    table
}

/// The judges' samples, the pitfalls and the hard cases.
fn published(name: &str, has_count: bool) -> Vec<Row> {
    let mut cases: Vec<[&str; 2]> = match name {
        "divisor-game" => rows(TOPCODER_EXAMPLES),
        "deleting-divisors" => vec![["1", "Bob"], ["4", "Alice"], ["12", "Alice"], ["69", "Bob"]],
        "buttons" => {
            [vec![["3", "2"], ["0", "0"], ["1", "0"], ["2", "0"]], rows(BUTTONS_HARD)].concat()
        }
        _ => vec![["6", "Richard"], ["132", "Louise"], ["18446744073709551615", "Louise"]],
    };
    let pitfalls = rows(PITFALLS).into_iter().filter(|[program, _, _]| *program == name);
    cases.extend(pitfalls.map(|[_, n, answer]| [n, answer]));
    let file = |cases: &[[&str; 2]]| {
        let column =
            |at: usize| cases.iter().map(|case| format!("{}\n", case[at])).collect::<String>();
        let count = if has_count { format!("{}\n", cases.len()) } else { String::new() };
        row(count + &column(0), &column(1), "")
    };
    vec![file(&cases[..1]), file(&cases)]
}

/// The numbers 6 and 8, as Windows, editors and people write them.
fn saved_forms(head: &str) -> Vec<Vec<u8>> {
    let clean = format!("{head}6\n8\n");
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let line_ends = ["\n", "\r\n", "\r", "\t\n\t", " \n\n ", "\u{A0}\n\u{2007}\u{202F}"];
    let mut forms: Vec<Vec<u8>> = line_ends.map(|end| clean.replace('\n', end).into()).into();
    forms.extend([
        format!("{head}6\n8").into(),
        format!("{head}6\n8\x1A").into(),
        format!("{head}+6\n008\n").into(),
        format!("{head}{:064}\u{202F}\n{:064}\x1A", 6, 8).into(),
        format!("{windows}\x1A").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]);
    forms
}

/// Tokens that must stop a program, each with the end of its message.
fn bad_tokens(name: &str) -> Vec<(Vec<u8>, String)> {
    let plain = ["-5", "-0", "+", "++6", "6.0", "1e8", "1,000", "0x10", "18446744073709551616"];
    let escaped: [(&[u8], &str); 7] = [
        (b"6\x007", r"6\u{0}7"),
        (b"\x1A", r"\u{1a}"),
        (b"\x1B[2J", r"\u{1b}[2J"),
        ("\u{2212}5".as_bytes(), "\u{2212}5"),
        ("6\u{2028}".as_bytes(), r"6\u{2028}"),
        (b"6\xFF", r"6\xff"),
        ("\u{FEFF}6".as_bytes(), r"\u{feff}6"),
    ];
    let shown = plain.map(|token| (token.as_bytes(), token)).into_iter().chain(escaped);
    let mut tokens: Vec<_> = shown
        .map(|(token, shown)| (token.to_vec(), format!("\"{shown}\", {NOT_A_NUMBER}")))
        .collect();
    let too_long = format!("\"{:032}...\", expected a number of at most 64 bytes", 0);
    tokens.push((format!("{:065}", 6).into(), too_long));
    if name != "buttons" {
        let zero = "\"0\": n is 0, but the game starts from a number of at least 1";
        tokens.push(("0".into(), zero.into()));
    }
    tokens
}
