//! The keys that the program knows, and the mouse.

use life::Position;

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
    Home,
    /// Ctrl-D.
    EndOfInput,
    /// The left button went down on this character of the screen.
    Click(Position),
    /// The mouse moved there with that button down.
    Drag(Position),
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

    /// The way that an arrow points.
    pub fn way(self) -> Option<Position> {
        match self {
            Key::Up => Some(Position::new(-1, 0)),
            Key::Down => Some(Position::new(1, 0)),
            Key::Left => Some(Position::new(0, -1)),
            Key::Right => Some(Position::new(0, 1)),
            _ => None,
        }
    }
}
