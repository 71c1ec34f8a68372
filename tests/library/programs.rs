//! The four programs, as real processes.

use std::io::{BufRead, BufReader, Write};

use crate::common::input_table::assert_follows_table;
use crate::common::process::{program, run, spawn, Ran, DEADLINE, PROGRAMS};
use rstest::rstest;

#[rstest]
#[timeout(DEADLINE)]
fn follows_the_input_table(
    #[values("divisor-game", "deleting-divisors", "buttons", "counter-game")] name: &str,
) {
    assert_follows_table(name, &mut program(name));
}

#[test]
fn help_goes_to_stdout_and_any_other_argument_is_refused() {
    for name in PROGRAMS {
        let help = run(program(name).arg("--help"), b"");
        assert!(help.stdout.starts_with(&format!("Usage: {name} ")), "{help:?}");
        assert_eq!((help.code, &*help.stderr), (Some(0), ""));
        assert_eq!(run(program(name).arg("-h"), b""), help);
        let refused = Ran { code: Some(2), stdout: String::new(), stderr: help.stdout };
        for arguments in [&["6"][..], &[""], &["-h", "input.txt"]] {
            assert_eq!(run(program(name).args(arguments), b"1\n6\n"), refused);
        }
    }
}

#[rstest]
#[case("divisor-game", [("6\n", "John\n"), ("8\r", "Brus\n")])]
#[case("counter-game", [("3\n6\n", "Richard\n"), ("132 ", "Louise\n")])]
#[timeout(DEADLINE)]
fn answers_before_more_is_typed(#[case] name: &str, #[case] dialogue: [(&str, &str); 2]) {
    let mut child = spawn(&mut program(name));
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    for (typed, expected) in dialogue {
        child.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
        let mut answer = String::new();
        stdout.read_line(&mut answer).unwrap();
        assert_eq!(answer, expected);
    }
    child.wait().unwrap();
}

#[rstest]
#[timeout(DEADLINE)]
fn a_long_token_fails_without_waiting_for_its_end() {
    let mut child = spawn(&mut program("buttons"));
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(&[b'7'; 65]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[rstest]
#[timeout(DEADLINE)]
fn a_closed_pipe_is_a_quiet_success() {
    let mut child = spawn(&mut program("buttons"));
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(b"6\n").is_ok() {}
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""));
}

#[cfg(target_os = "linux")]
#[rstest]
#[case(
    "echo 6 | \"$0\" > /dev/full",
    "cannot write the output: No space left on device (os error 28)"
)]
#[case("\"$0\" < /", "cannot read the input: Is a directory (os error 21)")]
fn a_failed_read_or_write_is_an_error(#[case] script: &str, #[case] message: &str) {
    let mut shell = std::process::Command::new("sh");
    let ran = run(shell.args(["-c", script]).arg(program("buttons").get_program()), b"");
    assert_eq!((ran.code, ran.stderr), (Some(1), format!("buttons: {message}\n")));
}
