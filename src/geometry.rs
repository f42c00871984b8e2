//! Places, sizes and rectangles on the plane. Rows count down and columns count right, from 0.

use std::fmt;
use std::ops::{Add, Range, Sub};

/// The place of a cell, or the way from one cell to another. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Negative above the board.
    pub row: i64,
    /// Negative left of the board.
    pub column: i64,
}

impl Position {
    /// The top left cell of a board. As a way to go, it is standing still.
    pub const ORIGIN: Position = Position::new(0, 0);

    /// The ways from a cell to its eight neighbours, in reading order.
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

    /// The cell with these indices, as a loop or `enumerate` counts them.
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
        Position::AROUND.map(|way| self + way)
    }

    /// The cell that this is on a board whose opposite sides join.
    #[must_use]
    pub fn wrapped(self, board: Size) -> Position {
        let wrap = |place: i64, side| place.checked_rem_euclid(signed(side)).unwrap_or(place);
        Position::new(wrap(self.row, board.height), wrap(self.column, board.width))
    }

    /// This way, gone several times over.
    pub(crate) fn times(self, times: i64) -> Position {
        Position::new(self.row.saturating_mul(times), self.column.saturating_mul(times))
    }
}

impl Add for Position {
    type Output = Position;

    #[inline]
    fn add(self, way: Position) -> Position {
        Position::new(self.row.saturating_add(way.row), self.column.saturating_add(way.column))
    }
}

impl Sub for Position {
    type Output = Position;

    #[inline]
    fn sub(self, way: Position) -> Position {
        Position::new(self.row.saturating_sub(way.row), self.column.saturating_sub(way.column))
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
    /// Columns first, as sizes are spoken.
    pub const fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    /// Whether something of another size fits in this one.
    pub fn holds(self, other: Size) -> bool {
        other.width <= self.width && other.height <= self.height
    }

    /// The area of this size that starts at a corner.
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
        let (top, left) = (self.top.min(other.top), self.left.min(other.left));
        let span = |from: i64, to: i64| usize::try_from(to.abs_diff(from)).unwrap_or(usize::MAX);
        let width = span(left, self.columns().end.max(other.columns().end));
        let height = span(top, self.rows().end.max(other.rows().end));
        Area { top, left, width, height }
    }

    /// This area with more cells all round.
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

    pub(crate) fn moved(self, way: Position) -> Area {
        self.size().at(self.corner() + way)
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
