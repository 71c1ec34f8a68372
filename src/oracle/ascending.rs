//! The oracle functions that call a closure in ascending order, on the caller's thread.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::engine::{Fault, Run, Settings};
use super::tester::FailedRun;
use super::{closure, inputs, report, Failure};
use crate::judge::{Format, Problem, BUTTONS, COUNTER_GAME, DIVISOR_GAME};
use crate::Player;

/// A quarter of these are the start of the range.
const INPUTS: usize = 40_000;

/// Tests a solution to the divisor game, which gives the winner from n.
///
/// # Errors
///
/// A [`Failure`] at the first wrong answer or panic, or if the range holds no n ≥ 1.
///
/// # Examples
///
/// ```
/// use number_games::{oracle, Player};
///
/// oracle::divisor_game(1..=u64::MAX, |n| {
///     let wins = n % 2 == 0 && !(n.is_power_of_two() && n.ilog2() % 2 == 1);
///     if wins { Player::First } else { Player::Second }
/// })?;
/// # Ok::<(), oracle::Failure>(())
/// ```
pub fn divisor_game(
    range: RangeInclusive<u64>,
    solution: impl FnMut(u64) -> Player,
) -> Result<(), Failure> {
    check(DIVISOR_GAME, range, solution)
}

/// Tests a solution to the Counter game, which gives the winner from n.
///
/// # Errors
///
/// A [`Failure`] at the first wrong answer or panic, or if the range holds no n ≥ 1.
///
/// # Examples
///
/// ```
/// use number_games::{oracle, Player};
///
/// let in_32_bits = |n: u64| match ((n - 1) as u32).count_ones() % 2 {
///     0 => Player::Second,
///     _ => Player::First,
/// };
/// let failure = oracle::counter_game(1..=u64::MAX, in_32_bits).unwrap_err();
/// assert_eq!(failure.input(), Some((1 << 32) + 1));
/// ```
pub fn counter_game(
    range: RangeInclusive<u64>,
    solution: impl FnMut(u64) -> Player,
) -> Result<(), Failure> {
    check(COUNTER_GAME, range, solution)
}

/// Tests a solution to Buttons, which gives the least limit L for K buttons.
///
/// # Errors
///
/// A [`Failure`] at the first wrong answer or panic, or if the range holds no K ≥ 3.
///
/// # Examples
///
/// ```
/// let gives_up_at_1000 = |k: u64| (3..1000).find(|d| k % d == 0).unwrap_or(k) - 1;
/// let failure = number_games::oracle::buttons(3..=100_000_000, gives_up_at_1000).unwrap_err();
/// assert_eq!(failure.input(), Some(2 * 1009));
/// ```
pub fn buttons(
    range: RangeInclusive<u64>,
    solution: impl FnMut(u64) -> u64,
) -> Result<(), Failure> {
    check(BUTTONS, range, solution)
}

/// In ascending order the first failure is the least, so there is nothing to reduce.
fn check<A: Debug>(
    problem: Problem,
    range: RangeInclusive<u64>,
    mut solution: impl FnMut(u64) -> A,
) -> Result<(), Failure> {
    // These closures take one number and return a `Player`, so the report does the same.
    let problem =
        Problem { format: Format::OneNumberALine, players: ["First", "Second"], ..problem };
    let mut settings = Settings::new(problem);
    settings.set_range(range);
    let problem = &settings.problem;
    let mut numbers: Vec<u64> =
        inputs::numbers(problem.game, &settings.range, 0).take(INPUTS).collect();
    if numbers.is_empty() {
        return Err(report::nothing_tested(&settings));
    }
    numbers.sort_unstable();
    for n in numbers {
        let mut run = Run::default();
        closure::call(&mut run, |run| run.output = format!("{:?}", solution(n)).into());
        let wrong_answer = problem.first_mismatch(&[n], &run.output).map(|_| Fault::WrongAnswer);
        if let Some(fault) = run.fault.take().or(wrong_answer) {
            return Err(report::failure(
                &settings,
                &FailedRun { cases: vec![n], fault, run },
                None,
            ));
        }
    }
    Ok(())
}
