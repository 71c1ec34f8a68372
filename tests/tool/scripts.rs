//! `stress` on shell scripts: limits, flaky failures, signals, and the processes left behind.

use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use rstest::rstest;
use signal_hook::consts::SIGHUP;
use signal_hook::flag;

use crate::common::process::{spawn, Ran, DEADLINE};
use crate::stress::assert_fails;
use crate::{finish, tool};

fn script(folder: &Path, flags: &str, script: &str) -> Command {
    let mut command = tool(&format!("stress buttons {flags} -- sh -c"));
    command.arg(script).current_dir(folder);
    command
}

#[rstest]
#[case("kill -SEGV $$", "crash (signal: 11")]
#[case("echo 2; exit 3", "crash (exit status: 3) at K = 3")]
#[case("yes > \"$OUTPUT_PATH\"", "runaway output")]
#[case("exec >&- 2>&-; sleep 600", "time limit")]
#[case("yes >&2", "time limit")]
fn verdicts_on_scripts(#[case] text: &str, #[case] verdict: &str) {
    let folder = tempfile::tempdir().unwrap();
    // No run has to finish within the short limit.
    let seconds = if verdict == "time limit" { 0.1 } else { 60.0 };
    let ran = finish(&mut script(folder.path(), &format!("--max 3 --timeout {seconds}"), text));
    assert_fails(&ran, verdict, "input (one K, no count):\n  3\n");
}

#[test]
fn a_timeout_that_does_not_repeat_does_not_count() {
    let folder = tempfile::tempdir().unwrap();
    let slow_once = "read k; [ $k = 3 ] && mkdir once && sleep 600; echo $((k - 1))";
    let ran = finish(&mut script(folder.path(), "--max 5 --timeout 2", slow_once));
    assert!(ran.code == Some(0) && ran.stderr.contains("time limit (2 s) exceeded"), "{ran:?}");
    assert!(ran.stderr.contains("may be close to"), "{ran:?}");
}

#[test]
fn a_stall_does_not_hide_the_real_fault() {
    let folder = tempfile::tempdir().unwrap();
    let slow_once = "mkdir once 2>&- && sleep 600; echo 0";
    let ran = finish(&mut script(folder.path(), "--max 3 --timeout 2", slow_once));
    assert_fails(&ran, "wrong answer at K = 3 ", "actual:\n  0\n");
}

/// The tool itself takes more than this limit, and the shell less.
#[test]
fn the_tools_own_memory_is_not_held_against_the_solution() {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(&mut script(folder.path(), "--max 3 --memory-limit 4", "echo 2"));
    assert_eq!(ran.code, Some(0), "{ran:?}");
}

#[rstest]
#[case::wrong_answers("echo 0", 2)]
#[case::hangs("sleep 600", 1)]
fn a_second_failure_that_does_not_repeat_blames_no_input(#[case] fault: &str, #[case] jobs: usize) {
    let folder = tempfile::tempdir().unwrap();
    // K = 5 fails the first time that it runs after the rerun of K = 3.
    let text = format!(
        "read k; case $k in 3) mkdir 3 || ! mkdir rerun;; 4) false;; 5) [ -d rerun ] && mkdir 5;; esac \
         2>&- && {fault}; echo $((k - 1))"
    );
    let flags = format!("--max 5 --timeout 2 --jobs {jobs} --save saved");
    let ran = finish(&mut script(folder.path(), &flags, &text));
    assert!(ran.code == Some(1) && ran.stdout.starts_with("the result varies"), "{ran:?}");
    assert!(!ran.stdout.contains("K = ") && !folder.path().join("saved").exists(), "{ran:?}");
    assert!(ran.stderr.starts_with("warning: this failure did not repeat"), "{ran:?}");
}

#[rstest]
#[case::one_job("--max 5 --jobs 1")]
#[case::one_file("--max 3 --jobs 2")]
fn a_wrong_answer_that_no_other_run_can_explain_is_not_ignored(#[case] flags: &str) {
    let folder = tempfile::tempdir().unwrap();
    let wrong_once = "read k; mkdir once 2>&- && k=0; echo $((k - 1))";
    assert_fails(&finish(&mut script(folder.path(), flags, wrong_once)), "the result varies", "");
}

/// The pause lets the tool see what was printed before the output file exists.
#[rstest]
#[case::right_file("echo 2 > \"$OUTPUT_PATH\"", 300_000, "passed")]
#[case::wrong_file("echo 0 > \"$OUTPUT_PATH\"", 300_000, "wrong answer")]
#[case::no_file("echo 2", 300_000, "runaway output")]
#[case::too_much("echo 2 > \"$OUTPUT_PATH\"", 17 << 20, "runaway output")]
fn what_is_printed_before_the_output_file_gets_one_verdict(
    #[case] answer: &str,
    #[case] bytes: usize,
    #[case] verdict: &str,
    #[values(":", "sleep 0.05")] pause: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("head -c {bytes} /dev/zero; {pause}; {answer}");
    let ran = finish(&mut script(folder.path(), "--max 3 --timeout 60", &text));
    assert!(ran.stdout.starts_with(verdict), "{ran:?}");
}

/// Both scripts print the same wrong answer.
#[rstest]
#[case::wrong_answer("echo 7", true)]
#[case::crash("echo 7; exit 1", false)]
fn only_a_wrong_answer_is_explained(#[case] text: &str, #[case] is_explained: bool) {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(&mut script(folder.path(), "--max 3", text));
    assert_eq!((ran.code, ran.stdout.contains("\nwhy: ")), (Some(1), is_explained), "{ran:?}");
}

#[test]
fn runs_and_jobs_are_obeyed() {
    let folder = tempfile::tempdir().unwrap();
    let logged = "printf '(' >> runs; \"$0\"; printf ')' >> runs";
    let mut command = script(folder.path(), "--runs 1200 --jobs 1", logged);
    let ran = finish(command.arg(env!("CARGO_BIN_EXE_buttons")));
    assert!(ran.stdout.starts_with("passed: 1200 runs") && ran.stderr.is_empty(), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.path().join("runs")).unwrap(), "()".repeat(1200));
}

#[test]
fn the_search_for_a_smaller_input_is_not_counted_in_runs() {
    let folder = tempfile::tempdir().unwrap();
    let crashes_at_100 = "read n; echo $n >> runs; [ $n != 100 ] && echo $n | \"$0\"";
    let mut command = tool("stress divisor-game --max 100 --runs 30 -- sh -c");
    command.args([crashes_at_100, env!("CARGO_BIN_EXE_divisor-game")]).current_dir(&folder);
    assert_fails(&finish(&mut command), "crash", " at n = 100 ");
    let runs = fs::read_to_string(folder.path().join("runs")).unwrap();
    let numbers_tried: HashSet<&str> = runs.lines().collect();
    assert!((31..100).contains(&numbers_tried.len()), "{runs}");
    assert!(finish(&mut tool("stress --help")).stdout.contains("smaller input are not counted"));
}

/// The grandchild holds a named pipe, which reaches its end only when the grandchild is gone.
#[rstest]
#[case::on_exit("--timeout 600", "echo 4", Ok(0))]
#[case::on_timeout("--timeout 1", "wait", Ok(1))]
#[case::on_hangup("--timeout 600", "wait", Err(1))]
#[case::on_ctrl_c("--timeout 600", "wait", Err(2))]
#[case::on_quit("--timeout 600", "wait", Err(3))]
#[case::on_termination("--timeout 600", "wait", Err(15))]
#[timeout(DEADLINE)]
fn the_whole_group_is_ended(
    #[case] flags: &str,
    #[case] then: &str,
    #[case] code_or_signal: Result<i32, i32>,
) {
    // Should the tests run under `nohup`, this keeps the tool from inheriting an ignored SIGHUP.
    flag::register_conditional_default(SIGHUP, Arc::new(true.into())).unwrap();
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let pipe = folder.path().join("pipe");
    finish(Command::new("mkfifo").arg(&pipe));
    let text = format!(
        "read k; [ $k != 5 ] && exec echo $((k - 1)); \
             mkdir once && exec 3> pipe; (sleep 30; echo survived >&3) & {then}"
    );
    let mut command = script(folder.path(), &format!("--max 5 --jobs 1 {flags}"), &text);
    let child = spawn(command.env("TMPDIR", temporary.path()));
    let mut pipe = fs::File::open(pipe).unwrap();
    if let Err(signal) = code_or_signal {
        finish(Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", child.id())));
    }
    let mut last_words = String::new();
    pipe.read_to_string(&mut last_words).unwrap();
    let output = child.wait_with_output().unwrap();
    let ending = output.status.code().ok_or_else(|| output.status.signal().unwrap());
    assert_eq!((ending, &*last_words), (code_or_signal, ""));
    assert_eq!(Ran::from(output).stderr.contains("interrupted; 1 run passed"), ending.is_err());
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
fn a_hangup_under_nohup_is_ignored() {
    let mut command = Command::new("nohup");
    command.arg(tool("").get_program()).args(["stress", "buttons", "--max", "3", "--", "sh", "-c"]);
    let ran = finish(command.arg("kill -HUP $PPID; echo 2"));
    assert!(ran.code == Some(0) && ran.stdout.starts_with("passed"), "{ran:?}");
}

#[test]
fn waiting_is_not_held_against_the_judges_limit() {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(&mut script(folder.path(), "--max 3", "sleep 1.1; echo 2"));
    assert!(ran.code == Some(0) && ran.stdout.contains(" s of CPU time;"), "{ran:?}");
}

/// There are four busy loops, so that they get their second of CPU time even on a busy machine.
#[rstest]
#[case::busy(
    "for _ in 1 2 3 4; do while :; do :; done & done; wait",
    "time limit (1 s of CPU time) exceeded",
    "used: 1."
)]
#[case::asleep("sleep 600", "time limit (4 s of wall time) exceeded", "used: 0.")]
#[ignore = "waits for several timeouts"]
fn a_timeout_names_its_limit(#[case] text: &str, #[case] verdict: &str, #[case] used: &str) {
    let folder = tempfile::tempdir().unwrap();
    assert_fails(&finish(&mut script(folder.path(), "--max 3", text)), verdict, used);
}

/// The process that holds the memory is the script's grandchild, and never ends by itself.
#[test]
fn a_run_is_stopped_when_it_passes_the_memory_limit() {
    let folder = tempfile::tempdir().unwrap();
    let holds_40_mb = "( (x=$(head -c 40000000 /dev/zero | tr '\\0' x); sleep 600; :); :); :";
    let flags = "--max 3 --memory-limit 32 --timeout 60";
    let ran = finish(&mut script(folder.path(), flags, holds_40_mb));
    assert_fails(&ran, "memory limit (32 MB) exceeded at K = 3 ", "peak memory: ");
}

#[test]
fn every_number_may_have_underscores() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--max 0_3 --seed 1_000 --timeout 1_000 --memory-limit 1_000";
    let ran = finish(&mut script(folder.path(), flags, "echo 2"));
    assert!(ran.stdout.starts_with("passed: 1 run, K from 3 to 3, seed 1000\n"), "{ran:?}");
}
