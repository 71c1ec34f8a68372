//! Makes a failure as small as it will go: first fewer cases, then smaller numbers.
//!
//! Faults need not be monotonic, so this is a search and no proof. But whatever it blames has been
//! seen to fail several times.

mod numbers;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io;
use std::time::{Duration, Instant};

use super::engine::{Event, Fault, Outcome, HANG_ENDS_TEST};
use super::report;
use super::tester::{FailedRun, Tester};

/// A count and not a time, so that a seed gives the same result on any machine.
const MAX_PASSES: usize = 3000;

/// Runs over the time or memory limit are slow. Their search gets this long or ten time limits,
/// whichever is longer.
const TIME_FOR_SLOW_RUNS: Duration = Duration::from_secs(10);

/// A smaller input must exceed a limit by this much, or it would not fail reliably.
const MARGIN_PERCENT: u32 = 25;

/// The most chunks of one size to try leaving out of a file.
const MAX_CHUNKS: usize = 16;

/// The most different numbers in a file that are made smaller one by one.
const MAX_DISTINCT: usize = 4;

struct Reducer<'a, 'b> {
    tester: &'a mut Tester<'b>,
    best: FailedRun,
    /// The failures that `best` replaced, ever smaller.
    earlier: Vec<FailedRun>,
    /// Where the number that is being lowered stands in `best`.
    positions: Vec<usize>,
    /// How many runs had passed when the fault was met.
    passes_before: usize,
    start: Instant,
}

/// Reduces a failure that has repeated once, and reports it.
pub fn reduce(tester: &mut Tester<'_>, best: FailedRun) -> Outcome {
    let settings = tester.settings;
    tester.runner.notice(Event::Failed(&report::headline(settings, &best)));
    tester.margin_percent = MARGIN_PERCENT;
    let passes_before = tester.passes;
    let mut reducer = Reducer {
        tester,
        best,
        earlier: Vec::new(),
        positions: Vec::new(),
        passes_before,
        start: Instant::now(),
    };
    let stopped = reducer.run().err();
    let Reducer { tester, best, earlier, .. } = reducer;
    tester.margin_percent = 0;
    for mut failed in [best.clone()].into_iter().chain(earlier.into_iter().rev()) {
        // Where a run cannot be made, the failure stands as it was seen.
        if is_steady(tester, &mut failed).unwrap_or(true) {
            return Outcome::Failed(report::failure(settings, &failed, stopped));
        }
    }
    Outcome::Varies(report::varies(tester, &best))
}

/// Whether the input is to blame: it fails every time, and a file that passed can still pass.
fn is_steady(tester: &mut Tester<'_>, failed: &mut FailedRun) -> io::Result<bool> {
    // Each timeout costs a whole limit. A solution that has varied before needs more evidence.
    let repeats = match (failed.is_over_a_limit(), tester.unrepeated) {
        (true, 0) => 3,
        (true, _) => 5,
        (false, 0) => 8,
        (false, _) => 20,
    };
    for _ in 0..repeats {
        if !tester.repeats(failed)? {
            return Ok(false);
        }
    }
    let Some(control) = &tester.control else { return Ok(true) };
    Ok(tester.judge(control)?.is_none() || tester.judge(control)?.is_none())
}

impl Reducer<'_, '_> {
    fn run(&mut self) -> io::Result<()> {
        let (settings, first) = (self.tester.settings, self.best.clone());
        let range = &settings.range;
        if first.cases.len() > 1 {
            // A slow file is costly to take apart, and one small number may fail by itself.
            let smallest = range.clone().take(settings.cases_per_file());
            if !(first.fault == Fault::Timeout && self.adopt_alone(smallest)?) {
                self.isolate(&first)?;
            }
        }
        loop {
            let before = self.best.cases.clone();
            if BTreeSet::from_iter(&before).len() > MAX_DISTINCT {
                self.adopt(&[vec![*range.start(); before.len()]])?;
            }
            self.drop_cases()?;
            for positions in groups(&self.best.cases) {
                self.positions = positions;
                self.lower_number()?;
            }
            if self.best.cases.len() == 1 || self.best.cases == before {
                return Ok(());
            }
        }
    }

    /// The first of `files` that fails, if the search may go on.
    fn first_failure(&mut self, files: &[Vec<u64>]) -> io::Result<Option<FailedRun>> {
        let allowed = TIME_FOR_SLOW_RUNS.max(self.tester.settings.time_limit.saturating_mul(10));
        let is_slow = self.best.is_over_a_limit();
        for batch in files.chunks(if is_slow { 1 } else { usize::MAX }) {
            if is_slow && self.start.elapsed() > allowed {
                return Err(io::Error::other(format!("it had taken {allowed:?}")));
            } else if self.tester.passes >= self.passes_before + MAX_PASSES {
                return Err(io::Error::other(format!("{MAX_PASSES} more runs had passed")));
            } else if let Some(failed) = self.tester.first_failure(batch)? {
                return Ok(Some(failed));
            }
        }
        Ok(None)
    }

    /// Takes the first of `files` that fails as the best failure, and says whether one did.
    fn adopt(&mut self, files: &[Vec<u64>]) -> io::Result<bool> {
        while let Some(mut failed) = self.first_failure(files)? {
            // A run that had others beside it may have been disturbed.
            let ran_alone = files.len() == 1 || self.tester.jobs() == 1;
            if ran_alone && !failed.is_over_a_limit() || self.tester.repeats(&mut failed)? {
                let headline = report::headline(self.tester.settings, &failed);
                self.tester.runner.notice(Event::Failed(&headline));
                self.earlier.push(std::mem::replace(&mut self.best, failed));
                return if self.best.is_hang() {
                    Err(io::Error::other(HANG_ENDS_TEST))
                } else {
                    Ok(true)
                };
            }
        }
        Ok(false)
    }

    fn adopt_alone(&mut self, numbers: impl Iterator<Item = u64>) -> io::Result<bool> {
        self.adopt(&numbers.map(|n| vec![n]).collect::<Vec<_>>())
    }

    /// Adopts a case of a failed file that also fails alone, and says whether there was one.
    fn isolate(&mut self, failed: &FailedRun) -> io::Result<bool> {
        let settings = self.tester.settings;
        let first_wrong = settings.problem.first_mismatch(&failed.cases, &failed.run.output);
        let mut suspects = failed.cases.iter().copied().skip(first_wrong.unwrap_or(0));
        Ok(self.adopt_alone(suspects.next().into_iter())?
            || self.adopt_alone(suspects.take(settings.cases_per_file()))?)
    }

    /// Leaves out ever smaller chunks, the later ones first, so that the earliest fault remains.
    fn drop_cases(&mut self) -> io::Result<()> {
        let mut size = self.best.cases.len().div_ceil(2);
        while self.best.cases.len() > 1 {
            let cases = &self.best.cases;
            let without = |at| [&cases[..at], &cases[cases.len().min(at + size)..]].concat();
            let starts = (0..cases.len()).step_by(size).rev().take(MAX_CHUNKS);
            if self.adopt(&starts.map(without).collect::<Vec<_>>())? {
                size = size.min(self.best.cases.len().div_ceil(2));
            } else if size == 1 || self.best.fault == Fault::Timeout {
                break; // Trimming a slow file any finer would cost many slow runs for little.
            } else {
                size = size.div_ceil(2);
            }
        }
        Ok(())
    }
}

/// The positions to lower together: each number with its repeats, and in a short file each alone.
fn groups(cases: &[u64]) -> Vec<Vec<usize>> {
    let distinct = BTreeSet::from_iter(cases);
    if distinct.len() > MAX_DISTINCT {
        return Vec::new();
    }
    let holding = |n: &u64| (0..cases.len()).filter(|&position| cases[position] == *n).collect();
    let mut groups: Vec<Vec<usize>> = distinct.into_iter().map(holding).collect();
    if cases.len() <= MAX_DISTINCT {
        let repeated: Vec<usize> =
            groups.iter().filter(|group| group.len() > 1).flatten().copied().collect();
        groups.extend(repeated.into_iter().map(|position| vec![position]));
    }
    groups
}
