//! Conway's four rules: for one cell, and for 64 cells at once.

pub(crate) mod neighbours;
mod rule_set;

use neighbours::{Neighbours, WordRules};
pub(crate) use rule_set::Table;
pub use rule_set::{RuleSet, RuleSetError};

/// One of Conway's four rules. For other counts of neighbours, see [`RuleSet`](crate::RuleSet).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A live cell with fewer than two live neighbours dies.
    Loneliness,
    /// A live cell with two or three live neighbours lives on.
    Survival,
    /// A live cell with more than three live neighbours dies.
    Overcrowding,
    /// A dead cell with exactly three live neighbours comes alive.
    Birth,
}

impl Rule {
    /// The rule that applies to a cell, or `None` if it is dead and stays so.
    ///
    /// ```
    /// # use life::Rule;
    /// assert_eq!(Rule::for_cell(true, 1), Some(Rule::Loneliness));
    /// assert_eq!(Rule::for_cell(false, 2), None);
    /// ```
    pub fn for_cell(alive: bool, neighbours: usize) -> Option<Rule> {
        match (alive, neighbours) {
            (true, 0 | 1) => Some(Rule::Loneliness),
            (true, 2 | 3) => Some(Rule::Survival),
            (true, _) => Some(Rule::Overcrowding),
            (false, 3) => Some(Rule::Birth),
            (false, _) => None,
        }
    }

    /// Whether the cell is alive in the next generation.
    pub fn lives(self) -> bool {
        matches!(self, Rule::Survival | Rule::Birth)
    }
}

/// The same rules for 64 cells, one to a bit. Boards are stepped by these, and not cell by cell.
pub(crate) struct Conway;

impl WordRules for Conway {
    #[inline(always)]
    fn next_generation(&self, alive: u64, neighbours: Neighbours) -> u64 {
        let lonely = alive & neighbours.fewer_than_two();
        let crowded = alive & neighbours.more_than_three();
        let survivors = alive & !lonely & !crowded;
        let births = !alive & neighbours.exactly_three();
        survivors | births
    }
}
