//! One patch of the plane: 16 rows of one word each, for two generations.
//!
//! A vector instruction works on four words that are next to each other in memory. So the 16 rows
//! are cut into four strips, which are stored side by side, and a step goes down all four at once.
//! This table shows the row numbers in the order in which they are stored:
//!
//! ```text
//! above  3  7  11     margins: copies of the row above each strip
//!     0  4  8  12
//!     1  5  9  13
//!     2  6 10  14
//!     3  7 11  15
//!     4  8 12  below  margins: copies of the row below each strip
//! ```
//!
//! `above` and `below` are copied from the patches to the north and south. So a step has to look
//! only at the patches to the west and east.

use crate::board::bits;
use crate::{Area, Position};

const WIDTH: usize = 64;
pub const HEIGHT: usize = 16;
pub const STRIPS: usize = 4;
const STRIP_HEIGHT: usize = HEIGHT / STRIPS;

// A side is an index into `Position::AROUND`.
pub const NORTH: usize = 1;
pub const WEST: usize = 3;
pub const EAST: usize = 4;
pub const SOUTH: usize = 6;

pub fn opposite(side: usize) -> usize {
    7 - side
}

/// The rows in the order of the table above. The top row is still first, and the bottom row last.
pub type PatchRows = [u64; HEIGHT];
pub type RowsWithMargins = [u64; HEIGHT + 2 * STRIPS];

/// Where a row lies in [`PatchRows`].
fn slot(row: usize) -> usize {
    row % STRIP_HEIGHT * STRIPS + row / STRIP_HEIGHT
}

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub generations: [RowsWithMargins; 2],
    /// The index of the patch on each side.
    pub beside: [usize; 8],
    corner: Position,
}

impl Patch {
    pub fn empty(corner: Position) -> Patch {
        Patch { generations: [[0; HEIGHT + 2 * STRIPS]; 2], beside: [super::NOWHERE; 8], corner }
    }

    /// The corner of the patch that a cell lies on.
    pub fn corner_for(cell: Position) -> Position {
        cell - cell.wrapped(crate::Size::new(WIDTH, HEIGHT))
    }

    pub fn corner_beside(&self, side: usize) -> Position {
        let direction = Position::AROUND[side];
        self.corner + Position::new(direction.row * HEIGHT as i64, direction.column * WIDTH as i64)
    }

    #[inline(always)]
    pub fn rows(&self, generation: usize) -> &[u64] {
        &self.generations[generation][STRIPS..][..HEIGHT]
    }

    #[inline(always)]
    pub fn set_rows(&mut self, generation: usize, rows: &PatchRows) {
        let words = &mut self.generations[generation];
        words[1..STRIPS].copy_from_slice(&rows[HEIGHT - STRIPS..HEIGHT - 1]);
        words[STRIPS..][..HEIGHT].copy_from_slice(rows);
        words[STRIPS + HEIGHT..][..STRIPS - 1].copy_from_slice(&rows[1..STRIPS]);
    }

    #[inline(always)]
    pub fn row_above(&mut self, generation: usize) -> &mut u64 {
        &mut self.generations[generation][0]
    }

    #[inline(always)]
    pub fn row_below(&mut self, generation: usize) -> &mut u64 {
        &mut self.generations[generation][HEIGHT + 2 * STRIPS - 1]
    }

    /// Sets the row that starts at `first`, in the first of the two generations.
    pub fn set_seed_row(&mut self, first: Position, word: u64) {
        if let Some((row, _)) = (first - self.corner).indices() {
            let rows =
                std::array::from_fn(|at| if at == slot(row) { word } else { self.rows(0)[at] });
            self.set_rows(0, &rows);
        }
    }

    pub fn is_alive(&self, generation: usize, cell: Position) -> bool {
        let place = (cell - self.corner).indices();
        place.is_some_and(|(row, column)| self.rows(generation)[slot(row)] >> column & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        bits::all_dead(self.generations.as_flattened())
    }

    pub fn live_words(&self, generation: usize) -> impl Iterator<Item = (Position, u64)> {
        let words = (0..HEIGHT).map(move |row| (row, self.rows(generation)[slot(row)]));
        words
            .filter(|&(_, word)| word != 0)
            .map(|(row, word)| (self.corner + Position::at(row, 0), word))
    }

    pub fn live_area(&self, generation: usize) -> Option<Area> {
        let rows = self.rows(generation);
        let across = bits::live_area(self.corner, bits::overlaid(rows))?;
        let top = (0..HEIGHT).find(|&row| rows[slot(row)] != 0)?;
        let bottom = (0..HEIGHT).rfind(|&row| rows[slot(row)] != 0)?;
        Some(Area { height: bottom - top + 1, ..across.moved(Position::at(top, 0)) })
    }
}

/// A set of a patch's eight sides and corners, with one bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sides(u8);

impl Sides {
    pub const ALL: Sides = Sides(u8::MAX);

    /// The sides along which these rows have a live cell.
    pub fn touched_by(rows: &[u64]) -> Sides {
        Sides::of(rows[0], bits::overlaid(rows), rows[HEIGHT - 1])
    }

    /// The sides along which two generations differ, or `None` if they do not differ anywhere.
    #[inline(always)]
    pub fn changed(old: &[u64], new: &PatchRows) -> Option<Sides> {
        let any = old.iter().zip(new).fold(0, |any, (old, new)| any | (old ^ new));
        (any != 0).then(|| Sides::of(old[0] ^ new[0], any, old[HEIGHT - 1] ^ new[HEIGHT - 1]))
    }

    #[inline(always)]
    pub fn has(self, side: usize) -> bool {
        self.0 >> side & 1 == 1
    }

    /// The sides that have a bit set, given the top row, the OR of all rows, and the bottom row.
    #[inline(always)]
    fn of(top: u64, any: u64, bottom: u64) -> Sides {
        let west = |word: u64| word & 1 != 0;
        let east = |word: u64| word >> 63 != 0;
        let touched = [
            west(top),
            top != 0,
            east(top),
            west(any),
            east(any),
            west(bottom),
            bottom != 0,
            east(bottom),
        ];
        Sides(bits::pack(&touched) as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..8).filter(move |&side| self.has(side))
    }
}
