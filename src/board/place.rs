//! Finding, cutting out and moving the live cells.

use super::{Board, SizeError, words_per_row};
use crate::board::bits::{self, all_dead};
use crate::{Area, Position, Size};

impl Board {
    /// The box around the live cells, if there are any.
    pub fn live_area(&self) -> Option<Area> {
        let inhabited = |row: &usize| !all_dead(self.row(*row));
        let top = (0..self.height).find(inhabited)?;
        let bottom = (0..self.height).rfind(inhabited)?;
        let columns = self.inhabited_columns();
        let parts = columns.live_words().filter_map(|(first, word)| bits::live_area(first, word));
        let across = parts.reduce(Area::union)?.moved(Position::at(top, 0));
        Some(Area { height: bottom - top + 1, ..across })
    }

    /// Just the box around the live cells.
    #[must_use]
    pub fn cropped(&self) -> Board {
        self.cut(self.live_area().unwrap_or_default())
    }

    /// This board in the middle of another, placed as Golly places it. If it is too large, its
    /// live cells are centred instead. No live cell is ever cut off.
    ///
    /// ```
    /// use life::{Board, Size};
    ///
    /// let row: Board = "XXX".parse()?;
    /// assert_eq!(row.centred(Size::new(6, 2))?.to_string(), "......\n..XXX.\n");
    /// assert!(row.centred(Size::new(2, 2)).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn centred(&self, size: Size) -> Result<Board, SizeError> {
        Board::check_size(size)?;
        let seed = if size.holds(self.size()) {
            self.area()
        } else {
            self.live_area().unwrap_or_default()
        };
        if !size.holds(seed.size()) {
            return Err(SizeError::DoesNotFit { seed: seed.size(), board: size });
        }
        Ok(self.cut(seed.resized(size)))
    }

    /// This board with rows and columns swapped.
    #[must_use]
    pub fn transposed(&self) -> Board {
        self.rearranged(Size::new(self.height, self.width), |cell| {
            Position::new(cell.column, cell.row)
        })
    }

    /// This board with left and right swapped. After [`Board::transposed`], it is a quarter turn.
    #[must_use]
    pub fn mirrored(&self) -> Board {
        let last = self.area().columns().end - 1;
        self.rearranged(self.size(), |cell| Position::new(cell.row, last - cell.column))
    }

    fn rearranged(&self, size: Size, new_place: impl Fn(Position) -> Position) -> Board {
        let mut board = Board::dead(size);
        self.live_cells().for_each(|cell| board.put(new_place(cell), true));
        board
    }

    /// A copy of one area. What lies outside this board is dead.
    pub(crate) fn cut(&self, area: Area) -> Board {
        let mut cut = Board::dead(area.size());
        cut.stamp(self, Position::ORIGIN - area.corner());
        cut
    }

    /// Adds the live cells of another board, with its corner at a position.
    pub(crate) fn stamp(&mut self, other: &Board, corner: Position) {
        let overlap = self.area().moved(Position::ORIGIN - corner).rows();
        other.live_words_in(overlap).for_each(|(first, word)| self.add_word(first + corner, word));
    }

    /// Brings to life the cells of a word whose lowest bit lies at `first`, as far as they fit.
    #[inline]
    pub(crate) fn add_word(&mut self, first: Position, word: u64) {
        // Unless it starts at a multiple of 64, the word lies across two of this board's words.
        let shift = first.column.rem_euclid(64);
        let both = u128::from(word) << shift;
        for (offset, half) in [(-shift, both as u64), (64 - shift, (both >> 64) as u64)] {
            let start = first + Position::new(0, offset);
            if half != 0
                && let Some((index, _)) = self.locate(start)
            {
                let past_the_edge = (start.column as usize + 64).saturating_sub(self.width);
                self.words[index] |= half & (u64::MAX >> past_the_edge);
            }
        }
    }

    /// This board with every cell moved, and those that leave one side coming in at the other.
    pub(crate) fn rolled(&self, way: Position) -> Board {
        let (way, mut rolled) = (way.wrapped(self.size()), Board::dead(self.size()));
        for (up, left) in [(0, 0), (0, self.width), (self.height, 0), (self.height, self.width)] {
            rolled.stamp(self, way - Position::at(up, left));
        }
        rolled
    }

    /// Where the live cells begin if opposite sides join: just after the widest gaps.
    pub(crate) fn wrapped_corner(&self) -> Position {
        let rows = self.area().rows().zip(0..).filter(|&(_, row)| !all_dead(self.row(row)));
        let columns = self.inhabited_columns();
        Position::new(
            after_widest_gap(rows.map(|(row, _)| row), self.area().rows().end),
            after_widest_gap(
                columns.live_cells().map(|cell| cell.column),
                self.area().columns().end,
            ),
        )
    }

    /// One row that is alive wherever any row is.
    fn inhabited_columns(&self) -> Board {
        let mut columns = Board::dead(Size::new(self.width, 1));
        for row in self.words.chunks_exact(words_per_row(self.width)) {
            columns.words.iter_mut().zip(row).for_each(|(any, word)| *any |= word);
        }
        columns
    }
}

/// Of some places on a ring of `length`, the one that follows the most empty ones.
pub(crate) fn after_widest_gap(places: impl Iterator<Item = i64>, length: i64) -> i64 {
    let mut places: Vec<i64> = places.collect();
    places.sort_unstable();
    places.dedup();
    let previous = places.last().into_iter().chain(&places);
    let gap =
        |(&place, &previous): (&i64, &i64)| ((place - previous - 1).rem_euclid(length), place);
    places.iter().zip(previous).map(gap).max().map_or(0, |(_, place)| place)
}
