//! A progress bar for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

/// Appears after a second, if standard error is a terminal, and is wiped when dropped.
pub struct Progress {
    total: u64,
    /// What is counted, such as "Generation".
    unit: &'static str,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: u64, unit: &'static str) -> Progress {
        Progress { total, unit, started: Instant::now(), bar: None }
    }

    pub fn show(&mut self, done: u64) {
        if let Some(bar) = &self.bar {
            bar.set_position(done.min(self.total));
        } else if self.started.elapsed() > PATIENCE {
            let style =
                ProgressStyle::with_template("{prefix} {human_pos} of {human_len} {wide_bar}");
            let bar = ProgressBar::new(self.total)
                .with_prefix(self.unit)
                .with_finish(ProgressFinish::AndClear);
            self.bar = Some(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())));
        }
    }
}
