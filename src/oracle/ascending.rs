//! The oracle functions that call a closure in ascending order, on the caller's thread.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::engine::{find_fault, inputs, FailedRun, Report, Run, Settings};
use super::exits::TestInProgress;
use super::failure::Failure;
use super::panics;
use crate::judge::{Format, Problem, BUTTONS, COUNTER_GAME, DIVISOR_GAME};
use crate::Player;

/// The most numbers that one test tries. A quarter of them count up from the start of the range.
const MAX_NUMBERS: usize = 40_000;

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

/// Calls `solution` on the engine's numbers, sorted. The first failure is then the least among
/// them, so there is nothing to reduce.
fn check<A: Debug>(
    problem: Problem,
    range: RangeInclusive<u64>,
    mut solution: impl FnMut(u64) -> A,
) -> Result<(), Failure> {
    // These closures take one number and return a `Player`, so the report uses no count of cases,
    // and names the players as `Debug` does.
    let problem =
        Problem { format: Format::OneNumberALine, players: ["First", "Second"], ..problem };
    let mut settings = Settings::new(problem);
    settings.set_range(range);

    let mut numbers: Vec<u64> =
        inputs::numbers(settings.problem.game, &settings.range, settings.seed)
            .take(MAX_NUMBERS)
            .collect();
    if numbers.is_empty() {
        return Err(Failure::new(Report::nothing_tested(&settings)));
    }
    numbers.sort_unstable();

    let _in_progress = TestInProgress::start();
    for n in numbers {
        let mut run = Run::default();
        match panics::catch(|| solution(n)) {
            Ok(answer) => run.output = format!("{answer:?}").into(),
            Err(panic) => panic.record_in(&mut run),
        }
        if let Some(fault) = find_fault(&settings.problem, &[n], &run) {
            let failed = FailedRun { cases: vec![n], fault, run };
            return Err(Failure::new(Report::of_failure(&settings, &failed, false)));
        }
    }
    Ok(())
}
