//! Follows a test's events: shows a progress bar and warnings, and notes what the runs have used.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use number_games::oracle::engine::Event;

use crate::output::print_to_stderr;

const WHILE_TESTING: &str = "{prefix} {wide_bar} {pos}/{len}, {eta} left";
const WHILE_REDUCING: &str = "{wide_msg}\n{spinner} looking for a smaller input ({elapsed})";

/// The most time and the most memory that any passing run has used.
#[derive(Clone, Copy, Default)]
pub struct PeakUsage {
    pub time: Duration,
    /// `None` if every peak was too small to measure.
    pub peak_mb: Option<u64>,
}

/// The progress of one test. Dropping it clears its bar.
pub struct Progress {
    /// Drawn only on a terminal.
    bar: ProgressBar,
    peak_usage: Mutex<PeakUsage>,
}

impl Progress {
    /// Shows a bar for at most `runs` runs, which starts with `label`.
    pub fn new(label: &'static str, runs: usize) -> Self {
        let bar = ProgressBar::new(runs as u64).with_style(style(WHILE_TESTING)).with_prefix(label);
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar, peak_usage: Mutex::default() }
    }

    pub fn on_event(&self, event: Event<'_>) {
        match event {
            Event::Planned { runs } => self.bar.set_length(runs as u64),
            Event::Passed(run) => {
                let mut peak_usage = self.peak_usage.lock().expect("no worker panics");
                peak_usage.time = peak_usage.time.max(run.time);
                peak_usage.peak_mb = peak_usage.peak_mb.max(run.peak_mb);
                self.bar.inc(1);
            }
            Event::Failed { headline } => {
                self.bar.set_style(style(WHILE_REDUCING));
                self.bar.set_message(headline.to_string());
            }
            Event::Ignored { report, was_parallel } => {
                let causes = if was_parallel {
                    "Runs side by side may clash, as over a file of fixed name. Or the run may \
                     be close to a limit, or the machine may have stalled. Going on one run at a \
                     time."
                } else {
                    "The run may be close to its limit, or the machine may have stalled."
                };
                let warning = format!(
                    "this failure did not repeat when it was run again alone:\n  {}\n{causes}",
                    report.replace('\n', "\n  ")
                );
                self.bar.suspend(|| print_to_stderr("warning", &warning));
            }
        }
    }

    /// Clears the progress bar, and returns what the runs have used.
    pub fn finish(self) -> PeakUsage {
        self.bar.finish_and_clear();
        self.peak_usage.into_inner().expect("no worker panics")
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
