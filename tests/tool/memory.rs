//! The judge's memory limit: where it gives the verdict, and where only a warning.

use std::process::Command;

use rstest::rstest;

use crate::common::process::Ran;
use crate::stress_file::{assert_result, stress_sample, stress_text};
use crate::{finish, tool};

/// One run, with no time limit that a busy machine could reach.
fn stress_once(arguments: &str) -> Command {
    tool(&format!("stress --runs 1 --timeout 60 {arguments}"))
}

/// A Rust program that fills a table of `mb` megabytes, and then runs the statement `then`.
fn fills(mb: usize, then: &str) -> String {
    format!("fn main() {{ std::hint::black_box(vec![1u8; {mb} << 20]); {then}; }}")
}

/// The right answer for K = 3, and for n = 1 in Codeforces' problem and HackerRank's.
const PRINT_2: &str = "println!(\"2\")";
const PRINT_BOB: &str = "println!(\"Bob\")";
const PRINT_RICHARD: &str = "println!(\"Richard\")";

fn assert_only_warned(ran: &Ran) {
    assert_result(ran, 0, "passed");
    assert!(ran.stderr.contains("above the judge's memory limit of 64 MB"), "{ran:?}");
}

#[rstest]
#[case::below("buttons --max 3", 50, PRINT_2, 0, "passed")]
#[case::above("buttons --max 3", 70, PRINT_2, 1, "memory limit (64 MB) exceeded at K = 3 ")]
#[case::crash_above("buttons --max 3", 90, "std::process::exit(3)", 1, "crash (exit status: 3)")]
#[case::below_codeforces("deleting-divisors --max 1", 90, PRINT_BOB, 0, "passed")]
#[case::above_codeforces("deleting-divisors --max 1", 260, PRINT_BOB, 1, "memory limit (256 MB)")]
#[case::judge_has_no_limit("counter-game --max 1", 260, PRINT_RICHARD, 0, "passed")]
fn the_judges_limit_decides_by_default(
    #[case] arguments: &str,
    #[case] mb: usize,
    #[case] then: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    assert_result(&stress_text(stress_once(arguments), "a.rs", fills(mb, then)), code, verdict);
}

/// A Rust program that is right for every K that a test's first run may have.
fn fills_and_solves_buttons(mb: usize) -> String {
    let solve =
        "let k: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap(); \
                 println!(\"{}\", (3..).find(|d| k % d == 0).unwrap() - 1)";
    fills(mb, solve)
}

#[rstest]
#[case::larger_range("--max 100000001", "rustc")]
#[case::users_limit("--memory-limit 1024", "rustc")]
#[case::sanitizer("", "env UNUSED=-fsanitize=address rustc")]
fn a_figure_that_is_not_the_judges_gets_a_warning(#[case] flags: &str, #[case] compiler: &str) {
    let mut command = stress_once(&format!("buttons {flags}"));
    command.env("RUSTC", compiler);
    assert_only_warned(&stress_text(command, "a.rs", fills_and_solves_buttons(70)));
}

#[test]
fn the_judges_own_max_and_the_variables_of_other_languages_lift_no_limit() {
    let mut command = stress_once("buttons --max 1e8 --jobs 1");
    command.env("CXX", "g++ -fsanitize=address").env("PYTHON", "pypy3");
    let ran = stress_text(command, "a.rs", fills_and_solves_buttons(90));
    assert_result(&ran, 1, "memory limit (64 MB) exceeded at K = 3 ");
}

#[test]
fn a_command_gets_a_warning() {
    let holds_70_mb = "x=$(head -c 70000000 /dev/zero | tr '\\0' x); echo 2";
    assert_only_warned(&finish(stress_once("buttons --max 3 -- sh -c").arg(holds_70_mb)));
}

#[rstest]
#[case::cpython("python3", 1, "memory limit (64 MB) exceeded")]
#[case::pypy("env UNUSED=pypy3 python3", 0, "passed")]
#[ignore = "needs Python"]
fn python_is_held_to_the_limit_unless_it_is_pypy(
    #[case] python: &str,
    #[case] code: i32,
    #[case] verdict: &str,
) {
    let mut command = stress_once("buttons --max 3");
    command.env("PYTHON", python);
    assert_result(&stress_text(command, "a.py", "t = b'x' * (70 << 20)\nprint(2)"), code, verdict);
}

/// The runtime itself takes some 40 MB, on top of the table.
#[rstest]
#[case::java(
    "a.java",
    "class A { public static void main(String[] a) { \
     java.util.Arrays.fill(new byte[TABLE_MB << 20], (byte) 1); System.out.println(2); } }"
)]
#[case::javascript("a.js", "Buffer.alloc(TABLE_MB << 20, 1); console.log(2)")]
#[ignore = "needs a JDK and Node.js"]
fn java_and_javascript_get_twice_the_limit(#[case] name: &str, #[case] text: &str) {
    let with_table =
        |mb: &str| stress_text(stress_once("buttons --max 3"), name, text.replace("TABLE_MB", mb));
    assert_only_warned(&with_table("60"));
    assert_result(&with_table("130"), 1, "memory limit (128 MB) exceeded");
}

/// The flag is checked, and not its effect, since older versions of Node.js have this size by default.
#[test]
#[ignore = "needs Node.js"]
fn node_gets_a_small_space_for_new_objects() {
    let text = "console.log(process.execArgv.includes('--max-semi-space-size=16') ? 2 : 0)";
    assert_result(&stress_text(stress_once("buttons --max 3"), "a.js", text), 0, "passed");
}

#[test]
#[ignore = "fills the whole stack in each of some 20 runs"]
fn a_stack_overflow_keeps_its_message() {
    let ran = stress_sample("buttons --max 3 --timeout 60", "recurses.rs");
    assert_result(&ran, 1, "has overflowed its stack");
    assert!(ran.stdout.starts_with("crash"), "{ran:?}");
}

#[test]
#[ignore = "fills 1 GB in each of several runs"]
fn a_run_that_keeps_growing_is_stopped_at_1024_mb() {
    let text =
        "fn main() { for _ in 0..2000 { std::hint::black_box(vec![1u8; 1 << 20].leak()); } }";
    let ran = stress_text(stress_once("buttons --max 3"), "a.rs", text);
    assert_result(&ran, 1, "memory limit (64 MB) exceeded");
    let (_, peak) = ran.stdout.split_once("peak memory: ").unwrap();
    let peak_mb: u64 = peak.trim_end_matches(" MB\n").parse().unwrap();
    assert!((1025..2000).contains(&peak_mb), "{ran:?}");
}
