//! [`Oracle`], the engine's public face.

use std::any::type_name;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeBounds;
use std::time::Duration;

use super::closure::{Closure, Unit};
use super::engine::{self, Fault, Outcome, Run, Settings};
use super::{inputs, Failure};
use crate::judge::{BUTTONS, COUNTER_GAME, DELETING_DIVISORS, DIVISOR_GAME};
use crate::Error;

/// Tests a solution written for a judge, on the same inputs as `number-games stress`.
///
/// Each constructor starts with its judge's range, names, input format and time limit.
///
/// # Examples
///
/// ```
/// use number_games::oracle::Oracle;
///
/// fn counter_game(n: i64) -> String {
///     let moves = (n - 1).count_ones();
///     if moves % 2 == 1 { "Louise".into() } else { "Richard".into() }
/// }
///
/// // HackerRank's numbers go past `i64`, ...
/// let failure = Oracle::counter_game().check(counter_game).unwrap_err();
/// assert_eq!(failure.input(), Some(1 << 63));
/// // ... but below that the solution is right.
/// Oracle::counter_game().range(..1 << 63).check(counter_game).unwrap();
/// ```
#[derive(Clone, Debug)]
#[must_use = "an oracle tests nothing until `check` or `check_io` is called"]
pub struct Oracle(Settings);

impl Oracle {
    /// TopCoder's TheNumberGameDivTwo: `John` or `Brus` for one n up to 1000, in 2 seconds.
    pub fn divisor_game() -> Self {
        Self(Settings::new(DIVISOR_GAME))
    }

    /// Codeforces 1537D: `Alice` or `Bob` for up to 10<sup>4</sup> numbers up to 10<sup>9</sup>, in
    /// 2 seconds.
    pub fn deleting_divisors() -> Self {
        Self(Settings::new(DELETING_DIVISORS))
    }

    /// Timus 1023 and POJ 2368: the least L for one K from 3 to 10<sup>8</sup>, in 1 second.
    pub fn buttons() -> Self {
        Self(Settings::new(BUTTONS))
    }

    /// HackerRank's Counter game: `Louise` or `Richard` for up to 10 numbers of any size, in 2
    /// seconds.
    pub fn counter_game() -> Self {
        Self(Settings::new(COUNTER_GAME))
    }

    /// The numbers to test. Those too small for the problem are left out, so `..` is every valid one.
    pub fn range(mut self, range: impl RangeBounds<u64>) -> Self {
        self.0.set_range(range);
        self
    }

    /// How many input files to test, 1000 by default. A small range may need fewer.
    pub fn runs(self, runs: usize) -> Self {
        Self(Settings { runs, ..self.0 })
    }

    /// Chooses the random numbers, 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self(Settings { seed, ..self.0 })
    }

    /// The time that the solution may take on one file.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self(Settings { time_limit: limit, ..self.0 })
    }

    /// Calls `solution` once for each case, and compares the text of its answer with the judge's.
    ///
    /// The closure keeps its state from call to call, so an earlier input may cause a failure.
    ///
    /// Calls are made one at a time, on new threads with 256 MB of stack, so thread-local values do
    /// not last. An endless recursion aborts the process, and Rust then prints the thread's name:
    /// the input for the first 2,000 cases of small files, and otherwise a group of cases.
    ///
    /// # Errors
    ///
    /// A reduced [`Failure`] for a wrong answer, a panic, a number that does not fit `N`, or a file
    /// that repeatedly exceeds the time limit; or one that says that there was nothing to test.
    ///
    /// A late call gets three more time limits or three seconds, whichever is longer, and then counts
    /// as never returning. Its thread runs on with the closure, so that failure is not reduced.
    pub fn check<N: TryFrom<u64>, A: Display>(
        &self,
        mut solution: impl FnMut(N) -> A + Send + 'static,
    ) -> Result<(), Failure> {
        self.test(Unit::Case, move |cases, run| match N::try_from(cases[0]) {
            Ok(n) => run.output.extend(format!("{}\n", solution(n)).bytes()),
            Err(_) => record_misfit::<N>(cases[0], run),
        })
    }

    /// Calls `solution` once for each input file, with the file's text and a buffer for the output.
    ///
    /// The output is compared token by token. This form also finds faults in reading, and state
    /// left over from the previous case.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check). A call that never returns, or overflows its stack, can be
    /// traced only to its file, not to one case.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::io::{BufRead, Write};
    ///
    /// fn solve(input: impl BufRead, output: &mut impl Write) {
    ///     let mut moves = 0; // The mistake: this is never reset.
    ///     for line in input.lines().skip(1) {
    ///         moves += (line.unwrap().parse::<u64>().unwrap() - 1).count_ones();
    ///         writeln!(output, "{}", ["Richard", "Louise"][moves as usize % 2]).unwrap();
    ///     }
    /// }
    ///
    /// let oracle = number_games::oracle::Oracle::counter_game();
    /// let failure = oracle.check_io(|input, output| solve(input.as_bytes(), output)).unwrap_err();
    /// assert_eq!(failure.cases(), [2, 1]);
    /// ```
    pub fn check_io(
        &self,
        mut solution: impl FnMut(&str, &mut Vec<u8>) + Send + 'static,
    ) -> Result<(), Failure> {
        let problem = self.0.problem.clone();
        self.test(Unit::File, move |cases, run| {
            solution(&problem.input_text(cases), &mut run.output)
        })
    }

    /// The numbers that a passing solution is tested on, ascending and distinct.
    ///
    /// # Examples
    ///
    /// ```
    /// let inputs = number_games::oracle::Oracle::buttons().inputs();
    /// assert!(inputs.contains(&(9973 * 9973)));
    /// ```
    #[must_use]
    pub fn inputs(&self) -> Vec<u64> {
        inputs::files(&self.0).flatten().collect::<BTreeSet<u64>>().into_iter().collect()
    }

    /// The judge's line for `n`, with no line end. For Buttons below 3 that is `0`.
    ///
    /// # Errors
    ///
    /// [`Error::ZeroStart`] if `n` is 0 in the divisor game or the Counter game.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(number_games::oracle::Oracle::deleting_divisors().answer(8)?, "Bob");
    /// # Ok::<(), number_games::Error>(())
    /// ```
    pub fn answer(&self, n: u64) -> Result<String, Error> {
        self.0.problem.answer(n)
    }

    fn test(
        &self,
        unit: Unit,
        solution: impl FnMut(&[u64], &mut Run) + Send + 'static,
    ) -> Result<(), Failure> {
        match engine::test(&self.0, &Closure::new(unit, self.0.problem.game.variable(), solution)) {
            Outcome::Passed { .. } => Ok(()),
            Outcome::Failed(failure) | Outcome::Varies(failure) => Err(failure),
            Outcome::Stopped { cause, .. } => {
                Err(Failure::untested(format!("the solution could not be run: {cause}")))
            }
        }
    }
}

/// Records that `n` does not fit `N`, with the range that would.
fn record_misfit<N: TryFrom<u64>>(n: u64, run: &mut Run) {
    let fits = |n: &u64| N::try_from(*n).is_ok();
    let largest = (0..64).rev().fold(0, |n, bit| Some(n | 1 << bit).filter(fits).unwrap_or(n));
    run.fault = Some(Fault::Other("parameter type too narrow".into()));
    run.note = Some(format!(
        "hint: {n} does not fit the solution's parameter type, {}; widen the type, or narrow the \
         test with `.range(..={largest})`",
        type_name::<N>()
    ));
}
