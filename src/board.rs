//! A rectangle of cells, stored 64 to a word.
//!
//! The rows are stored one after another in a vector of 64-bit words. Column `c` is bit `c % 64` of
//! the row's word `c / 64`.
//!
//! Every row ends in at least two spare bits, which are always dead. The first acts as the cell
//! east of this row, and the last as the cell west of the next row. So a step can run through many
//! rows in one loop, without testing for an edge.

pub(crate) mod bits;
mod place;
mod step;

use std::iter::Sum;
use std::ops::{Index, Range};

pub(crate) use place::after_widest_gap;

use crate::{Area, Position, Size};

/// A rectangle of cells, each alive or dead.
///
/// It parses from any text that a [`Reader`](crate::format::Reader) takes, and prints as `X` and
/// `.`. `board[position]` says whether a cell is alive. Cells outside the board are dead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    words: Vec<u64>,
}

/// A board that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side of this size is longer than [`Board::MAX_SIDE`].
    #[error("a board of {0} is too large: the limit is {max} cells a side", max = Board::MAX_SIDE)]
    TooLarge(Size),
    /// The live cells need more room than there is.
    #[error("the seed is {seed} and does not fit on a {board} board")]
    DoesNotFit {
        /// The size of the box around the live cells.
        seed: Size,
        /// The size that was asked for.
        board: Size,
    },
}

impl Board {
    /// The most cells along one side.
    pub const MAX_SIDE: usize = 16_384;

    /// A board of dead cells.
    pub fn new(size: Size) -> Result<Board, SizeError> {
        Board::check_size(size)?;
        Ok(Board::dead(size))
    }

    /// A board with these cells alive. Any that lie outside it are left out.
    ///
    /// ```
    /// use life::{Board, Position, Size};
    ///
    /// let ring = Board::with_cells(Size::new(3, 3), Position::new(1, 1).neighbours())?;
    /// assert_eq!(ring.to_string(), "XXX\nX.X\nXXX\n");
    /// assert!(ring.live_cells().all(|cell| ring[cell]));
    /// # Ok::<(), life::SizeError>(())
    /// ```
    pub fn with_cells(
        size: Size,
        cells: impl IntoIterator<Item = Position>,
    ) -> Result<Board, SizeError> {
        let mut board = Board::new(size)?;
        for cell in cells {
            board.put(cell, true);
        }
        Ok(board)
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The whole board as an area.
    pub fn area(&self) -> Area {
        self.size().into()
    }

    /// Makes a cell alive or dead. Cells outside the board stay dead.
    #[inline]
    pub fn put(&mut self, cell: Position, alive: bool) {
        let Some((word, bit)) = self.locate(cell) else { return };
        if alive {
            self.words[word] |= bit;
        } else {
            self.words[word] &= !bit;
        }
    }

    /// The live cells, in reading order.
    pub fn live_cells(&self) -> impl Iterator<Item = Position> {
        self.live_words().flat_map(|(first, word)| bits::cells(first, word))
    }

    /// The number of live cells.
    pub fn population(&self) -> usize {
        bits::population(&self.words)
    }

    /// A board that is one row high.
    pub(crate) fn of_row(cells: &[bool]) -> Result<Board, SizeError> {
        let mut board = Board::new(Size::new(cells.len(), 1))?;
        for (word, cells) in board.words.iter_mut().zip(cells.chunks(64)) {
            *word = bits::pack(cells);
        }
        Ok(board)
    }

    pub(crate) fn check_size(size: Size) -> Result<(), SizeError> {
        if size.width.max(size.height) > Board::MAX_SIDE {
            return Err(SizeError::TooLarge(size));
        }
        Ok(())
    }

    /// Each word that has a live cell, with the position of its lowest bit.
    pub(crate) fn live_words(&self) -> impl Iterator<Item = (Position, u64)> {
        self.live_words_in(self.area().rows())
    }

    /// Like [`Board::live_words`], but only for some rows. Rows outside the board are ignored.
    fn live_words_in(&self, rows: Range<i64>) -> impl Iterator<Item = (Position, u64)> {
        let stride = words_per_row(self.width);
        let start_of =
            |row: i64| usize::try_from(row).map_or(0, |row| row.min(self.height) * stride);
        let words =
            self.words.iter().enumerate().take(start_of(rows.end)).skip(start_of(rows.start));
        let live = words.filter(|&(_, &word)| word != 0);
        live.map(move |(index, &word)| (Position::at(index / stride, index % stride * 64), word))
    }

    /// Makes a range of cells in one row alive, up to 64 of them at a time.
    pub(crate) fn fill(&mut self, row: usize, columns: Range<usize>) {
        if row >= self.height {
            return;
        }
        let first_word = row * words_per_row(self.width);
        let end = columns.end.min(self.width);
        let mut column = columns.start;
        while column < end {
            let length = (end - column).min(64 - column % 64);
            self.words[first_word + column / 64] |= (u64::MAX >> (64 - length)) << (column % 64);
            column += length;
        }
    }

    pub(crate) fn dead(Size { width, height }: Size) -> Board {
        Board { width, height, words: vec![0; words_per_row(width) * height] }
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The words of one row. The slice is empty for a row outside the board.
    fn row(&self, row: usize) -> &[u64] {
        let stride = words_per_row(self.width);
        if row < self.height { &self.words[row * stride..][..stride] } else { &[] }
    }

    /// The index of a cell's word, and the cell's bit in it. It is `None` outside the board.
    #[inline]
    fn locate(&self, cell: Position) -> Option<(usize, u64)> {
        let (row, column) = cell.indices()?;
        if row >= self.height || column >= self.width {
            return None;
        }
        Some((row * words_per_row(self.width) + column / 64, 1 << (column % 64)))
    }
}

impl Index<Position> for Board {
    type Output = bool;

    #[inline]
    fn index(&self, cell: Position) -> &bool {
        let alive = self.locate(cell).is_some_and(|(word, bit)| self.words[word] & bit != 0);
        // An `if` would be slower, because the processor cannot guess whether a cell is alive.
        &[false, true][usize::from(alive)]
    }
}

#[inline]
fn words_per_row(width: usize) -> usize {
    (width + 2).div_ceil(64)
}

/// The births and deaths of one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// The cells that were dead and are alive.
    pub births: usize,
    /// The cells that were alive and are dead.
    pub deaths: usize,
}

impl Change {
    /// Compares two boards, with their top left corners lined up.
    pub fn between(before: &Board, after: &Board) -> Change {
        if before.size() == after.size() {
            return Change::of_words(before.words(), after.words());
        }
        let both = before.area().union(after.area());
        Change::between(&before.cut(both), &after.cut(both))
    }

    pub(crate) fn of_words(before: &[u64], after: &[u64]) -> Change {
        let survivors: usize =
            before.iter().zip(after).map(|(a, b)| bits::population(&[a & b])).sum();
        Change {
            births: bits::population(after) - survivors,
            deaths: bits::population(before) - survivors,
        }
    }
}

impl Sum for Change {
    fn sum<I: Iterator<Item = Change>>(parts: I) -> Change {
        parts.fold(Change::default(), |all, part| Change {
            births: all.births + part.births,
            deaths: all.deaths + part.deaths,
        })
    }
}
