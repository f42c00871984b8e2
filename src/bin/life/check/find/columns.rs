//! Columns that were printed, but are not cells.

use life::Board;

use crate::check::size_of;
use crate::pairs::cells;

/// A full column cannot last, so it is the side of a frame drawn with the live character.
pub fn drop_frame_sides(boards: &mut [Board], size: Option<(usize, usize)>) {
    if boards.first().is_none_or(|first| first.height() <= 3 || Some(size_of(first)) == size) {
        return;
    }
    let always_full = |boards: &[Board], column: fn(usize) -> usize| {
        let full = |board: &Board| {
            (0..board.height()).all(|row| board.is_alive(row, column(board.width())))
        };
        boards.len() > 1 && boards.iter().all(|board| board.width() > 3 && full(board))
    };
    if always_full(boards, |_| 0) {
        keep_columns(boards, |width| width - 1, |column| column + 1);
    }
    if always_full(boards, |width| width - 1) {
        keep_columns(boards, |width| width - 1, |column| column);
    }
}

/// Some programs print every cell twice, to make it square. A block also looks doubled, so the
/// boards must either have the size asked for or keep looking doubled as they change.
pub fn halve_doubled_cells(boards: &mut [Board], size: Option<(usize, usize)>) {
    let doubled = |board: &Board| {
        let mut pairs = cells(board.width() / 2, board.height());
        board.width().is_multiple_of(2)
            && pairs.all(|(row, n)| board.is_alive(row, 2 * n) == board.is_alive(row, 2 * n + 1))
    };
    let Some(first) = boards.first() else { return };
    let changes = boards.iter().any(|board| board != first && board.population() > 0);
    let wide = first.width() >= 2 * first.height() || boards.len() > 3;
    if size.map_or(changes && wide, |size| 2 * size.0 == first.width())
        && boards.iter().all(doubled)
    {
        keep_columns(boards, |width| width / 2, |column| 2 * column);
    }
}

fn keep_columns(boards: &mut [Board], width: fn(usize) -> usize, source: fn(usize) -> usize) {
    for board in boards {
        let Ok(mut narrow) = Board::new(width(board.width()), board.height()) else { continue };
        for (row, column) in cells(narrow.width(), narrow.height()) {
            narrow.set(row, column, board.is_alive(row, source(column)));
        }
        *board = narrow;
    }
}
