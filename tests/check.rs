//! `Oracle`, with solutions as people write them for the judges.

#[path = "solutions/catalogue.rs"]
mod catalogue;
mod common;

use std::collections::BTreeSet;
use std::io::{BufRead, Write};
use std::ops::Bound;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{mpsc, Arc};
use std::time::Duration;
use std::{env, hint, process, thread};

use catalogue::{Solution, SOLUTIONS};
use common::numbers::{reference_min_l, EdgeBiased};
use number_games::oracle::{Failure, Oracle};
use number_games::Error;
use rstest::rstest;

/// Long enough that no busy machine reaches it.
const NO_LIMIT: Duration = Duration::MAX;

fn counter_game(n: u64) -> &'static str {
    ["Richard", "Louise"][(n - 1).count_ones() as usize % 2]
}

fn assert_reports(result: Result<(), Failure>, input: u64, phrases: &[&str]) -> Failure {
    let failure = result.unwrap_err();
    assert_eq!(failure.input(), Some(input), "{failure}");
    for phrase in phrases {
        assert!(failure.to_string().contains(phrase), "{phrase:?} in {failure}");
    }
    failure
}

#[test]
fn takes_the_signatures_that_judges_give() -> Result<(), Failure> {
    fn hackerrank(n: i64) -> String {
        counter_game(n as u64).to_string()
    }
    fn topcoder(n: i32) -> &'static str {
        let is_lost = n % 2 == 1 || [2, 8, 32, 128, 512].contains(&n);
        ["John", "Brus"][usize::from(is_lost)]
    }
    fn timus(k: usize) -> usize {
        reference_min_l(k as u64) as usize
    }
    Oracle::counter_game().range(..1 << 63).check(hackerrank)?;
    Oracle::divisor_game().check(topcoder)?;
    Oracle::buttons().check(timus)
}

#[test]
fn a_misspelt_name_fails_with_the_report_of_stress() {
    let misspelt = |n: u64| counter_game(n).replace("Richard", "Richrad");
    let failure = Oracle::counter_game().check(misspelt).unwrap_err();
    let report = "wrong answer at n = 1 (near the start of the range)\n\
        input:\n  1\n  1\nexpected:\n  Richard\nactual:\n  Richrad\n\
        why: There is no move from 1, so the first player loses at once.";
    assert_eq!(failure.to_string(), report);
    assert_eq!(
        (failure.cases(), failure.expected(), failure.actual()),
        (&[1][..], "Richard", "Richrad")
    );
}

#[test]
fn a_number_that_does_not_fit_shows_how_to_narrow_the_range() {
    let result = Oracle::counter_game().check(|n: i32| counter_game(n as u64));
    assert_reports(result, 1 << 31, &["parameter type, i32", "`.range(..=2147483647)`"]);
}

#[rstest]
#[case::reset(0, None)]
#[case::left_over(1, Some([2, 1]))]
fn a_whole_file_shows_state_left_from_the_previous_case(
    #[case] kept: u32,
    #[case] fails_on: Option<[u64; 2]>,
) {
    let solve = move |input: &[u8], output: &mut Vec<u8>| {
        let mut moves = 0;
        for line in input.lines().skip(1) {
            moves = kept * moves + (line.unwrap().parse::<u64>().unwrap() - 1).count_ones();
            writeln!(output, "{}", ["Richard", "Louise"][moves as usize % 2]).unwrap();
        }
    };
    let result =
        Oracle::counter_game().check_io(move |input, output| solve(input.as_bytes(), output));
    let found = result.err().map(|failure| (failure.cases().to_vec(), failure.input()));
    assert_eq!(found, fails_on.map(|cases| (cases.to_vec(), Some(cases[1]))));
}

#[test]
fn a_panic_is_reduced_and_shown() {
    let small_table = |n: usize| vec![counter_game(n as u64); 5000][n];
    let result = Oracle::counter_game().range(..1 << 32).check(small_table);
    let failure = assert_reports(result, 5000, &["panic at n = 5000", "the len is 5000"]);
    assert!(!failure.to_string().contains("why"));
}

#[test]
fn a_call_that_never_returns_names_its_input() {
    let hangs = |n: u64| {
        while hint::black_box(n) == 1 << 40 {
            thread::park();
        }
        counter_game(n)
    };
    let result = Oracle::counter_game().time_limit(Duration::from_millis(500)).check(hangs);
    let failure = assert_reports(result, 1 << 40, &["time limit (0.5 s) exceeded at n = "]);
    assert_eq!(failure.to_string().contains(".time_limit("), cfg!(debug_assertions));
}

#[rstest]
#[case::always(usize::MAX, Some(40))]
#[case::one_stall(1, None)]
fn a_late_call_fails_only_if_it_repeats(#[case] mut stalls: usize, #[case] fails_at: Option<u64>) {
    let late = move |n: u64| {
        if n == 40 && stalls > 0 {
            stalls -= 1;
            thread::sleep(Duration::from_millis(700));
        }
        counter_game(n)
    };
    let oracle = Oracle::counter_game().range(..=99).time_limit(Duration::from_millis(500));
    assert_eq!(oracle.check(late).err().and_then(|failure| failure.input()), fails_at);
}

#[test]
fn a_thread_local_table_is_charged_once_a_file() {
    thread_local!(static TABLE: () = thread::sleep(Duration::from_millis(150)));
    let with_table = |n: u64| TABLE.with(|()| counter_game(n));
    Oracle::counter_game().runs(2).time_limit(Duration::from_secs(1)).check(with_table).unwrap();
}

#[rstest]
#[case::once(|calls| calls == 500)]
#[case::from_then_on(|calls| calls >= 500)]
fn a_closure_that_depends_on_earlier_calls_varies(#[case] is_wrong: fn(usize) -> bool) {
    let mut calls = 0;
    let result = Oracle::counter_game().check(move |n: u64| {
        calls += 1;
        if is_wrong(calls) {
            "nobody"
        } else {
            counter_game(n)
        }
    });
    let report = result.unwrap_err().to_string();
    assert!(report.starts_with("the result varies") && report.contains("nobody"), "{report}");
}

/// Takes at least a kilobyte of stack for each level.
fn recurse(levels: u64) {
    let frame = [0u8; 1024];
    if levels > 0 {
        recurse(levels - 1);
    }
    hint::black_box(&frame);
}

#[test]
fn the_stack_holds_a_hundred_megabytes() {
    let deep = |k: u64| {
        recurse(100_000);
        k - 1
    };
    Oracle::buttons().range(..=3).time_limit(NO_LIMIT).check(deep).unwrap();
}

/// The overflow aborts its process, so this test runs itself in another.
#[test]
fn an_endless_recursion_names_its_input() {
    if env::var_os("OVERFLOW").is_some() {
        let _ = Oracle::counter_game().time_limit(NO_LIMIT).check(|n: u64| {
            recurse(if n == 1 << 63 { u64::MAX } else { 0 });
            counter_game(n)
        });
        return;
    }
    let mut test = process::Command::new(env::current_exe().unwrap());
    test.arg("an_endless_recursion").env("OVERFLOW", "").current_dir(env::temp_dir());
    let stderr = common::process::run(&mut test, b"").stderr;
    assert!(stderr.contains("thread 'n = 9223372036854775808'"), "{stderr}");
}

#[rstest]
#[case(Oracle::buttons().range(3..1000), 3, 999)]
#[case(Oracle::buttons().range(..=5), 3, 5)]
#[case(Oracle::counter_game().range(1..), 1, u64::MAX)]
#[case(Oracle::deleting_divisors().range(..), 1, u64::MAX)]
#[case(Oracle::counter_game().range(u64::MAX..), u64::MAX, u64::MAX)]
#[case(Oracle::divisor_game().range((Bound::Excluded(7), Bound::Excluded(10))), 8, 9)]
fn takes_every_form_of_range(#[case] oracle: Oracle, #[case] least: u64, #[case] max: u64) {
    let inputs = oracle.inputs();
    assert_eq!((inputs[0], inputs[inputs.len() - 1]), (least, max));
}

#[rstest]
#[case(Oracle::buttons().range(..3))]
#[case(Oracle::counter_game().range(..0))]
#[case(Oracle::deleting_divisors().range(5..5))]
#[case(Oracle::counter_game().range((Bound::Excluded(u64::MAX), Bound::Unbounded)))]
#[case(Oracle::counter_game().runs(0))]
fn testing_nothing_is_a_failure(#[case] oracle: Oracle) {
    let failure = oracle.check(|_: u64| "never called").unwrap_err();
    assert_eq!((failure.input(), failure.cases(), oracle.inputs()), (None, &[][..], vec![]));
    assert!(failure.to_string().starts_with("nothing was tested"), "{failure}");
}

#[test]
fn inputs_are_the_numbers_that_check_tries() {
    let (sender, receiver) = mpsc::channel();
    let oracle = Oracle::counter_game().runs(50).seed(9);
    oracle.check(move |n: u64| sender.send(n).map(|()| counter_game(n)).unwrap()).unwrap();
    assert!(BTreeSet::from_iter(receiver).into_iter().eq(oracle.inputs()));
    assert_ne!(oracle.inputs(), oracle.seed(10).inputs());
}

#[test]
fn inputs_keep_to_the_range_and_fill_the_runs() {
    fn property(EdgeBiased(a): EdgeBiased, EdgeBiased(b): EdgeBiased, seed: u64, extra: u8) {
        let (least, max, runs) = (a.min(b).max(3), a.max(b).max(3), 2 + u64::from(extra));
        let inputs = Oracle::buttons().range(least..=max).seed(seed).runs(runs as usize).inputs();
        assert_eq!(inputs.len() as u64, runs.min(max - least + 1));
        assert_eq!((inputs[0], inputs[inputs.len() - 1]), (least, max));
        let inputs = Oracle::counter_game().range(least..=max).seed(seed).runs(40).inputs();
        assert_eq!((inputs[0], inputs[inputs.len() - 1]), (least, max));
    }
    common::check(60, property as fn(_, _, _, _));
}

#[rstest]
#[case(Oracle::buttons().range(..), &[3, 2047, 25_326_001, 124_376_107_291, 3_825_123_056_546_413_051, u64::MAX - 58])]
#[case(Oracle::buttons(), &[4, 561, 9973 * 9973, 73_513_440, 99_999_989, 2 * 49_999_991])]
#[case(Oracle::divisor_game().range(..), &[1, (1 << 31) - 1, 1 << 32, (1 << 53) + 1, 1 << 63])]
fn telling_numbers_come_in_the_first_hundred_runs(#[case] oracle: Oracle, #[case] wanted: &[u64]) {
    let inputs = oracle.runs(100).inputs();
    assert_eq!(Vec::from_iter(wanted.iter().filter(|n| !inputs.contains(n))), [&0; 0]);
}

#[test]
fn answer_gives_the_judges_line() {
    assert_eq!(Oracle::divisor_game().answer(6).unwrap(), "John");
    assert_eq!(Oracle::deleting_divisors().answer(69).unwrap(), "Bob");
    assert_eq!([35, 2].map(|k| Oracle::buttons().answer(k).unwrap()), ["4", "0"]);
    assert_eq!(Oracle::counter_game().answer(0), Err(Error::ZeroStart));
}

fn oracle_for(solution: &Solution) -> Oracle {
    let oracle = match solution.problem {
        "divisor-game" => Oracle::divisor_game(),
        "deleting-divisors" => Oracle::deleting_divisors(),
        "buttons" => Oracle::buttons(),
        _ => Oracle::counter_game(),
    };
    oracle.range(..=solution.max).time_limit(NO_LIMIT)
}

/// The input that is blamed, and how many runs it took to say so.
fn test_counting_runs(oracle: &Oracle, solution: &'static Solution) -> (Option<u64>, usize) {
    let runs = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&runs);
    let result = oracle.check_io(move |input, output| {
        counter.fetch_add(1, Relaxed);
        for n in solution.cases(input) {
            writeln!(output, "{}", solution.line((solution.solve)(n))).unwrap();
        }
    });
    (result.err().and_then(|failure| failure.input()), runs.load(Relaxed))
}

#[test]
fn the_catalogue_is_met_early_and_reduced_to_its_least_bad_inputs_in_few_runs() {
    let (mut runs_to_report, mut met_in_ten) = (Vec::new(), 0);
    for solution in SOLUTIONS {
        let oracle = oracle_for(solution);
        let (blamed, runs) = test_counting_runs(&oracle, solution);
        assert_eq!(blamed, solution.fails_at, "{}", solution.name);
        if blamed.is_some() {
            let is_met =
                |runs| test_counting_runs(&oracle.clone().runs(runs), solution).0.is_some();
            let is_early = is_met(10);
            assert!(is_early || is_met(100), "{}", solution.name);
            met_in_ten += usize::from(is_early);
            runs_to_report.push(runs);
        }
    }
    runs_to_report.sort_unstable();
    let middle = runs_to_report.len() / 2;
    assert!(
        met_in_ten > middle && runs_to_report[middle] <= 150,
        "{met_in_ten} {runs_to_report:?}"
    );
}
