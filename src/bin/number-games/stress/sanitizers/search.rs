//! The search for a bad memory access in a file that has passed.
//!
//! It is a second test by the same engine, whose runner fails a run for nothing but a bad access.

use std::io;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use number_games::oracle::engine::{
    self, Event, Fault, Limits, Outcome, Report, Run, Runner, Settings,
};

use super::second_build::{SecondBuild, Symbolize, LIMITS};
use crate::signals;
use crate::stress::process::Ending;
use crate::stress::progress::Progress;

/// How many of the test's files are run again. The first are the most likely to find a bug.
const MAX_FILES: usize = 100;

/// No run starts once the runs have used this much CPU time in all.
const TIME_TO_FIND: Duration = Duration::from_secs(5);

/// The same once a bad access has been seen, which leaves time to reduce and confirm it.
const TIME_WITH_A_FINDING: Duration = Duration::from_secs(20);

/// How a search ended.
pub enum Search {
    /// A bad access was found, and it repeated.
    Found(Report),
    /// None was. `checked_runs` is how many runs the sanitizers followed to their end.
    NotFound { checked_runs: usize },
    /// A signal such as Ctrl-C came first.
    Interrupted(io::Error),
}

/// Compiles `second_build`, and runs it on the first files of the test that had these `settings`.
pub fn search_for_bad_access(second_build: &SecondBuild<'_>, settings: &Settings) -> Search {
    let settings =
        Settings { runs: settings.runs.min(MAX_FILES), limits: LIMITS, ..settings.clone() };
    let progress = Progress::new("checking memory accesses", settings.runs);
    let runner = SanitizedRunner { second_build, progress, totals: Mutex::default() };
    if second_build.compile().is_ok() {
        if let Outcome::Failed(report) = engine::test(&settings, &runner) {
            return Search::Found(report);
        }
    }
    let checked_runs = runner.totals().checked_runs;
    match signals::check() {
        Ok(()) => Search::NotFound { checked_runs },
        Err(cause) => Search::Interrupted(io::Error::other(cause)),
    }
}

/// The engine's runner for the second build.
struct SanitizedRunner<'a> {
    second_build: &'a SecondBuild<'a>,
    progress: Progress,
    totals: Mutex<Totals>,
}

/// What the runs so far add up to.
#[derive(Default)]
struct Totals {
    cpu_time: Duration,
    checked_runs: usize,
    has_finding: bool,
}

impl SanitizedRunner<'_> {
    fn totals(&self) -> MutexGuard<'_, Totals> {
        self.totals.lock().expect("no worker panics")
    }
}

impl Runner for SanitizedRunner<'_> {
    /// The engine's limits are not needed, since time and memory are not judged.
    fn run(&self, cases: &[u64], _limits: Limits) -> io::Result<Run> {
        self.totals().check_time()?;
        let ended = self.second_build.run(cases, Symbolize::No).map_err(io::Error::other)?;
        let finding = self.second_build.finding_in(&ended);
        let has_bad_access = finding.is_some_and(|finding| finding.is_bad_access());

        let mut totals = self.totals();
        totals.cpu_time += match ended.ending {
            // A run that only waited has used no CPU time, but was as slow as one that did not.
            Ending::OverALimit(Fault::Timeout(_)) => TIME_TO_FIND,
            _ => ended.usage.cpu_time,
        };
        totals.checked_runs += usize::from(ended.ending.is_success());
        totals.has_finding |= has_bad_access;

        Ok(Run {
            fault: has_bad_access.then_some(Fault::BadAccess),
            // The answers are not judged again, so the engine is given the right ones.
            output: self.second_build.problem.output_text(cases).into(),
            ..Run::default()
        })
    }

    fn runs_can_interfere(&self) -> bool {
        true
    }

    fn on_event(&self, event: Event<'_>) {
        // A finding that does not repeat is no finding, so it gets no warning.
        if !matches!(event, Event::Ignored { .. }) {
            self.progress.on_event(event);
        }
    }
}

impl Totals {
    /// Returns an error, which ends the search, if it has used up its time.
    fn check_time(&self) -> io::Result<()> {
        let allowed = if self.has_finding { TIME_WITH_A_FINDING } else { TIME_TO_FIND };
        if self.cpu_time >= allowed {
            return Err(io::Error::other(format!(
                "the runs with sanitizers had taken {allowed:?}"
            )));
        }
        Ok(())
    }
}
