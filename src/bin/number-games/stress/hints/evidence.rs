//! What is known when a solution fails or does not build.

use number_games::judge::{Game, Problem};
use number_games::oracle::engine::{Fault, Report};

use crate::stress::sanitizers::Cause;
use crate::stress::source::languages::LanguageId;
use crate::stress::source::text::regex;
use crate::stress::source::Source;

/// What a sign is looked for in.
pub struct Evidence<'a> {
    pub problem: &'a Problem,
    /// `None` if the user gave a command.
    pub source: Option<&'a Source>,
    /// The compiler's errors, or the solution's stderr.
    pub errors: &'a str,
    /// `None` after a build error.
    pub report: Option<&'a Report>,
    /// Whether the program that failed has the tool's checks of indexes.
    pub checks_indexes: bool,
    /// What the sanitizers found on the failing input.
    pub cause: Cause,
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

    pub fn language_is(&self, id: LanguageId) -> bool {
        self.source.is_some_and(|source| source.language.id == id)
    }

    pub fn has_topcoder_class(&self) -> bool {
        self.source.is_some_and(|source| source.topcoder_class.is_some())
    }

    /// Whether the source is a whole program, which a command after `--` could run.
    pub fn is_whole_program(&self) -> bool {
        self.source.is_some() && !self.has_topcoder_class()
    }

    /// The number on which a Counter game solution crashes or answers wrongly. The failure has been
    /// reduced, so no smaller number is known to fail.
    pub fn least_failure_in_counter_game(&self) -> Option<u64> {
        let report = self.report?;
        let is_wrong = matches!(report.fault, Some(Fault::WrongAnswer | Fault::Crash(_)));
        match report.cases[..] {
            [n] if is_wrong && self.problem.game == Game::Counter => Some(n),
            _ => None,
        }
    }
}
