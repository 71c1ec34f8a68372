//! Finds the preprocessor's conditionals that bear on the width of `long`.
//!
//! Each function takes a file's [`bare_code`](crate::stress::source::text::bare_code), and returns positions in it.

use std::ops::Range;

use crate::stress::source::text::regex;

/// An `#if` or `#elif` in any of its forms, with its condition, or an `#endif`. `#else` is not matched.
const DIRECTIVE: &str = r"#\s*(?<keyword>if|elif|endif)(n?def)?\b[^;]*";

/// The names whose value may differ between this machine and the judge: those of Windows and Linux, and
/// `x86_64`, since a judge may build for 32 bits. `__APPLE__` does not tell Windows from Linux, and is left out.
const SYSTEM: &str = r"\b_*(WIN32|WIN64|MSC_VER|MINGW32|linux|unix|x86_64)_*\b";

/// The names that give the width of `long`, which narrowing leaves at this machine's.
const WIDTH: &str =
    r"\b(_*LP64_*|__SIZEOF_LONG__|__LONG_WIDTH__|U?LONG_WIDTH|LONG_BIT|__WORDSIZE)\b";

/// The directives of all conditionals, apart from `#else`.
pub fn directives(code: &str) -> Vec<Range<usize>> {
    regex(DIRECTIVE).find_iter(code).map(|directive| directive.range()).collect()
}

/// The start of the first condition that asks for the width of `long`.
pub fn first_on_the_width(code: &str) -> Option<usize> {
    let width = regex(WIDTH);
    let asks_for_it = |directive: &Range<usize>| width.is_match(&code[directive.clone()]);
    directives(code).into_iter().find(asks_for_it).map(|directive| directive.start)
}

/// The conditionals with a condition that asks for the system, each from its `#if` to its own `#endif`.
pub fn on_the_system(code: &str) -> Vec<Range<usize>> {
    /// A conditional whose `#endif` is still to come.
    struct Open {
        start: usize,
        asks_for_the_system: bool,
    }

    let system = regex(SYSTEM);
    let mut open: Vec<Open> = Vec::new();
    let mut found = Vec::new();
    for captures in regex(DIRECTIVE).captures_iter(code) {
        let directive = captures.get(0).expect("group 0 is the whole match");
        if &captures["keyword"] == "if" {
            open.push(Open { start: directive.start(), asks_for_the_system: false });
        }
        let Some(innermost) = open.last_mut() else { continue };
        if &captures["keyword"] == "endif" {
            if innermost.asks_for_the_system {
                found.push(innermost.start..directive.end());
            }
            open.pop();
        } else if system.is_match(directive.as_str()) {
            innermost.asks_for_the_system = true;
        }
    }
    found
}
