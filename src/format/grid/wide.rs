//! Cells that are drawn two characters wide, to look square. This is a glider, 3 cells wide:
//!
//! ```text
//! ░░██░░
//! ░░░░██
//! ██████
//! ```

use crate::format::symbol::Symbol;
use crate::{Board, Position, Size};

/// Only this symbol is ever doubled.
pub const SOLID: Symbol = Symbol::of('█');

/// Live cells that span fewer columns could come in pairs by chance, as a block's do.
const FEWEST_COLUMNS: usize = 6;

/// The board at half its width, if it seems to have been drawn double.
pub fn halved(board: &Board) -> Option<Board> {
    let partner = |cell: Position| Position { column: cell.column ^ 1, ..cell };
    if board.live_area()?.width < FEWEST_COLUMNS
        || !board.live_cells().all(|cell| board[partner(cell)])
    {
        return None;
    }
    let cells = board.live_cells().map(|cell| Position { column: cell.column / 2, ..cell });
    let half =
        Board::with_cells(Size::new(board.width().div_ceil(2), board.height()), cells).ok()?;

    // Several blocks come in pairs too. Halved, they would die at once, and nobody draws that.
    let mut next = half.clone();
    next.step();
    (next.population() > 0).then_some(half)
}

/// The board at twice its width, if that will be read back as this board.
pub fn doubled(board: &Board) -> Option<Board> {
    let both =
        |cell: Position| [0, 1].map(|half| Position { column: 2 * cell.column + half, ..cell });
    let size = Size::new(2 * board.width(), board.height());
    Board::with_cells(size, board.live_cells().flat_map(both))
        .ok()
        .filter(|wide| halved(wide).is_some())
}
