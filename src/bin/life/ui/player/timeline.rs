//! A run that can also go back.
//!
//! Life cannot be run in reverse, and keeping every generation would take ever more memory. So
//! going back means playing forward again from a bookmark. Bookmarks lie close together near the
//! present and ever farther apart behind it: no gap is longer than the way from it to the present.
//! Each step back spends a little work on filling the gaps that it is coming to.

use life::{Outgrown, Run, Universe};

use crate::seeds::Focus;
use crate::ui::view::Chart;

/// The shortest gap between bookmarks, in generations.
const STRIDE: u64 = 16;

/// Each step back adds this many bookmarks to the gaps that it is coming to.
const FILLS_PER_STEP: usize = 2;

#[derive(Clone)]
pub struct Moment {
    pub run: Run,
    pub chart: Chart,
    pub focus: Focus,
}

impl Moment {
    pub fn generation(&self) -> u64 {
        self.run.universe().generation()
    }

    fn step(&mut self) -> Result<(), Outgrown> {
        self.run.step()?;
        self.chart.record(self.run.universe().population());
        self.focus.follow(&self.run);
        Ok(())
    }

    /// Plays on to a later generation. It has been played before, so no step can fail.
    fn replayed_to(&self, generation: u64) -> Moment {
        let mut later = self.clone();
        while later.generation() < generation && later.step().is_ok() {}
        later
    }
}

pub struct Timeline {
    now: Moment,
    /// The generation before the present one.
    before: Option<Universe>,
    /// Oldest first, and the seed is always the first.
    bookmarks: Vec<Moment>,
}

impl Timeline {
    pub fn new(run: Run) -> Timeline {
        let mut chart = Chart::default();
        chart.record(run.universe().population());
        let now = Moment { focus: Focus::with_line_of_fire(run.universe()), run, chart };
        Timeline { bookmarks: vec![now.clone()], now, before: None }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn before(&self) -> Option<&Universe> {
        self.before.as_ref()
    }

    /// Steps on for a pipe, which never goes back and has no picture.
    pub fn step_run_alone(&mut self) -> Result<(), Outgrown> {
        self.now.run.step()
    }

    pub fn step_on(&mut self) -> Result<(), Outgrown> {
        self.before = Some(self.now.run.universe().clone());
        self.now.step()?;
        if self.now.generation().is_multiple_of(STRIDE) {
            self.bookmarks.push(self.now.clone());
            self.thin_out();
        }
        Ok(())
    }

    pub fn step_back(&mut self) {
        let wanted = self.now.generation().saturating_sub(1);
        self.go_back_before(wanted);
        while self.now.generation() < wanted && self.step_on().is_ok() {}
        for _ in 0..FILLS_PER_STEP {
            let mut gaps = (1..self.bookmarks.len()).rev();
            if let Some(after) = gaps.find(|&after| !self.may_lie_apart(after - 1, after)) {
                let before = &self.bookmarks[after - 1];
                self.bookmarks.insert(after, before.replayed_to(before.generation() + STRIDE));
            }
        }
        self.thin_out();
    }

    /// Goes back to the last bookmark before a generation, or to the seed. Stepping on from there
    /// then finds that generation, and the one before it.
    pub fn go_back_before(&mut self, generation: u64) {
        self.bookmarks.retain(|bookmark| bookmark.generation() < generation.max(1));
        if let Some(bookmark) = self.bookmarks.last() {
            (self.now, self.before) = (bookmark.clone(), None);
        }
    }

    fn thin_out(&mut self) {
        for middle in (1..self.bookmarks.len().saturating_sub(1)).rev() {
            if self.may_lie_apart(middle - 1, middle + 1) {
                self.bookmarks.remove(middle);
            }
        }
    }

    fn may_lie_apart(&self, earlier: usize, later: usize) -> bool {
        let [earlier, later] = [earlier, later].map(|index| self.bookmarks[index].generation());
        later - earlier <= STRIDE.max(self.now.generation() - later)
    }
}

#[cfg(test)]
mod tests {
    use life::Edges;

    use super::*;
    use crate::seeds::catalogue;

    fn timeline(name: &str) -> Timeline {
        let seed = Universe::new(catalogue::find(name).unwrap().pattern(), Edges::Open);
        Timeline::new(Run::new(seed))
    }

    #[test]
    fn going_back_retraces_every_generation() {
        let mut timeline = timeline("r-pentomino");
        let state = |Moment { run, chart, focus, .. }: &Moment| {
            (run.universe().view(focus.action), run.repeats(), run.fate(), chart.clone())
        };
        let mut seen = Vec::new();
        for _ in 0..330 {
            seen.push(state(timeline.now()));
            timeline.step_on().unwrap();
        }
        for expected in seen.iter().rev().chain(&seen[..1]) {
            timeline.step_back();
            assert_eq!(&state(timeline.now()), expected);
        }
    }

    #[test]
    fn all_the_way_back_a_bookmark_is_near_and_there_are_few() {
        let mut timeline = timeline("block");
        (0..40_000).for_each(|_| timeline.step_on().unwrap());
        while timeline.now().generation() > 0 {
            timeline.step_back();
            let nearest = timeline.bookmarks.last().unwrap().generation();
            assert!(
                timeline.now().generation() - nearest < 2 * STRIDE && timeline.bookmarks.len() < 32
            );
        }
    }
}
