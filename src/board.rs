//! A rectangle of cells, stored 64 to a word.
//!
//! Rows lie end to end in one vector. Column `c` is bit `c % 64` of the row's word `c / 64`.
//! Every row ends in at least two spare bits, which are always dead: the first is the cell east
//! of this row, and the last is the cell west of the next. So a step can run through many rows in
//! one loop, with no test for an edge.

mod leap;
mod place;
mod step;

use std::ops::Range;

use crate::Area;

/// A rectangle of cells, each alive or dead.
///
/// It parses from any text that [`format::read`](crate::format::read) takes, and prints as `X`
/// and `.`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    words: Vec<u64>,
}

/// A board that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is longer than [`Board::MAX_SIDE`]. Holds the width and height.
    #[error("a board of {0}x{1} is too large: the limit is {max} cells a side", max = Board::MAX_SIDE)]
    TooLarge(usize, usize),
    /// The live cells need more room than there is.
    #[error("the seed is {}x{} and does not fit on a {}x{} board", .seed.0, .seed.1, .board.0, .board.1)]
    DoesNotFit {
        /// The width and height of the box around the live cells.
        seed: (usize, usize),
        /// The width and height asked for.
        board: (usize, usize),
    },
}

impl Board {
    /// The most cells along one side.
    pub const MAX_SIDE: usize = 16_384;

    /// A board of dead cells.
    pub fn new(width: usize, height: usize) -> Result<Board, SizeError> {
        Board::check_size(width, height)?;
        Ok(Board::dead(width, height))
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
        Area::sized(self.width, self.height)
    }

    /// Whether a cell is alive. Cells outside the board are dead.
    #[inline]
    pub fn is_alive(&self, row: usize, column: usize) -> bool {
        self.locate(row, column).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Makes a cell alive or dead. Cells outside the board stay dead.
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, alive: bool) {
        match self.locate(row, column) {
            Some((word, bit)) if alive => self.words[word] |= bit,
            Some((word, bit)) => self.words[word] &= !bit,
            None => {}
        }
    }

    /// The number of live cells.
    pub fn population(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), SizeError> {
        if width.max(height) > Board::MAX_SIDE {
            return Err(SizeError::TooLarge(width, height));
        }
        Ok(())
    }

    /// Brings a stretch of one row to life, a word at a time.
    pub(crate) fn fill(&mut self, row: usize, columns: Range<usize>) {
        let (mut column, end) = (columns.start, columns.end.min(self.width));
        while let Some((word, _)) = self.locate(row, column).filter(|_| column < end) {
            let length = (end - column).min(64 - column % 64);
            self.words[word] |= (u64::MAX >> (64 - length)) << (column % 64);
            column += length;
        }
    }

    /// The unbroken stretches of live cells in one row, from west to east.
    pub(crate) fn live_stretches(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        // A bit is set wherever a cell differs from its neighbour to the west.
        let mut words = self.row(row).iter();
        let (mut changes, mut west, mut columns_read) = (0_u64, 0, 0);
        let mut next_change = move || {
            while changes == 0 {
                let word = words.next()?;
                (changes, west) = (word ^ ((word << 1) | west), word >> 63);
                columns_read += 64;
            }
            let column = columns_read - 64 + changes.trailing_zeros() as usize;
            changes &= changes - 1;
            Some(column)
        };
        std::iter::from_fn(move || Some(next_change()?..next_change()?))
    }

    fn dead(width: usize, height: usize) -> Board {
        Board { width, height, words: vec![0; words_per_row(width) * height] }
    }

    /// The words of one row; none for a row outside the board.
    fn row(&self, row: usize) -> &[u64] {
        let stride = words_per_row(self.width);
        if row < self.height { &self.words[row * stride..][..stride] } else { &[] }
    }

    #[inline]
    fn locate(&self, row: usize, column: usize) -> Option<(usize, u64)> {
        (row < self.height && column < self.width)
            .then(|| (row * words_per_row(self.width) + column / 64, 1 << (column % 64)))
    }
}

#[inline]
fn words_per_row(width: usize) -> usize {
    (width + 2).div_ceil(64)
}

fn all_dead(words: &[u64]) -> bool {
    // Testing a handful at a time lets the compiler use vector instructions.
    words.chunks(32).all(|chunk| chunk.iter().fold(0, |any, word| any | word) == 0)
}
