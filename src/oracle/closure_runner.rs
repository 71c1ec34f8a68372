//! The engine's runner for a closure.
//!
//! The closure is called on a new thread, for three reasons:
//!
//! - The thread can have a stack as large as Codeforces gives.
//! - The test can give up on a call that never returns.
//! - The thread can be named after its cases. A stack overflow aborts the process before any report,
//!   and the thread's name is all that Rust then prints.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{mpsc, Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::engine::{Clock, Fault, Limits, Run, Runner, NO_RUN_AFTER_HANG, STACK_BYTES};
use super::panics::{self, Message};
use crate::judge::Game;

/// How many cases get a thread of their own, before cases start to share threads. Starting a thread
/// takes far longer than a call, so only the first cases, which find most bugs, get one each.
const CASES_WITH_OWN_THREAD: usize = 2000;

/// How many cases share a thread after that. It is also the most that a thread's name lists.
const CASES_PER_SHARED_THREAD: usize = 20;

/// The least time to wait for a call that is past its limit, before it counts as never returning.
const MIN_WAIT_FOR_LATE_CALL: Duration = Duration::from_secs(3);

const DEBUG_BUILD_HINT: &str =
    "hint: this is a debug build; raise the limit with `.time_limit(..)`, or test with `--release`";

const HANG_HINT: &str = "hint: look for an endless loop";

const HANG_HINT_IN_DEBUG_BUILD: &str =
    "hint: look for an endless loop. If the call is only slow in \
    this debug build, test with `--release`, or allow more time with `.time_limit(..)`";

/// The hint for a `check_io` call that wrote nothing. It is a condition, since a missing branch does the same.
const NO_OUTPUT_HINT: &str = "hint: if the solution uses `println!`, that output is not seen. \
    Write to the closure's second argument, with `writeln!`";

/// The user's closure, wrapped so that it writes its answers to the given cases into a run.
type Solution = dyn FnMut(&[u64], &mut Run) + Send;

/// How often the closure is called: once for each case, or once for each file.
#[derive(Clone, Copy, PartialEq)]
pub enum CallPer {
    Case,
    File,
}

/// Runs a closure on input files, one call at a time.
pub struct ClosureRunner {
    solution: Arc<Mutex<Solution>>,
    game: Game,
    call_per: CallPer,
    /// How many cases have had a thread of their own.
    own_threads_used: AtomicUsize,
    /// Whether all the cases of a file must share one thread.
    one_thread_per_file: AtomicBool,
    /// Whether a call has panicked. Later panics then print no message.
    has_panicked: AtomicBool,
    /// Whether a call never returned. It still holds the closure, so no other call can be made.
    has_hung: AtomicBool,
}

impl Runner for ClosureRunner {
    fn run(&self, cases: &[u64], limits: Limits) -> io::Result<Run> {
        if self.has_hung.load(Relaxed) {
            return Err(io::Error::other(NO_RUN_AFTER_HANG));
        }
        let cases_per_thread = self.cases_per_thread(cases.len());
        let mut run = Run::default();
        for group in cases.chunks(cases_per_thread) {
            run = self.continue_on_new_thread(run, group, limits.wall_time)?;
            if run.fault.is_some() {
                break;
            }
        }

        // Each new thread builds the solution's thread-local tables again, where a judge would
        // build them once. So a timeout counts only if the whole file ran on one thread.
        let used_several_threads = cases_per_thread < cases.len();
        if run.fault == Some(Fault::Timeout(Clock::Wall)) && used_several_threads {
            self.one_thread_per_file.store(true, Relaxed);
            return self.run(cases, limits);
        }

        let wrote_nothing = self.call_per == CallPer::File && run.output.is_empty();
        match (&run.fault, cfg!(debug_assertions)) {
            (None, _) if wrote_nothing => run.note = Some(NO_OUTPUT_HINT.into()),
            (Some(Fault::Timeout(_)), true) => run.note = Some(DEBUG_BUILD_HINT.into()),
            (Some(Fault::Hang { .. }), true) => run.note = Some(HANG_HINT_IN_DEBUG_BUILD.into()),
            (Some(Fault::Hang { .. }), false) => run.note = Some(HANG_HINT.into()),
            _ => {}
        }
        Ok(run)
    }

    fn keeps_state_between_runs(&self) -> bool {
        true
    }
}

impl ClosureRunner {
    pub fn new(
        game: Game,
        call_per: CallPer,
        solution: impl FnMut(&[u64], &mut Run) + Send + 'static,
    ) -> Self {
        Self {
            solution: Arc::new(Mutex::new(solution)),
            game,
            call_per,
            own_threads_used: AtomicUsize::new(0),
            one_thread_per_file: AtomicBool::new(call_per == CallPer::File),
            has_panicked: AtomicBool::new(false),
            has_hung: AtomicBool::new(false),
        }
    }

    /// How many cases go on each thread, for the next file, which has `case_count` of them.
    fn cases_per_thread(&self, case_count: usize) -> usize {
        if self.one_thread_per_file.load(Relaxed) {
            return case_count;
        }
        // A large file would use up all the single-case threads at once.
        let is_small_file = case_count <= CASES_PER_SHARED_THREAD;
        if is_small_file && self.own_threads_used.load(Relaxed) < CASES_WITH_OWN_THREAD {
            self.own_threads_used.fetch_add(case_count, Relaxed);
            return 1;
        }
        CASES_PER_SHARED_THREAD
    }

    /// Answers `cases` on a new thread, and returns `run` with their output and time added.
    fn continue_on_new_thread(
        &self,
        mut run: Run,
        cases: &[u64],
        time_limit: Duration,
    ) -> io::Result<Run> {
        let cases_per_call = match self.call_per {
            CallPer::Case => 1,
            CallPer::File => cases.len(),
        };
        let finished_calls = Arc::new(AtomicUsize::new(0));
        let (sender, receiver) = mpsc::channel();

        let make_calls = {
            let solution = Arc::clone(&self.solution);
            let finished_calls = Arc::clone(&finished_calls);
            let cases = cases.to_vec();
            let has_panicked = self.has_panicked.load(Relaxed);
            move || {
                panics::watch_this_thread(if has_panicked {
                    Message::Hide
                } else {
                    Message::Print
                });
                let mut locked = solution.lock().expect("panics are caught inside the lock");
                for cases_of_call in cases.chunks(cases_per_call) {
                    call(&mut *locked, cases_of_call, &mut run, time_limit);
                    if run.fault.is_some() {
                        break;
                    }
                    finished_calls.fetch_add(1, Relaxed);
                }
                // The test may end as soon as it has the run, and must then be the closure's only owner.
                drop(locked);
                drop(solution);
                // This fails if the test has given up on the call, and then nobody needs the run.
                let _ = sender.send(run);
            }
        };
        let thread = thread::Builder::new().name(self.thread_name(cases)).stack_size(STACK_BYTES);
        thread.spawn(make_calls).map_err(|cause| {
            io::Error::other(format!(
                "cannot start a thread with a stack of {} MB; is memory limited, as by \
                 `ulimit -v`? ({cause})",
                STACK_BYTES >> 20
            ))
        })?;

        if let Some(run) = wait_for_run(&receiver, time_limit) {
            self.has_panicked.fetch_or(run.fault == Some(Fault::Panic), Relaxed);
            return Ok(run);
        }
        self.has_hung.store(true, Relaxed);
        let case = match self.call_per {
            CallPer::Case => cases.get(finished_calls.load(Relaxed)).copied(),
            CallPer::File => None,
        };
        Ok(Run { fault: Some(Fault::Hang { case }), ..Run::default() })
    }

    /// The name of the thread that answers `cases`, such as `n = 7 or 12`.
    fn thread_name(&self, cases: &[u64]) -> String {
        let listed: Vec<String> =
            cases.iter().take(CASES_PER_SHARED_THREAD).map(u64::to_string).collect();
        let name = format!("{} = {}", self.game.variable(), listed.join(" or "));
        match cases.len() - listed.len() {
            0 => name,
            unlisted => format!("{name} or one of {unlisted} more"),
        }
    }
}

/// Calls the solution once. Adds the time to `run`, and records a panic or a timeout as its fault.
fn call(solution: &mut Solution, cases: &[u64], run: &mut Run, time_limit: Duration) {
    let earlier_output = run.output.len();
    let start = Instant::now();
    let result = panics::catch(|| solution(cases, run));
    run.time += start.elapsed();
    if let Err(panic) = result {
        panic.record_in(run);
    }
    if run.fault.is_none() && run.time > time_limit {
        run.fault = Some(Fault::Timeout(Clock::Wall));
        // An answer that came too late does not count, so the first one missing is the slow case.
        run.output.truncate(earlier_output);
    }
}

/// The run that a thread sends when it has finished, or `None` if it seems that it never will.
///
/// A thread cannot be stopped, so a late one gets three more time limits. The extra time is a
/// separate wait, so that one pause of the whole process, as on a busy machine, cannot use up both.
fn wait_for_run(receiver: &mpsc::Receiver<Run>, time_limit: Duration) -> Option<Run> {
    if let Ok(run) = receiver.recv_timeout(time_limit) {
        return Some(run);
    }
    let extra_time = time_limit.saturating_mul(3).max(MIN_WAIT_FOR_LATE_CALL);
    receiver.recv_timeout(extra_time).ok()
}
