//! Looking ahead of a run, to say when it has settled and into what.

use life::{Edges, Ending, Fate, Universe};

use crate::seeds::catalogue;
use crate::text::counted;

/// With more cells than these, looking ahead would hold up the run.
const MOST_LIVE_CELLS: usize = 4000;
const MOST_BOARD_CELLS: usize = 256 * 256;

const FIRST_LOOK: u64 = 128;

#[derive(Default)]
pub struct Forecast {
    ending: Option<Ending>,
    /// The ending in words.
    news: String,
    /// The seed does not settle before this generation.
    unsettled_before: u64,
}

impl Forecast {
    /// Plays the seed ahead, far enough to know whether it has settled by `now`. Each look goes
    /// twice as far as the last, so that few are needed.
    pub fn keep_ahead(&mut self, seed: &Universe, now: &Universe) {
        if self.ending.is_some() || now.generation() < self.unsettled_before {
            return;
        }
        let board = now.frame();
        let is_large = now.edges() != Edges::Open && board.width * board.height > MOST_BOARD_CELLS;
        if is_large || now.population() > MOST_LIVE_CELLS {
            return;
        }
        self.unsettled_before = 2 * now.generation() + FIRST_LOOK;
        self.ending = Ending::of(seed, self.unsettled_before, |_| {}).ok().flatten();
        self.news = self.ending.as_ref().map(in_words).unwrap_or_default();
    }

    /// What to say at some generation, if it has settled by then.
    pub fn news_at(&self, generation: u64) -> Option<&str> {
        (self.ending.as_ref()?.generation() <= generation).then_some(&self.news)
    }

    /// The generation by which the class has seen all that it is going to do.
    pub fn last_of_interest(&self) -> Option<u64> {
        let ending = self.ending.as_ref()?;
        let time_to_see = |fate| match fate {
            Fate::Oscillator { period } => (3 * period).max(24),
            Fate::Spaceship { period, .. } => (6 * period).max(60),
            _ => 0,
        };
        let longest = ending.census().iter().map(|(_, object)| time_to_see(object.fate())).max();
        Some(ending.generation() + u64::try_from(longest.unwrap_or(0).max(10)).ok()?)
    }
}

fn in_words(ending: &Ending) -> String {
    let kinds: Vec<String> =
        catalogue::census(ending).iter().map(|(count, name)| counted(*count, name)).collect();
    match kinds.is_empty() {
        true => format!("Died out at generation {}.", ending.generation()),
        false => format!("Settled since generation {}: {}.", ending.generation(), kinds.join(", ")),
    }
}
