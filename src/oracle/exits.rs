//! Fails the test if a solution calls `process::exit`.
//!
//! Contest code often ends with `exit(0)`. That ends the whole test executable, and `cargo test` takes
//! the exit code for a pass. An exit cannot be caught, but glibc first drops the thread-local values of
//! the thread that calls it. So one such value aborts the process, if it is dropped during a call.

use std::cell::Cell;
use std::io::{self, Write};
use std::process;

const MESSAGE: &str = "number-games: the solution called `process::exit`, which ends the whole \
    test before its answer is checked. Use `return` instead.";

thread_local! {
    static GUARD: Guard = const { Guard { is_armed: Cell::new(false) } };
}

/// Aborts the process if it is dropped while it is armed.
struct Guard {
    is_armed: Cell<bool>,
}

impl Drop for Guard {
    fn drop(&mut self) {
        if self.is_armed.get() {
            // The test harness would capture the text of `eprintln!`, and never show it.
            let _ = writeln!(io::stderr(), "\n{MESSAGE}");
            process::abort();
        }
    }
}

/// Makes `call`, and aborts the process if it exits on this thread. It must not panic, which would leave
/// the guard armed.
pub fn forbid_during<T>(call: impl FnOnce() -> T) -> T {
    // It is already armed if a solution itself uses an oracle function.
    let was_armed = GUARD.with(|guard| guard.is_armed.replace(true));
    let result = call();
    GUARD.with(|guard| guard.is_armed.set(was_armed));
    result
}
