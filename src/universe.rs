//! A seed with its edges, its rules and its generation.

mod repeat;

use std::fmt;
use std::ops::Index;

use crate::board::bits;
use crate::plane::Plane;
use crate::rules::neighbours::WordRules;
use crate::rules::{Conway, Table};
use crate::{Area, Board, Change, Position, RuleSet, Size, SizeError};

/// What lies beyond the sides of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Cells outside are always dead.
    Dead,
    /// Opposite sides join.
    Wrap,
    /// There is no edge: the board is a window on an endless plane.
    Open,
}

impl Edges {
    /// The cell that a position means on a board of some size; `None` beyond a dead edge.
    #[inline]
    pub fn resolve(self, cell: Position, board: Size) -> Option<Position> {
        match self {
            Edges::Dead => Area::from(board).contains(cell).then_some(cell),
            Edges::Wrap => Some(cell.wrapped(board)),
            Edges::Open => Some(cell),
        }
    }
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Edges::Dead => "dead",
            Edges::Wrap => "wrap",
            Edges::Open => "open",
        })
    }
}

/// The live cells of an open universe have spread over more than [`Board::MAX_SIDE`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "at generation {generation} the pattern outgrew the limit of {} cells a side",
    Board::MAX_SIDE
)]
pub struct Outgrown {
    generation: u64,
}

impl Outgrown {
    /// The first generation that is too large.
    pub fn generation(&self) -> u64 {
        self.generation
    }
}

/// A seed, and the generation that it has reached.
///
/// Positions count from the top left of the seed's board. `universe[position]` says whether a cell
/// is alive. Outside the seed's board, the [`Edges`] decide.
///
/// ```
/// use life::{Edges, Universe};
///
/// let mut glider = Universe::new(".X.\n..X\nXXX".parse()?, Edges::Open);
/// glider.advance(4_000_000_000, |_| {})?;
/// assert_eq!(glider.live_area().map(|area| area.left), Some(1_000_000_000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Universe {
    cells: Storage,
    frame: Area,
    edges: Edges,
    rules: RuleSet,
    generation: u64,
    /// For this many more steps, the live cells cannot outgrow [`Board::MAX_SIDE`].
    safe_steps: usize,
}

#[derive(Clone, Debug)]
enum Storage {
    Bounded(Board),
    Open(Plane),
}

impl Universe {
    /// A universe under Conway's rules, whose generation 0 is `seed`.
    pub fn new(seed: Board, edges: Edges) -> Universe {
        let frame = seed.area();
        let cells = match edges {
            Edges::Dead | Edges::Wrap => Storage::Bounded(seed),
            Edges::Open => Storage::Open(Plane::new(&seed)),
        };
        Universe { cells, frame, edges, rules: RuleSet::LIFE, generation: 0, safe_steps: 0 }
    }

    /// Sets the rules for the steps to come.
    #[must_use]
    pub fn with_rules(mut self, rules: RuleSet) -> Universe {
        if let Storage::Open(plane) = &mut self.cells
            && rules != self.rules
        {
            plane.wake_all();
        }
        Universe { rules, ..self }
    }

    /// The rules in force.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// What lies beyond the seed's board.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The number of steps since the seed.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The number of live cells, including those outside the window.
    pub fn population(&self) -> usize {
        match &self.cells {
            Storage::Bounded(board) => board.population(),
            Storage::Open(plane) => plane.population(),
        }
    }

    /// The area of the seed's board.
    pub fn frame(&self) -> Area {
        self.frame
    }

    /// The box around the live cells, if there are any.
    pub fn live_area(&self) -> Option<Area> {
        match &self.cells {
            Storage::Bounded(board) => board.live_area(),
            Storage::Open(plane) => plane.live_area(),
        }
    }

    /// The live cells, including those outside the window, in no particular order.
    pub fn live_cells(&self) -> impl Iterator<Item = Position> {
        self.live_words().flat_map(|(first, word)| bits::cells(first, word))
    }

    pub(crate) fn live_words(&self) -> Box<dyn Iterator<Item = (Position, u64)> + '_> {
        match &self.cells {
            Storage::Bounded(board) => Box::new(board.live_words()),
            Storage::Open(plane) => Box::new(plane.live_words()),
        }
    }

    /// A copy of the cells within the seed's frame. That is all of them, unless the edges are open.
    pub fn window(&self) -> Board {
        self.cut(self.frame)
    }

    /// The cells within any area. Wrapped edges do not repeat them outside the frame.
    pub fn view(&self, area: Area) -> Result<Board, SizeError> {
        Board::check_size(area.size())?;
        Ok(self.cut(area))
    }

    /// Moves on one generation.
    pub fn step(&mut self) -> Result<(), Outgrown> {
        match self.rules {
            RuleSet::LIFE => self.step_by(&Conway),
            other => self.step_by(&Table::from(other)),
        }
        self.generation = self.generation.saturating_add(1);
        self.check_limit()
    }

    /// Moves on one generation, and counts its births and deaths.
    pub(crate) fn step_and_count(&mut self) -> Result<Change, Outgrown> {
        let before = if self.edges == Edges::Open { Board::default() } else { self.window() };
        self.step()?;
        Ok(match &self.cells {
            Storage::Bounded(board) => Change::between(&before, board),
            Storage::Open(plane) => plane.change(),
        })
    }

    fn step_by(&mut self, rules: &impl WordRules) {
        match &mut self.cells {
            Storage::Bounded(board) => board.step_by(rules, self.edges == Edges::Wrap),
            Storage::Open(plane) => plane.step(rules),
        }
    }

    /// Measuring the live area is slow. But it grows by at most one cell on each side in a step, so
    /// it is measured only when it could have reached the limit.
    fn check_limit(&mut self) -> Result<(), Outgrown> {
        if self.safe_steps > 0 {
            self.safe_steps -= 1;
        } else if let Storage::Open(plane) = &self.cells {
            let live = plane.live_area().unwrap_or_default();
            let spare = Board::MAX_SIDE.checked_sub(live.width.max(live.height));
            self.safe_steps = spare.ok_or(Outgrown { generation: self.generation })? / 2;
        }
        Ok(())
    }

    pub(crate) fn cut(&self, area: Area) -> Board {
        match &self.cells {
            Storage::Bounded(board) if area == self.frame => board.clone(),
            Storage::Bounded(board) => board.cut(area),
            Storage::Open(plane) => plane.cut(area),
        }
    }
}

impl Index<Position> for Universe {
    type Output = bool;

    #[inline]
    fn index(&self, cell: Position) -> &bool {
        let Some(cell) = self.edges.resolve(cell, self.frame.size()) else { return &false };
        let alive = match &self.cells {
            Storage::Bounded(board) => board[cell],
            Storage::Open(plane) => plane.is_alive(cell),
        };
        if alive { &true } else { &false }
    }
}
