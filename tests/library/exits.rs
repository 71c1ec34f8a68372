//! A solution that calls `process::exit` must not leave `cargo test` green.

use std::sync::mpsc;
use std::time::Duration;
use std::{process, thread};

use number_games::oracle::{self, Oracle};
use rstest::rstest;

use crate::common::process::{is_child, run_as_child, this_executable, Ran};

/// Runs the current test again in a process of its own, with its output captured as `cargo test` does.
fn run_this_test_as_child() -> Ran {
    run_as_child(this_executable().args(["--exact", thread::current().name().unwrap()]))
}

/// As [`run_this_test_as_child`]. That process calls `body`, which must exit.
fn in_own_process(body: fn()) -> Ran {
    if is_child() {
        body();
        panic!("the body did not exit");
    }
    run_this_test_as_child()
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

fn exits<N, A>(_: N) -> A {
    process::exit(0)
}

/// Exits as contest code does when it wants a large stack.
fn exits_on_own_thread<N, A: Send + 'static>(_: N) -> A {
    thread::spawn(|| process::exit(0)).join().unwrap()
}

/// Has an oracle give up on a call of `solution`, which must not return.
fn abandon_a_call(solution: impl FnMut(u64) -> u64 + Send + 'static) {
    let oracle = Oracle::buttons().time_limit(Duration::from_millis(1));
    let failure = oracle.check(solution).unwrap_err();
    assert!(failure.to_string().contains("did not return"), "{failure}");
}

/// Asserts that the process was aborted, with a message that does not accuse the solution.
fn assert_aborted(ran: &Ran) {
    // Only a process that a signal has ended has no exit code.
    assert_eq!(ran.code, None, "{ran:?}");
    let message = "number-games: the process ended while an oracle was still testing a solution. \
        If the solution calls `process::exit`, use `return` instead.";
    assert_eq!(ran.stderr.trim(), message, "{ran:?}");
}

#[rstest]
#[case::check(|| drop(Oracle::buttons().check(exits::<u64, u64>)))]
#[case::check_io(|| drop(Oracle::buttons().check_io(|_, _| process::exit(0))))]
#[case::buttons(|| drop(oracle::buttons(3..=9, exits)))]
#[case::divisor_game(|| drop(oracle::divisor_game(1..=9, exits)))]
#[case::counter_game(|| drop(oracle::counter_game(1..=9, exits)))]
#[case::in_a_later_call(|| drop(oracle::buttons(3..=9, |k| if k < 5 { k - 1 } else { exits(k) })))]
#[case::after_an_inner_test(|| drop(oracle::buttons(3..=9, |_| exits(oracle::buttons(3..=3, |_| 2)))))]
#[case::own_thread_in_check(|| drop(Oracle::buttons().check(exits_on_own_thread::<u64, u64>)))]
#[case::own_thread_in_check_io(|| drop(Oracle::buttons().check_io(|_, _| exits_on_own_thread(()))))]
#[case::own_thread_in_a_function(|| drop(oracle::buttons(3..=9, exits_on_own_thread)))]
#[case::own_thread_after_an_inner_test(|| drop(oracle::buttons(3..=9, |_| exits_on_own_thread(oracle::buttons(3..=3, |_| 2)))))]
fn an_exit_in_a_solution_fails_the_test(#[case] body: fn()) {
    assert_aborted(&in_own_process(body));
}

/// The test returns while its oracle is in a call, as under a timeout. The harness then exits.
#[test]
fn an_oracle_that_is_left_running_is_not_said_to_have_exited() {
    if is_child() {
        let (call_has_begun, wait_for_call) = mpsc::channel();
        thread::spawn(move || {
            oracle::buttons(3..=9, |_| {
                call_has_begun.send(()).unwrap();
                hang()
            })
        });
        return wait_for_call.recv().unwrap();
    }
    let ran = run_this_test_as_child();
    assert_aborted(&ran);
    assert!(ran.stdout.contains("1 passed"), "{ran:?}");
}

#[test]
fn an_oracle_that_has_given_up_lets_the_harness_exit() {
    if is_child() {
        return abandon_a_call(|_| hang());
    }
    let ran = run_this_test_as_child();
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{ran:?}");
    assert!(ran.stdout.contains("1 passed"), "{ran:?}");
}

/// The call exits after its oracle has given up, so the exit handler does nothing. Only the thread-local
/// guard is left, as on Windows. Unlike some other C libraries, glibc drops such values on an exit.
#[cfg(target_env = "gnu")]
#[test]
fn the_thread_local_guard_notices_an_exit_by_itself() {
    assert_aborted(&in_own_process(|| {
        let (has_given_up, wait_for_oracle) = mpsc::channel();
        abandon_a_call(move |_| exits(wait_for_oracle.recv()));
        has_given_up.send(()).unwrap();
        thread::sleep(crate::common::process::DEADLINE);
    }));
}

#[rstest]
#[case::after_a_pass(|| exits(oracle::buttons(3..=5, |k| k - 1)))]
#[case::after_a_panic(|| exits(oracle::buttons(3..=5, |_| panic!())))]
#[case::after_an_oracle(|| exits(Oracle::buttons().range(..=5).check(|k: u64| k - 1)))]
#[case::on_another_thread(|| exits_on_own_thread(oracle::buttons(3..=5, |k| k - 1)))]
#[case::after_a_panic_in_an_oracle(|| exits(Oracle::buttons().check(|_: u64| -> u64 { panic!() })))]
#[case::after_an_abandoned_call(|| { abandon_a_call(|_| hang()); process::exit(0) })]
fn an_exit_outside_a_call_is_left_alone(#[case] body: fn()) {
    let ran = in_own_process(body);
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{ran:?}");
    assert!(ran.stdout.contains("running 1 test") && !ran.stdout.contains("result"), "{ran:?}");
}
