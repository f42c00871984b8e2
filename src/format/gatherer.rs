//! Gathers live cells from anywhere on the plane into a board.
//!
//! A reader scans its text twice: first to measure the pattern, and then to fill the board. So a
//! pattern that is too large is refused before any memory is allocated for it.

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
    /// The smallest board that holds all the cells that `scan` adds.
    pub fn gather(
        mut scan: impl FnMut(&mut Gatherer) -> Result<(), ReadError>,
    ) -> Result<Board, ReadError> {
        let mut gatherer = Gatherer::default();
        scan(&mut gatherer)?;
        Gatherer::gather_on(gatherer.area.unwrap_or_default(), scan)
    }

    /// Like [`Gatherer::gather`], but it first tries the area that the file's header gives. If the
    /// cells lie within that, one scan is enough.
    pub fn gather_likely_on(
        area: Area,
        mut scan: impl FnMut(&mut Gatherer) -> Result<(), ReadError>,
    ) -> Result<Board, ReadError> {
        match Gatherer::gather_on(area, &mut scan) {
            Ok(board) if board.live_area() == Some(area) => Ok(board),
            Ok(board) => Ok(board.cropped()),
            Err(_) => Gatherer::gather(scan),
        }
    }

    /// The cells that `scan` adds, on a board that covers `area`.
    pub fn gather_on(
        area: Area,
        mut scan: impl FnMut(&mut Gatherer) -> Result<(), ReadError>,
    ) -> Result<Board, ReadError> {
        let board = Board::new(area.size()).map_err(Fault::from)?;
        let mut gatherer = Gatherer { area: Some(area), board: Some(board) };
        scan(&mut gatherer)?;
        gatherer.board.ok_or(Fault::NoRows.into())
    }

    /// Adds `length` live cells, eastward from the first.
    #[inline]
    pub fn add(&mut self, first: Position, length: usize) -> Result<(), Fault> {
        let (Some(board), Some(area)) = (&mut self.board, self.area) else {
            return self.measure(Size::new(length, 1).at(first));
        };
        let fits = |&(row, column): &(usize, usize)| {
            row < area.height && column.saturating_add(length) <= area.width
        };
        let Some((row, column)) = (first - area.corner()).indices().filter(fits) else {
            return Err(Fault::OffBoard(area.size()));
        };
        board.fill(row, column..column + length);
        Ok(())
    }

    fn measure(&mut self, cells: Area) -> Result<(), Fault> {
        if cells.rows().end == i64::MAX || cells.columns().end == i64::MAX {
            return Err(Fault::PastLimit);
        }
        let area = self.area.get_or_insert(cells);
        *area = area.union(cells);
        Board::check_size(area.size()).map_err(|_| Fault::PastLimit)
    }
}
