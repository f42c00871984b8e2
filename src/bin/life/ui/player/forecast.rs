//! Plays ahead of a run, to find out when it settles and into what.

use life::{Ending, Fate, Universe};

use crate::seeds::{catalogue, is_quick_to_play};
use crate::text::counted;
use crate::ui::view::snapshot::Census;

/// How many generations the first forecast covers.
const FIRST_LOOK: u64 = 128;

#[derive(Default)]
pub struct Forecast {
    ending: Option<Ending>,
    /// The ending's objects in words, such as "4 beehives".
    kinds: Vec<String>,
    /// The seed is known not to settle before this generation.
    unsettled_before: u64,
}

impl Forecast {
    /// Plays the seed ahead, far enough to know whether it has settled by `now`. Each forecast
    /// goes twice as far as the last, so that few are needed.
    pub fn keep_ahead(&mut self, seed: &Universe, now: &Universe) {
        let is_known = self.ending.is_some() || now.generation() < self.unsettled_before;
        if is_known || !is_quick_to_play(now) {
            return;
        }
        self.unsettled_before = 2 * now.generation() + FIRST_LOOK;
        self.ending = Ending::of(seed, self.unsettled_before, |_| {}).ok().flatten();
        let census = self.ending.iter().flat_map(catalogue::census);
        self.kinds = census.map(|(count, name)| counted(count, &name)).collect();
    }

    /// What the seed has settled into, if it has by this generation.
    pub fn census_at(
        &self,
        generation: u64,
        has_stopped: bool,
        seed_name: &str,
    ) -> Option<Census<'_>> {
        let since = self.ending.as_ref()?.generation();
        // At generation 0 the students are to guess, so nothing is told.
        if generation < since.max(1) {
            return None;
        }
        let is_empty = self.kinds.is_empty();
        let lead = match since {
            0 if is_empty || self.only_repeats(seed_name) => return None,
            0 => "From the start".to_owned(),
            // The `Stopped` line already has the words "died out".
            _ if is_empty && has_stopped => format!("Empty since generation {since}"),
            _ if is_empty => format!("Died out at generation {since}"),
            _ => format!("Settled since generation {since}"),
        };
        Some(Census { lead, kinds: &self.kinds })
    }

    /// Whether the census would only repeat the seed's name, as "1 blinker" does for `blinker.txt`.
    fn only_repeats(&self, seed_name: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let stem = seed_name.split('.').next().unwrap_or_default();
        self.kinds.len() == 1 && letters(&self.kinds[0]) == letters(stem)
    }

    /// The generation by which the seed has settled, and each of its objects has repeated a few
    /// times.
    pub fn last_of_interest(&self) -> Option<u64> {
        let ending = self.ending.as_ref()?;
        let mut time_to_watch = 10;
        for (_, object) in ending.census() {
            time_to_watch = time_to_watch.max(match object.fate() {
                Fate::Oscillator { period } => (3 * period).max(24),
                Fate::Spaceship { period, .. } => (6 * period).max(60),
                _ => 0,
            });
        }
        Some(ending.generation() + u64::try_from(time_to_watch).ok()?)
    }
}
