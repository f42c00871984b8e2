//! The population, counted every few steps. Whatever has settled has a population that repeats, and
//! populations are far quicker to compare than cells.

use crate::fate::LONGEST_PERIOD;

/// 12 is a multiple of the periods of blinkers, pulsars and gliders, so their counts never change.
pub const STEPS_PER_COUNT: usize = 12;

/// A population has to repeat for this many counts before the objects are examined.
pub const FEWEST_COUNTS: usize = 6;

/// With more live cells than this, stepping far past the limit would take many times as long as
/// reaching it. So that is done only if the population repeats.
pub const CROWDED: usize = 4000;

/// Oldest first.
#[derive(Default)]
pub struct Populations(Vec<usize>);

impl Populations {
    /// How many steps past the limit to wait for the population of a crowded seed to repeat.
    pub fn wait_when_crowded(limit: u64) -> u64 {
        (limit / 4).max(2 * (FEWEST_COUNTS * STEPS_PER_COUNT) as u64)
    }

    pub fn record(&mut self, population: usize) {
        self.0.push(population);
        if self.0.len() > 4 * LONGEST_PERIOD {
            self.0.drain(..LONGEST_PERIOD);
        }
    }

    pub fn latest(&self) -> usize {
        self.0.last().copied().unwrap_or_default()
    }

    /// For how many counts the population has repeated, or 0 if it is too soon to say.
    pub fn steady_counts(&self) -> usize {
        let newest_first = self.0.iter().rev();
        let steady = |period: usize| {
            let pairs = newest_first.clone().zip(newest_first.clone().skip(period));
            let counts = pairs.take_while(|(now, then)| now == then).count();
            (counts >= period.max(FEWEST_COUNTS)).then_some(counts)
        };
        (1..=LONGEST_PERIOD.min(self.0.len() / 2)).find_map(steady).unwrap_or(0)
    }

    /// Whether each of the last few counts is higher than the one before.
    pub fn is_rising(&self) -> bool {
        self.0.last_chunk::<FEWEST_COUNTS>().is_some_and(|last| last.is_sorted_by(|a, b| a < b))
    }

    /// Whether the last two quarters of the counts have the same mean, to within 1%.
    pub fn is_level(&self) -> bool {
        let quarters = self.0.rchunks((self.0.len() / 4).max(1));
        let mut sums = quarters.map(|quarter| quarter.iter().sum::<usize>());
        match (sums.next(), sums.next()) {
            (Some(last), Some(before)) => last.abs_diff(before) <= last / 100,
            _ => false,
        }
    }
}
