//! `Oracle`, with solutions as people write them for the judges.

use std::io::{BufRead, Write};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{hint, process, thread};

use crate::common::process::{is_child, run_as_child, this_executable};
use crate::numbers::reference_min_l;
use number_games::oracle::{Failure, Oracle};
use number_games::Error;
use rstest::rstest;

/// Long enough that no busy machine reaches it.
pub const NO_LIMIT: Duration = Duration::MAX;

pub fn counter_game(n: u64) -> &'static str {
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
        input (t, then t numbers):\n  1\n  1\nexpected:\n  Richard\nactual:\n  Richrad\n\
        why: the judge expects `Louise` if the first player wins and `Richard` if not, \
        and the output holds no such answer.";
    assert_eq!(failure.to_string(), report);
    assert_eq!(
        (failure.cases(), failure.expected(), failure.actual()),
        (&[1][..], "Richard", "Richrad")
    );
}

#[test]
fn a_wrong_name_gets_the_reason_and_a_wrong_type_gets_the_form() {
    let reason = "\nwhy: There is no move from 1, so the first player loses at once.";
    assert_reports(Oracle::counter_game().check(|_: u64| "Louise"), 1, &[reason]);

    let oracle = Oracle::deleting_divisors();
    let returns_bool = oracle.check(|n: u64| n % 2 == 0);
    let returns_player = oracle.check(|n: u64| number_games::divisor_game::winner(n).unwrap());
    for result in [returns_bool, returns_player] {
        let failure = assert_reports(result, 1, &["expects `Alice` if the first player wins"]);
        assert!(!failure.to_string().contains("divisor"), "{failure}");
    }
    assert_reports(Oracle::buttons().check(|_: u64| true), 3, &["L as a whole number"]);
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

#[rstest]
#[case::prints(|_: &mut Vec<u8>| println!("2"), true)]
#[case::writes_a_wrong_answer(|output: &mut Vec<u8>| output.push(b'7'), false)]
#[case::panics(|_: &mut Vec<u8>| panic!(), false)]
fn only_a_call_that_returns_with_no_output_is_told_about_println(
    #[case] solve: fn(&mut Vec<u8>),
    #[case] gets_hint: bool,
) {
    let oracle = Oracle::buttons().range(..=3).time_limit(NO_LIMIT);
    let report = oracle.check_io(move |_, output| solve(output)).unwrap_err().to_string();
    assert_eq!(report.contains("\nhint: if the solution uses `println!`"), gets_hint, "{report}");
}

#[test]
fn an_empty_answer_from_a_function_is_not_told_about_println() {
    let failure = assert_reports(Oracle::buttons().check(|_: u64| ""), 3, &["actual: nothing"]);
    assert!(!failure.to_string().contains("println"), "{failure}");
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
    let result = Oracle::counter_game().time_limit(Duration::from_secs(1)).check(hangs);
    let failure = assert_reports(result, 1 << 40, &["time limit (1 s) exceeded at n = "]);
    assert_eq!(failure.to_string().contains(".time_limit("), cfg!(debug_assertions));
}

#[rstest]
#[case::buttons(Oracle::buttons(), 4)]
#[case::counter_game(Oracle::counter_game(), 8)]
#[case::deleting_divisors(Oracle::deleting_divisors(), 7)]
fn an_endless_loop_from_a_small_number_is_reported_there(
    #[case] oracle: Oracle,
    #[case] start: u64,
) {
    let answers = oracle.clone();
    let result = oracle.time_limit(Duration::from_millis(500)).check(move |n: u64| {
        while hint::black_box(n) >= start {
            thread::park();
        }
        answers.answer(n).unwrap()
    });
    let failure = assert_reports(result, start, &["\nhint: look for an endless loop"]);
    assert!(failure.to_string().starts_with("the call did not return"), "{failure}");
}

/// The fault that this guards against is a race, so there are many tries.
#[test]
fn the_closure_is_dropped_before_check_returns() {
    let oracle = Oracle::counter_game().range(..=1).runs(1).time_limit(NO_LIMIT);
    for _ in 0..1000 {
        let name = Arc::new("Richard");
        let captured = Arc::clone(&name);
        oracle.check(move |_: u64| *captured).unwrap();
        assert_eq!(Arc::try_unwrap(name), Ok("Richard"));
    }
}

#[test]
fn a_static_table_is_charged_only_to_the_run_that_is_ignored() {
    static TABLE: LazyLock<()> = LazyLock::new(|| thread::sleep(Duration::from_millis(1500)));
    let with_table = |n: u64| {
        LazyLock::force(&TABLE);
        counter_game(n)
    };
    Oracle::counter_game().runs(2).time_limit(Duration::from_secs(1)).check(with_table).unwrap();
}

#[rstest]
#[case::always(usize::MAX, Some(40))]
#[case::one_stall(1, None)]
fn a_late_call_fails_only_if_it_repeats(#[case] mut stalls: usize, #[case] fails_at: Option<u64>) {
    let late = move |n: u64| {
        if n == 40 && stalls > 0 {
            stalls -= 1;
            thread::sleep(Duration::from_millis(1300));
        }
        counter_game(n)
    };
    let oracle = Oracle::counter_game().range(..=99).time_limit(Duration::from_secs(1));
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

/// Runs one test of this file again in a process of its own, by way of `command`.
fn stderr_of_test(mut command: process::Command, name: &str) -> String {
    run_as_child(command.args([name, "--nocapture"])).stderr
}

#[test]
fn one_panic_is_printed_and_other_threads_are_left_alone() {
    if is_child() {
        let result = Oracle::counter_game().check(|n: u64| {
            assert!(n < 5000, "in the solution");
            counter_game(n)
        });
        assert_reports(result, 5000, &[&format!("\nlocation: {}:", file!())]);
        for _ in 0..2 {
            thread::spawn(|| panic!("elsewhere")).join().unwrap_err();
        }
        return;
    }
    let stderr = stderr_of_test(this_executable(), "one_panic_is_printed");
    let counts = ["in the solution", "elsewhere"].map(|message| stderr.matches(message).count());
    assert_eq!(counts, [1, 2], "{stderr}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_stack_that_cannot_be_had_is_named() {
    if is_child() {
        return eprintln!("{}", Oracle::counter_game().check(counter_game).unwrap_err());
    }
    let mut limited = process::Command::new("sh");
    limited
        .args(["-c", "ulimit -v 250000; exec \"$0\" \"$@\""])
        .arg(std::env::current_exe().unwrap());
    let stderr = stderr_of_test(limited, "a_stack_that_cannot_be_had");
    assert!(stderr.contains("cannot start a thread with a stack of 256 MB"), "{stderr}");
}

#[test]
fn an_endless_recursion_names_its_input() {
    if is_child() {
        let _ = Oracle::counter_game().time_limit(NO_LIMIT).check(|n: u64| {
            recurse(if n == 1 << 63 { u64::MAX } else { 0 });
            counter_game(n)
        });
        return;
    }
    let stderr = stderr_of_test(this_executable(), "an_endless_recursion");
    assert!(stderr.contains("thread 'n = 9223372036854775808'"), "{stderr}");
}

#[test]
fn answer_gives_the_judges_line() {
    assert_eq!(Oracle::divisor_game().answer(6).unwrap(), "John");
    assert_eq!(Oracle::deleting_divisors().answer(69).unwrap(), "Bob");
    assert_eq!([35, 2].map(|k| Oracle::buttons().answer(k).unwrap()), ["4", "0"]);
    assert_eq!(Oracle::counter_game().answer(0), Err(Error::ZeroStart));
}

#[test]
fn an_extra_line_for_some_numbers_is_reduced_to_the_least_of_them() {
    let result = Oracle::counter_game().check_io(|input, output| {
        let cases: Vec<u64> = input.lines().skip(1).map(|line| line.parse().unwrap()).collect();
        for &n in &cases {
            writeln!(output, "{}", counter_game(n)).unwrap();
        }
        if cases.iter().any(|&n| n > 123_456) {
            writeln!(output, "overflow").unwrap();
        }
    });
    assert_eq!(result.unwrap_err().cases(), [123_457]);
}
