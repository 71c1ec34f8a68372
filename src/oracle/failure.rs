//! The result for a solution that does not pass.

use std::fmt;

use super::engine::Report;

/// Why a solution did not pass: the input, its kind, both answers and the reason for the right one.
///
/// `Debug` prints the same report as `Display`, so it reads well through `unwrap()` and `?`.
///
/// # Examples
///
/// ```
/// use number_games::oracle::Oracle;
///
/// let failure = Oracle::counter_game().check(|_: u64| "Richard").unwrap_err();
/// assert_eq!((failure.input(), failure.cases()), (Some(2), &[2][..]));
/// assert_eq!((failure.expected(), failure.actual()), ("Louise", "Richard"));
/// ```
#[derive(Clone, thiserror::Error)]
#[error("{}", .report.text)]
pub struct Failure {
    /// Boxed, so that a `Result` with this error stays small.
    report: Box<Report>,
}

impl Failure {
    pub(super) fn new(report: Report) -> Self {
        Self { report: Box::new(report) }
    }

    /// The number on which the solution failed, or `None` if the test could not be carried out.
    ///
    /// Of several cases it is the first whose answer is wrong or missing. If every answer is right,
    /// as when a crash follows them, it is the last case. It need not be the cause: after a crash or a
    /// hang with no output, the first answer is missing.
    ///
    /// If the report says that the result varies, this is still `Some`, though no input is blamed. It is
    /// then from the last file that failed.
    #[must_use]
    pub fn input(&self) -> Option<u64> {
        self.report.input
    }

    /// The cases of the reduced input file. Empty if the test could not be carried out.
    ///
    /// If the report says that the result varies, this is the last file that failed.
    #[must_use]
    pub fn cases(&self) -> &[u64] {
        &self.report.cases
    }

    /// The right output for [`cases`](Self::cases), with no final line end.
    ///
    /// An `Oracle` names the players as the judge does. The functions `oracle::divisor_game` and
    /// `oracle::counter_game` name them `First` and `Second`.
    #[must_use]
    pub fn expected(&self) -> &str {
        &self.report.expected
    }

    /// The solution's output, as far as it got, with no final line end.
    #[must_use]
    pub fn actual(&self) -> &str {
        &self.report.actual
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
