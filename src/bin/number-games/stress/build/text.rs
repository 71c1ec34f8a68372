//! Helpers for searching source files with regular expressions.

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

/// One character for each byte, as in Latin-1. A file in any encoding that extends ASCII can then be
/// searched and edited, and [`to_bytes`] gives back all other bytes as they were.
pub fn from_bytes(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// The reverse of [`from_bytes`].
pub fn to_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}
