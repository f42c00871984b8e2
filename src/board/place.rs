//! Finding, cutting out and moving the live cells.

use super::{Board, SizeError, words_per_row};
use crate::board::bits::{self, all_dead};
use crate::{Area, Position, Size};

impl Board {
    /// The box around the live cells, if there are any.
    pub fn live_area(&self) -> Option<Area> {
        let has_live_cell = |row: &usize| !all_dead(self.row(*row));
        let top = (0..self.height).find(has_live_cell)?;
        let bottom = (0..self.height).rfind(has_live_cell)?;
        let columns = self.live_columns();
        let parts = columns.live_words().filter_map(|(first, word)| bits::live_area(first, word));
        let top_row = parts.reduce(Area::union)?.moved(Position::at(top, 0));
        Some(Area { height: bottom - top + 1, ..top_row })
    }

    /// A copy that is cut down to the box around the live cells.
    #[must_use]
    pub fn cropped(&self) -> Board {
        self.cut(self.live_area().unwrap_or_default())
    }

    /// A board of `size` with this one in its middle, placed as Golly places it. If this board is
    /// too large, only its live cells are centred. If they do not fit either, that is an error.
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

    /// This board with left and right swapped. Transposing and then mirroring is a quarter turn.
    #[must_use]
    pub fn mirrored(&self) -> Board {
        let last = self.area().columns().end - 1;
        self.rearranged(self.size(), |cell| Position::new(cell.row, last - cell.column))
    }

    fn rearranged(&self, size: Size, new_place: impl Fn(Position) -> Position) -> Board {
        let mut board = Board::dead(size);
        for cell in self.live_cells() {
            board.put(new_place(cell), true);
        }
        board
    }

    /// A copy of one area. What lies outside this board is dead.
    pub(crate) fn cut(&self, area: Area) -> Board {
        let mut cut = Board::dead(area.size());
        cut.stamp(self, Position::ORIGIN - area.corner());
        cut
    }

    /// Adds the live cells of another board, with its top left cell at `corner`.
    pub(crate) fn stamp(&mut self, other: &Board, corner: Position) {
        let overlap = self.area().moved(Position::ORIGIN - corner).rows();
        for (first, word) in other.live_words_in(overlap) {
            self.add_word(first + corner, word);
        }
    }

    /// Adds the live cells of a word whose lowest bit lies at `first`, as far as they fit.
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

    /// This board with every cell moved by `offset`. Cells that leave one side come in at the other.
    pub(crate) fn rolled(&self, offset: Position) -> Board {
        let offset = offset.wrapped(self.size());
        let mut rolled = Board::dead(self.size());
        for (up, left) in [(0, 0), (0, self.width), (self.height, 0), (self.height, self.width)] {
            rolled.stamp(self, offset - Position::at(up, left));
        }
        rolled
    }

    /// The top left corner of the pattern if the edges wrap. The pattern may lie across an edge, so
    /// it is taken to start after the widest gap of empty rows, and of empty columns.
    pub(crate) fn wrapped_corner(&self) -> Position {
        let live_rows = (0..self.height).filter(|&row| !all_dead(self.row(row)));
        let top = after_widest_gap(live_rows.map(|row| row as i64), self.height as i64);
        let columns = self.live_columns();
        let live_columns = columns.live_cells().map(|cell| cell.column);
        let left = after_widest_gap(live_columns, self.width as i64);
        Position::new(top, left)
    }

    /// A board of one row, in which a cell is alive if its column has any live cell.
    fn live_columns(&self) -> Board {
        let mut columns = Board::dead(Size::new(self.width, 1));
        for row in self.words.chunks_exact(words_per_row(self.width)) {
            for (merged, word) in columns.words.iter_mut().zip(row) {
                *merged |= word;
            }
        }
        columns
    }
}

/// Given the occupied places on a ring of `length` places, returns the one after the widest gap.
pub(crate) fn after_widest_gap(places: impl Iterator<Item = i64>, length: i64) -> i64 {
    let mut places: Vec<i64> = places.collect();
    places.sort_unstable();
    places.dedup();
    // On a ring, the last place comes before the first.
    let previous_places = places.last().into_iter().chain(&places);
    let pairs = places.iter().zip(previous_places);
    let widest = pairs.max_by_key(|&(place, previous)| (place - previous - 1).rem_euclid(length));
    widest.map_or(0, |(&place, _)| place)
}
