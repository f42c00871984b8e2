//! `probe-WxH`: a board of a course's own size that shows the usual mistakes within three steps.

use std::ops::RangeInclusive;

use life::{Area, Board, Position, Size};

use super::random;

pub const SIDES: RangeInclusive<usize> = 8..=200;

/// The largest probe is the random board of this number. The tests of `marking::diagnose` show
/// that it does its job in every size. Teachers keep their probes, so it must never change.
const NUMBER: u64 = 1;

/// The size in a name such as `probe-30x15`, whether or not there is a probe so large.
pub fn size_in(name: &str) -> Option<Size> {
    let name = name.to_lowercase();
    let (width, height) = name.strip_prefix("probe-")?.split_once(['x', '×'])?;
    Some(Size::new(width.parse().ok()?, height.parse().ok()?))
}

/// A smaller probe is the four corners of the largest. So the edges meet in the same way in every
/// size, and that is where most mistakes show.
pub fn board(size: Size) -> Option<Board> {
    if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
        return None;
    }
    let side = *SIDES.end();
    let largest = random::board(Size::new(side, side), &mut random::generator(NUMBER)).ok()?;
    let from_an_end = |at: i64, length: usize| match at as usize {
        at if at < length / 2 => at,
        at => at + side - length,
    };
    let is_alive = |cell: &Position| {
        largest
            [Position::at(from_an_end(cell.row, size.height), from_an_end(cell.column, size.width))]
    };
    Board::with_cells(size, Area::from(size).positions().filter(is_alive)).ok()
}
