//! A run: one generation after another, until a stop rule ends it.

mod stop;

use crate::fate::Watcher;
use crate::{Change, Fate, Outgrown, Universe};
pub use stop::{Stop, StopOn, StopRule};

/// A universe under the assignment's stop rules.
#[derive(Clone, Debug)]
pub struct Run {
    universe: Universe,
    stop_rule: StopRule,
    change: Change,
    watcher: Watcher,
}

impl Run {
    /// How many identical populations in a row end a run. The seed is not one of them.
    pub const REPEATS: u64 = StopRule::REPEATS;

    /// The generation at which a run ends, unless it is given another limit.
    pub const LIMIT: u64 = StopRule::LIMIT;

    /// A run that stops on [`StopOn::Board`] or at [`Run::LIMIT`].
    pub fn new(universe: Universe) -> Run {
        let mut watcher = Watcher::default();
        watcher.watch(&universe);
        Run {
            universe,
            stop_rule: StopRule::new(StopOn::Board),
            change: Change::default(),
            watcher,
        }
    }

    /// Sets which repeats end the run; with `None`, none do.
    #[must_use]
    pub fn with_stop_on(self, stop_on: Option<StopOn>) -> Run {
        Run { stop_rule: StopRule { stop_on, ..self.stop_rule }, ..self }
    }

    /// Sets the last generation; with `None`, there is none.
    #[must_use]
    pub fn with_limit(self, limit: Option<u64>) -> Run {
        Run { stop_rule: StopRule { limit, ..self.stop_rule }, ..self }
    }

    /// Moves on one generation.
    pub fn step(&mut self) -> Result<(), Outgrown> {
        self.change = self.universe.step_and_count()?;
        self.stop_rule.record(self.change);
        self.watcher.watch(&self.universe);
        Ok(())
    }

    /// Why the run ends at this generation, if it does.
    pub fn stop(&self) -> Option<Stop> {
        self.stop_rule.stop_at(self.universe.generation())
    }

    /// The present generation.
    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    /// How many times in a row this population was generated, if repeats end this run.
    pub fn repeats(&self) -> Option<u64> {
        self.stop_rule.stop_on.map(|_| self.stop_rule.repeats)
    }

    /// The cells born in the last step.
    pub fn births(&self) -> usize {
        self.change.births
    }

    /// The cells that died in the last step.
    pub fn deaths(&self) -> usize {
        self.change.deaths
    }

    /// What the universe is doing, once that is known. Periods of up to 2,048 are recognised.
    pub fn fate(&self) -> Option<Fate> {
        self.watcher.fate()
    }
}
