//! What is known when a solution fails or does not build.

use std::env;

use number_games::judge::{Game, Problem};
use number_games::oracle::engine::{Fault, Report};

use crate::stress::build::{regex, Source};

/// What a sign is looked for in.
pub struct Evidence<'a> {
    pub problem: &'a Problem,
    pub source: Option<&'a Source>,
    /// The compiler's errors, or the solution's stderr.
    pub errors: &'a str,
    /// The compiler's warnings, if the source was built.
    pub warnings: &'a str,
    /// `None` after a build error.
    pub report: Option<&'a Report>,
}

impl Evidence<'_> {
    /// Whether the source has a match for `pattern` anywhere.
    pub fn source_has(&self, pattern: &str) -> bool {
        self.source.is_some_and(|source| regex(pattern).is_match(&source.text))
    }

    /// Whether the source has a match for `pattern` outside its comments and strings.
    pub fn code_has(&self, pattern: &str) -> bool {
        self.source.is_some_and(|source| regex(pattern).is_match(&source.code))
    }

    pub fn errors_have(&self, pattern: &str) -> bool {
        regex(pattern).is_match(self.errors)
    }

    pub fn language_is(&self, name: &str) -> bool {
        self.source.is_some_and(|source| source.language.name == name)
    }

    /// Whether the source is Python, and the user has not chosen its interpreter.
    pub fn runs_on_default_python(&self) -> bool {
        self.language_is("Python") && env::var_os("PYTHON").is_none()
    }

    /// Whether a Counter game solution crashes or answers wrongly on a number above `bound`. The
    /// failure has been reduced, so no smaller number is known to fail.
    pub fn counter_game_fails_only_above(&self, bound: u64) -> bool {
        let Some(report) = self.report else { return false };
        let is_over_a_limit = report.fault.as_ref().is_some_and(Fault::is_over_a_limit);
        let is_above = report.input.is_some_and(|n| n > bound);
        self.problem.game == Game::Counter && is_above && !is_over_a_limit
    }
}
