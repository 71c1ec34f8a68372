//! The search for a bad memory access after a pass: its files, its bounds, and how it ends.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use rstest::rstest;
use signal_hook::consts::SIGINT;

use crate::common::process::{Ran, DEADLINE};
use crate::sanitized::{in_the_second_build, where_line};
use crate::stress_file::{assert_result, stand_in_compiler, stress_text};
use crate::tool;

const BAD_ACCESS: &str = "*(volatile char *)(malloc(1) + 1);";

/// A right solution to Buttons. With sanitizers, it runs `statements` once it has read `k`. There
/// `spend(s)` uses that many seconds of CPU time.
fn solution(statements: &str) -> String {
    format!(
        "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
         #include <time.h>\n#include <unistd.h>\n\
         void spend(double seconds) {{ while (clock() < seconds * CLOCKS_PER_SEC); }}\n\
         int main() {{ int k, d = 3; scanf(\"%d\", &k);\n\
         #ifdef __SANITIZE_ADDRESS__\n{statements}\n#endif\n\
         while (k % d) d++; printf(\"%d\", d - 1); }}"
    )
}

fn stress(options: &str, statements: &str) -> Ran {
    let mut command = tool(&format!("stress buttons --timeout 60 {options}"));
    command.env("CC", "gcc");
    stress_text(command, "a.c", solution(statements))
}

fn assert_checked(ran: &Ran, count: &str) {
    assert_result(ran, 0, &format!("\nthe sanitizers checked {count} for bad memory accesses\n"));
    assert_eq!((ran.stdout.lines().count(), &*ran.stderr), (3, ""), "{ran:?}");
}

#[rstest]
#[case::at_most_100("--max 999 --runs 101", "100 runs")]
#[case::fewer_runs("--max 999 --runs 7", "7 runs")]
#[case::small_range("--max 7", "5 runs")]
#[ignore = "needs gcc and its sanitizers"]
fn a_pass_says_how_many_runs_were_checked(#[case] options: &str, #[case] count: &str) {
    assert_checked(&stress(options, ""), count);
}

#[test]
#[ignore = "needs gcc and its sanitizers"]
fn the_tests_limits_do_not_apply() {
    let mut command = tool("stress buttons --max 3");
    command.env("CC", "gcc");
    let text = solution("spend(1.5); memset(malloc(99 << 20), 1, 99 << 20);");
    assert_checked(&stress_text(command, "a.c", text), "1 run");
}

/// The files are K = 3 to 6, in some order.
#[rstest]
#[case::all_runs_together("spend(2.6);", "2 runs")]
#[case::cpu_time_of_a_run("spend(7); BAD_ACCESS", "none of the runs")]
#[case::wall_time_of_a_run("if (k == 3) sleep(600); BAD_ACCESS", "none of the runs")]
#[case::memory_of_a_run(
    "if (k == 3) { for (int i = 0; i < 1500; i++) memset(malloc(1 << 20), 1, 1 << 20); BAD_ACCESS }",
    "3 runs"
)]
#[ignore = "needs gcc and its sanitizers, waits for 15 s and fills 1 GB"]
#[timeout(DEADLINE)]
fn a_bound_with_no_finding_is_a_pass(#[case] statements: &str, #[case] count: &str) {
    let statements = statements.replace("BAD_ACCESS", BAD_ACCESS);
    assert_checked(&stress("--max 6 --jobs 1", &statements), count);
}

/// The second failure comes after 5 s, and the 20 that would confirm it do not fit in 20 s.
#[rstest]
#[ignore = "needs gcc and its sanitizers, and takes 25 s"]
#[timeout(DEADLINE)]
fn a_finding_gets_more_time_and_stands_when_that_ends() {
    let ran = stress("--max 3", &format!("spend(2.6); {BAD_ACCESS}"));
    assert_result(&ran, 1, "stopped early: the runs with sanitizers had taken 20s\n");
    assert_eq!(where_line(&ran), Some("a.c:10: heap-buffer-overflow"));
}

/// The bad access is made in the first few runs at K = 3, which a file counts.
#[rstest]
#[ignore = "needs gcc and its sanitizers"]
fn a_finding_that_does_not_repeat_is_a_pass(
    #[values(1, 5)] times: usize,
    #[values(1, 2)] jobs: usize,
) {
    let statements = format!(
        "if (k == 3) {{ FILE *count = fopen(\"count\", \"a\"); fputc(0, count); fflush(count);\n\
         if (ftell(count) <= {times}) {BAD_ACCESS} }}"
    );
    let ran = stress(&format!("--max 6 --jobs {jobs}"), &statements);
    assert_result(&ran, 0, "passed: 4 runs");
    assert_eq!(ran.stderr, "");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_build_that_fails_is_a_pass() {
    let fails = "echo 'ld: cannot find -lasan' >&2; exit 1";
    let (_folder, stand_in) = stand_in_compiler(&in_the_second_build(fails));
    let mut command = tool("stress buttons --max 3");
    command.env("CC", stand_in);
    assert_checked(&stress_text(command, "a.c", solution(BAD_ACCESS)), "none of the runs");
}

#[test]
#[ignore = "needs gcc"]
fn there_is_no_search_with_the_checks_off() {
    let mut command = tool("stress buttons --max 3");
    command.env("CC", "gcc -fno-sanitize=all -D__SANITIZE_ADDRESS__");
    let ran = stress_text(command, "a.c", solution(BAD_ACCESS));
    assert_eq!((ran.code, ran.stdout.lines().count()), (Some(0), 2), "{ran:?}");
}

#[test]
#[ignore = "needs gcc and its sanitizers"]
fn a_finding_is_reduced_and_saved_and_only_the_last_run_looks_up_lines() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    let statements = format!(
        "FILE *log = fopen(\"{path}/log\", \"a\"); fprintf(log, \"%s\\n\", getenv(\"ASAN_OPTIONS\")); \
         fclose(log); if (k >= 77) {BAD_ACCESS}"
    );
    let ran = stress(&format!("--max 999 --save {path}"), &statements);
    assert_result(&ran, 1, "bad memory access at K = 77 ");
    assert!(ran.stdout.ends_with(" its .out\nwhere: a.c:10: heap-buffer-overflow\n"), "{ran:?}");

    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("buttons-77.in"), read("buttons-77.out")], ["77\n", "6\n"]);
    let log = read("log");
    let first_with_lines = log.lines().position(|options| !options.contains("symbolize=0"));
    assert_eq!(first_with_lines, Some(log.lines().count() - 1));
}

/// The second build, or its run, sends the tool the signal and then waits.
#[rstest]
#[case::in_the_build("kill -INT $PPID; sleep 600", "")]
#[case::in_a_run("", "kill(getppid(), SIGINT); sleep(600);")]
#[ignore = "needs gcc as cc, and its sanitizers"]
#[timeout(DEADLINE)]
fn ctrl_c_leaves_no_pass_and_no_files(#[case] commands: &str, #[case] statements: &str) {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folder.path().join("a.c"), solution(statements)).unwrap();
    let (_folder, stand_in) = stand_in_compiler(&in_the_second_build(commands));
    let mut command = tool("stress buttons --max 4 a.c");
    command.current_dir(&folder).env("CC", stand_in).env("TMPDIR", temporary.path());

    let output = command.output().unwrap();
    assert_eq!(output.status.signal(), Some(SIGINT));
    let ran = Ran::from(output);
    assert_eq!((&*ran.stdout, &*ran.stderr), ("", "number-games: interrupted; 2 runs passed\n"));
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}
