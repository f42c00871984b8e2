//! Gathers live cells from anywhere on the plane into a board.
//!
//! A reader goes through its text twice, first to measure and then to fill, so that a pattern
//! past the limit is refused before any memory is taken.

use super::ReadError;
use super::error::Fault;
use crate::{Area, Board, Position, Size};

/// Where a reader puts the live cells that it finds.
#[derive(Default)]
pub(super) struct Gatherer {
    area: Option<Area>,
    /// `None` while measuring.
    board: Option<Board>,
}

impl Gatherer {
    /// The box around the cells that `scan` adds.
    pub fn gather(
        mut scan: impl FnMut(&mut Gatherer) -> Result<(), ReadError>,
    ) -> Result<Board, ReadError> {
        let mut gatherer = Gatherer::default();
        scan(&mut gatherer)?;
        Gatherer::gather_on(gatherer.area.unwrap_or_default(), scan)
    }

    /// The cells that `scan` adds, on a board that covers `area`.
    pub fn gather_on(
        area: Area,
        mut scan: impl FnMut(&mut Gatherer) -> Result<(), ReadError>,
    ) -> Result<Board, ReadError> {
        let board = Board::new(area.width, area.height).map_err(Fault::from)?;
        let mut gatherer = Gatherer { area: Some(area), board: Some(board) };
        scan(&mut gatherer)?;
        gatherer.board.ok_or(Fault::NoRows.into())
    }

    /// Adds `length` live cells, eastward from the first.
    #[inline]
    pub fn add(&mut self, first: Position, length: usize) -> Result<(), Fault> {
        let cells = Size::new(length, 1).at(first);
        if cells.rows().end == i64::MAX || cells.columns().end == i64::MAX {
            return Err(Fault::PastLimit);
        }
        let area = self.area.get_or_insert(cells);
        match &mut self.board {
            None => {
                *area = area.union(cells);
                Board::check_size(area.size()).map_err(|_| Fault::PastLimit)
            }
            Some(board) => {
                let place = (first - area.corner()).indices().filter(|_| area.covers(cells));
                let (row, column) = place.ok_or_else(|| Fault::OffBoard(area.size()))?;
                board.fill(row, column..column + length);
                Ok(())
            }
        }
    }
}
