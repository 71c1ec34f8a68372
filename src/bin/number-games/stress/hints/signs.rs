//! The signs of the hint table. Each says whether the evidence points to one cause.

use std::env;
use std::process::ExitStatus;

use number_games::judge::{Problem, DIVISOR_GAME};
use number_games::oracle::engine::Fault;

use super::evidence::Evidence;
use crate::stress::sanitizers::Cause;
use crate::stress::source::languages::LanguageId;
use crate::stress::source::text::regex;

/// The source has only white space, after any byte order mark of UTF-8.
pub fn is_empty(evidence: &Evidence<'_>) -> bool {
    evidence.source_has(r"^(\xEF\xBB\xBF)?\s*$")
}

/// UTF-16 puts a zero byte beside each ASCII character, and other source files have none.
pub fn is_utf_16(evidence: &Evidence<'_>) -> bool {
    evidence.source_has(r"\x00[ -~]\x00[ -~]\x00")
}

/// rustc or Python has refused the file for its encoding.
pub fn has_refused_encoding(evidence: &Evidence<'_>) -> bool {
    evidence.source.is_some_and(|source| !source.is_utf_8)
        && evidence.errors_have("valid UTF-8|SyntaxError.*(Non-UTF-8 code|'utf-8' codec)")
}

/// GCC has refused a no-break space, which is C2 A0 in UTF-8 and A0 in Latin-1.
///
/// GCC may name only a byte, in octal. Other characters have those bytes too, so the code must agree.
pub fn has_refused_no_break_space(evidence: &Evidence<'_>) -> bool {
    evidence.errors_have(r"error: (extended character \xA0|stray .\\(302|240))")
        && evidence.code_has(r"(^|[\x00-\x7F\xC2])\xA0")
}

/// The compiler of a C file has not found a header that comes with C++.
pub fn is_cpp_named_as_c(evidence: &Evidence<'_>) -> bool {
    /// The standard headers that a solution may use, and GCC's header that includes them all.
    const CPP_HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv \
        cfloat charconv chrono cinttypes climits clocale cmath compare complex concepts csetjmp \
        csignal cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque \
        exception filesystem format forward_list fstream functional future initializer_list \
        iomanip ios iosfwd iostream istream iterator limits list locale map memory mutex new \
        numbers numeric optional ostream print queue random ranges ratio regex set span sstream \
        stack stdexcept streambuf string string_view thread tuple type_traits typeinfo \
        unordered_map unordered_set utility valarray variant vector bits/stdc++.h";

    let missing_header = regex(r"error: '?([^\s:']+)(: No such file|' file not found)");
    let Some(found) = missing_header.captures(evidence.errors) else { return false };
    evidence.language_is(LanguageId::C) && CPP_HEADERS.split(' ').any(|header| header == &found[1])
}

/// Python 3 has refused something that Python 2 has, or the shebang asks for Python 2.
///
/// Names such as `reduce` and `cmp` are left out, since a Python 3 file may lack their import or
/// their definition.
pub fn needs_python_2(evidence: &Evidence<'_>) -> bool {
    let python_3_complains = evidence.errors_have(
        "Missing parentheses in call to\
         |name '(xrange|raw_input|long|unicode|basestring)' is not defined\
         |has no attribute '(maxint|has_key|iteritems|itervalues)'\
         |No module named '(cStringIO|StringIO|Queue|__builtin__)'",
    );
    let shebang_was_ignored =
        evidence.source_has(r"^#!.*python2") && env::var_os("PYTHON").is_none();
    python_3_complains || shebang_was_ignored
}

/// Node.js lacks a function of the V8 shell, and the source uses nothing of Node's own.
pub fn needs_the_v8_shell(evidence: &Evidence<'_>) -> bool {
    evidence.errors_have("ReferenceError: (readline|print) is not defined")
        && evidence.is_whole_program()
        && !evidence.code_has(r"\b(require|import|process)\b|\breadline\s*\.")
}

/// The solution has the players' names of the `other` problem, and not those of its own.
pub fn is_written_for(other: &Problem, evidence: &Evidence<'_>) -> bool {
    let output = evidence.report.map_or("", |report| report.actual.as_str());
    let is_printed = |name: &str| output.split_whitespace().any(|word| word == name);
    let is_quoted = |name: &str| evidence.source_has(&format!(r#"["']{name}(\\n)?["']"#));

    let has_other_names =
        other.players.into_iter().any(is_printed) || other.players.into_iter().all(is_quoted);
    let has_own_name =
        evidence.problem.players.into_iter().any(|name| is_printed(name) || is_quoted(name));
    has_other_names && !has_own_name
}

/// The errors say that a module, header or class is missing, and another file of that name lies
/// beside the source.
pub fn needs_a_file_beside_it(evidence: &Evidence<'_>) -> bool {
    /// How Python, Node.js, C compilers, rustc and javac (in three ways) name what is missing.
    const MISSING_NAME: [&str; 7] = [
        r"No module named '?(\w+)",
        r"Cannot find module '([^']+)",
        r"fatal error: '?([^:']+)",
        r"file not found for module `(\w+)",
        r"symbol: +class (\w+)",
        r"package (\w+)[\w.]* does not exist",
        // javac calls the class in `Rule.winner(n)` a variable.
        r"symbol: +variable ([A-Z]\w*[a-z]\w*)",
    ];
    let Some(source) = evidence.source else { return false };
    let ending = source.path.extension().unwrap_or_default();
    for pattern in MISSING_NAME {
        for found in regex(pattern).captures_iter(evidence.errors) {
            let beside = source.path.with_file_name(&found[1]);
            let candidates = [beside.with_extension(ending), beside];
            if candidates.iter().any(|path| path.exists() && *path != source.path) {
                return true;
            }
        }
    }
    false
}

/// There is no main program, and the source has the function that HackerRank asks for.
pub fn is_only_hackerranks_function(evidence: &Evidence<'_>) -> bool {
    lacks_a_main_program(evidence) && evidence.code_has(r"\bcounter(Game|_game)\b")
}

/// There is no main program, and the source has a class with a method `find`, but not by either of
/// TopCoder's names.
pub fn has_misnamed_topcoder_class(evidence: &Evidence<'_>) -> bool {
    evidence.problem.name == DIVISOR_GAME.name
        && lacks_a_main_program(evidence)
        && !evidence.code_has(r"\b(class|struct)\s+TheNumberGameDiv(One|Two)\b")
        && evidence.code_has(r"(?s)\b(class|struct)\b.*\sfind\s*\(")
}

/// The supplied main program has written an empty text, or Python's or Java's null, as the answer.
pub fn find_returns_nothing(evidence: &Evidence<'_>) -> bool {
    let answer = evidence.report.map_or("", |report| report.actual.as_str());
    evidence.has_topcoder_class() && matches!(answer, "\"\"" | "None" | "null")
}

/// The build has found no `main`, or a script has ended without reading or printing anything.
fn lacks_a_main_program(evidence: &Evidence<'_>) -> bool {
    let build_found_none = evidence.errors_have(
        r#"undefined reference to .main|"_main", referenced|`main` function not found|has no main method"#,
    );
    let did_nothing = evidence.report.is_some_and(|report| {
        report.fault == Some(Fault::WrongAnswer)
            && report.input_is_unread
            && report.actual.is_empty()
    });
    // A main program may be there, and never be called.
    let may_have_one = evidence.code_has(r"main\b|stdin|input\s*\(|\bopen\s*\(|\bread");
    (build_found_none || did_nothing) && !may_have_one
}

/// Python has refused a float, and `/` is all in the source that can have made one.
pub fn has_a_float_from_division(evidence: &Evidence<'_>) -> bool {
    let other_ways_to_a_float =
        r"\b(math|numpy|np|random|time)(\.| import)|\b(float|pow)\b|\*\*|\d\.|\.\d|\d[eE]";
    evidence.errors_have("TypeError: .*float")
        && evidence.language_is(LanguageId::Python)
        && evidence.code_has("[^/]/[^/]")
        && !evidence.code_has(other_ways_to_a_float)
}

/// A Java program has ended normally with no output, and has a buffered writer that it never flushes.
///
/// A call of `close` does not rule this out, since it may be the reader's, or may not be reached.
pub fn never_flushes_its_writer(evidence: &Evidence<'_>) -> bool {
    let printed_nothing = evidence
        .report
        .is_some_and(|report| report.fault == Some(Fault::WrongAnswer) && report.actual.is_empty());
    printed_nothing
        && evidence.language_is(LanguageId::Java)
        && evidence.code_has(r"\bnew\s+(java\.io\.)?(Print|Buffered)Writer\b")
        && !evidence.code_has(r"\bflush\b")
}

/// The program has crashed as the tool's checks of indexes make it: by an assertion of GCC's library, or
/// by a trap. Compilers use traps for other faults too, so the sanitizers must have found a bad access.
pub fn fails_a_check_of_an_index(evidence: &Evidence<'_>) -> bool {
    /// The library's assertions on an index or an empty container. C's `assert` has other quotes.
    const ASSERTION: &str = r"Assertion '.*(<=? (this->)?size\(\)|empty\(\)|_M_len|< _Nb)";

    crash_with_checks(evidence).is_some_and(|status| {
        evidence.errors_have(ASSERTION) || (is_trap(status) && evidence.cause == Cause::BadAccess)
    })
}

/// The program has crashed by a trap that is not its own, and the sanitizers have not said why.
pub fn traps_for_no_known_cause(evidence: &Evidence<'_>) -> bool {
    crash_with_checks(evidence).is_some_and(is_trap)
        && evidence.cause == Cause::Unknown
        && !evidence.code_has(r"\b__builtin_trap\b")
}

/// How the program ended, if it has crashed and has the tool's checks of indexes.
fn crash_with_checks(evidence: &Evidence<'_>) -> Option<ExitStatus> {
    match evidence.report?.fault {
        Some(Fault::Crash(status)) if evidence.checks_indexes => Some(status),
        _ => None,
    }
}

/// Whether a process was ended by the instruction that compilers use for a trap.
#[cfg(unix)]
fn is_trap(status: ExitStatus) -> bool {
    use signal_hook::consts::{SIGILL, SIGTRAP};
    use std::os::unix::process::ExitStatusExt;

    matches!(status.signal(), Some(SIGILL | SIGTRAP))
}

#[cfg(not(unix))]
fn is_trap(status: ExitStatus) -> bool {
    const STATUS_ILLEGAL_INSTRUCTION: u32 = 0xC000_001D;
    status.code() == Some(STATUS_ILLEGAL_INSTRUCTION as i32)
}

/// The least number that fails is 2^63, and the source has a signed 64-bit type.
pub fn fails_where_signed_64_bits_end(evidence: &Evidence<'_>) -> bool {
    let Some(source) = evidence.source else { return false };
    // In C, `long` is also a word in other types, such as `long long unsigned` and `long double`.
    let other_types = regex(r"\b((long|int)[ \t]+)*(unsigned|double)([ \t]+(long|int))*\b");
    let code = other_types.replace_all(&source.code, "");
    evidence.least_failure_in_counter_game() == Some(1 << 63)
        && regex(r"\b(long|Long|i64|isize|int64_t)\b").is_match(&code)
}

/// The least number that fails is among the first that a JavaScript number cannot hold.
pub fn fails_where_javascript_numbers_round(evidence: &Evidence<'_>) -> bool {
    let just_past_the_edge = (1 << 53) + 1..(1 << 53) + 16;
    evidence.language_is(LanguageId::JavaScript)
        && evidence.least_failure_in_counter_game().is_some_and(|n| just_past_the_edge.contains(&n))
}

/// The solution has not read its input, and not merely because it failed before it got that far.
pub fn ignores_its_input(evidence: &Evidence<'_>) -> bool {
    let Some(report) = evidence.report else { return false };
    // These leave no trace on a file system that does not record accesses. Nor does the main program
    // that is supplied for a TopCoder class in Python, since it rewinds.
    let may_read_unseen =
        evidence.source_has("/dev/stdin|/fd/0|mmap") || evidence.has_topcoder_class();
    let ran_to_its_end = report.fault == Some(Fault::WrongAnswer);
    report.input_is_unread && !may_read_unseen && (ran_to_its_end || always_opens_a_file(evidence))
}

/// The source has a call that opens a file, other than standard input or the file that HackerRank's
/// templates find in the environment. Calls under `#if` do not count, since most are for local runs.
pub fn opens_a_file(evidence: &Evidence<'_>) -> bool {
    /// The calls of C and Python, C++, Rust, Java and Node.js.
    const CALLS: [&str; 5] = [
        r"(f|fre)?open(_s)?",
        r"i?fstream\s+\w+",
        r"fs::read\w*",
        r"File(Reader|InputStream)?|Files\.\w+",
        r"readFile(Sync)?|createReadStream",
    ];
    let Some(source) = evidence.source else { return false };
    let call = regex(&format!(r"\b({})\s*\((?<file>[^,)]*)", CALLS.join("|")));
    let has_no_fixed_name = regex(r"^\s*0|stdin|FileDescriptor|env");
    let code = regex(r"(?s)#\s*if.*?#\s*endif").replace_all(&source.code, "");
    let mut calls = call.captures_iter(&code);
    calls.any(|found| !has_no_fixed_name.is_match(&found["file"]))
}

/// The source opens a file to read, and not merely in a macro or in a block for local runs.
fn always_opens_a_file(evidence: &Evidence<'_>) -> bool {
    evidence.code_has(r"(?m)^[^#\n]*\b(freopen\s*\(.*stdin|fopen\s*\(|ifstream\s+\w+\s*\()")
        && !evidence.code_has(r"#\s*if")
}
