//! Reduction and confirmation, on faults whose least failing file is plain from their definition.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::Duration;

use rstest::rstest;

use super::*;
use crate::judge::{Problem, BUTTONS, COUNTER_GAME, DELETING_DIVISORS, DIVISOR_GAME};

/// Answers rightly, unless the function gives a fault for the file and the time limit.
struct Mock<'a, F>(&'a Problem, F);

impl<F: Fn(&[u64], Duration) -> Option<Fault> + Sync> Runner for Mock<'_, F> {
    fn run(&self, cases: &[u64], limits: Limits) -> io::Result<Run> {
        let fault = self.1(cases, limits.wall_time);
        let output = if fault.is_none() { self.0.output_text(cases).into() } else { Vec::new() };
        Ok(Run { fault, output, ..Run::default() })
    }
}

/// Gives the result of each run from the function, which gets the count of earlier runs and the file.
fn scripted(script: fn(usize, &[u64]) -> io::Result<Run>) -> impl Runner {
    Scripted { script, runs: AtomicUsize::new(0) }
}

struct Scripted {
    script: fn(usize, &[u64]) -> io::Result<Run>,
    runs: AtomicUsize,
}

impl Runner for Scripted {
    fn run(&self, cases: &[u64], _: Limits) -> io::Result<Run> {
        (self.script)(self.runs.fetch_add(1, Relaxed), cases)
    }
}

fn outcome(
    problem: Problem,
    start: &[u64],
    fault: impl Fn(&[u64], Duration) -> Option<Fault> + Sync,
) -> Outcome {
    let settings = Settings::new(problem);
    let runner = Mock(&settings.problem, fault);
    let mut tester = Tester::new(&settings, &runner);
    let failed =
        tester.first_failure(&[start.into()], settings.limits).unwrap().expect("the start fails");
    reduce_and_report(&mut tester, failed)
}

fn blamed(outcome: Outcome) -> Vec<u64> {
    match outcome {
        Outcome::Failed(report) => report.cases,
        other => panic!("{other:?}"),
    }
}

fn crash_if(fails: bool) -> Option<Fault> {
    fails.then_some(Fault::Panic)
}

#[rstest]
#[case::threshold(COUNTER_GAME, &[5, u64::MAX], |c: &[u64]| c.iter().any(|&n| n > 123_456_789_012), &[123_456_789_013])]
#[case::small_and_alone(BUTTONS, &[999], |c: &[u64]| c == [999] || c == [437], &[437])]
#[case::one_kind(BUTTONS, &[9973 * 9973], |c: &[u64]| c[0] > 250_000 && c[0].isqrt().pow(2) == c[0] && c[0] % 2 == 1 && c[0] % 3 != 0, &[503 * 503])]
#[case::already_least(BUTTONS, &[3], |_: &[u64]| true, &[3])]
#[case::only_alone(DELETING_DIVISORS, &[1_000_000_000], |c: &[u64]| c.len() == 1 && c[0] > 3, &[4])]
#[case::two_cases(COUNTER_GAME, &[9, 1 << 40, 77, 5, 6], |c: &[u64]| c.len() > 1 && c[0] > 6, &[7, 1])]
#[case::a_repeat(COUNTER_GAME, &[8, 900, 3, 900], |c: &[u64]| c.iter().any(|n| *n > 4 && c.iter().filter(|m| *m == n).count() > 1), &[5, 5])]
#[case::a_repeat_by_chance(COUNTER_GAME, &[50, 50], |c: &[u64]| c.len() > 1 && c[0] > 1, &[2, 1])]
#[case::capacity(DELETING_DIVISORS, &Vec::from_iter(1..=9999), |c: &[u64]| c.len() > 300, &[1; 301])]
fn finds_the_least_failing_file(
    #[case] problem: Problem,
    #[case] start: &[u64],
    #[case] fails: fn(&[u64]) -> bool,
    #[case] least: &[u64],
) {
    assert_eq!(blamed(outcome(problem, start, |cases, _| crash_if(fails(cases)))), least);
}

/// The solution's loop is one case short, so every file lacks its last answer.
#[rstest]
fn a_missing_last_answer_is_blamed_on_the_least_number(
    #[values(DELETING_DIVISORS, COUNTER_GAME)] problem: Problem,
) {
    struct OneCaseShort(Problem);
    impl Runner for OneCaseShort {
        fn run(&self, cases: &[u64], _: Limits) -> io::Result<Run> {
            let output = self.0.output_text(&cases[..cases.len() - 1]);
            Ok(Run { output: output.into(), ..Run::default() })
        }
    }
    assert_eq!(blamed(test(&Settings::new(problem.clone()), &OneCaseShort(problem))), [1]);
}

/// Only `n` fails, so no smaller number ends the search early.
#[rstest]
#[case::as_many_as_runs(1000, 1001, true)]
#[case::more_than_runs(200, 1000, false)]
#[case::quick_test(50, 1000, false)]
#[case::always_50(20, 51, true)]
#[case::never_over_1000(5000, 2000, false)]
fn every_smaller_number_is_tried_only_if_the_runs_allow(
    #[case] runs: usize,
    #[case] n: u64,
    #[case] tries_all: bool,
) {
    let tried = Mutex::new(BTreeSet::new());
    let runner = Mock(&DIVISOR_GAME, |cases: &[u64], _| {
        tried.lock().unwrap().insert(cases[0]);
        crash_if(cases == [n])
    });
    let settings = Settings { runs, range: 1..=n, ..Settings::new(DIVISOR_GAME) };
    let mut tester = Tester::new(&settings, &runner);
    let failed = tester.run_file(&[n], settings.limits).unwrap().expect("n fails");
    assert_eq!(blamed(reduce_and_report(&mut tester, failed)), [n]);

    let count = tried.lock().unwrap().len() as u64;
    assert!(if tries_all { count == n } else { count < 150 }, "{count}");
}

/// K takes K microseconds, so the limit of a second falls at 10^6, and the margin a quarter above.
#[test]
fn a_reduced_timeout_is_clearly_over_the_limit() {
    let slow = |cases: &[u64], limit| {
        (Duration::from_micros(cases[0]) > limit).then_some(Fault::Timeout(Clock::Wall))
    };
    assert_eq!(blamed(outcome(BUTTONS, &[100_000_000], slow)), [1_250_001]);
}

/// As with a large sieve. Small files would pass under the reduction's higher limits, and only there.
/// All limits are raised alike, so the time limit can stand in for the one on memory.
#[rstest]
fn a_solution_that_is_always_just_over_the_limit_does_not_vary(
    #[values(Fault::Timeout(Clock::Wall), Fault::TooMuchMemory)] fault: Fault,
) {
    let needed = COUNTER_GAME.time_limit.mul_f64(1.1);
    let just_over = |_: &[u64], limit| (needed > limit).then(|| fault.clone());
    assert_eq!(blamed(outcome(COUNTER_GAME, &[1, 2, 3], just_over)), [1]);
}

/// The user presses Ctrl-C before the least number has been run alone.
#[test]
fn a_fault_of_memory_gets_no_advice_without_evidence() {
    let interrupted = scripted(|earlier_runs, _| match earlier_runs {
        0..2 => Ok(Run { fault: Some(Fault::TooMuchMemory), ..Run::default() }),
        _ => Err(io::Error::other("interrupted")),
    });
    let outcome = test(&Settings::new(COUNTER_GAME), &interrupted);
    let Outcome::Failed(report) = outcome else { panic!("{outcome:?}") };
    assert!(report.text.starts_with("memory limit") && !report.text.contains("why"), "{report:?}");
}

/// Large numbers are too slow, K = 9 always fails, and K = 4 fails only in its first run.
#[test]
fn a_search_from_a_timeout_takes_the_least_small_failure_that_repeats() {
    let runs_of_4 = AtomicUsize::new(0);
    let fault = |cases: &[u64], _| match cases {
        [4] => crash_if(runs_of_4.fetch_add(1, Relaxed) == 0),
        [k] if *k > 1_000_000 => Some(Fault::Timeout(Clock::Wall)),
        _ => crash_if(cases == [9]),
    };
    assert_eq!(blamed(outcome(BUTTONS, &[99_999_989], fault)), [9]);
}

/// As with a loop up to n, whose time for one large number is close to the limit.
#[rstest]
#[case::slower_on_many_cases(true)]
#[case::no_slower_on_many_cases(false)]
fn a_timeout_varies_only_if_no_file_is_clearly_too_slow(#[case] is_slower: bool) {
    let runs = AtomicUsize::new(0);
    let runner = Mock(&DELETING_DIVISORS, |cases: &[u64], limit| {
        let is_unlucky = runs.fetch_add(1, Relaxed) % 3 == 0;
        let milliseconds = match cases.len() {
            1000.. if is_slower => 60_000,
            _ if is_unlucky => 2100,
            _ => 1900,
        };
        (Duration::from_millis(milliseconds) > limit).then_some(Fault::Timeout(Clock::Wall))
    });
    let outcome = test(&Settings::new(DELETING_DIVISORS), &runner);
    if is_slower {
        assert!(blamed(outcome).len() >= 1000);
    } else {
        assert!(outcome.is_varying_timeout(), "{outcome:?}");
    }
}

/// Two timeouts do not repeat, so the result varies. With twice the time a third is seen, and the
/// user presses Ctrl-C before it can be run again.
#[test]
fn a_timeout_that_was_seen_once_blames_no_input() {
    let interrupted = scripted(|earlier_runs, cases| match earlier_runs {
        0 | 2 | 4 => Ok(Run { fault: Some(Fault::Timeout(Clock::Wall)), ..Run::default() }),
        1 | 3 => Ok(Run { output: BUTTONS.output_text(cases).into(), ..Run::default() }),
        _ => Err(io::Error::other("interrupted")),
    });
    let settings = Settings { jobs: 1, ..Settings::new(BUTTONS) };
    let outcome = test(&settings, &interrupted);
    assert!(outcome.is_varying_timeout(), "{outcome:?}");
}

/// As with a stack overflow, whose exact depth differs from run to run.
#[test]
fn an_input_that_fails_only_sometimes_gives_way_to_one_that_always_does() {
    let runs = AtomicUsize::new(0);
    let blurred = |cases: &[u64], _| {
        crash_if(cases[0] > 60_000 || cases[0] > 50_000 && runs.fetch_add(1, Relaxed) % 3 != 0)
    };
    let blamed = blamed(outcome(BUTTONS, &[100_000_000], blurred));
    assert!((60_001..1_000_000).contains(&blamed[0]), "{blamed:?}");
}

#[test]
fn a_failure_that_stops_repeating_blames_no_input() {
    let runs = AtomicUsize::new(0);
    let twice = |_: &[u64], _| crash_if(runs.fetch_add(1, Relaxed) < 2);
    assert!(matches!(outcome(BUTTONS, &[3], twice), Outcome::Varies(_)));
}

#[test]
fn a_failure_that_could_not_be_confirmed_says_so() {
    // Fails three times, and then cannot be run.
    let breaks_down = scripted(|earlier_runs, _| match earlier_runs {
        0..3 => Ok(Run::default()),
        _ => Err(io::Error::other("disk full")),
    });
    let outcome = test(&Settings::new(BUTTONS), &breaks_down);
    let Outcome::Failed(report) = outcome else { panic!("{outcome:?}") };
    assert!(report.text.ends_with("confirm this failure stopped early: disk full"), "{report:?}");
}

/// The first case of every file is answered wrongly, and the user presses Ctrl-C before the search.
#[test]
fn a_case_that_was_not_run_alone_gets_the_theory() {
    let interrupted = scripted(|earlier_runs, cases| match earlier_runs {
        0..2 => Ok(Run { output: "Louise\n".repeat(cases.len()).into(), ..Run::default() }),
        _ => Err(io::Error::other("interrupted")),
    });
    let outcome = test(&Settings::new(COUNTER_GAME), &interrupted);
    let Outcome::Failed(report) = outcome else { panic!("{outcome:?}") };
    assert!(report.text.contains("for case 1 (n = 1): There is no move from 1"), "{report:?}");
}

/// The right output has Richard three times.
#[rstest]
#[case::one_answer("Richard", false, "why: answers are missing. ")]
#[case::one_wrong_answer("Louise", false, "why: answers are missing. ")]
#[case::one_answer_short("Richard Richard", true, "why: answers are missing. ")]
#[case::empty("", false, "the output holds no such answer.")]
#[case::empty_after_a_pass(" \n", true, "the output holds no such answer.")]
#[case::joined("RichardRichardRichard", true, "Look for a missing line end")]
#[case::partly_joined("Richard RichardRichard", true, "Look for a missing line end")]
#[case::joined_with_no_pass("Richard RichardRichard", false, "There is no move from 1")]
#[case::other_answer("Richard Louise Richard", true, "a variable that is not reset")]
#[case::other_answer_then_joined("Louise RichardRichard", true, "a variable that is not reset")]
#[case::stale_buffer("Richard Louised Richard", true, "a variable that is not reset")]
#[case::one_answer_more("Richard Louise Richard Richard", true, "one answer for each case")]
fn the_advice_fits_the_output(
    #[case] output: &str,
    #[case] passed_alone: bool,
    #[case] advice: &str,
) {
    let run = Run { output: output.into(), ..Run::default() };
    let failed = FailedRun { cases: vec![1; 3], fault: Fault::WrongAnswer, run };
    let report = Report::of_failure(&Settings::new(COUNTER_GAME), &failed, passed_alone);
    assert!(report.text.contains(advice), "{}", report.text);
}

#[test]
fn a_hang_ends_the_search_and_is_reported() {
    let fault = |cases: &[u64], _| match cases {
        [_, 5] => Some(Fault::Hang { case: Some(5) }),
        _ => crash_if(cases.len() == 2 && cases[1] > 50),
    };
    assert_eq!(blamed(outcome(COUNTER_GAME, &[1, 99], fault)), [5]);
}

#[test]
fn timeouts_on_a_file_that_once_passed_blame_no_input() {
    let runs = AtomicUsize::new(0);
    let from_then_on =
        |_: &[u64], _| (runs.fetch_add(1, Relaxed) != 1).then_some(Fault::Timeout(Clock::Wall));
    assert!(matches!(outcome(BUTTONS, &[9], from_then_on), Outcome::Varies(_)));
}

/// Only the random numbers meet this fault, and the reducer cannot find its least input.
#[test]
fn the_seed_alone_decides_what_is_blamed() {
    let is_wrong = |&n: &u64| n > 1 << 40 && n % 1024 / 16 == 37;
    let runner = Mock(&COUNTER_GAME, |cases: &[u64], _| crash_if(cases.iter().any(is_wrong)));
    let blamed_with =
        |seed, jobs| blamed(test(&Settings { seed, jobs, ..Settings::new(COUNTER_GAME) }, &runner));
    assert_eq!(blamed_with(5, 1), blamed_with(5, 7));
    assert_ne!(blamed_with(5, 1), blamed_with(6, 1));
}
