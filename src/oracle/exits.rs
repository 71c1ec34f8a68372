//! Fails the test if a solution calls `process::exit`.
//!
//! Contest code often ends with `exit(0)`. That ends the whole test executable, and `cargo test` takes
//! the exit code for a pass. An exit cannot be caught, but some code still runs after it, and can abort
//! the process:
//!
//! - On Unix, the handlers that were registered with `atexit`, whichever thread exits.
//! - On Windows, which runs no such handler, the destructors of the exiting thread's thread-local values.

use std::cell::Cell;
use std::io::{self, Write};
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// What is printed before the abort. The advice is a condition, since the test harness exits too, as
/// after a timeout or when its output is closed.
const MESSAGE: &str = "number-games: the process ended while an oracle was still testing a \
    solution. If the solution calls `process::exit`, use `return` instead.";

/// How many values of [`TestInProgress`] exist.
static TESTS_IN_PROGRESS: AtomicUsize = AtomicUsize::new(0);

/// While one of these exists, an exit on any thread aborts the process, on Unix.
///
/// The thread that started the test holds it until the test has a result. An `Oracle` gives up on a call
/// that never returns, and so drops it. The three functions in `ascending` make their calls on that same
/// thread, so there such a call keeps it, and the harness's own exit aborts too.
pub struct TestInProgress(());

impl TestInProgress {
    pub fn start() -> Self {
        #[cfg(unix)]
        register_exit_handler();
        TESTS_IN_PROGRESS.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for TestInProgress {
    fn drop(&mut self) {
        TESTS_IN_PROGRESS.fetch_sub(1, SeqCst);
    }
}

/// Registers the handler, once for the whole process.
#[cfg(unix)]
#[expect(unsafe_code, reason = "safe Rust cannot notice an exit on a thread that it did not start")]
fn register_exit_handler() {
    extern "C" {
        fn atexit(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn on_exit() {
        if TESTS_IN_PROGRESS.load(SeqCst) > 0 {
            abort_with_message();
        }
    }
    static REGISTERED: std::sync::Once = std::sync::Once::new();
    REGISTERED.call_once(|| {
        // SAFETY: the declaration matches C's `atexit`, and the handler neither unwinds nor calls `exit`.
        let status = unsafe { atexit(on_exit) };
        assert_eq!(status, 0, "no memory is left for an exit handler");
    });
}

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
            abort_with_message();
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

fn abort_with_message() -> ! {
    // The test harness would capture the text of `eprintln!`, and never show it.
    let _ = writeln!(io::stderr(), "\n{MESSAGE}");
    process::abort()
}
