//! Many steps at once, for a large board that is mostly empty.
//!
//! Nothing travels faster than a cell a generation. So a strip of the board, cut out with that
//! many cells all round, can be stepped on its own, and its empty ends need not be stepped at all.

use super::{Board, words_per_row};
use crate::Area;

const ROWS_PER_STRIP: usize = 256;

impl Board {
    /// The generations in one leap: no more than the cells in a word.
    pub(crate) const LEAP: usize = 32;

    /// Moves on [`Board::LEAP`] generations. No live cell may be that close to an edge.
    pub(crate) fn leap(&mut self) {
        let tops = (0..self.height).step_by(ROWS_PER_STRIP);
        let strips: Vec<_> = tops.filter_map(|top| Some((top, self.stepped_strip(top)?))).collect();
        let stride = words_per_row(self.width);
        for (top, (first_word, strip)) in strips {
            let rows = self.words.chunks_exact_mut(stride).skip(top).take(ROWS_PER_STRIP);
            for (row, words) in rows.enumerate() {
                let stepped = strip.row(Board::LEAP + row);
                words[first_word..].iter_mut().zip(stepped).for_each(|(to, from)| *to = *from);
            }
        }
    }

    /// The inhabited part of a strip after the leap, and the word of a row at which it starts.
    fn stepped_strip(&self, top: usize) -> Option<(usize, Board)> {
        let rows = top.saturating_sub(Board::LEAP)..top + ROWS_PER_STRIP + Board::LEAP;
        let live = self.inhabited_columns(rows).live_area()?;
        let first_word = (live.left as usize / 64).saturating_sub(1);
        let width = live.right() as usize + Board::LEAP - 64 * first_word;
        let area = Area::sized(width, ROWS_PER_STRIP + 2 * Board::LEAP);
        let mut strip =
            self.cut(area.moved(top as i64 - Board::LEAP as i64, 64 * first_word as i64));
        (0..Board::LEAP).for_each(|_| strip.step());
        Some((first_word, strip))
    }
}
