//! Counts one cell's neighbours, and says in words what happens to the cell and why.

use std::fmt;

use life::{Position, Rule, RuleSet, Universe};

use crate::text::{counted, listed};

/// What happens to a cell. Under Conway's rules, the first four are the four rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Loneliness,
    Survival,
    Overcrowding,
    Birth,
    /// A death that is neither loneliness nor overcrowding. Under a rule where 2 and 4 survive, a
    /// cell with 3 neighbours dies this way.
    Death,
    StaysDead,
}

impl Outcome {
    /// Every outcome but `StaysDead`.
    pub const EVENTS: [Outcome; 5] = [
        Outcome::Loneliness,
        Outcome::Survival,
        Outcome::Overcrowding,
        Outcome::Death,
        Outcome::Birth,
    ];

    pub fn of(rules: RuleSet, alive: bool, neighbours: usize) -> Outcome {
        if rules != RuleSet::LIFE {
            return Outcome::under_other_rules(rules, alive, neighbours);
        }
        match Rule::for_cell(alive, neighbours) {
            Some(Rule::Loneliness) => Outcome::Loneliness,
            Some(Rule::Survival) => Outcome::Survival,
            Some(Rule::Overcrowding) => Outcome::Overcrowding,
            Some(Rule::Birth) => Outcome::Birth,
            None => Outcome::StaysDead,
        }
    }

    /// A death is called loneliness below the lowest count that survives, and overcrowding above
    /// the highest.
    fn under_other_rules(rules: RuleSet, alive: bool, neighbours: usize) -> Outcome {
        let fewest = rules.counts(true).next();
        let most = rules.counts(true).next_back();
        match (alive, rules.lives(alive, neighbours)) {
            (false, false) => Outcome::StaysDead,
            (false, true) => Outcome::Birth,
            (true, true) => Outcome::Survival,
            _ if fewest.is_some_and(|fewest| neighbours < fewest) => Outcome::Loneliness,
            _ if most.is_some_and(|most| neighbours > most) => Outcome::Overcrowding,
            _ => Outcome::Death,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Outcome::Loneliness => "Loneliness",
            Outcome::Survival => "Survival",
            Outcome::Overcrowding => "Overcrowding",
            Outcome::Birth => "Birth",
            Outcome::Death => "Death",
            Outcome::StaysDead => "Stays dead",
        }
    }

    /// What the cell does.
    pub fn verb(self) -> &'static str {
        match self {
            Outcome::Loneliness => "dies of loneliness",
            Outcome::Survival => "survives",
            Outcome::Overcrowding => "dies of overcrowding",
            Outcome::Birth => "is born",
            Outcome::Death => "dies",
            Outcome::StaysDead => "stays dead",
        }
    }

    pub fn starts_alive(self) -> bool {
        !matches!(self, Outcome::Birth | Outcome::StaysDead)
    }

    /// The numbers of neighbours that lead to this, such as "2 or 3"; `None` if none do.
    pub fn counts(self, rules: RuleSet) -> Option<String> {
        let leads_here = |&count: &usize| Outcome::of(rules, self.starts_alive(), count) == self;
        let counts: Vec<usize> = (0..=8).filter(leads_here).collect();
        let first = counts.first()?;
        let last = counts.last()?;
        let is_range = counts.len() > 2 && last - first + 1 == counts.len();
        Some(if is_range { format!("{first} to {last}") } else { listed(&counts, "or") })
    }

    /// The rule that leads to this, as a sentence; `None` if there is no such rule.
    pub fn sentence(self, rules: RuleSet) -> Option<String> {
        let state = if self.starts_alive() { "live" } else { "dead" };
        let counts = self.counts(rules)?;
        let plural = if counts == "1" { "" } else { "s" };
        Some(format!("A {state} cell with {counts} live neighbour{plural} {}.", self.verb()))
    }
}

/// A cell with its live neighbours counted. It prints as a sentence on what happens to it, and why.
pub struct Neighbourhood {
    /// The sentence counts its row and column from 1.
    pub cell: Position,
    pub alive: bool,
    pub neighbours: usize,
    rules: RuleSet,
}

impl Neighbourhood {
    pub fn of(universe: &Universe, cell: Position) -> Neighbourhood {
        let neighbours =
            cell.neighbours().into_iter().filter(|&neighbour| universe[neighbour]).count();
        Neighbourhood { cell, alive: universe[cell], neighbours, rules: universe.rules() }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.rules, self.alive, self.neighbours)
    }
}

impl fmt::Display for Neighbourhood {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = self.cell.row + 1;
        let column = self.cell.column + 1;
        let state = if self.alive { "alive" } else { "dead" };
        let neighbours = counted(self.neighbours, "neighbour");
        let verb = self.outcome().verb();
        write!(f, "Row {row}, column {column} is {state} with {neighbours}: it {verb}")?;
        match self.rules {
            RuleSet::LIFE => write!(f, "."),
            other => write!(f, " under {other}."),
        }
    }
}

#[cfg(test)]
mod tests {
    use life::{Board, Edges, Size};

    use super::*;

    #[test]
    fn the_explanation_agrees_with_the_engine_in_all_512_neighbourhoods() {
        let size = Size::new(3, 3);
        let middle = Position::new(1, 1);
        for bits in 0..512 {
            let cells = size.at(Position::ORIGIN).positions().enumerate();
            let live = cells.filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, cell)| cell);
            let mut universe = Universe::new(Board::with_cells(size, live).unwrap(), Edges::Dead);
            let outcome = Neighbourhood::of(&universe, middle).outcome();
            universe.step().unwrap();
            let lives = matches!(outcome, Outcome::Survival | Outcome::Birth);
            assert_eq!(lives, universe[middle], "neighbourhood {bits:09b}");
        }
    }
}
