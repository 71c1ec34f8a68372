//! The hint table: common causes of a failure or a build error that its report does not show.
//!
//! Each hint has a sign: a function that detects its cause. The first hint whose sign is present is
//! printed. A hint never changes a verdict.

mod evidence;
mod signs;

use number_games::judge::{Problem, COUNTER_GAME, DELETING_DIVISORS, DIVISOR_GAME};
use number_games::oracle::engine::Report;

use self::evidence::Evidence;
use super::build::Source;

/// A row of the table.
struct Hint {
    /// Whether the evidence points to this hint's cause.
    sign: fn(&Evidence<'_>) -> bool,
    /// `{file}` stands for the source file.
    text: &'static str,
}

const HINTS: &[Hint] = &[
    Hint { sign: signs::is_utf_16, text: "this file is saved as UTF-16. Save it as UTF-8." },
    Hint {
        sign: signs::has_refused_encoding,
        text:
            "this file has bytes that are not UTF-8, which its language refuses. Save it as UTF-8.",
    },
    Hint {
        sign: signs::is_python_2,
        text: "this looks like Python 2. Run it with `-- python2 {file}`, or set PYTHON=python2.",
    },
    Hint {
        sign: |evidence| evidence.errors_have("ReferenceError: (readline|print) is not defined"),
        text: "`readline` and `print` belong to the V8 shell, and JavaScript is run with Node.js \
               here. To use that shell, run it with `-- d8 {file}`.",
    },
    Hint {
        sign: |evidence| signs::is_written_for(&DELETING_DIVISORS, evidence),
        text: "this looks like a Codeforces solution. Test it as `deleting-divisors`.",
    },
    Hint {
        sign: |evidence| signs::is_written_for(&DIVISOR_GAME, evidence),
        text: "this looks like a TopCoder solution. Test it as `divisor-game`.",
    },
    Hint {
        sign: |evidence| signs::is_written_for(&COUNTER_GAME, evidence),
        text: "this looks like a HackerRank solution. Test it as `counter-game`.",
    },
    Hint {
        sign: signs::needs_a_file_beside_it,
        text: "only the one file is built, as on a judge. For a solution in several files, give \
               the command that runs it after `--`.",
    },
    Hint {
        sign: signs::is_only_hackerranks_function,
        text: "this file has `counterGame` but no main program. Add the rest of HackerRank's \
               template, which reads the input and writes the answers.",
    },
    Hint {
        sign: signs::has_misnamed_topcoder_class,
        text: "TopCoder's class must be named TheNumberGameDivTwo or TheNumberGameDivOne.",
    },
    Hint {
        sign: signs::divides_as_python_2,
        text:
            "`/` gives a float in Python 3. Write `//`, or if this is Python 2, set PYTHON=python2.",
    },
    Hint {
        sign: signs::fails_only_past_signed_64_bits,
        text: "HackerRank's own template reads n as a signed 64-bit number. If you use it, try \
               `--max 9223372036854775807`. The judge's older tests go past that.",
    },
    Hint {
        sign: signs::fails_only_past_javascript_numbers,
        text: "a JavaScript number, as HackerRank's own template reads it, is exact only up to \
               2^53. Read n with `BigInt`.",
    },
    Hint {
        sign: signs::lacks_a_return,
        text: "a function that should return a value has no `return`. Old compilers such as POJ's \
               let that pass, but current ones do not. Make the function `void`.",
    },
    Hint {
        sign: signs::printed_nothing,
        text: "nothing was printed. A solution must read standard input and write standard \
               output, not files of fixed name such as input.txt and output.txt. ONLINE_JUDGE is \
               defined only when stress builds the source file itself.",
    },
];

/// The hint for a source file that does not build, given the compiler's `errors`.
pub fn for_build_error(problem: &Problem, source: &Source, errors: &str) -> Option<String> {
    first_hint(&Evidence { problem, source: Some(source), errors, warnings: "", report: None })
}

/// The hint for a solution that failed, given the compiler's `warnings`. `source` is `None` if the
/// user gave a command.
pub fn for_failure(
    problem: &Problem,
    source: Option<&Source>,
    warnings: &str,
    report: &Report,
) -> Option<String> {
    first_hint(&Evidence {
        problem,
        source,
        errors: &report.stderr,
        warnings,
        report: Some(report),
    })
}

fn first_hint(evidence: &Evidence<'_>) -> Option<String> {
    let hint = HINTS.iter().find(|hint| (hint.sign)(evidence))?;
    let file = evidence.source.map_or("FILE".into(), |source| source.path.to_string_lossy());
    Some(hint.text.replace("{file}", &file))
}
