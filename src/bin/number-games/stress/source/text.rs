//! Helpers for searching and editing source files with regular expressions.

use std::ops::Range;

use regex_lite::{Captures, Regex};

/// Comments and literals in C, C++, Java and their relatives.
pub const C_COMMENTS_AND_LITERALS: &str = r#"(?x)
      //.*
    | /\* (?s:.*?) \*/
    | """ (?s:.*?) """
    | " (?: \\(?s:.) | [^"\\\n] )* "
    | ' (?: \\.[^'\n]* | [^'\\\n] ) '
"#;

/// Comments and strings in Python.
pub const PYTHON_COMMENTS_AND_LITERALS: &str = r#"(?x)
      \#.*
    | """ (?s:.*?) """
    | ''' (?s:.*?) '''
    | " (?: \\(?s:.) | [^"\\\n] )* "
    | ' (?: \\(?s:.) | [^'\\\n] )* '
"#;

/// Compiles a pattern that is written in the tool's own source.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tool's own patterns are valid")
}

/// `text` with a space for each byte that `pattern` matches, so that positions in both are the same.
pub fn blank_out(text: &str, pattern: &str) -> String {
    regex(pattern).replace_all(text, |found: &Captures<'_>| " ".repeat(found[0].len())).into()
}

/// `text`, in C or C++, with spaces for its comments, literals and line continuations, and with a semicolon
/// for the line end after each directive. Only white space then parts the words of one type, and positions
/// stay the same.
pub fn bare_code(text: &str) -> String {
    let code = blank_out(text, C_COMMENTS_AND_LITERALS);
    let code = blank_out(&code, r"\\[ \t\r]*\n");
    regex(r"(#.*)\n").replace_all(&code, "${1};").into()
}

/// Applies `change` to each piece of `text` outside the `kept` parts, which are in order.
pub fn change_outside(
    text: &str,
    kept: &[Range<usize>],
    change: impl Fn(&str) -> String,
) -> String {
    let mut copy = String::new();
    let mut copied_to = 0;
    for part in kept {
        copy += &change(&text[copied_to..part.start]);
        copy += &text[part.clone()];
        copied_to = part.end;
    }
    copy + &change(&text[copied_to..])
}

/// Replaces the matches for `pattern` in `text`, in C or C++, outside its comments and literals.
pub fn replace_in_code(text: &str, pattern: &str, replacement: &str) -> String {
    let pattern = regex(pattern);
    let comments_and_literals: Vec<Range<usize>> =
        regex(C_COMMENTS_AND_LITERALS).find_iter(text).map(|found| found.range()).collect();
    change_outside(text, &comments_and_literals, |code| {
        pattern.replace_all(code, replacement).into()
    })
}

/// As [`replace_in_code`], but only inside literals.
pub fn replace_in_literals(text: &str, pattern: &str, replacement: &str) -> String {
    let pattern = regex(pattern);
    let in_literal = |found: &Captures<'_>| {
        let is_comment = found[0].starts_with('/');
        if is_comment {
            return found[0].to_string();
        }
        pattern.replace_all(&found[0], replacement).into_owned()
    };
    regex(C_COMMENTS_AND_LITERALS).replace_all(text, in_literal).into()
}

/// One character for each byte, as in Latin-1. A file in any encoding that extends ASCII can then be
/// searched and edited, and [`to_bytes`] gives back all other bytes as they were.
pub fn from_bytes(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// The reverse of [`from_bytes`].
pub fn to_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}
