//! The rewrite table: edits that make code which was written for a judge build and run here.
//!
//! Rewrites change only the temporary copy of a file. They keep its line numbers, so that a
//! compiler's errors point at the user's own lines, and they leave all other bytes as they are.
//!
//! A rewrite must not break a file that the first dialect builds as it stands. The safe ones cannot. If
//! one of the others may have caused an error, that dialect is tried again without them.

use regex_lite::Captures;

use super::diagnostics;
use crate::stress::source::languages::LanguageId;
use crate::stress::source::text::{
    self, blank_out, regex, replace_in_code, replace_in_literals, C_COMMENTS_AND_LITERALS,
};
use crate::stress::source::Source;

/// What is put before the name of a `void main`.
pub const VOID_MAIN_PREFIX: &str = "number_games_void_";

/// A row of the table.
struct Rewrite {
    applies_to: fn(&Source) -> bool,
    change: fn(&str) -> String,
}

/// The rewrites that cannot break a build, since they leave all but comments and literals alone.
const SAFE_REWRITES: &[Rewrite] = &[
    Rewrite { applies_to: |_| true, change: drop_file_marks },
    Rewrite { applies_to: is_c_in_a_legacy_encoding, change: guard_comment_ends },
    Rewrite { applies_to: is_java_in_a_legacy_encoding, change: read_as_latin_1 },
    Rewrite { applies_to: Source::is_c_for_windows, change: replace_i64_formats },
];

/// The rewrites that change code, which they know only by patterns.
const CODE_REWRITES: &[Rewrite] = &[
    Rewrite { applies_to: |source| source.topcoder_class.is_some(), change: cut_marked_blocks },
    Rewrite { applies_to: Source::is_c_for_windows, change: replace_int64_type },
    Rewrite { applies_to: Source::is_c_for_windows, change: replace_i64_suffix },
    Rewrite { applies_to: Source::is_c_for_windows, change: replace_secure_functions },
    Rewrite { applies_to: Source::is_c_for_windows, change: wrap_void_main },
];

/// The bytes to compile for a source file.
pub struct Rewritten {
    /// With every rewrite.
    pub in_full: Vec<u8>,
    /// With only the safe ones.
    pub safely: Vec<u8>,
}

impl Rewritten {
    pub fn of(source: &Source) -> Self {
        let safely = apply(SAFE_REWRITES, source, &source.text);
        let in_full = apply(CODE_REWRITES, source, &safely);
        Self { in_full: text::to_bytes(&in_full), safely: text::to_bytes(&safely) }
    }

    /// Whether a rewrite may be the cause of a compiler's `error`. It can cause a syntax error only on
    /// a line that it has changed.
    pub fn may_have_caused(&self, error: &str) -> bool {
        match diagnostics::line_number(error) {
            Some(number) if diagnostics::is_syntax_error(error) => {
                line(&self.in_full, number) != line(&self.safely, number)
            }
            _ => self.in_full != self.safely,
        }
    }
}

/// `text`, after those of `rewrites` that apply to `source`.
fn apply(rewrites: &[Rewrite], source: &Source, text: &str) -> String {
    let mut text = text.to_string();
    for rewrite in rewrites {
        if (rewrite.applies_to)(source) {
            text = (rewrite.change)(&text);
        }
    }
    text
}

/// The line with this number, counted from 1.
fn line(bytes: &[u8], number: usize) -> Option<&[u8]> {
    bytes.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)
}

fn is_c_in_a_legacy_encoding(source: &Source) -> bool {
    source.language.is_c_or_cpp() && !source.is_utf_8
}

fn is_java_in_a_legacy_encoding(source: &Source) -> bool {
    source.language.id == LanguageId::Java && !source.is_utf_8
}

/// Drops UTF-8's byte order mark and DOS's final Ctrl-Z, as pasting into a judge does. Some compilers
/// would refuse them.
fn drop_file_marks(text: &str) -> String {
    replace(text, r"^\xEF\xBB\xBF|\x1A$", "")
}

/// Adds a full stop to a `//` comment whose last character has a backslash as its second byte, as some
/// have in GBK and Shift-JIS. The comment would otherwise swallow the next line.
fn guard_comment_ends(text: &str) -> String {
    replace(text, r"(//.*[\x80-\xFF]\\)([ \t\r]*\n)", "${1}.${2}")
}

/// Takes the bytes for Latin-1, and saves them as UTF-8. Any bytes are valid Latin-1, so javac then
/// accepts comments in any encoding.
fn read_as_latin_1(text: &str) -> String {
    // Each character of `text` is one byte of the file, so its UTF-8 is the file's new bytes.
    text::from_bytes(text.as_bytes())
}

/// Empties the blocks of test code that TopCoder's editor plug-ins cut before they submit.
fn cut_marked_blocks(text: &str) -> String {
    let block = regex(concat!(
        r"(?m)^[ \t/#*]*(CUT begin|BEGIN CUT HERE|BEGIN KAWIGIEDIT TESTING)",
        r"(?s:.*?)",
        r"^[ \t/#*]*(CUT end|END CUT HERE|END KAWIGIEDIT TESTING).*",
    ));
    let only_line_ends = |found: &Captures<'_>| "\n".repeat(found[0].matches('\n').count());
    block.replace_all(text, only_line_ends).into()
}

/// Turns `%I64d` and its relatives into `%lld`, in string literals.
fn replace_i64_formats(text: &str) -> String {
    replace_in_literals(text, r#"(%[-+ #*.\d]*|")I64([diouxX])"#, "${1}ll${2}")
}

/// Turns the types `__int64` and `_int64` into `long long`.
fn replace_int64_type(text: &str) -> String {
    let mut text = text.to_string();
    for name in ["__int64", "_int64"] {
        // A file that also builds on Linux defines the name itself.
        let definition =
            format!(r"#\s*define\s+{name}\b|\btypedef\b[^;]*\b{name}\s*;|\busing\s+{name}\b");
        if code_has(&text, &definition) {
            continue;
        }
        // A conversion such as `__int64(x)` does not allow a type of two words, but allows `__typeof__`.
        let conversion = format!(r"\b(unsigned\s+)?{name}(\s*\()");
        text = replace_in_code(&text, &conversion, "__typeof__(${1}long long)${2}");
        text = replace_in_code(&text, &format!(r"\b{name}\b"), "long long");
    }
    text
}

/// Turns a number such as `1i64` into `1ll`.
fn replace_i64_suffix(text: &str) -> String {
    replace_in_code(text, r"\b(\d[\da-fA-FxX]*[uU]?)[iI]64\b", "${1}ll")
}

/// Turns Visual C's `scanf_s` and `printf_s` into `scanf` and `printf`, which treat numbers alike.
fn replace_secure_functions(text: &str) -> String {
    let mut text = text.to_string();
    for name in ["scanf", "printf"] {
        // A function of the file's own would come to call itself.
        if !code_has(&text, &format!(r"\b{name}_s\s*\([^(){{}};]*\)\s*\{{")) {
            text = replace_in_code(&text, &format!(r"\b{name}_s\b"), name);
        }
    }
    text
}

/// Renames `void main`, and adds a `main` that calls it and returns 0, as Visual C's programs do.
/// Here it would not compile as C++, and would exit with a random code as C.
fn wrap_void_main(text: &str) -> String {
    let code = blank_out(text, C_COMMENTS_AND_LITERALS);
    let is_outside_braces = |position: usize| {
        code[..position].matches('{').count() == code[..position].matches('}').count()
    };
    let signature = regex(r"\b(?<void>void\s+)?(?<name>main)\s*\((?<parameters>[^)]*)\)");
    let mut mains: Vec<Captures<'_>> = signature.captures_iter(&code).collect();
    // A `main` inside braces is a member of a class or a namespace, or is a call.
    mains.retain(|main| is_outside_braces(name_position(main)));
    if mains.is_empty() || mains.iter().any(|main| main.name("void").is_none()) {
        return text.into();
    }

    let mut text = text.to_string();
    // From the end, so that the earlier positions stay right.
    for main in mains.iter().rev() {
        text.insert_str(name_position(main), VOID_MAIN_PREFIX);
    }
    // If a brace is left open, the compiler's error should not be about the added line.
    if !is_outside_braces(code.len()) {
        return text;
    }
    // `argc` is 1, and any other parameter is a null pointer.
    let arguments = match mains[0]["parameters"].trim() {
        "" | "void" => String::new(),
        parameters => "1".to_string() + &", 0".repeat(parameters.matches(',').count()),
    };
    // `signed` means `int`, which many solutions redefine.
    text + &format!("\n\nsigned main(void) {{ {VOID_MAIN_PREFIX}main({arguments}); return 0; }}\n")
}

/// Where the word `main` starts in a match of its signature.
fn name_position(signature: &Captures<'_>) -> usize {
    signature.name("name").expect("the group is not optional").start()
}

fn replace(text: &str, pattern: &str, replacement: &str) -> String {
    regex(pattern).replace_all(text, replacement).into()
}

/// Whether `text` has a match for `pattern` outside its comments and literals.
fn code_has(text: &str, pattern: &str) -> bool {
    regex(pattern).is_match(&blank_out(text, C_COMMENTS_AND_LITERALS))
}
