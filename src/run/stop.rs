//! The assignment's stop rules.

use crate::Change;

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
    /// The same cells were generated [`Run::REPEATS`](crate::Run::REPEATS) times in a row.
    SameCells,
    /// The same number of cells was generated [`Run::REPEATS`](crate::Run::REPEATS) times in a row.
    SameCount,
    /// The last generation allowed was reached.
    Limit,
}

/// Follows a run step by step, and says when it is over.
#[derive(Clone, Copy, Debug)]
pub struct StopRule {
    pub(crate) stop_on: Option<StopOn>,
    pub(crate) limit: Option<u64>,
    /// How many times in a row the present population was generated.
    pub(crate) repeats: u64,
}

impl StopRule {
    pub(crate) const REPEATS: u64 = 10;
    pub(crate) const LIMIT: u64 = 100;

    /// Stops at the tenth identical population in a row, or at generation 100.
    pub fn new(stop_on: StopOn) -> StopRule {
        StopRule { stop_on: Some(stop_on), limit: Some(StopRule::LIMIT), repeats: 0 }
    }

    /// Takes note of one step.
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
            Some(StopOn::Board) if self.repeats >= StopRule::REPEATS => Some(Stop::SameCells),
            Some(StopOn::Count) if self.repeats >= StopRule::REPEATS => Some(Stop::SameCount),
            _ => (generation >= self.limit?).then_some(Stop::Limit),
        }
    }
}
