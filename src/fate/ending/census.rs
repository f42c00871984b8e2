//! Counts objects by kind. Every phase, rotation and mirror image of an object is the same kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::track::Track;
use crate::{Area, Board, Fate, Position};

/// Live cells in reading order, counted from the corner of the box around them.
type Shape = Vec<Position>;

/// A kind of still life, oscillator or spaceship.
#[derive(Clone, Debug)]
pub struct Object {
    /// The canonical form of each phase, sorted.
    phases: Vec<Shape>,
    fate: Fate,
}

impl Object {
    /// What it does. For a spaceship, the direction is that of the first one found.
    pub fn fate(&self) -> Fate {
        self.fate
    }

    /// The live cells in its smallest phase.
    pub fn population(&self) -> usize {
        self.phases.iter().map(Vec::len).min().unwrap_or_default()
    }

    /// Whether a pattern shows this object, in any phase, rotation or mirror image.
    pub fn looks_like(&self, pattern: &Board) -> bool {
        self.phases.contains(&canonical(&pattern.live_cells().collect::<Shape>()))
    }

    /// Treats a whole board as one object, when it repeats too slowly to be taken apart.
    pub(super) fn whole(board: &Board, fate: Fate) -> Object {
        Object { phases: vec![canonical(&board.live_cells().collect::<Shape>())], fate }
    }
}

pub fn count(objects: &[Track]) -> Vec<(usize, Object)> {
    let mut kinds: BTreeMap<Vec<Shape>, (usize, Fate)> = BTreeMap::new();
    for object in objects {
        let mut phases: Vec<Shape> = object.phases.iter().map(|cells| canonical(cells)).collect();
        phases.sort_unstable();
        let (count, _) = kinds.entry(phases).or_insert((0, object.fate()));
        *count += 1;
    }
    let kinds = kinds.into_iter().map(|(phases, (count, fate))| (count, Object { phases, fate }));
    let mut census: Vec<(usize, Object)> = kinds.collect();
    census.sort_by_key(|(count, _)| Reverse(*count));
    census
}

/// The one of a shape's eight rotations and mirror images that sorts first. All eight have the same
/// canonical form, so this is the form to compare.
fn canonical(cells: &[Position]) -> Shape {
    let mut images = Vec::new();
    for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let flipped = cells.iter().map(|cell| Position::new(cell.row * down, cell.column * right));
        let transposed = flipped.clone().map(|cell| Position::new(cell.column, cell.row));
        images.push(shape_of(flipped));
        images.push(shape_of(transposed));
    }
    images.into_iter().min().unwrap_or_default()
}

fn shape_of(cells: impl Iterator<Item = Position> + Clone) -> Shape {
    let corner = Area::around(cells.clone()).unwrap_or_default().corner();
    let mut shape: Shape = cells.map(|cell| cell - corner).collect();
    shape.sort_unstable();
    shape
}
