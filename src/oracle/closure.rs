//! The runner for a closure: each call gets a large stack, a named thread and a time limit.

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{mpsc, Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::engine::{Fault, Run, Runner, HANG_ENDS_TEST, STACK_BYTES};

/// A thread cannot be stopped, so a late call is waited for: this long or three more time limits,
/// whichever is longer.
const LEAST_PATIENCE: Duration = Duration::from_secs(3);

/// A thread costs far more than a call, so only so many cases, the most telling, get their own.
const SINGLE_CASE_THREADS: usize = 2000;

/// The most numbers in a thread's name.
const NAMED_CASES: usize = 20;

/// Answers some cases into a run.
type Solution = dyn FnMut(&[u64], &mut Run) + Send;

/// What one call of the solution answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Case,
    File,
}

pub struct Closure {
    solution: Arc<Mutex<Solution>>,
    unit: Unit,
    variable: &'static str,
    single_cases: AtomicUsize,
    one_thread_a_file: AtomicBool,
    has_hung: AtomicBool,
}

impl Runner for Closure {
    fn run(&self, cases: &[u64], time_limit: Duration) -> io::Result<Run> {
        if self.has_hung.load(Relaxed) {
            return Err(io::Error::other(HANG_ENDS_TEST));
        }
        let is_telling = || self.single_cases.fetch_add(cases.len(), Relaxed) < SINGLE_CASE_THREADS;
        let per_thread = match self.unit {
            _ if self.one_thread_a_file.load(Relaxed) => cases.len(),
            Unit::Case if cases.len() <= NAMED_CASES && is_telling() => 1,
            _ => NAMED_CASES,
        };
        let mut run = Run::default();
        for cases in cases.chunks(per_thread) {
            run = self.run_on_thread(cases, run, time_limit)?;
            if run.fault.is_some() {
                break;
            }
        }
        // The time may have gone into a thread-local table, which a judge would build only once.
        if run.fault == Some(Fault::Timeout) && per_thread < cases.len() {
            self.one_thread_a_file.store(true, Relaxed);
            return self.run(cases, time_limit);
        }
        if cfg!(debug_assertions) && matches!(run.fault, Some(Fault::Timeout | Fault::Hang(_))) {
            let hint = "hint: this is a debug build; raise the limit with `.time_limit(..)`, or \
                        test with `--release`";
            run.note = Some(hint.into());
        }
        Ok(run)
    }
}

impl Closure {
    /// `variable` is what the judge calls the number.
    pub fn new(
        unit: Unit,
        variable: &'static str,
        solution: impl FnMut(&[u64], &mut Run) + Send + 'static,
    ) -> Self {
        let solution = Arc::new(Mutex::new(solution));
        let (one_thread_a_file, has_hung) = ((unit == Unit::File).into(), false.into());
        Self { solution, unit, variable, single_cases: 0.into(), one_thread_a_file, has_hung }
    }

    /// Adds the answers to `cases` to `run`.
    fn run_on_thread(&self, cases: &[u64], mut run: Run, time_limit: Duration) -> io::Result<Run> {
        let per_call = if self.unit == Unit::Case { 1 } else { cases.len() };
        let (solution, own_cases) = (Arc::clone(&self.solution), cases.to_vec());
        let (sender, receiver) = mpsc::channel();
        let returned_calls = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&returned_calls);
        let work = move || {
            let mut solution = solution.lock().expect("panics are caught inside the lock");
            for cases in own_cases.chunks(per_call) {
                call(&mut run, |run| solution(cases, run));
                if run.time > time_limit {
                    run.fault.get_or_insert(Fault::Timeout);
                }
                if run.fault.is_some() {
                    break;
                }
                counter.fetch_add(1, Relaxed);
            }
            let _ = sender.send(run); // Nobody waits for a call that was given up.
        };
        thread::Builder::new().name(self.thread_name(cases)).stack_size(STACK_BYTES).spawn(work)?;

        // In two waits, since one stall of the whole process can use up one of them.
        let patience = LEAST_PATIENCE.max(time_limit.saturating_mul(3));
        let returned =
            receiver.recv_timeout(time_limit).or_else(|_| receiver.recv_timeout(patience));
        Ok(returned.unwrap_or_else(|_| {
            self.has_hung.store(true, Relaxed);
            let case = cases.get(returned_calls.load(Relaxed)).filter(|_| per_call == 1);
            Run { fault: Some(Fault::Hang(case.copied())), ..Run::default() }
        }))
    }

    /// A stack overflow aborts the process, and Rust prints only this name.
    fn thread_name(&self, cases: &[u64]) -> String {
        let numbers: Vec<String> = cases.iter().take(NAMED_CASES).map(u64::to_string).collect();
        let name = format!("{} = {}", self.variable, numbers.join(" or "));
        match cases.len().saturating_sub(NAMED_CASES) {
            0 => name,
            more => format!("{name} or one of {more} more"),
        }
    }
}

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
