//! Narrows `long` to 32 bits in the text of a C or C++ file, as on a judge that runs Windows.
//!
//! | In the file | In the copy | Stays as it is |
//! |---|---|---|
//! | `long`, `unsigned long` | `signed`, `unsigned` | `long long`, `long double` |
//! | `2L`, `0xFFul` | `2`, `0xFFu` | `2LL`, `1.0L`, `1e-9L`, and any number in an `#if` |
//! | `LONG_MAX`, `LONG_MIN`, `ULONG_MAX`, `__LONG_MAX__` | Those of `int` | `LLONG_MAX`, `LONG_LONG_MAX` |
//! | `__builtin_clzl` and its relatives | Without the `l` | The `ll` forms |
//! | `%ld` and its relatives, in a literal | Without the `l` | `%lld`, `%lf` |
//!
//! The copy keeps the file's line numbers. Headers are not narrowed, so `size_t` and the library's
//! functions keep this machine's widths. `-m32` would narrow those too, but few machines can link with it.

mod conditionals;
mod debug_printers;

use std::ops::Range;

use crate::stress::source::text::{
    bare_code, change_outside, regex, replace_in_code, replace_in_literals,
};

/// A definition of `long` or of one of its limits, as in `#define long long long`.
const REDEFINES_LONG: &str = r"#\s*define\s+(long|U?LONG_MAX|LONG_MIN|__LONG_MAX__)\b";

/// A run of the keywords that can stand around `long` in a declaration, in any order.
const TYPE_KEYWORDS: &str =
    r"(\b(long|int|double|signed|unsigned|const|volatile|static|extern|register|typedef)\b\s*)+";

/// A number. Those that are not of type `long` are matched too, so that the search cannot take the end of
/// `1e-9L` for a number of its own.
const NUMBER: &str = r"(?x)
      \b (?<digits> 0[xXbB][\da-fA-F']+ | \d[\d']* ) ( (?<u_first>[uU])[lL] | [lL](?<u_last>[uU])? ) \b
    | (?<other> (\.|\b) \d ( [eEpP][-+] | [\w.'] )* )
";

/// A format for a `long`. `%%` is matched too, so that the search cannot find one in `%%ld`.
const FORMAT: &str = r"(?<percent>%%)|(?<start>%[-+ #*.\d]*)l(?<letter>[diouxXn])";

/// What comes of narrowing a file.
pub enum Narrowed {
    /// The file has no `long` to narrow, or gives `long` or a limit a meaning of its own.
    Nothing,
    /// The file may rely on this machine's `long` at this line, counted from 1.
    Unfit {
        line: usize,
    },
    Copy(String),
}

/// Narrows `text`, apart from its debug printers.
pub fn narrow(text: &str) -> Narrowed {
    let code = bare_code(text);
    if regex(REDEFINES_LONG).is_match(&code) {
        return Narrowed::Nothing;
    }
    let copy = change_outside(text, &debug_printers::overloads(&code), narrow_code);
    // If no code has changed, a `%ld` is for a type that keeps its width, such as `int64_t`.
    if copy == text {
        return Narrowed::Nothing;
    }
    let copy = change_outside(&copy, &debug_printers::overloads(&bare_code(&copy)), narrow_formats);

    // A conditional takes this machine's branch in the copy too, and that branch may need 64 bits.
    let unfit_at = conditionals::first_on_the_width(&code)
        .or_else(|| first_change_within(&conditionals::on_the_system(&code), text, &copy));
    match unfit_at {
        Some(position) => Narrowed::Unfit { line: text[..position].matches('\n').count() + 1 },
        None => Narrowed::Copy(copy),
    }
}

/// Where the first line of `text` ends that lies in one of `parts` and is not the same in `copy`.
fn first_change_within(parts: &[Range<usize>], text: &str, copy: &str) -> Option<usize> {
    let mut line_start = 0;
    for (line, copied_line) in text.split('\n').zip(copy.split('\n')) {
        let line_end = line_start + line.len();
        if line != copied_line && parts.iter().any(|part| part.contains(&line_end)) {
            return Some(line_end);
        }
        line_start = line_end + 1;
    }
    None
}

/// Narrows all but the formats.
fn narrow_code(text: &str) -> String {
    let copy = narrow_types(text);
    // The preprocessor computes in its widest type, so the `201103L` of a condition is no `long`.
    let copy = change_outside(&copy, &conditionals::directives(&bare_code(&copy)), narrow_numbers);
    let copy = replace_in_code(&copy, r"\bLONG_(MAX|MIN)\b", "INT_${1}");
    let copy = replace_in_code(&copy, r"\bULONG_MAX\b", "UINT_MAX");
    let copy = replace_in_code(&copy, r"\b__LONG_MAX__\b", "__INT_MAX__");
    replace_in_code(&copy, r"\b(__builtin_(clz|ctz|popcount|ffs|parity))l\b", "${1}")
}

fn narrow_numbers(text: &str) -> String {
    replace_in_code(text, NUMBER, "${digits}${u_first}${u_last}${other}")
}

fn narrow_formats(text: &str) -> String {
    replace_in_literals(text, FORMAT, "${percent}${start}${letter}")
}

/// Replaces each `long` in `text` that is no part of `long long` or `long double`.
fn narrow_types(text: &str) -> String {
    let mut copy = String::new();
    let mut copied_to = 0;
    for keywords in regex(TYPE_KEYWORDS).find_iter(&bare_code(text)) {
        let keywords_start = keywords.start();
        let keywords = keywords.as_str();
        let Some(offset) = keywords.find("long") else { continue };
        if keywords.matches("long").count() > 1 || keywords.contains("double") {
            continue;
        }
        let long_start = keywords_start + offset;
        copy += &text[copied_to..long_start];
        // `signed` means `int`, which many solutions redefine. This test finds `unsigned` too.
        if !keywords.contains("signed") {
            copy += "signed";
        }
        copied_to = long_start + "long".len();
    }
    copy + &text[copied_to..]
}
