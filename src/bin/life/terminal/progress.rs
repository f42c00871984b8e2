//! A progress bar for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

/// Appears after a second, if standard error is a terminal, and is wiped when dropped.
pub struct Progress {
    generations: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(generations: u64) -> Progress {
        Progress { generations, started: Instant::now(), bar: None }
    }

    pub fn show(&mut self, done: u64) {
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        } else if self.started.elapsed() > PATIENCE {
            let style =
                ProgressStyle::with_template("Generation {human_pos} of {human_len} {wide_bar}");
            let bar = ProgressBar::new(self.generations).with_finish(ProgressFinish::AndClear);
            self.bar = Some(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())));
        }
    }
}
