//! Finding, cutting out and moving the live cells.

use std::ops::Range;

use super::{Board, SizeError, all_dead, words_per_row};
use crate::Area;

impl Board {
    /// The box around the live cells, if there are any.
    pub fn live_area(&self) -> Option<Area> {
        let stride = words_per_row(self.width);
        let inhabited = |row: &usize| !all_dead(self.row(*row));
        let top = (0..self.height).find(inhabited)?;
        let bottom = (0..self.height).rfind(inhabited)?;

        // Working in from each side spares the middle of a large board.
        let rows = &self.words[top * stride..(bottom + 1) * stride];
        let live_columns = |word: usize| {
            let bits = rows.chunks_exact(stride).fold(0, |any, row| any | row[word]);
            let last = word * 64 + bits.checked_ilog2()? as usize;
            Some((word * 64 + bits.trailing_zeros() as usize, last))
        };
        let (left, _) = (0..stride).find_map(live_columns)?;
        let (_, right) = (0..stride).rev().find_map(live_columns)?;
        Some(Area::sized(right - left + 1, bottom - top + 1).moved(top as i64, left as i64))
    }

    /// This board in the middle of another, placed as Golly places it. If it is too large, its
    /// live cells are centred instead. No live cell is ever cut off.
    ///
    /// ```
    /// let row: life::Board = "XXX".parse()?;
    /// assert_eq!(row.centred(6, 2)?.to_string(), "......\n..XXX.\n");
    /// assert!(row.centred(2, 2).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn centred(&self, width: usize, height: usize) -> Result<Board, SizeError> {
        Board::check_size(width, height)?;
        let fits = |area: Area| area.width <= width && area.height <= height;
        let seed =
            if fits(self.area()) { self.area() } else { self.live_area().unwrap_or_default() };
        if !fits(seed) {
            return Err(SizeError::DoesNotFit { seed: seed.size(), board: (width, height) });
        }
        let top = seed.top - (height / 2 - seed.height / 2) as i64;
        let left = seed.left - (width / 2 - seed.width / 2) as i64;
        Ok(self.cut(Area { top, left, width, height }))
    }

    /// A copy of one area. What lies outside this board is dead.
    pub(crate) fn cut(&self, area: Area) -> Board {
        let mut cut = Board::dead(area.width, area.height);
        let rows = cut.words.chunks_exact_mut(words_per_row(area.width));
        for (row, words) in rows.enumerate() {
            words.iter_mut().zip(self.words_in(area, row)).for_each(|(to, from)| *to = from);
        }
        cut
    }

    /// Whether `area` of this board holds just the cells of `shape`.
    pub(crate) fn shows(&self, area: Area, shape: &Board) -> bool {
        let same_row = |row| self.words_in(area, row).zip(shape.row(row)).all(|(a, b)| a == *b);
        area.size() == shape.area().size() && (0..area.height).all(same_row)
    }

    /// The number of cells alive on both of two boards of one size.
    pub(crate) fn population_shared_with(&self, other: &Board) -> usize {
        self.words.iter().zip(&other.words).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }

    /// This board with wrapped edges, turned so that its widest gaps lie along the edges and a
    /// shape that straddles one is whole. Also gives the row and column that now come first.
    pub(crate) fn unwrapped(&self) -> (Board, i64, i64) {
        let columns = self.inhabited_columns(0..self.height);
        let top = after_widest_gap(self.height, |row| !all_dead(self.row(row)));
        let left = after_widest_gap(self.width, |column| columns.is_alive(0, column));

        let mut turned = Board::dead(self.width, self.height);
        for down in [top, top - self.height as i64] {
            for right in [left, left - self.width as i64] {
                turned.add(&self.cut(self.area().moved(down, right)).words);
            }
        }
        (turned, top, left)
    }

    /// One row that is alive wherever any of these rows is.
    pub(super) fn inhabited_columns(&self, rows: Range<usize>) -> Board {
        let mut columns = Board::dead(self.width, 1);
        rows.for_each(|row| columns.add(self.row(row)));
        columns
    }

    /// Brings to life the cells that are alive in `words`.
    fn add(&mut self, words: &[u64]) {
        self.words.iter_mut().zip(words).for_each(|(to, from)| *to |= from);
    }

    /// One row of `area`, as the words that a board of its size would hold.
    fn words_in(&self, area: Area, row: usize) -> impl Iterator<Item = u64> {
        let row = usize::try_from(area.top.saturating_add(row as i64));
        let words = row.map_or(&[][..], |row| self.row(row));
        let word =
            move |at: i64| *usize::try_from(at).ok().and_then(|at| words.get(at)).unwrap_or(&0);
        let (first, shift) = (area.left.div_euclid(64), area.left.rem_euclid(64));
        (0..area.width).step_by(64).zip(first..).map(move |(column, at)| {
            let pair = (u128::from(word(at + 1)) << 64) | u128::from(word(at));
            (pair >> shift) as u64 & (u64::MAX >> (column + 64).saturating_sub(area.width))
        })
    }
}

/// The inhabited place, on a ring of `length` places, that follows the most empty ones.
fn after_widest_gap(length: usize, inhabited: impl Fn(usize) -> bool) -> i64 {
    let places: Vec<usize> = (0..length).filter(|&place| inhabited(place)).collect();
    let previous = places.last().into_iter().chain(&places);
    let gaps = places
        .iter()
        .zip(previous)
        .map(|(place, previous)| ((place + length - previous - 1) % length, *place));
    gaps.max().map_or(0, |(_, place)| place as i64)
}
