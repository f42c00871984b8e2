//! A run: one generation after another, until a stop rule ends it.

use crate::fate::Watcher;
use crate::{Change, Fate, Outgrown, Universe};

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
    pub const REPEATS: u64 = 10;

    /// The generation at which a run ends, unless it is given another limit.
    pub const LIMIT: u64 = 100;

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

/// What makes two populations "the same".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopOn {
    /// The same cells are alive.
    Board,
    /// The same number of cells are alive.
    Count,
}

/// Why a run is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The same cells were generated [`Run::REPEATS`] times in a row.
    SameCells,
    /// The same number of cells was generated [`Run::REPEATS`] times in a row.
    SameCount,
    /// The last generation allowed was reached.
    Limit,
}

/// Follows a run step by step, and says when it is over.
#[derive(Clone, Copy, Debug)]
pub struct StopRule {
    stop_on: Option<StopOn>,
    limit: Option<u64>,
    /// How many times in a row the present population was generated.
    repeats: u64,
}

impl StopRule {
    /// Stops at the tenth identical population in a row, or at generation 100.
    pub fn new(stop_on: StopOn) -> StopRule {
        StopRule { stop_on: Some(stop_on), limit: Some(Run::LIMIT), repeats: 0 }
    }

    /// Records the births and deaths of one step.
    pub fn record(&mut self, Change { births, deaths }: Change) {
        let same = match self.stop_on {
            Some(StopOn::Count) => births == deaths,
            Some(StopOn::Board) | None => births == 0 && deaths == 0,
        };
        self.repeats = if same { self.repeats + 1 } else { 1 };
    }

    /// Why the run ends at the generation that it has reached, if it does.
    pub fn stop_at(&self, generation: u64) -> Option<Stop> {
        match self.stop_on {
            Some(StopOn::Board) if self.repeats >= Run::REPEATS => Some(Stop::SameCells),
            Some(StopOn::Count) if self.repeats >= Run::REPEATS => Some(Stop::SameCount),
            _ => (generation >= self.limit?).then_some(Stop::Limit),
        }
    }
}
