//! The cells of a drawing, on a board of any size or on the open plane.
//!
//! A sheet stores a shared pointer to the cells that it started with, and the set of cells that
//! have been flipped since. So a copy for undo is small, however large the board is.

use std::collections::BTreeSet;
use std::rc::Rc;

use life::{Area, Board, Edges, Position, RuleSet, Size, SizeError, Universe};

use crate::seeds::{BOARD, Focus};

/// A drawing that is ready to play.
#[derive(Clone)]
pub struct Drawn {
    pub seed: Universe,
    /// It is a pattern on the open plane, so its frame means nothing.
    pub boundless: bool,
    /// Where the seed's top left cell lay on the sheet.
    pub corner: Position,
}

impl Drawn {
    /// A pattern stays on the open plane, whatever edges are set.
    pub fn change_settings(&mut self, edges: Option<Edges>, rules: Option<RuleSet>) {
        let edges = edges.filter(|_| !self.boundless).unwrap_or(self.seed.edges());
        let rules = rules.unwrap_or(self.seed.rules());
        self.seed = Universe::new(self.seed.window(), edges).with_rules(rules);
    }
}

#[derive(Clone)]
pub struct Sheet {
    /// What the sheet started from. Only the cells and the frame of this universe are used.
    /// With `None`, the sheet has been cleared.
    start: Option<Rc<Universe>>,
    flipped: BTreeSet<Position>,
    /// The board, or the window on an open plane. A pattern on the open plane has none.
    pub frame: Option<Area>,
    pub edges: Edges,
    pub rules: RuleSet,
}

impl Sheet {
    pub fn of(universe: &Universe, boundless: bool) -> Sheet {
        Sheet {
            start: Some(Rc::new(universe.clone())),
            flipped: BTreeSet::new(),
            frame: (!boundless).then_some(universe.frame()),
            edges: universe.edges(),
            rules: universe.rules(),
        }
    }

    /// The board beyond which nothing can be drawn, if there is one.
    pub fn board(&self) -> Option<Area> {
        self.frame.filter(|_| self.edges != Edges::Open)
    }

    pub fn is_alive(&self, cell: Position) -> bool {
        self.was_alive(cell) != self.flipped.contains(&cell)
    }

    pub fn live_cells(&self) -> impl Iterator<Item = Position> {
        let at_start = self.start.iter().flat_map(|start| start.live_cells());
        let added = self.flipped.iter().copied().filter(|&cell| !self.was_alive(cell));
        at_start.filter(|cell| !self.flipped.contains(cell)).chain(added)
    }

    pub fn population(&self) -> usize {
        let removed = self.flipped.iter().filter(|&&cell| self.was_alive(cell)).count();
        let added = self.flipped.len() - removed;
        self.start.as_ref().map_or(0, |start| start.population()) + added - removed
    }

    pub fn put(&mut self, cell: Position, alive: bool) {
        if alive == self.was_alive(cell) {
            self.flipped.remove(&cell);
        } else {
            self.flipped.insert(cell);
        }
    }

    pub fn clear(&mut self) {
        self.start = None;
        self.flipped.clear();
    }

    pub fn move_to_open_plane(&mut self) {
        self.frame = None;
        self.edges = Edges::Open;
    }

    /// Changes the edges, unless that would cut off some cells.
    pub fn set_edges(&mut self, edges: Edges) {
        if self.frame.is_some_and(|frame| self.live_cells().all(|cell| frame.contains(cell))) {
            self.edges = edges;
        }
    }

    pub fn is_same_as(&self, other: &Sheet) -> bool {
        self.frame == other.frame
            && self.edges == other.edges
            && self.rules == other.rules
            && self.population() == other.population()
            && self.live_cells().all(|cell| other.is_alive(cell))
    }

    /// Whether two sheets differ only in some flipped cells.
    pub fn has_same_start_as(&self, other: &Sheet) -> bool {
        let start = |sheet: &Sheet| sheet.start.as_ref().map(Rc::as_ptr);
        self.frame == other.frame && start(self) == start(other)
    }

    /// The area that holds the action at the start, and everything that has been drawn since.
    pub fn focus(&self) -> Focus {
        let at_start = self.start.as_ref().map(|start| Focus::of(start).action);
        let drawn = Area::around(self.flipped.iter().copied());
        let action = at_start.into_iter().chain(drawn).reduce(Area::union);
        Focus::around(action.or(self.frame).unwrap_or_default())
    }

    /// The drawing as a seed. If it has cells outside its frame, it becomes a pattern with no
    /// frame.
    pub fn drawn(&self) -> Result<Drawn, SizeError> {
        let live = Area::around(self.live_cells());
        let frame = self.frame.filter(|frame| live.is_none_or(|live| frame.covers(live)));
        let live = live.unwrap_or_default();
        let at_least_the_board =
            Size::new(live.width.max(BOARD.width), live.height.max(BOARD.height));
        let area = frame.unwrap_or(live.resized(at_least_the_board));
        let board =
            Board::with_cells(area.size(), self.live_cells().map(|cell| cell - area.corner()))?;
        Ok(Drawn {
            seed: Universe::new(board, self.edges).with_rules(self.rules),
            boundless: frame.is_none(),
            corner: area.corner(),
        })
    }

    /// A board with wrapped edges repeats its cells beyond its frame, but a sheet must not.
    fn was_alive(&self, cell: Position) -> bool {
        self.start.as_ref().is_some_and(|start| {
            start[cell] && (start.edges() == Edges::Open || start.frame().contains(cell))
        })
    }
}
