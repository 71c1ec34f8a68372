//! Reads a compiler's messages: its first error, and its warnings that point to bugs.
//!
//! Where a pattern has two wordings for one thing, the first is gcc's and the second clang's.

use std::collections::HashSet;

use crate::stress::source::text::regex;
use crate::stress::source::Source;

/// The most warnings to show.
const MAX_WARNINGS: usize = 4;

/// How much of a compiler's long messages is shown at each end, and on each side of the first error.
const SHOWN_BYTES: usize = 8 << 10;

/// The line that stands for a cut in them.
const CUT_MARK: &str = "[... lines left out ...]\n";

/// The line of an error from gcc, clang, javac or rustc, or from a linker.
const ERROR: &str = r"(^|: )(fatal )?error(\[\w+\])?: |undefined reference|Undefined symbols";

/// The errors of a file that cannot be parsed, as with a semicolon, a bracket or a quote too few.
const SYNTAX_ERROR: &str = "error: (expected \
    |stray |extended character|non-ASCII characters|unexpected character\
    |missing terminating|unterminated \
    |.else. without a previous\
    |a function-definition is not allowed|function definition is not allowed\
    |extraneous )";

/// The error of a compiler's driver when a signal has ended one of its steps, such as `cc1plus` or the
/// linker. The line starts with the driver's name, whereas an error in the source starts with its place.
const STEP_WAS_KILLED: &str = "(?m)^[^ :]+: [a-z ]*error: .*\
    (signal terminated program|ld terminated with signal|command failed due to signal)";

/// The error of a linker (GNU ld, gold or lld) when global data lies beyond the reach of the code.
/// GNU ld's "additional relocation overflows omitted" is left out, since it does not show their cause.
const GLOBAL_DATA_IS_TOO_LARGE: &str = r"relocation (truncated to fit|overflow\b|\w+ out of range)";

/// What Cygwin's linker, and some of MinGW's, add to those words when the cause is a missing function.
const SYMBOL_IS_MISSING: &str = "against undefined symbol";

/// The error of gcc, clang or rustc (in four ways) when it is too old for a dialect's flag.
const UNKNOWN_DIALECT: &str = "unrecognized command.line option .*-std=\
    |invalid value .* in .-std=\
    |Unrecognized option: .edition\
    |--edition.? must be one of\
    |latest edition supported\
    |edition [0-9]+ is unstable";

/// The error of GCC before 5, which is too old for the flags that check indexes.
const UNKNOWN_INDEX_CHECKS: &str = "unrecognized command.line option .-fsanitize";

/// What a compiler says when it has spent too many operations on one constant.
const CONSTEXPR_LIMIT: &str = "constexpr. evaluation operation count exceeds limit\
    |constexpr evaluation hit maximum step limit";

/// The warning about a format that does not fit its arguments.
const FORMAT_WARNING: &str = r"\[-Wformat(=|-insufficient-args|-invalid-specifier)?\]";

/// Clang's warning about `signed signed`, which gcc refuses.
const SIGNED_TWICE: &str = "duplicate .signed.";

/// The warning about an assignment that is used as a condition.
const ASSIGNMENT_WARNING: &str =
    "assignment used as truth value|result of an assignment as a condition";

/// The warnings that point to bugs. Those of a missing `return` or missing parentheses are known by their
/// words, since their flags also cover harmless habits, such as `main()` with no type and `a || b && c`.
const WARNINGS_OF_BUGS: [&str; 6] = [
    "no return statement|control reaches end|.return. with no value|does not return a value",
    "return type of .main.",
    FORMAT_WARNING,
    r"\[-W(maybe-|sometimes-)?uninitialized\]",
    "comparison in operand of .[&|^].|^[&|^] has lower precedence than",
    ASSIGNMENT_WARNING,
];

/// The line of the first error, or the first line if none has the form of an error.
pub fn first_error(messages: &str) -> &str {
    let error = regex(ERROR);
    let first_line = messages.lines().next().unwrap_or_default();
    messages.lines().find(|line| error.is_match(line)).unwrap_or(first_line)
}

/// `messages`, cut down if they are long. What stays is the first error, and the whole lines that are
/// near it or near either end.
pub fn shortened(messages: &str) -> String {
    if messages.len() <= 2 * SHOWN_BYTES {
        return messages.into();
    }
    let error_start = messages.find(first_error(messages)).unwrap_or(0);
    let kept_places = [0, error_start, messages.len()];

    let mut shown = String::new();
    let mut start = 0;
    for line in messages.split_inclusive('\n') {
        let end = start + line.len();
        let is_near = |place: &usize| place.abs_diff(start).max(place.abs_diff(end)) <= SHOWN_BYTES;
        if (start..end).contains(&error_start) || kept_places.iter().any(is_near) {
            shown += line;
        } else if !shown.ends_with(CUT_MARK) {
            shown += CUT_MARK;
        }
        start = end;
    }
    shown
}

pub fn is_syntax_error(error: &str) -> bool {
    regex(SYNTAX_ERROR).is_match(error)
}

pub fn says_the_dialect_is_unknown(messages: &str) -> bool {
    regex(UNKNOWN_DIALECT).is_match(first_error(messages))
}

pub fn says_index_checks_are_unknown(messages: &str) -> bool {
    regex(UNKNOWN_INDEX_CHECKS).is_match(messages)
}

pub fn says_constexpr_limit_is_exceeded(messages: &str) -> bool {
    regex(CONSTEXPR_LIMIT).is_match(messages)
}

pub fn says_a_step_was_killed(messages: &str) -> bool {
    regex(STEP_WAS_KILLED).is_match(messages)
}

pub fn says_global_data_is_too_large(messages: &str) -> bool {
    let too_large = regex(GLOBAL_DATA_IS_TOO_LARGE);
    messages.lines().any(|line| too_large.is_match(line) && !line.contains(SYMBOL_IS_MISSING))
}

/// The number of the line that `error` is about, as the 7 of `a.c:7:12: error`.
pub fn line_number(error: &str) -> Option<usize> {
    regex(r":(\d+):").captures(error)?[1].parse().ok()
}

/// The file and the line that `message` is about, as the `a.c:7` of `a.c:7:12: error`.
pub fn place(message: &str) -> Option<&str> {
    Some(regex(r"^(.*?:\d+):").captures(message)?.get(1)?.as_str())
}

/// The words of a compiler's first error, if it is in the supplied main program, the file `main_name`.
/// Its place is left out, since the user cannot open that file.
pub fn error_in_the_call(errors: &str, main_name: &str) -> Option<String> {
    let (place, words) = first_error(errors).split_once("error: ")?;
    if !place.starts_with(main_name) {
        return None;
    }
    // In C++, what `find` returns is passed to this function, which takes only strings.
    if regex("number_games_text|invalid use of void").is_match(words) {
        return Some("`find` must return a string".into());
    }
    // javac says "cannot find symbol", and names the symbol on a later line.
    match regex(r"symbol: +(.*)").captures(errors) {
        Some(symbol) => Some(format!("{words}: {}", &symbol[1])),
        None => Some(words.into()),
    }
}

/// The first warning which shows that narrowing `long` has changed a file's meaning, given the messages of
/// the build as written and of the narrowed one.
///
/// That is a format that has ceased to fit, as when `%lu` read a `size_t`. Or it is a `long long` that
/// was narrowed, since a macro hid one of its words.
pub fn warning_due_to_narrowing<'a>(as_written: &str, narrowed: &'a str) -> Option<&'a str> {
    let of_a_change = regex(&[FORMAT_WARNING, SIGNED_TWICE].join("|"));
    let is_of_a_change = |line: &&str| of_a_change.is_match(line);
    let known_places: HashSet<Option<&str>> =
        as_written.lines().filter(is_of_a_change).map(place).collect();
    narrowed.lines().filter(is_of_a_change).find(|line| !known_places.contains(&place(line)))
}

/// The first few warnings from the build of `source` that point to bugs, each as one line.
///
/// Their place may be another file: one that a `#line` names, or a header whose function was inlined.
/// None is from the supplied main program, which the user can neither see nor change.
pub fn warnings_of_bugs(messages: &str, source: &Source) -> Vec<String> {
    let of_a_bug = regex(&WARNINGS_OF_BUGS.join("|"));
    // `%lld` fits Linux's `long`. It also fits `int64_t` on every judge, which here stands for `long`.
    let lld_fits_long = !source.is_for_windows || source.code.contains("int64_t");
    let supplied_main = source.language.topcoder_main.as_ref().map(|main| main.file_name);

    let mut warnings = Vec::new();
    for line in messages.lines() {
        let Some((place, text)) = line.split_once(": warning: ") else { continue };
        if supplied_main.is_some_and(|file_name| place.contains(file_name)) {
            continue;
        }
        let is_harmless = !of_a_bug.is_match(text)
            || (lld_fits_long && is_lld_for_long(text))
            || is_about_a_returned_assignment(line, source);
        let warning = format!("{place}: {text}");
        // A function that is inlined twice gets its warning twice.
        if !is_harmless && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    // Those about parentheses go last, since right code often has several.
    warnings.sort_by_key(|warning| warning.contains("[-Wparentheses]"));
    warnings.truncate(MAX_WARNINGS);
    warnings
}

/// Whether `warning` is about a format for `long long` whose argument is a `long`.
fn is_lld_for_long(warning: &str) -> bool {
    let Some((wanted, given)) = warning.split_once(" but ") else { return false };
    let is_long = regex("['‘](unsigned )?long( unsigned)?( int)? ?[*'’]").is_match(given);
    let agree_on_pointer = wanted.contains('*') == given.contains('*');
    wanted.contains("long long") && is_long && agree_on_pointer
}

/// Whether `warning` is about an assignment as a condition, on a line that has one inside a `return`. That
/// is the usual way to fill a memo: `return memo[n] = wins;`.
fn is_about_a_returned_assignment(warning: &str, source: &Source) -> bool {
    if !regex(ASSIGNMENT_WARNING).is_match(warning) {
        return false;
    }
    let code = line_number(warning).and_then(|number| source.code_on_line(number));
    code.is_some_and(|code| regex(r"\breturn\b[^;]*[^;=!<>]=[^=]").is_match(code))
}
