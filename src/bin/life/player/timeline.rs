//! A run that can also go back.
//!
//! Life cannot be run in reverse, and keeping every generation would take ever more memory. So
//! going back means playing forward again, from the seed or from a recent bookmark.

use life::{Outgrown, Run};

use crate::view::chart::Chart;

const GENERATIONS_PER_BOOKMARK: u64 = 64;

/// Besides the seed.
const MOST_BOOKMARKS: usize = 3;

#[derive(Clone)]
struct Moment {
    run: Run,
    chart: Chart,
}

impl Moment {
    fn generation(&self) -> u64 {
        self.run.universe().generation()
    }
}

pub struct Timeline {
    now: Moment,
    /// Oldest first, and the seed is always the first.
    bookmarks: Vec<Moment>,
}

impl Timeline {
    pub fn new(run: Run) -> Timeline {
        let mut chart = Chart::default();
        chart.record(run.universe().population());
        let now = Moment { run, chart };
        Timeline { bookmarks: vec![now.clone()], now }
    }

    pub fn run(&self) -> &Run {
        &self.now.run
    }

    pub fn chart(&self) -> &Chart {
        &self.now.chart
    }

    pub fn step_on(&mut self) -> Result<(), Outgrown> {
        self.now.run.step()?;
        self.now.chart.record(self.now.run.universe().population());
        if self.now.generation().is_multiple_of(GENERATIONS_PER_BOOKMARK) {
            if self.bookmarks.len() > MOST_BOOKMARKS {
                self.bookmarks.remove(1);
            }
            self.bookmarks.push(self.now.clone());
        }
        Ok(())
    }

    pub fn step_back(&mut self) -> Result<(), Outgrown> {
        let wanted = self.now.generation().saturating_sub(1);
        self.bookmarks.retain(|bookmark| bookmark.generation() <= wanted);
        if let Some(bookmark) = self.bookmarks.last() {
            self.now = bookmark.clone();
        }
        (self.now.generation()..wanted).try_for_each(|_| self.step_on())
    }
}

#[cfg(test)]
mod tests {
    use life::{Edges, Universe};

    use super::*;

    #[test]
    fn going_back_retraces_every_generation_with_few_bookmarks() {
        let seed = Universe::new(
            crate::seed::random::board(crate::seed::BOARD, &mut crate::seed::random::generator(3))
                .unwrap(),
            Edges::Wrap,
        );
        let mut timeline = Timeline::new(Run::new(seed));
        let state = |t: &Timeline| {
            (t.run().universe().window(), t.run().repeats(), t.run().fate(), t.chart().clone())
        };
        let mut seen = Vec::new();
        for _ in 0..330 {
            seen.push(state(&timeline));
            timeline.step_on().unwrap();
        }
        assert_eq!(timeline.bookmarks.len(), MOST_BOOKMARKS + 1);
        for expected in seen.iter().rev().chain(&seen[..1]) {
            timeline.step_back().unwrap();
            assert_eq!(&state(&timeline), expected);
        }
    }
}
