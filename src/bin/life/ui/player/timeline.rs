//! A run that can also go back, and that knows where it stops.
//!
//! Life cannot be run in reverse, and keeping every generation would take ever more memory. So
//! going back means playing forward again from a bookmark, which is a copy of an earlier
//! generation. Older bookmarks are kept farther apart: a gap that ended 100 generations ago may be
//! 100 generations long. Each step back adds a few bookmarks, so that the next steps back are quick
//! too.

use life::{Fate, Outgrown, Run, Universe};

use super::forecast::Forecast;
use super::{Length, Setup};
use crate::seeds::Focus;
use crate::ui::view::Chart;
use crate::ui::view::snapshot::Context;

/// The shortest gap between bookmarks, in generations.
const SHORTEST_GAP: u64 = 16;

/// Each step back adds at most this many bookmarks, in the latest gaps that have become too long.
const FILLS_PER_STEP: usize = 2;

/// A run at one generation, with the population chart and the area worth showing at that time.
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
    /// The bookmarks are in order of generation, and the seed is always the first.
    bookmarks: Vec<Moment>,
    length: Length,
    /// A run has a forecast only if it is on a screen, or has to end when it settles.
    pub forecast: Option<Forecast>,
    /// The generation at which the run stops, once it has got there. In a comparison it may be
    /// played on past that.
    pub stop: Option<u64>,
    /// Set if the next step failed because the pattern has grown too large.
    pub outgrown: Option<Outgrown>,
}

impl Timeline {
    pub fn new(seed: Universe, setup: &Setup) -> Timeline {
        let length = setup.length;
        let (stop_on, limit) = match length {
            Length::ByStopRules { stop_on, limit } => (stop_on, limit),
            Length::UntilSettled => (None, None),
        };
        let run = Run::new(seed).with_stop_on(stop_on).with_limit(limit);
        let mut chart = Chart::default();
        chart.record(run.universe().population());
        let focus = match setup.context {
            Context::Lesson => Focus::for_scene(&run),
            Context::Menu | Context::Standalone => Focus::with_line_of_fire(run.universe()),
        };
        let now = Moment { run, chart, focus };
        let mut timeline = Timeline {
            bookmarks: vec![now.clone()],
            now,
            before: None,
            length,
            forecast: (length == Length::UntilSettled).then(Forecast::default),
            stop: None,
            outgrown: None,
        };
        timeline.look_for_stop();
        timeline
    }

    pub fn start_forecast(&mut self) {
        self.forecast.get_or_insert_default();
        self.look_for_stop();
    }

    pub fn universe(&self) -> &Universe {
        self.now.run.universe()
    }

    pub fn fate(&self) -> Option<Fate> {
        self.now.run.fate()
    }

    /// Whether the run has reached its stop, or passed it.
    pub fn has_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop <= self.now.generation())
    }

    /// Whether a run that plays until it settles has settled, and has been shown for long enough.
    pub fn has_shown_all(&self) -> bool {
        let last = self.forecast.as_ref().and_then(Forecast::last_of_interest);
        self.length == Length::UntilSettled
            && last.is_some_and(|last| self.now.generation() >= last)
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn before(&self) -> Option<&Universe> {
        self.before.as_ref()
    }

    /// Steps on with no bookmark, chart or focus. A pipe never goes back, and has no picture.
    pub fn step_without_history(&mut self) {
        self.outgrown = self.now.run.step().err();
        self.look_for_stop();
    }

    pub fn step_on(&mut self) {
        self.before = Some(self.now.run.universe().clone());
        self.outgrown = self.now.step().err();
        self.look_for_stop();
        if self.now.generation().is_multiple_of(SHORTEST_GAP) {
            self.bookmarks.push(self.now.clone());
            self.thin_out();
        }
    }

    pub fn step_back(&mut self) {
        let wanted = self.now.generation().saturating_sub(1);
        self.go_back_before(wanted);
        while self.now.generation() < wanted {
            self.step_on();
        }
        for _ in 0..FILLS_PER_STEP {
            let mut gaps = (1..self.bookmarks.len()).rev();
            if let Some(after) = gaps.find(|&after| !self.is_short_enough_gap(after - 1, after)) {
                let before = &self.bookmarks[after - 1];
                self.bookmarks
                    .insert(after, before.replayed_to(before.generation() + SHORTEST_GAP));
            }
        }
        self.thin_out();
    }

    /// Goes back to the last bookmark before a generation, or to the seed. Stopping short means
    /// that at least one step follows, and that step sets `before` again.
    pub fn go_back_before(&mut self, generation: u64) {
        self.bookmarks.retain(|bookmark| bookmark.generation() < generation.max(1));
        if let Some(bookmark) = self.bookmarks.last() {
            self.now = bookmark.clone();
            self.before = None;
            self.outgrown = None;
        }
    }

    fn look_for_stop(&mut self) {
        if let Some(forecast) = &mut self.forecast {
            forecast.keep_ahead(self.bookmarks[0].run.universe(), self.now.run.universe());
        }
        if self.now.run.stop().is_some() || self.has_shown_all() {
            self.stop.get_or_insert(self.now.generation());
        }
    }

    /// Removes each bookmark whose neighbours are close enough without it.
    fn thin_out(&mut self) {
        for middle in (1..self.bookmarks.len().saturating_sub(1)).rev() {
            if self.is_short_enough_gap(middle - 1, middle + 1) {
                self.bookmarks.remove(middle);
            }
        }
    }

    /// Takes two indices. If the later bookmark is N generations old, the gap may be N long.
    fn is_short_enough_gap(&self, earlier: usize, later: usize) -> bool {
        let earlier = self.bookmarks[earlier].generation();
        let later = self.bookmarks[later].generation();
        later - earlier <= SHORTEST_GAP.max(self.now.generation() - later)
    }
}

#[cfg(test)]
mod tests {
    use life::Edges;

    use super::*;
    use crate::ui::player::tests::setup;

    fn timeline(name: &str) -> Timeline {
        let setup = setup(name, Edges::Open, Length::ByStopRules { stop_on: None, limit: None });
        Timeline::new(setup.seed.clone(), &setup)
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
            timeline.step_on();
        }
        for expected in seen.iter().rev().chain(&seen[..1]) {
            timeline.step_back();
            assert_eq!(&state(timeline.now()), expected);
        }
    }

    #[test]
    fn all_the_way_back_a_bookmark_is_near_and_there_are_few() {
        let mut timeline = timeline("block");
        (0..40_000).for_each(|_| timeline.step_on());
        while timeline.now().generation() > 0 {
            timeline.step_back();
            let nearest = timeline.bookmarks.last().unwrap().generation();
            assert!(
                timeline.now().generation() - nearest < 2 * SHORTEST_GAP
                    && timeline.bookmarks.len() < 32
            );
        }
    }
}
