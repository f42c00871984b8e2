//! One cell and its neighbours, counted the plain way, for explaining and for marking.

use std::fmt;

use life::{Rule, Universe};

/// The steps down and right from a cell to each of its neighbours.
pub const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The live cells at `offsets` from a cell.
#[inline]
pub fn count(
    offsets: &[(i64, i64)],
    row: usize,
    column: usize,
    is_alive: impl Fn(i64, i64) -> bool,
) -> usize {
    offsets
        .iter()
        .filter(|(down, right)| is_alive(row as i64 + down, column as i64 + right))
        .count()
}

/// Whether a cell is alive in the next generation.
pub fn lives(alive: bool, neighbours: usize) -> bool {
    Rule::for_cell(alive, neighbours).is_some_and(Rule::lives)
}

/// It prints as a sentence on what happens to the cell, and why.
pub struct Neighbourhood {
    pub row: usize,
    pub column: usize,
    pub alive: bool,
    pub neighbours: usize,
}

impl Neighbourhood {
    pub fn of(universe: &Universe, row: usize, column: usize) -> Neighbourhood {
        let alive = universe.is_alive(row as i64, column as i64);
        let neighbours =
            count(&NEIGHBOURS, row, column, |row, column| universe.is_alive(row, column));
        Neighbourhood { row, column, alive, neighbours }
    }

    pub fn rule(&self) -> Option<Rule> {
        Rule::for_cell(self.alive, self.neighbours)
    }
}

impl fmt::Display for Neighbourhood {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let state = if self.alive { "alive" } else { "dead" };
        let (count, plural) = (self.neighbours, if self.neighbours == 1 { "" } else { "s" });
        let outcome = match self.rule() {
            Some(Rule::Loneliness) => "dies of loneliness",
            Some(Rule::Survival) => "survives",
            Some(Rule::Overcrowding) => "dies of overcrowding",
            Some(Rule::Birth) => "is born",
            None => "stays dead",
        };
        let (row, column) = (self.row + 1, self.column + 1);
        write!(
            f,
            "Row {row}, column {column} is {state} with {count} neighbour{plural}: it {outcome}."
        )
    }
}

/// Every row and column of a board, in reading order.
pub fn cells(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}
