//! The population, counted now and then. It is far quicker to compare than the cells, and whatever
//! has settled has a population that repeats.

use crate::fate::LONGEST_PERIOD;

/// The population is counted this seldom. Blinkers, pulsars and gliders then seem to stand still.
pub const STEPS_PER_COUNT: usize = 12;

/// A population has to hold for this many counts before it is worth a closer look.
pub const FEWEST_COUNTS: usize = 6;

/// With more live cells than these, looking far past the limit would take many times as long as
/// reaching it. So that is done only if the population is seen to repeat.
pub const CROWDED: usize = 4000;

/// Oldest first.
#[derive(Default)]
pub struct Populations(Vec<usize>);

impl Populations {
    /// The steps past the limit in which a crowded seed has to show that its population repeats.
    pub fn short_look(limit: u64) -> u64 {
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
        sums.next()
            .zip(sums.next())
            .is_some_and(|(last, before)| last.abs_diff(before) <= last / 100)
    }
}
