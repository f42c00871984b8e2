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

/// The same rules for 64 cells at once, with one bit for each cell. This is what steps a board.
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

#[cfg(test)]
mod tests {
    use super::*;
    use neighbours::{count_across, count_beside};

    #[test]
    fn the_rules_for_64_cells_agree_with_the_rules_for_one() {
        // Each number is one of the 512 squares of 3x3 cells, with three bits for each row.
        for square in 0..512_u64 {
            let row = |index: u64| [0, (square >> (3 * index)) & 0b111, 0];
            let [above, level, below] = [0, 1, 2].map(row);
            let neighbours =
                Neighbours::sum(count_across(&above), count_beside(&level), count_across(&below));
            let lives = Conway.next_generation(level[1], neighbours) & 0b010 != 0;

            let alive = level[1] & 0b010 != 0;
            let count = square.count_ones() as usize - usize::from(alive);
            let expected = Rule::for_cell(alive, count).is_some_and(Rule::lives);
            assert_eq!(lives, expected, "square {square:09b}");
        }
    }
}
