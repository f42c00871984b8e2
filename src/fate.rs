//! What a seed is doing: died out, still life, oscillator or spaceship.

mod ending;

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::{Edges, Position, Size, Universe};
pub use ending::{Ending, Object};

/// Only this many generations are remembered, so that memory does not grow.
pub(crate) const LONGEST_PERIOD: usize = 2048;

/// What a universe is doing, once it has repeated itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// No cell is alive.
    DiedOut,
    /// Nothing changes.
    StillLife,
    /// The same cells come back.
    Oscillator {
        /// The generations that this takes.
        period: usize,
    },
    /// The same shape comes back in another place. A dead edge can still wreck it.
    Spaceship {
        /// The generations that this takes.
        period: usize,
        /// The rows moved in that time; negative is up.
        down: i64,
        /// The columns moved in that time; negative is left.
        right: i64,
    },
}

impl Fate {
    /// The fate of cells that come back after `period` generations, moved by `offset`.
    pub(crate) fn of_repeat(period: usize, offset: Position) -> Fate {
        match (period, offset) {
            (1, Position::ORIGIN) => Fate::StillLife,
            (_, Position::ORIGIN) => Fate::Oscillator { period },
            _ => Fate::Spaceship { period, down: offset.row, right: offset.column },
        }
    }

    /// Which way a spaceship goes, such as "down-right".
    pub fn heading(self) -> Option<String> {
        let Fate::Spaceship { down, right, .. } = self else { return None };
        let direction = |distance: i64, back, forward| match distance.cmp(&0) {
            Ordering::Less => Some(back),
            Ordering::Equal => None,
            Ordering::Greater => Some(forward),
        };
        let directions = [direction(down, "up", "down"), direction(right, "left", "right")];
        Some(directions.into_iter().flatten().collect::<Vec<_>>().join("-"))
    }
}

/// The alternate form, `{:#}`, leaves out a spaceship's heading.
impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Fate::DiedOut => write!(f, "died out"),
            Fate::StillLife => write!(f, "still life"),
            Fate::Oscillator { period } => write!(f, "oscillator, period {period}"),
            Fate::Spaceship { period, .. } => write!(f, "spaceship, period {period}"),
        }?;
        match self.heading() {
            Some(heading) if !f.alternate() => write!(f, ", moving {heading}"),
            _ => Ok(()),
        }
    }
}

/// Watches one generation after another for a shape that it has seen before.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watcher {
    /// Newest first.
    sightings: VecDeque<Sighting>,
    fate: Option<Fate>,
}

#[derive(Clone, Debug)]
struct Sighting {
    /// A hash of the live cells' positions, relative to `corner`.
    shape: u64,
    corner: Position,
    at_dead_edge: bool,
}

impl Watcher {
    pub(crate) fn fate(&self) -> Option<Fate> {
        self.fate
    }

    pub(crate) fn watch(&mut self, universe: &Universe) {
        let may_crash =
            matches!(self.fate, Some(Fate::Spaceship { .. })) && universe.edges() == Edges::Dead;
        if self.fate.is_some() && !may_crash {
            return;
        }
        let Some(now) = Sighting::of(universe) else {
            self.fate = Some(Fate::DiedOut);
            return;
        };
        self.fate = self.recognise(&now, universe);
        self.sightings.push_front(now);
        self.sightings.truncate(LONGEST_PERIOD);
    }

    fn recognise(&self, now: &Sighting, universe: &Universe) -> Option<Fate> {
        let mut met_dead_edge = false;
        for (then, period) in self.sightings.iter().zip(1..) {
            met_dead_edge |= then.at_dead_edge;
            if then.shape == now.shape {
                let offset = offset_between(
                    then.corner,
                    now.corner,
                    universe.edges(),
                    universe.frame().size(),
                );
                // A shape that moved only because it hit an edge is not a spaceship.
                if offset == Position::ORIGIN || !met_dead_edge {
                    return Some(Fate::of_repeat(period, offset));
                }
            }
        }
        None
    }
}

impl Sighting {
    fn of(universe: &Universe) -> Option<Sighting> {
        let live = universe.live_area()?;
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let (shape, corner) = match universe.edges() {
            Edges::Dead => (hasher.hash_one(universe.window().cropped()), live.corner()),
            Edges::Wrap => {
                let board = universe.window();
                let corner = board.wrapped_corner();
                (hasher.hash_one(board.rolled(Position::ORIGIN - corner)), corner)
            }
            // The box around the cells may be huge and nearly empty, so each cell is hashed by
            // itself. The hashes are added up, so that the order of the cells does not matter.
            Edges::Open => {
                let hashes = universe.live_cells().map(|cell| scrambled(cell - live.corner()));
                (hashes.fold(0, u64::wrapping_add), live.corner())
            }
        };
        let at_dead_edge =
            universe.edges() == Edges::Dead && !universe.frame().covers(live.with_margin(1));
        Some(Sighting { shape, corner, at_dead_edge })
    }
}

/// A hash that is quick enough to run on every cell. Multiplying mixes the low bits into the high
/// ones, and shifting mixes the high bits into the low ones.
fn scrambled(cell: Position) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(cell.row.unsigned_abs() << 32 | cell.column.unsigned_abs() | 1 << 63)))
}

/// The offset from one cell to another. If the edges wrap, it takes the shorter route.
pub(crate) fn offset_between(from: Position, to: Position, edges: Edges, board: Size) -> Position {
    let half = Position::at(board.height / 2, board.width / 2);
    if edges == Edges::Wrap { (to - from + half).wrapped(board) - half } else { to - from }
}
