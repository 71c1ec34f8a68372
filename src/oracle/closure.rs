//! Calls a closure as a solution.

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::Instant;

use super::engine::{Fault, Run};

/// Makes one call, adds its time to `run`, and turns a panic into a fault.
pub fn call(run: &mut Run, solution: impl FnOnce(&mut Run)) {
    let start = Instant::now();
    // If a panic leaves the solution broken, the engine sees that its results vary.
    let Err(payload) = catch_unwind(AssertUnwindSafe(|| solution(run))) else {
        run.time += start.elapsed();
        return;
    };
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    run.fault = Some(Fault::Other("panic".into()));
    run.note = Some(match formatted.or(payload.downcast_ref::<&str>().copied()) {
        Some(message) => format!("panicked: {message}"),
        None => "panicked".into(),
    });
}
