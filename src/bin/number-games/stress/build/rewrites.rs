//! The rewrite table: edits that make code which was written for a judge build and run here.
//!
//! Rewrites change only the temporary copy of a file. They keep its line numbers, so that a
//! compiler's errors point at the user's own lines, and they leave all other bytes as they are.

use regex_lite::Captures;

use super::source::Source;
use super::text::{self, blank_out, regex, C_COMMENTS_AND_LITERALS};

/// A row of the table.
struct Rewrite {
    applies_to: fn(&Source) -> bool,
    change: fn(&str) -> String,
}

const REWRITES: &[Rewrite] = &[
    Rewrite { applies_to: |_| true, change: drop_file_marks },
    Rewrite { applies_to: is_c_in_a_legacy_encoding, change: guard_comment_ends },
    Rewrite { applies_to: |source| source.topcoder_class.is_some(), change: cut_marked_blocks },
    // Codeforces, POJ and Timus run on Windows.
    Rewrite { applies_to: is_c_or_cpp, change: replace_windows_code },
    Rewrite { applies_to: is_c_or_cpp, change: wrap_void_main },
];

/// The bytes to compile for `source`.
pub fn apply_all(source: &Source) -> Vec<u8> {
    let mut text = source.text.clone();
    for rewrite in REWRITES {
        if (rewrite.applies_to)(source) {
            text = (rewrite.change)(&text);
        }
    }
    text::to_bytes(&text)
}

/// Whether `source` has code such as `%I64d`, which does not work on a judge that runs Linux.
pub fn needs_windows(source: &Source) -> bool {
    if !is_c_or_cpp(source) {
        return false;
    }
    // Strings stay, since `%I64d` stands in one.
    let text = blank_out(&source.text, r"//.*|/\*(?s:.*?)\*/");
    let has_windows_code = replace_windows_code(&text) != text;
    let checks_for_windows = regex("WIN32|WIN64|_MSC_VER").is_match(&text);
    has_windows_code && !checks_for_windows
}

fn is_c_or_cpp(source: &Source) -> bool {
    matches!(source.language.name, "C" | "C++")
}

fn is_c_in_a_legacy_encoding(source: &Source) -> bool {
    is_c_or_cpp(source) && !source.is_utf_8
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

/// Turns the code that works only on Windows into standard code.
fn replace_windows_code(text: &str) -> String {
    let text = replace_i64_formats(text);
    let text = replace_int64_type(&text);
    let text = replace_i64_suffix(&text);
    replace_secure_functions(&text)
}

/// Turns `%I64d` and its relatives into `%lld`.
fn replace_i64_formats(text: &str) -> String {
    replace(text, r#"(%[-+ #*.\d]*|")I64([diouxX])"#, "${1}ll${2}")
}

/// Turns the type `__int64` into `long long`.
fn replace_int64_type(text: &str) -> String {
    // A file that also builds on Linux defines the name itself.
    let defines_it = regex(r"#\s*define\s+_?_int64\b|\btypedef\b[^;]*\b_?_int64\s*;");
    if defines_it.is_match(&blank_out(text, C_COMMENTS_AND_LITERALS)) {
        return text.into();
    }
    // A conversion such as `__int64(x)` does not allow a type of two words, but allows `__typeof__`.
    let text = replace(text, r"\b(unsigned\s+)?_?_int64(\s*\()", "__typeof__(${1}long long)${2}");
    replace(&text, r"\b_?_int64\b", "long long")
}

/// Turns a number such as `1i64` into `1ll`.
fn replace_i64_suffix(text: &str) -> String {
    replace(text, r"\b(\d[\da-fA-FxX]*[uU]?)[iI]64\b", "${1}ll")
}

/// Turns Visual C's `scanf_s` and `printf_s` into `scanf` and `printf`, which treat numbers alike.
fn replace_secure_functions(text: &str) -> String {
    replace(text, r"\b(scanf|printf)_s\b", "${1}")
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
        text.insert_str(name_position(main), "void_");
    }
    // `argc` is 1, and any other parameter is a null pointer.
    let arguments = match mains[0]["parameters"].trim() {
        "" | "void" => String::new(),
        parameters => "1".to_string() + &", 0".repeat(parameters.matches(',').count()),
    };
    // `signed` means `int`, which many solutions redefine.
    text + &format!("\n\nsigned main(void) {{ void_main({arguments}); return 0; }}\n")
}

/// Where the word `main` starts in a match of its signature.
fn name_position(signature: &Captures<'_>) -> usize {
    signature.name("name").expect("the group is not optional").start()
}

fn replace(text: &str, pattern: &str, replacement: &str) -> String {
    regex(pattern).replace_all(text, replacement).into()
}
