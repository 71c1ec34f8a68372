//! Timeouts of a process, on a simulated clock: what is blamed, and after how many time limits.

use std::sync::Mutex;
use std::time::Duration;

use rstest::rstest;

use super::*;
use crate::judge::{Problem, BUTTONS, COUNTER_GAME, DELETING_DIVISORS};

const ENDLESS: f64 = 1e9;

/// A right solution that is stopped at its time limit. `seconds` gives its time for a file, or `None` if
/// the user has pressed Ctrl-C.
struct Simulated<'a, F> {
    problem: &'a Problem,
    seconds: Mutex<F>,
    clock: Mutex<Duration>,
}

impl<F: FnMut(&[u64], Limits) -> Option<f64> + Send> Runner for Simulated<'_, F> {
    fn run(&self, cases: &[u64], limits: Limits) -> io::Result<Run> {
        let seconds = self.seconds.lock().unwrap()(cases, limits);
        let needed = Duration::from_secs_f64(seconds.ok_or(io::Error::other("interrupted"))?);
        let time = needed.min(limits.wall_time);
        *self.clock.lock().unwrap() += time;
        Ok(if needed > time {
            Run { fault: Some(Fault::Timeout(Clock::Cpu)), time, ..Run::default() }
        } else {
            Run { output: self.problem.output_text(cases).into(), time, ..Run::default() }
        })
    }

    fn stops_at_the_time_limit(&self) -> bool {
        true
    }
}

/// The outcome of a test, and how many time limits its runs took.
fn simulate(
    problem: Problem,
    seconds: impl FnMut(&[u64], Limits) -> Option<f64> + Send,
) -> (Outcome, f64) {
    let settings = Settings { runs: 100, ..Settings::new(problem) };
    let problem = &settings.problem;
    let runner = Simulated { problem, seconds: Mutex::new(seconds), clock: Mutex::default() };
    let outcome = test(&settings, &runner);
    (outcome, runner.clock.into_inner().unwrap().div_duration_f64(problem.time_limit))
}

fn report_of(outcome: Outcome) -> Report {
    match outcome {
        Outcome::Failed(report) => report,
        other => panic!("{other:?}"),
    }
}

#[rstest]
#[case::at_once(BUTTONS, 3, 0.001)]
#[case::from_4(BUTTONS, 4, 0.001)]
#[case::from_700_in_python(BUTTONS, 700, 0.015)]
#[case::from_a_plain_number(BUTTONS, 123_457, 0.001)]
#[case::in_a_shared_file(DELETING_DIVISORS, 77, 0.001)]
#[case::past_an_int(COUNTER_GAME, 1 << 31, 0.001)]
#[case::past_an_int_in_a_jvm(COUNTER_GAME, 1 << 31, 0.12)]
#[case::past_a_long(COUNTER_GAME, 1 << 63, 0.001)]
fn an_endless_loop_is_blamed_where_it_starts_within_8_limits(
    #[case] problem: Problem,
    #[case] start: u64,
    #[case] start_up: f64,
) {
    let (outcome, limits) = simulate(problem, |cases, _| {
        Some(if cases.iter().any(|&n| n >= start) { ENDLESS } else { start_up })
    });
    assert_eq!(report_of(outcome).cases, [start]);
    assert!(limits <= 8.0, "{limits}");
}

#[rstest]
#[case::linear(BUTTONS, |cases: &[u64]| cases[0] as f64 * 5e-8)]
#[case::square_root(DELETING_DIVISORS, |cases: &[u64]| cases.iter().map(|&n| n.isqrt() as f64 * 1e-7).sum())]
#[case::linear_in_u64(COUNTER_GAME, |cases: &[u64]| cases.iter().map(|&n| n as f64 * 1e-9).sum::<f64>().min(ENDLESS))]
#[case::slow_to_start(BUTTONS, |cases: &[u64]| 0.3 + cases[0] as f64 * 1e-8)]
#[case::always_just_too_slow(COUNTER_GAME, |_: &[u64]| 2.2)]
fn a_slow_solution_is_blamed_over_the_full_limit_within_12_limits(
    #[case] problem: Problem,
    #[case] seconds: fn(&[u64]) -> f64,
) {
    let time_limit = problem.time_limit.as_secs_f64();
    let (outcome, limits) = simulate(problem, |cases, _| Some(seconds(cases)));
    assert!(seconds(&report_of(outcome).cases) > time_limit);
    assert!(limits <= 12.0, "{limits}");
}

#[rstest]
#[case::only_slow(|k| k as f64 * 5e-8, "going on would take too long")]
#[case::slow_to_start(|k| if k < 50_000 { 0.3 } else { ENDLESS }, "its runs had taken 2s")]
fn a_search_that_stops_early_says_so(#[case] seconds: fn(u64) -> f64, #[case] cause: &str) {
    let (outcome, _) = simulate(BUTTONS, |cases, _| Some(seconds(cases[0])));
    let text = report_of(outcome).text;
    assert!(text.ends_with(&format!("the search stopped early: {cause}")), "{text}");
}

#[test]
fn probes_allow_for_a_slow_start() {
    let (outcome, _) = simulate(BUTTONS, |cases, _| Some(if cases[0] < 4 { 0.3 } else { ENDLESS }));
    assert_eq!(report_of(outcome).cases, [4]);
}

/// The first file times out, so nothing has yet shown how long the solution takes to start.
#[rstest]
fn a_slow_start_does_not_keep_the_first_file_from_being_reduced(
    #[values(1, 6, 8, 9)] start: u64,
    #[values(0.6, 1.5)] start_up: f64,
) {
    let (outcome, _) = simulate(DELETING_DIVISORS, |cases, _| {
        Some(if cases.iter().any(|&n| n >= start) { ENDLESS } else { start_up })
    });
    assert_eq!(report_of(outcome).cases, [start]);
}

/// The start takes 0.35 s once and then 0.45 s, either side of the 0.4 s that a probe has if no run has
/// passed. The smallest numbers come first and get the full time, so none of those below 6 times out.
#[test]
fn a_start_close_to_a_probes_time_does_not_make_the_result_vary() {
    let mut start_ups = std::iter::once(0.35);
    let (outcome, _) = simulate(DELETING_DIVISORS, |cases, _| {
        Some(if cases.contains(&6) { ENDLESS } else { start_ups.next().unwrap_or(0.45) })
    });
    assert_eq!(report_of(outcome).cases, [6]);
}

/// K = 4 is just over the limit in its first two runs, and then just under it.
#[test]
fn a_time_just_over_the_limit_must_come_a_third_time() {
    let mut runs_of_4 = 0;
    let (outcome, _) = simulate(Problem { numbers: 3..=4, ..BUTTONS }, |cases, _| {
        runs_of_4 += usize::from(cases == [4]);
        Some(match cases {
            [4] if runs_of_4 <= 2 => 1.1,
            [4] => 0.9,
            _ => 0.001,
        })
    });
    assert!(outcome.is_varying_timeout(), "{outcome:?}");
}

/// Ctrl-C comes at the sixth probe that times out.
#[test]
fn an_interrupted_search_blames_no_suspect() {
    let seconds = |cases: &[u64]| cases[0] as f64 * 5e-8;
    let mut timeouts_in_probes = 0;
    let (outcome, _) = simulate(BUTTONS, |cases, limits| {
        let limit = limits.wall_time.as_secs_f64();
        timeouts_in_probes += usize::from(limit < 1.0 && seconds(cases) > limit);
        (timeouts_in_probes < 6).then(|| seconds(cases))
    });
    let report = report_of(outcome);
    assert!(seconds(&report.cases) > 1.0, "{}", report.text);
    assert!(report.text.contains("the search stopped early: interrupted"), "{}", report.text);
}

/// An input that hangs on every one of its runs cannot be told from an endless loop, so a rare seed would
/// fail here.
#[rstest]
fn a_solution_that_hangs_at_random_has_no_input_blamed(
    #[values(10, 30, 50)] percent: u32,
    #[values(0.001, 0.09)] start_up: f64,
) {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (outcome, _) = simulate(BUTTONS, |_, _| {
            Some(if random.u32(0..100) < percent { ENDLESS } else { start_up })
        });
        assert!(outcome.is_varying_timeout(), "seed {seed}: {outcome:?}");
    }
}
