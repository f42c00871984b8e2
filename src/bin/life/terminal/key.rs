//! The keys that the program knows.

use crate::view::Cursor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    /// Ctrl-D.
    EndOfInput,
    Other,
}

impl Key {
    /// So that Caps Lock does not matter.
    pub fn lower_case(self) -> Key {
        match self {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            key => key,
        }
    }

    /// Where an arrow takes a cursor on a board of this size; `None` for any other key.
    pub fn moves(
        self,
        Cursor { row, column }: Cursor,
        width: usize,
        height: usize,
    ) -> Option<Cursor> {
        let (row, column) = match self {
            Key::Up => (row.saturating_sub(1), column),
            Key::Down => (row + 1, column),
            Key::Left => (row, column.saturating_sub(1)),
            Key::Right => (row, column + 1),
            _ => return None,
        };
        Some(Cursor {
            row: row.min(height.saturating_sub(1)),
            column: column.min(width.saturating_sub(1)),
        })
    }
}
