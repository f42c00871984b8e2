//! An item passes only if a run could have failed it.
//!
//! Seeing no fault is not enough. A program that only ever shows a block makes no wrong step, but
//! that says little about its rules. So each item lists the results of its trials, and also what
//! those trials must have covered. `builds` and `animation` have a single trial each, which can
//! always fail, so they do without this type.

use crate::grade::outcome::{Note, Score};

#[derive(Default)]
pub struct Evidence {
    /// What the trials showed.
    results: Vec<Score>,
    /// What they should have covered and did not. Each note says what would settle it.
    gaps: Vec<Note>,
}

impl Evidence {
    pub fn of(results: impl IntoIterator<Item = Score>) -> Evidence {
        Evidence { results: results.into_iter().collect(), gaps: Vec::new() }
    }

    /// States something that a pass needs, and what to say if it is missing.
    pub fn needs(mut self, is_there: bool, otherwise: Note) -> Evidence {
        if !is_there {
            self.gaps.push(otherwise);
        }
        self
    }

    /// A failure decides. Without one, any doubt or gap leaves the item untested, and so does
    /// having no trial at all.
    pub fn score(self) -> Score {
        if let Some(failure) = self.results.iter().find(|result| result.is_fail()) {
            return failure.clone();
        }
        if let Some(why) = self.results.iter().filter_map(Score::doubt).chain(&self.gaps).next() {
            return Score::Untested(why.clone());
        }
        if self.results.is_empty() {
            return Score::by_hand("No run could test this.");
        }
        Score::Pass
    }
}
