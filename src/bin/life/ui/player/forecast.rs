//! Looking ahead of a run, to say when it has settled and into what.

use life::{Edges, Ending, Fate, Universe};

use crate::seeds::catalogue;
use crate::text::counted;
use crate::ui::view::run::Census;

/// With more cells than these, looking ahead would hold up the run.
const MOST_LIVE_CELLS: usize = 4000;
const MOST_BOARD_CELLS: usize = 256 * 256;

const FIRST_LOOK: u64 = 128;

#[derive(Default)]
pub struct Forecast {
    ending: Option<Ending>,
    /// The ending's objects in words, such as "4 beehives".
    kinds: Vec<String>,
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
        let census = self.ending.iter().flat_map(catalogue::census);
        self.kinds = census.map(|(count, name)| counted(count, &name)).collect();
    }

    /// Says what the seed has settled into, if it has by some generation. It says nothing at
    /// generation 0, where the students are to guess. A stopped run is called "Empty", since its
    /// `Stopped` line already says "died out".
    pub fn census_at(&self, generation: u64, has_stopped: bool) -> Option<Census<'_>> {
        let since = self.ending.as_ref()?.generation();
        let lead = match (since, self.kinds.is_empty()) {
            _ if generation < since.max(1) => return None,
            (0, true) => return None,
            (0, false) => "From the start".to_owned(),
            (_, true) if has_stopped => format!("Empty since generation {since}"),
            (_, true) => format!("Died out at generation {since}"),
            (_, false) => format!("Settled since generation {since}"),
        };
        Some(Census { lead, kinds: &self.kinds })
    }

    /// The generation by which the seed has settled, and each of its objects has repeated a few
    /// times.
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
