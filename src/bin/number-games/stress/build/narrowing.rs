//! Narrows `long` to 32 bits in the text of a C or C++ file, as on a judge that runs Windows.
//!
//! | In the file | In the copy | Stays as it is |
//! |---|---|---|
//! | `long`, `unsigned long` | `signed`, `unsigned` | `long long`, `long double` |
//! | `2L`, `0xFFul` | `2`, `0xFFu` | `2LL`, `1.0L`, `1e-9L` |
//! | `LONG_MAX`, `LONG_MIN`, `ULONG_MAX`, `__LONG_MAX__` | Those of `int` | `LLONG_MAX`, `LONG_LONG_MAX` |
//! | `__builtin_clzl` and its relatives | Without the `l` | The `ll` forms |
//! | `%ld` and its relatives, in a literal | Without the `l` | `%lld`, `%lf` |
//!
//! The copy keeps the file's line numbers. Headers are not narrowed, so `size_t` and the library's
//! functions keep this machine's widths. `-m32` would narrow those too, but few machines can link with it.

use super::text::{
    blank_out, regex, replace_in_code, replace_in_literals, C_COMMENTS_AND_LITERALS,
};

/// A definition of `long` or of one of its limits, as in `#define long long long`.
const REDEFINES_LONG: &str = r"#\s*define\s+(long|U?LONG_MAX|LONG_MIN|__LONG_MAX__)\b";

/// An `#if` that tells Windows from Linux. The branch that is taken here may rely on this system's `long`.
const ASKS_FOR_ITS_SYSTEM: &str =
    r"#\s*(el)?if[^;]*\b_*(WIN32|WIN64|MSC_VER|MINGW32|LP64|linux|unix)_*\b";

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

/// The narrowed copy of `text`. `None` if it has no `long` to narrow, or sees to the width itself.
pub fn narrowed(text: &str) -> Option<String> {
    let code = bare_code(text);
    if regex(REDEFINES_LONG).is_match(&code) || regex(ASKS_FOR_ITS_SYSTEM).is_match(&code) {
        return None;
    }
    let copy = narrow_types(text, &code);
    let copy = replace_in_code(&copy, NUMBER, "${digits}${u_first}${u_last}${other}");
    let copy = replace_in_code(&copy, r"\bLONG_(MAX|MIN)\b", "INT_${1}");
    let copy = replace_in_code(&copy, r"\bULONG_MAX\b", "UINT_MAX");
    let copy = replace_in_code(&copy, r"\b__LONG_MAX__\b", "__INT_MAX__");
    let copy = replace_in_code(&copy, r"\b(__builtin_(clz|ctz|popcount|ffs|parity))l\b", "${1}");
    // If no code has changed, a `%ld` is for a type that keeps its width, such as `int64_t`.
    if copy == text {
        return None;
    }
    Some(replace_in_literals(&copy, FORMAT, "${percent}${start}${letter}"))
}

/// `text` with spaces for its comments, literals and line continuations, and with a semicolon for the line
/// end after each directive. Only white space then parts the words of one type, and positions stay the same.
fn bare_code(text: &str) -> String {
    let code = blank_out(text, C_COMMENTS_AND_LITERALS);
    let code = blank_out(&code, r"\\[ \t\r]*\n");
    regex(r"(#.*)\n").replace_all(&code, "${1};").into()
}

/// Replaces each `long` in `text` that is no part of `long long` or `long double`, given its [`bare_code`].
fn narrow_types(text: &str, code: &str) -> String {
    let mut copy = String::new();
    let mut copied_to = 0;
    for keywords in regex(TYPE_KEYWORDS).find_iter(code) {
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
