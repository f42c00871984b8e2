//! A run: one generation after another, until a stop rule ends it.

use crate::fate::Watcher;
use crate::{Fate, Outgrown, Universe};

/// What makes two populations "the same".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopOn {
    /// The same cells are alive.
    Board,
    /// The same number of cells are alive.
    Count,
}

/// Why a run is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The same cells were generated [`Run::REPEATS`] times in a row.
    SameCells,
    /// The same number of cells was generated [`Run::REPEATS`] times in a row.
    SameCount,
    /// The last generation allowed was reached.
    Limit,
}

/// A universe under the assignment's stop rules.
#[derive(Clone, Debug)]
pub struct Run {
    universe: Universe,
    stop_on: Option<StopOn>,
    limit: Option<u64>,
    repeats: u64,
    births: usize,
    deaths: usize,
    watcher: Watcher,
}

impl Run {
    /// How many identical populations in a row end a run. The seed is not one of them.
    pub const REPEATS: u64 = 10;

    /// The generation at which a run ends, unless it is given another limit.
    pub const LIMIT: u64 = 100;

    /// A run that stops on [`StopOn::Board`] or at [`Run::LIMIT`].
    pub fn new(universe: Universe) -> Run {
        let mut watcher = Watcher::default();
        watcher.watch(&universe);
        Run {
            universe,
            stop_on: Some(StopOn::Board),
            limit: Some(Run::LIMIT),
            repeats: 0,
            births: 0,
            deaths: 0,
            watcher,
        }
    }

    /// Sets which repeats end the run; with `None`, none do.
    #[must_use]
    pub fn with_stop_on(self, stop_on: Option<StopOn>) -> Run {
        Run { stop_on, ..self }
    }

    /// Sets the last generation; with `None`, there is none.
    #[must_use]
    pub fn with_limit(self, limit: Option<u64>) -> Run {
        Run { limit, ..self }
    }

    /// Moves on one generation.
    pub fn step(&mut self) -> Result<(), Outgrown> {
        let area = self.universe.live_area().unwrap_or_default();
        let before = self.universe.cut(area);
        self.universe.step()?;

        let survivors = before.population_shared_with(&self.universe.cut(area));
        self.births = self.universe.population() - survivors;
        self.deaths = before.population() - survivors;
        let same = match self.stop_on {
            Some(StopOn::Count) => self.births == self.deaths,
            Some(StopOn::Board) | None => self.births == 0 && self.deaths == 0,
        };
        self.repeats = if same { self.repeats + 1 } else { 1 };
        self.watcher.watch(&self.universe);
        Ok(())
    }

    /// Why the run ends at this generation, if it does.
    pub fn stop(&self) -> Option<Stop> {
        match self.stop_on {
            Some(StopOn::Board) if self.repeats >= Run::REPEATS => Some(Stop::SameCells),
            Some(StopOn::Count) if self.repeats >= Run::REPEATS => Some(Stop::SameCount),
            _ => (self.universe.generation() >= self.limit?).then_some(Stop::Limit),
        }
    }

    /// The present generation.
    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    /// How many times in a row this population was generated, if repeats end this run.
    pub fn repeats(&self) -> Option<u64> {
        self.stop_on.map(|_| self.repeats)
    }

    /// The cells born in the last step.
    pub fn births(&self) -> usize {
        self.births
    }

    /// The cells that died in the last step.
    pub fn deaths(&self) -> usize {
        self.deaths
    }

    /// What the universe is doing, once that is known. Periods of up to 2,048 are recognised.
    pub fn fate(&self) -> Option<Fate> {
        self.watcher.fate()
    }
}
