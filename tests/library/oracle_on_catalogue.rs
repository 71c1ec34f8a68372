//! `Oracle` on the catalogue of solutions: what it blames, and in how many runs.

use std::io::Write;
use std::sync::{Arc, Mutex};

use number_games::oracle::Oracle;

use crate::catalogue::{Solution, SOLUTIONS};
use crate::oracle::NO_LIMIT;

fn oracle_for(solution: &Solution) -> Oracle {
    let oracle = match solution.problem {
        "divisor-game" => Oracle::divisor_game(),
        "deleting-divisors" => Oracle::deleting_divisors(),
        "buttons" => Oracle::buttons(),
        _ => Oracle::counter_game(),
    };
    oracle.range(..=solution.max).time_limit(NO_LIMIT)
}

/// How the test of one solution went.
#[derive(Clone, Copy, Default)]
struct Counts {
    runs: usize,
    /// How many runs passed before the first that failed.
    runs_before_failure: usize,
}

/// The input that is blamed, and the counts of runs.
fn test_counting_runs(solution: &'static Solution) -> (Option<u64>, Counts) {
    let oracle = oracle_for(solution);
    let counts = Arc::new(Mutex::new(Counts::default()));
    let shared_counts = Arc::clone(&counts);
    let result = oracle.clone().check_io(move |input, output| {
        shared_counts.lock().unwrap().runs += 1;
        let mut is_right = true;
        for n in solution.cases(input) {
            let line = solution.line((solution.solve)(n));
            is_right &= line == oracle.answer(n).unwrap();
            writeln!(output, "{line}").unwrap();
        }
        let mut counts = shared_counts.lock().unwrap();
        if is_right && counts.runs == counts.runs_before_failure + 1 {
            counts.runs_before_failure += 1;
        }
    });
    let counts = *counts.lock().unwrap();
    (result.err().and_then(|failure| failure.input()), counts)
}

/// With `--nocapture`, this prints the figures of docs/performance.md.
#[test]
fn faults_are_met_early_and_reduced_to_their_least_inputs_in_few_runs() {
    let mut runs_to_meet = Vec::new();
    let mut runs_to_report = Vec::new();
    for solution in SOLUTIONS {
        let (blamed, counts) = test_counting_runs(solution);
        assert_eq!(blamed, solution.fails_at, "{}", solution.name);
        if blamed.is_some() {
            assert!(counts.runs_before_failure < 100, "{}", solution.name);
            runs_to_meet.push(counts.runs_before_failure + 1);
            runs_to_report.push(counts.runs);
        }
    }
    runs_to_meet.sort_unstable();
    runs_to_report.sort_unstable();
    println!("runs to meet: {runs_to_meet:?}\nruns to report: {runs_to_report:?}");
    let middle = runs_to_report.len() / 2;
    assert!(runs_to_meet[middle] <= 10 && runs_to_report[middle] <= 150);
}
