//! The signs of the hint table. Each says whether the evidence points to one cause.

use number_games::judge::{Problem, DIVISOR_GAME};
use number_games::oracle::engine::Fault;

use super::evidence::Evidence;
use crate::stress::build::regex;

/// UTF-16 puts a zero byte beside each ASCII character, and other source files have none.
pub fn is_utf_16(evidence: &Evidence<'_>) -> bool {
    evidence.source_has(r"\x00[ -~]\x00[ -~]\x00")
}

pub fn has_refused_encoding(evidence: &Evidence<'_>) -> bool {
    evidence.source.is_some_and(|source| !source.is_utf_8) && evidence.errors_have("(?i)utf-8")
}

pub fn is_python_2(evidence: &Evidence<'_>) -> bool {
    let python_3_complains = evidence.errors_have(
        "Missing parentheses in call to\
         |name '(xrange|raw_input|long|unicode|basestring|cmp|reduce)' is not defined\
         |has no attribute '(maxint|has_key|iteritems|itervalues)'\
         |No module named '(cStringIO|StringIO|Queue|__builtin__)'",
    );
    if python_3_complains {
        return true;
    }
    // The other signs are in the source, and mean nothing if the user has chosen the interpreter.
    if !evidence.runs_on_default_python() {
        return false;
    }
    let has_shebang = evidence.source_has(r"^#!.*python2");
    // As in print x, print >>f, a <> b, `x`, 10L and except Error, e.
    let has_old_syntax =
        evidence.code_has(r"\bprint[ \t]+\w|\bprint\s*>>|<>|`|\b\d+L\b|\bexcept [\w.]+,");
    // Only Python 2's `input` returns a number.
    let counts_to_input = evidence.code_has(r"range\s*\(\s*input\s*\(");
    let calls_old_names = evidence.code_has(r"\b(xrange|raw_input)\s*\(");
    // As in `xrange = range`, `def xrange` and `input = raw_input`.
    let supports_both_versions = evidence.code_has(
        r"\b(xrange|raw_input)\s*=|\bdef (xrange|raw_input)\b|= *(xrange|raw_input)\s*\n",
    );
    has_shebang || has_old_syntax || counts_to_input || (calls_old_names && !supports_both_versions)
}

/// The solution has the players' names of the `other` problem, and not those of its own.
pub fn is_written_for(other: &Problem, evidence: &Evidence<'_>) -> bool {
    let has_names_of = |problem: &Problem| {
        let [first, second] = problem.players;
        let output = evidence.report.map_or("", |report| report.actual.as_str());
        let prints_one = output.split_whitespace().any(|word| word == first || word == second);
        prints_one || evidence.source_has(&format!(r#"["']({first}|{second})\b"#))
    };
    has_names_of(other) && !has_names_of(evidence.problem)
}

/// The errors say that something is missing, and a file of that name lies beside the source.
pub fn needs_a_file_beside_it(evidence: &Evidence<'_>) -> bool {
    /// How Python, Node.js, C compilers, rustc and javac (in two ways) name what is missing.
    const MISSING_NAME: [&str; 6] = [
        r"No module named '?(\w+)",
        r"Cannot find module '([^']+)",
        r"fatal error: '?([^:']+)",
        r"file not found for module `(\w+)",
        r"symbol: +(?:class|variable) (\w+)",
        r"package (\w+)[\w.]* does not exist",
    ];
    let Some(source) = evidence.source else { return false };
    let ending = source.path.extension().unwrap_or_default();
    for pattern in MISSING_NAME {
        for found in regex(pattern).captures_iter(evidence.errors) {
            let beside = source.path.with_file_name(&found[1]);
            if beside.exists() || beside.with_extension(ending).exists() {
                return true;
            }
        }
    }
    false
}

/// The source has the function that HackerRank asks for, and nothing that reads an input.
pub fn is_only_hackerranks_function(evidence: &Evidence<'_>) -> bool {
    evidence.code_has(r"\bcounter(Game|_game)\b")
        && !evidence.code_has(r"main\b|stdin|input\s*\(|\bopen\s*\(|\bread")
}

/// The source has a class with a method `find`, but not by either of TopCoder's names, and no main program.
pub fn has_misnamed_topcoder_class(evidence: &Evidence<'_>) -> bool {
    evidence.problem.name == DIVISOR_GAME.name
        && evidence.source.is_some_and(|source| source.topcoder_class.is_none())
        && evidence.code_has(r"(?s)\b(class|struct)\b.*\sfind\s*\(")
        && !evidence.code_has(r"main\b|stdin|input\s*\(")
}

/// g++ or clang++ has warned of a function with no `return` at all. In C that does no harm.
///
/// TopCoder classes are left out. Their build renames the file's own `main`, which needs no `return`
/// only under that name, so the warning is usually about a function that never runs.
pub fn lacks_a_return(evidence: &Evidence<'_>) -> bool {
    let warning = regex(r"no return statement in function|does not return a value \[");
    evidence.language_is("C++")
        && evidence.source.is_some_and(|source| source.topcoder_class.is_none())
        && warning.is_match(evidence.warnings)
}

/// The source has Python's `/`, and fails where a float is refused or is no longer exact.
pub fn divides_as_python_2(evidence: &Evidence<'_>) -> bool {
    let fails_on_large_number = evidence.report.is_some_and(|report| report.input > Some(1 << 53));
    evidence.runs_on_default_python()
        && evidence.code_has("[^/]/[^/]")
        && (fails_on_large_number || evidence.errors_have("TypeError: .*float"))
}

/// The solution fails only on numbers too large for the signed 64-bit type of HackerRank's template.
/// Its templates for Python and JavaScript have no such type.
pub fn fails_only_past_signed_64_bits(evidence: &Evidence<'_>) -> bool {
    evidence.counter_game_fails_only_above(i64::MAX as u64)
        && !evidence.language_is("Python")
        && !evidence.language_is("JavaScript")
}

/// The solution reads its input into JavaScript's numbers, and fails only where those start to round.
pub fn fails_only_past_javascript_numbers(evidence: &Evidence<'_>) -> bool {
    evidence.counter_game_fails_only_above(1 << 53)
        && evidence.language_is("JavaScript")
        && evidence.code_has(r"\b(parseInt|Number)\b")
}

/// The solution ended normally, with nothing on stdout or stderr.
pub fn printed_nothing(evidence: &Evidence<'_>) -> bool {
    evidence.report.is_some_and(|report| {
        report.fault == Some(Fault::WrongAnswer)
            && report.actual.trim().is_empty()
            && report.stderr.is_empty()
    })
}
