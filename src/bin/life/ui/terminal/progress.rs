//! A progress bar for work that turns out to be long.

use std::time::{Duration, Instant};

use console::Term;

use crate::text::with_commas;

const DELAY: Duration = Duration::from_secs(1);
const BETWEEN_REDRAWS: Duration = Duration::from_millis(50);

/// Appears after a second, if standard error is a terminal, and is wiped when dropped.
pub struct Progress {
    total: u64,
    /// What is counted, such as "Generation".
    unit: &'static str,
    terminal: Term,
    next_redraw: Instant,
    is_shown: bool,
}

impl Progress {
    pub fn new(total: u64, unit: &'static str) -> Progress {
        let next_redraw = Instant::now() + DELAY;
        Progress { total, unit, terminal: Term::stderr(), next_redraw, is_shown: false }
    }

    pub fn show(&mut self, done: u64) {
        if !self.terminal.is_term() || Instant::now() < self.next_redraw {
            return;
        }
        self.next_redraw = Instant::now() + BETWEEN_REDRAWS;
        if console::is_dumb() {
            return;
        }
        self.is_shown = true;
        // The last column stays empty, since writing there would move the cursor to the next line.
        let (_, columns) = self.terminal.size();
        let width = usize::from(columns).saturating_sub(1);
        let line = self.line(done, width);
        let _ = self.terminal.write_str(&format!("\r{line:width$.width$}"));
    }

    /// Work may run past its total, as when `fate` confirms its answer. A full bar would suggest
    /// that the work is done, so a sentence replaces it.
    fn line(&self, done: u64, width: usize) -> String {
        let count = format!("{} {}", self.unit, with_commas(done));
        let total = with_commas(self.total);
        if done > self.total {
            return format!("{count}: looking a little past {total}, to be sure");
        }
        let label = format!("{count} of {total} ");
        let room = width.saturating_sub(label.len());
        let filled = (done as f64 / self.total as f64 * room as f64) as usize;
        format!("{label}{:░<room$}", "█".repeat(filled))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = self.terminal.clear_line();
        }
    }
}
