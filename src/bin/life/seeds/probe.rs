//! `probe-WxH`: a seed of any size, which reveals the usual mistakes within three steps.

use std::ops::RangeInclusive;

use life::{Area, Board, Position, Size};

use super::random;

pub const SIDES: RangeInclusive<usize> = 8..=200;

/// The largest probe is the random board with this number. The tests of `marking::diagnose` show
/// that it reveals the mistakes in every size. Teachers keep their probes, so never change it.
const NUMBER: u64 = 1;

/// The size in a name such as `probe-30x15`, even if no probe has that size.
pub fn size_in(name: &str) -> Option<Size> {
    let name = name.to_lowercase();
    let (width, height) = name.strip_prefix("probe-")?.split_once(['x', '×'])?;
    Some(Size::new(width.parse().ok()?, height.parse().ok()?))
}

/// A smaller probe is made of the four corners of the largest one. So every size has the same cells
/// in its corners, which is where most mistakes show.
pub fn board(size: Size) -> Option<Board> {
    if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
        return None;
    }
    let side = *SIDES.end();
    let largest = random::board(Size::new(side, side), &mut random::generator(NUMBER)).ok()?;
    // The first half of the rows, or columns, comes from the start, and the rest from the end.
    let in_largest = |index: i64, length: usize| {
        let index = index as usize;
        if index < length / 2 { index } else { index + side - length }
    };
    let is_alive = |cell: &Position| {
        let row = in_largest(cell.row, size.height);
        let column = in_largest(cell.column, size.width);
        largest[Position::at(row, column)]
    };
    Board::with_cells(size, Area::from(size).positions().filter(is_alive)).ok()
}
