//! [`Oracle`]: tests a closure with the engine.

use std::any::type_name;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeBounds;
use std::time::Duration;

use super::closure_runner::{CallPer, ClosureRunner};
use super::engine::{self, inputs, Fault, Outcome, Report, Run, Settings, SMALLEST_NUMBERS_FIRST};
use super::exits::TestInProgress;
use super::failure::Failure;
use crate::judge::{Problem, BUTTONS, COUNTER_GAME, DELETING_DIVISORS, DIVISOR_GAME};
use crate::Error;

/// Tests a solution written for a judge, with the same engine as `number-games stress`.
///
/// Each constructor starts with its judge's range, names, input format and time limit. For
/// TopCoder and HackerRank, 2 seconds stands in for the judge's limit.
///
/// The solution runs inside your own process, so an `Oracle` can neither stop it nor limit its
/// memory, and its time is wall time. For a solution that may loop or allocate without end, use
/// `number-games stress`, which runs it in a process of its own.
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
pub struct Oracle {
    settings: Settings,
}

impl Oracle {
    /// TopCoder's TheNumberGameDivTwo: `John` or `Brus` for one n up to 1000, in 2 seconds.
    pub fn divisor_game() -> Self {
        Self::new(DIVISOR_GAME)
    }

    /// Codeforces 1537D: `Alice` or `Bob` for up to 10<sup>4</sup> numbers up to 10<sup>9</sup>, in
    /// 2 seconds.
    pub fn deleting_divisors() -> Self {
        Self::new(DELETING_DIVISORS)
    }

    /// Timus 1023 and POJ 2368: the least L for one K from 3 to 10<sup>8</sup>, in 1 second.
    ///
    /// It makes 5000 runs, so that every odd prime below 10<sup>4</sup> is the least factor of some
    /// input. `stress`, whose runs are slower, makes 1000 of them.
    pub fn buttons() -> Self {
        Self::new(BUTTONS).runs(5000)
    }

    /// HackerRank's Counter game: `Louise` or `Richard` for up to 10 numbers of any size, in 2
    /// seconds.
    pub fn counter_game() -> Self {
        Self::new(COUNTER_GAME)
    }

    /// The numbers to test. Those too small for the problem are left out, so `..` is every valid one.
    pub fn range(mut self, range: impl RangeBounds<u64>) -> Self {
        self.settings.set_range(range);
        self
    }

    /// How many input files to test. A small range may need fewer. Runs that look for a smaller input
    /// are not counted.
    ///
    /// The default is 5000 for Buttons, 200 for Codeforces' problem, whose files are large, and 1000
    /// for the others.
    pub fn runs(mut self, runs: usize) -> Self {
        self.settings.runs = runs;
        self
    }

    /// Chooses the random numbers, 0 by default.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// The wall time that the solution may take on one file.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.settings.limits.wall_time = limit;
        self
    }

    /// Calls `solution` once for each case, and compares the text of its answer with the judge's.
    ///
    /// Only the closure's first panic prints Rust's usual message. To hide the others, this installs
    /// a panic hook. Panics on other threads still reach the hook that was installed earlier.
    ///
    /// The closure keeps its state from call to call, so an earlier input may cause a failure. Unless a
    /// call never returns, the closure is dropped before this function returns.
    ///
    /// Calls are made one at a time, on new threads with 256 MB of stack, so thread-local values do
    /// not last. An endless recursion aborts the process, and Rust then prints the thread's name.
    /// The name lists the thread's numbers. Early in a test, each number has a thread of its own.
    /// The closure must not [exit the process](super#solutions-that-exit).
    ///
    /// # Errors
    ///
    /// A reduced [`Failure`] for a wrong answer, a panic, a number that does not fit `N`, or a file
    /// that repeatedly exceeds the time limit. A `Failure` may also say that the result varies between
    /// runs, that the solution could not be run, or that there was nothing to test.
    ///
    /// A late call gets three more time limits or three seconds, whichever is longer, and then counts
    /// as never returning. Its thread runs on with the closure, so that failure is not reduced.
    /// The eight smallest numbers of the range are tried first for that reason.
    pub fn check<N: TryFrom<u64>, A: Display>(
        &self,
        mut solution: impl FnMut(N) -> A + Send + 'static,
    ) -> Result<(), Failure> {
        self.test(CallPer::Case, move |cases, run| {
            let case = cases[0];
            match N::try_from(case) {
                Ok(n) => run.output.extend(format!("{}\n", solution(n)).bytes()),
                Err(_) => record_type_too_narrow::<N>(case, run),
            }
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
        let problem = self.settings.problem.clone();
        self.test(CallPer::File, move |cases, run| {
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
        let numbers: BTreeSet<u64> = inputs::files(&self.settings).flatten().collect();
        numbers.into_iter().collect()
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
        self.settings.problem.answer(n)
    }

    fn new(problem: Problem) -> Self {
        Self {
            settings: Settings { smallest_first: SMALLEST_NUMBERS_FIRST, ..Settings::new(problem) },
        }
    }

    /// Runs the engine on `solution`, which answers the given cases into the given run.
    fn test(
        &self,
        call_per: CallPer,
        solution: impl FnMut(&[u64], &mut Run) + Send + 'static,
    ) -> Result<(), Failure> {
        let _in_progress = TestInProgress::start();
        let runner = ClosureRunner::new(self.settings.problem.game, call_per, solution);
        let report = match engine::test(&self.settings, &runner) {
            Outcome::Passed { .. } => return Ok(()),
            Outcome::Failed(report) | Outcome::Varies(report) => report,
            Outcome::Stopped { cause, .. } => {
                Report::without_input(format!("the solution could not be run: {cause}"))
            }
        };
        Err(Failure::new(report))
    }
}

/// Marks `run` as failed because `n` does not fit the solution's parameter type, `N`.
fn record_type_too_narrow<N: TryFrom<u64>>(n: u64, run: &mut Run) {
    run.fault = Some(Fault::TypeTooNarrow);
    run.note = Some(format!(
        "hint: {n} does not fit the solution's parameter type, {}; widen the type, or narrow the \
         test with `.range(..={})`",
        type_name::<N>(),
        largest_value::<N>()
    ));
}

/// The largest `u64` that fits `N`, found a bit at a time, since no trait gives a type's maximum.
fn largest_value<N: TryFrom<u64>>() -> u64 {
    let mut largest = 0;
    for bit in (0..u64::BITS).rev() {
        let with_bit = largest | (1 << bit);
        if N::try_from(with_bit).is_ok() {
            largest = with_bit;
        }
    }
    largest
}
