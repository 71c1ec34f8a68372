//! What the user sees while a test goes on, and the time and memory that its runs have used.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use number_games::oracle::engine::Event;

use crate::warn;

/// The most that any passing run has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub slowest: Duration,
    pub peak_mb: u64,
}

pub struct Progress {
    /// Drawn only on a terminal.
    bar: ProgressBar,
    usage: Mutex<Usage>,
}

impl Progress {
    pub fn new() -> Self {
        let bar = ProgressBar::no_length();
        bar.set_style(style("testing {wide_bar} {pos}/{len}, {eta} left"));
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar, usage: Mutex::default() }
    }

    pub fn show(&self, event: Event<'_>) {
        match event {
            Event::Planned { runs } => self.bar.set_length(runs as u64),
            Event::Passed(run) => {
                let mut usage = self.usage.lock().expect("no worker panics");
                usage.slowest = usage.slowest.max(run.time);
                usage.peak_mb = usage.peak_mb.max(run.peak_mb);
                self.bar.inc(1);
            }
            Event::Failed(headline) => {
                self.bar.set_style(style(
                    "{wide_msg}\n{spinner} looking for a smaller input ({elapsed})",
                ));
                self.bar.set_message(headline.to_string());
            }
            Event::DidNotRepeat(report) => self.bar.suspend(|| {
                warn(&format!(
                    "this failure did not repeat when it was run again alone:\n  {}\n\
                     Runs side by side may clash, as over a file of fixed name, or the machine may \
                     have stalled. Going on one run at a time.",
                    report.replace('\n', "\n  ")
                ));
            }),
        }
    }

    pub fn finish(self) -> Usage {
        self.bar.finish_and_clear();
        self.usage.into_inner().expect("no worker panics")
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
