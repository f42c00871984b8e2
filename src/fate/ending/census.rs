//! Counting objects by kind. Any phase, turn or mirror image is the same kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::track::Track;
use crate::{Area, Board, Fate, Position};

/// Live cells in reading order, counted from the corner of the box around them.
type Shape = Vec<Position>;

/// A kind of still life, oscillator or spaceship.
#[derive(Clone, Debug)]
pub struct Object {
    /// Each phase in its standard position, sorted.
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

    /// Whether a pattern shows this object, in any phase, turn or mirror image.
    pub fn looks_like(&self, pattern: &Board) -> bool {
        self.phases.contains(&standard(&pattern.live_cells().collect::<Shape>()))
    }

    /// A board that repeats too slowly to be taken apart.
    pub(super) fn whole(board: &Board, fate: Fate) -> Object {
        Object { phases: vec![standard(&board.live_cells().collect::<Shape>())], fate }
    }
}

pub fn count(objects: &[Track]) -> Vec<(usize, Object)> {
    let mut kinds: BTreeMap<Vec<Shape>, (usize, Fate)> = BTreeMap::new();
    for object in objects {
        let mut phases: Vec<Shape> = object.phases.iter().map(|cells| standard(cells)).collect();
        phases.sort_unstable();
        kinds.entry(phases).or_insert((0, object.fate())).0 += 1;
    }
    let kinds = kinds.into_iter().map(|(phases, (count, fate))| (count, Object { phases, fate }));
    let mut census: Vec<(usize, Object)> = kinds.collect();
    census.sort_by_key(|(count, _)| Reverse(*count));
    census
}

/// The first, in sorted order, of a shape's eight turns and mirror images.
fn standard(cells: &[Position]) -> Shape {
    let image = |(swap, down, right): (bool, i64, i64)| {
        let flipped = cells.iter().map(|cell| (cell.row * down, cell.column * right));
        let turned =
            flipped.map(|(a, b)| if swap { Position::new(b, a) } else { Position::new(a, b) });
        let corner = Area::around(turned.clone()).unwrap_or_default().corner();
        let mut shape: Shape = turned.map(|cell| cell - corner).collect();
        shape.sort_unstable();
        shape
    };
    let flips = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let images =
        flips.into_iter().flat_map(|(down, right)| [(false, down, right), (true, down, right)]);
    images.map(image).min().unwrap_or_default()
}
