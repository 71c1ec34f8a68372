//! The hint table: common causes of a failure or a build error that its report does not show.
//!
//! Each hint has a sign: a function that detects its cause. The first hint whose sign is present is
//! printed. A hint never changes a verdict.
//!
//! No hint is better than a false one. So a sign rests on what the compiler or the run has shown. The
//! source may rule a hint out, but raises one only where it is decisive, as a shebang is.

mod evidence;
mod signs;

use number_games::judge::{Problem, COUNTER_GAME, DELETING_DIVISORS, DIVISOR_GAME};
use number_games::oracle::engine::{Fault, Report};

use self::evidence::Evidence;
use super::build::says_global_data_is_too_large;
use super::program::Program;
use super::sanitizers::Cause;
use super::source::Source;
use crate::output::quoted_for_shell;

/// A row of the table.
struct Hint {
    /// Whether the evidence points to this hint's cause.
    sign: fn(&Evidence<'_>) -> bool,
    /// `{file}` stands for the source file, which the sign must then require.
    text: &'static str,
}

const HINTS: &[Hint] = &[
    Hint { sign: signs::is_empty, text: "this file is empty. Was it saved?" },
    Hint { sign: signs::is_utf_16, text: "this file is saved as UTF-16. Save it as UTF-8." },
    Hint {
        sign: signs::has_refused_encoding,
        text:
            "this file has bytes that are not UTF-8, which its language refuses. Save it as UTF-8.",
    },
    Hint {
        sign: signs::has_refused_no_break_space,
        text:
            "this file has a no-break space (U+00A0), as text pasted from a web page often does. \
               It looks like an ordinary space. Replace each one with an ordinary space.",
    },
    Hint {
        sign: signs::is_cpp_named_as_c,
        text:
            "this file includes a C++ header, but its ending makes it C. Give it the ending `.cpp`.",
    },
    Hint {
        sign: |evidence| evidence.errors_have(r"'bits/stdc\+\+\.h' file not found"),
        text:
            "<bits/stdc++.h> comes with GCC's library, and this compiler has another. Set CXX to \
               g++. On macOS `g++` is clang too, so install GCC and give its full name, such as \
               CXX=g++-15.",
    },
    Hint {
        sign: |evidence| says_global_data_is_too_large(evidence.errors),
        text:
            "a global array is too large. The linker allows about 2 GB of global data, and a judge \
               far less.",
    },
    Hint {
        sign: |evidence| signs::needs_python_2(evidence) && evidence.is_whole_program(),
        text: "this looks like Python 2. If it is, run it with `-- python2 {file}`, or set \
               PYTHON=python2.",
    },
    Hint {
        sign: signs::needs_python_2,
        text: "this looks like Python 2. If it is, give its source file, and set PYTHON=python2.",
    },
    Hint {
        sign: signs::needs_the_v8_shell,
        text: "`readline` and `print` belong to the V8 shell, and JavaScript is run with Node.js \
               here. To use that shell, run it with `-- d8 {file}`.",
    },
    Hint {
        sign: |evidence| signs::is_written_for(&DELETING_DIVISORS, evidence),
        text: "Alice and Bob are the players of Codeforces' problem. If that is the one you are \
               solving, test it as `deleting-divisors`.",
    },
    Hint {
        sign: |evidence| signs::is_written_for(&DIVISOR_GAME, evidence),
        text: "John and Brus are the players of TopCoder's problem. If that is the one you are \
               solving, test it as `divisor-game`.",
    },
    Hint {
        sign: |evidence| signs::is_written_for(&COUNTER_GAME, evidence),
        text: "Louise and Richard are the players of HackerRank's problem. If that is the one you \
               are solving, test it as `counter-game`.",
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
        sign: signs::find_returns_nothing,
        text:
            "`find` returned no name. TopCoder judges what it returns, and ignores what it prints.",
    },
    Hint {
        sign: signs::has_a_float_from_division,
        text: "`/` gives a float in Python 3. Write `//` to divide whole numbers.",
    },
    Hint {
        sign: |evidence| signs::ignores_its_input(evidence) && signs::opens_a_file(evidence),
        text: "the solution never read its input. A judge uses standard input, not files of \
               fixed name.",
    },
    Hint {
        sign: |evidence| signs::ignores_its_input(evidence) && evidence.source.is_some(),
        text: "the solution never read its input, which comes on standard input.",
    },
    Hint {
        // A command may have read `/dev/stdin`, which a file system without access times hides.
        sign: signs::ignores_its_input,
        text: "it seems that the solution never read its input. A judge uses standard input, not \
               files of fixed name. ONLINE_JUDGE is defined only when stress builds the source \
               file itself.",
    },
    Hint {
        sign: signs::never_flushes_its_writer,
        text: "a `PrintWriter` or `BufferedWriter` prints nothing until it is flushed or closed. \
               If the answers are written to one, call its `flush()` after the last.",
    },
    Hint {
        sign: signs::fails_a_check_of_an_index,
        text:
            "an index is probably out of range. This test checks indexes and a judge does not, so \
               there the file may pass or fail by chance.",
    },
    Hint {
        sign: signs::traps_for_no_known_cause,
        text: "this signal can come from an index out of range, which this test checks, or from a \
               division by zero or a missing `return`.",
    },
    Hint {
        sign: signs::fails_where_signed_64_bits_end,
        text: "2^63 is the first number that a signed 64-bit type cannot hold. If n is read into \
               one, as in HackerRank's own template, try `--max 9223372036854775807`. The \
               judge's older tests go past that.",
    },
    Hint {
        sign: signs::fails_where_javascript_numbers_round,
        text:
            "a JavaScript number is exact only up to 2^53, and this n is just past that. Keep it \
               in a `BigInt` throughout.",
    },
];

/// The hint for a source file that does not build, given the compiler's `errors`.
pub fn for_build_error(problem: &Problem, source: &Source, errors: &str) -> Option<String> {
    first_hint(&Evidence {
        problem,
        source: Some(source),
        errors,
        report: None,
        checks_indexes: false,
        cause: Cause::Unknown,
    })
}

/// The hint for a solution that failed. `source` is `None` if the user gave a command.
pub fn for_failure(
    problem: &Problem,
    source: Option<&Source>,
    program: &Program,
    report: &Report,
    cause: Cause,
) -> Option<String> {
    // Such a file has built and answered rightly, so no cause in the table fits it.
    if report.fault == Some(Fault::BadAccess) {
        return None;
    }
    first_hint(&Evidence {
        problem,
        source,
        errors: &report.stderr,
        report: Some(report),
        checks_indexes: program.arguments_without_checks.is_some(),
        cause,
    })
}

fn first_hint(evidence: &Evidence<'_>) -> Option<String> {
    let hint = HINTS.iter().find(|hint| (hint.sign)(evidence))?;
    Some(match evidence.source {
        Some(source) => hint.text.replace("{file}", &quoted_for_shell(&source.path)),
        None => hint.text.into(),
    })
}
