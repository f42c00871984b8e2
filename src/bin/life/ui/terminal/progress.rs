//! A progress bar for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);

const BAR: &str = "{prefix} {human_pos} of {human_len} {wide_bar}";
const PAST_THE_END: &str = "{prefix} {human_pos}: looking a little past {human_len}, to be sure";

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

    /// Work may run past its total, as when `fate` confirms its answer. A full bar would suggest
    /// that the work is done, so a sentence replaces it.
    pub fn show(&mut self, done: u64) {
        if self.bar.is_none() && self.started.elapsed() > DELAY {
            let bar = ProgressBar::new(self.total).with_prefix(self.unit).with_style(style(BAR));
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
        let Some(bar) = &self.bar else { return };
        if done > self.total && bar.position() <= self.total {
            bar.set_style(style(PAST_THE_END));
        }
        bar.set_position(done);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
