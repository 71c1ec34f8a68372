//! `stress`: verdicts, reduction and saving, on the solutions of the catalogue.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use rstest::rstest;

use crate::common::process::{compile, Ran};
use crate::program::catalogue::{Solution, SOLUTIONS};
use crate::{finish, tool};

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    // Under a name of its own until it is whole, since a runner may give each test a process.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = folder.path().join("solution.exe");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/program.rs");
    compile(Command::new("rustc").args(["-O", "--edition", "2021"]), &source, &built);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solution.exe");
    fs::rename(built, &program).unwrap();
    program
});

/// Runs `stress` on a solution from the catalogue: its name, and perhaps a fault to add.
fn stress(mut tool: Command, solution: &str) -> Ran {
    finish(tool.arg("--").arg(&*PROGRAM).args(solution.split(' ')).env("RUST_BACKTRACE", "0"))
}

pub fn assert_fails(ran: &Ran, start: &str, phrase: &str) {
    assert_eq!((ran.code, &*ran.stderr), (Some(1), ""), "{}", ran.stdout);
    assert!(ran.stdout.starts_with(start) && ran.stdout.contains(phrase), "{}", ran.stdout);
}

fn assert_each_gets_its_verdict(is_chosen: fn(&&Solution) -> bool) {
    let mut missed = Vec::new();
    for solution in SOLUTIONS.iter().filter(is_chosen) {
        let ran = stress(
            tool(&format!("stress {} --max {}", solution.problem, solution.max)),
            solution.name,
        );
        let (code, phrase) =
            solution.fails_at.map_or((0, "passed".into()), |n| (1, format!(" = {n} (")));
        let headline = ran.stdout.lines().next().unwrap_or(&ran.stderr);
        if ran.code != Some(code) || !headline.contains(&phrase) {
            missed.push(format!("{}: {headline}", solution.name));
        }
    }
    assert_eq!(missed, [""; 0]);
}

/// Those that fail early, and one for each way of searching downwards.
#[test]
fn wrong_solutions_are_reduced_to_their_least_bad_input() {
    assert_each_gets_its_verdict(|solution| {
        solution.fails_at.is_some_and(|n| n < 100)
            || ["divisors-to-1000", "memo-of-a-million"].contains(&solution.name)
    });
}

#[test]
#[ignore = "starts some 10,000 processes"]
fn every_solution_of_the_catalogue_gets_its_verdict() {
    assert_each_gets_its_verdict(|_| true);
}

#[rstest]
#[case("hangs", "time limit (1 s) exceeded at n = 77 ", "actual: nothing")]
#[case("floods", "runaway output at n = 77 ", "\n  ...\n")]
#[case("exits-1", "crash (exit ", "stderr:\n  gave up at 77\n")]
#[case(
    "lower-case",
    "wrong answer at n = 1 ",
    "expected:\n  Richard\nactual:\n  richard\nwhy: the judge expects `Louise`"
)]
#[case(
    "extra-token",
    "wrong answer at n = 1 ",
    "expected 1 token, found 2\nwhy: the judge expects one answer"
)]
#[case(
    "no-separator",
    "wrong answer on a file of 2 cases",
    "input (t, then t numbers):\n  2\n  1\n  1\n"
)]
#[case(
    "no-loop",
    "wrong answer on a file of 2 cases",
    "found 1\nwhy: answers are missing. Check that there is a loop over the cases"
)]
#[case(
    "count-not-reset",
    "wrong answer on a file of 2 cases",
    "input (t, then t numbers):\n  2\n  2\n  1\n"
)]
#[case(
    "cache-forgets",
    "wrong answer on a file of 2 cases",
    "input (t, then t numbers):\n  2\n  2\n  2\n"
)]
fn tells_faults_apart(#[case] fault: &str, #[case] start: &str, #[case] phrase: &str) {
    let seconds = if fault == "hangs" { 1 } else { 60 };
    let command = tool(&format!("stress counter-game --max 99 --timeout {seconds}"));
    let ran = stress(command, &format!("simulation {fault}"));
    assert_fails(&ran, start, phrase);
    assert!(start.starts_with("wrong answer") || !ran.stdout.contains("why"), "{}", ran.stdout);
}

#[rstest]
#[case(
    "count-not-reset",
    "case 2 (n = 1)",
    "The usual cause is a variable that is not reset between cases."
)]
#[case("no-separator", "case 1 (n = 1)", "Look for a missing line end after each answer.")]
fn a_case_that_passes_alone_gets_that_in_place_of_the_theory(
    #[case] fault: &str,
    #[case] case: &str,
    #[case] advice: &str,
) {
    let ran = stress(tool("stress counter-game --max 99"), &format!("simulation {fault}"));
    let why = format!(
        "\nwhy, for {case}: This case was answered rightly alone, in a file of its own. {advice}\n"
    );
    assert_fails(&ran, "wrong answer on a file of 2 cases", &why);
    assert_eq!(ran.stdout.matches("why").count(), 1, "{ran:?}");
}

#[test]
fn a_cache_that_confuses_two_numbers_is_caught() {
    let ran = stress(tool("stress counter-game"), "simulation cache-by-remainder");
    assert_fails(
        &ran,
        "wrong answer on a file of 2 cases",
        "input (t, then t numbers):\n  2\n  1\n  1000004\n",
    );
}

#[test]
fn a_fault_of_capacity_is_reduced_to_one_case_too_many() {
    let ran = stress(tool("stress deleting-divisors --max 100"), "odd-powers room-for-5000");
    assert_fails(&ran, "crash", "on a file of 5001 cases");
}

#[rstest]
fn these_habits_are_no_fault(#[values("untidy", "output-path", "noisy")] habit: &str) {
    let ran = stress(tool("stress counter-game --max 99"), &format!("simulation {habit}"));
    assert_eq!(ran.code, Some(0));
    assert!(ran.stdout.starts_with("passed: 19 runs, n from 1 to 99, seed 0\nslowest run: "));
}

#[test]
fn a_wrong_answer_in_the_output_file_is_caught() {
    let ran = stress(tool("stress counter-game"), "one-is-a-win output-path");
    assert_fails(&ran, "wrong answer at n = 1 ", "actual:\n  Louise\n");
}

/// Only the random numbers meet this fault, and the reducer cannot find its least input.
#[test]
#[ignore = "starts some 10,000 processes; the engine's own tests cover it without any"]
fn the_seed_alone_decides_the_report() {
    let report =
        |flags| stress(tool(&format!("stress counter-game {flags}")), "simulation scattered");
    let first = report("--seed 5");
    assert_fails(&first, "wrong answer at n = ", "(a number of no special form)");
    assert_eq!([report("--seed 5 --jobs 1"), report("--seed 5 --jobs 7")].each_ref(), [&first; 2]);
    assert_ne!(first, report("--seed 6"));
}

#[test]
fn saving_keeps_a_pair_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("deleting-divisors-8.out"), "mine").unwrap();
    for _ in 0..2 {
        let mut command = tool("stress deleting-divisors --save");
        command.arg(folder.path());
        assert_fails(&stress(command, "evens-win"), "wrong answer", "deleting-divisors-8-2.in");
    }
    let read =
        |end| fs::read_to_string(folder.path().join(format!("deleting-divisors-8{end}"))).unwrap();
    assert_eq!([".out", "-2.in", "-2.out"].map(read), ["mine", "1\n8\n", "Bob\n"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}
