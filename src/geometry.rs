//! Positions, sizes and rectangles. Rows count downwards and columns count to the right, from 0.

use std::fmt;
use std::ops::{Add, Range, Sub};

/// The place of a cell, or the offset from one cell to another. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Negative above the board.
    pub row: i64,
    /// Negative left of the board.
    pub column: i64,
}

impl Position {
    /// The top left cell of a board. As an offset, it means no movement.
    pub const ORIGIN: Position = Position::new(0, 0);

    /// The offsets from a cell to its eight neighbours, in reading order.
    pub const AROUND: [Position; 8] = [
        Position::new(-1, -1),
        Position::new(-1, 0),
        Position::new(-1, 1),
        Position::new(0, -1),
        Position::new(0, 1),
        Position::new(1, -1),
        Position::new(1, 0),
        Position::new(1, 1),
    ];

    /// The cell in this row and column.
    pub const fn new(row: i64, column: i64) -> Position {
        Position { row, column }
    }

    /// Like [`Position::new`], for indices of type `usize`.
    pub fn at(row: usize, column: usize) -> Position {
        Position::new(signed(row), signed(column))
    }

    /// The row and column as indices, unless either is negative.
    #[inline]
    pub fn indices(self) -> Option<(usize, usize)> {
        usize::try_from(self.row).ok().zip(usize::try_from(self.column).ok())
    }

    /// The eight cells around this one.
    pub fn neighbours(self) -> [Position; 8] {
        Position::AROUND.map(|offset| self + offset)
    }

    /// Where this position falls on a board whose edges wrap.
    #[must_use]
    pub fn wrapped(self, board: Size) -> Position {
        let wrap = |place: i64, side| place.checked_rem_euclid(signed(side)).unwrap_or(place);
        Position::new(wrap(self.row, board.height), wrap(self.column, board.width))
    }

    /// This offset, multiplied by `times`.
    pub(crate) fn times(self, times: i64) -> Position {
        Position::new(self.row.saturating_mul(times), self.column.saturating_mul(times))
    }
}

impl Add for Position {
    type Output = Position;

    #[inline]
    fn add(self, offset: Position) -> Position {
        Position::new(
            self.row.saturating_add(offset.row),
            self.column.saturating_add(offset.column),
        )
    }
}

impl Sub for Position {
    type Output = Position;

    #[inline]
    fn sub(self, offset: Position) -> Position {
        Position::new(
            self.row.saturating_sub(offset.row),
            self.column.saturating_sub(offset.column),
        )
    }
}

/// A width and a height. It prints as `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// The width comes first, as in "80x24".
    pub const fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    /// Whether something of size `other` fits in this size.
    pub fn holds(self, other: Size) -> bool {
        other.width <= self.width && other.height <= self.height
    }

    /// The area of this size whose top left cell is `corner`.
    pub fn at(self, corner: Position) -> Area {
        Area { top: corner.row, left: corner.column, width: self.width, height: self.height }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle of cells. Its corner is negative where it starts above or left of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The first row.
    pub top: i64,
    /// The first column.
    pub left: i64,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Area {
    /// The box around some cells, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Position>) -> Option<Area> {
        cells.into_iter().map(|cell| Size::new(1, 1).at(cell)).reduce(Area::union)
    }

    /// The area with these rows and columns.
    pub fn spanning(rows: Range<i64>, columns: Range<i64>) -> Area {
        let length =
            |span: &Range<i64>| usize::try_from(span.end.saturating_sub(span.start)).unwrap_or(0);
        Area {
            top: rows.start,
            left: columns.start,
            width: length(&columns),
            height: length(&rows),
        }
    }

    /// The top left cell.
    pub fn corner(self) -> Position {
        Position::new(self.top, self.left)
    }

    /// The width and height.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The rows, from the top.
    pub fn rows(self) -> Range<i64> {
        self.top..self.top.saturating_add(signed(self.height))
    }

    /// The columns, from the left.
    pub fn columns(self) -> Range<i64> {
        self.left..self.left.saturating_add(signed(self.width))
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        self.rows().flat_map(move |row| self.columns().map(move |column| Position { row, column }))
    }

    /// Whether a cell lies inside.
    #[inline]
    pub fn contains(self, cell: Position) -> bool {
        self.rows().contains(&cell.row) && self.columns().contains(&cell.column)
    }

    /// Whether all of another area lies inside.
    pub fn covers(self, other: Area) -> bool {
        self.union(other) == self
    }

    /// The smallest area that covers both.
    pub fn union(self, other: Area) -> Area {
        let top = self.top.min(other.top);
        let left = self.left.min(other.left);
        let span = |from: i64, to: i64| usize::try_from(to.abs_diff(from)).unwrap_or(usize::MAX);
        let width = span(left, self.columns().end.max(other.columns().end));
        let height = span(top, self.rows().end.max(other.rows().end));
        Area { top, left, width, height }
    }

    /// This area with `margin` more cells on every side.
    #[must_use]
    pub fn with_margin(self, margin: usize) -> Area {
        let grown = |side: usize| side.saturating_add(margin).saturating_add(margin);
        let size = Size::new(grown(self.width), grown(self.height));
        size.at(self.corner() - Position::at(margin, margin))
    }

    /// The area of another size that has the same middle. Halves round down, as Golly's do.
    #[must_use]
    pub fn resized(self, size: Size) -> Area {
        let half = |size: Size| Position::at(size.height / 2, size.width / 2);
        size.at(self.corner() + half(self.size()) - half(size))
    }

    pub(crate) fn moved(self, offset: Position) -> Area {
        self.size().at(self.corner() + offset)
    }
}

impl From<Size> for Area {
    fn from(size: Size) -> Area {
        size.at(Position::ORIGIN)
    }
}

#[inline]
fn signed(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}
