//! The keys that the program knows, and the mouse.

use life::Position;

use crate::ui::view::picture::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Backspace,
    Tab,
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
    /// The wheel was turned with the mouse there.
    WheelUp(Position),
    WheelDown(Position),
    Other,
}

impl Key {
    /// Letters are compared in lower case, so that Caps Lock does not matter.
    pub fn lower_case(self) -> Key {
        match self {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            key => key,
        }
    }

    /// Counts the mouse's position from `origin`, for a view that does not start at the top left
    /// of the screen. Other keys are unchanged.
    pub fn relative_to(self, origin: Position) -> Key {
        match self {
            Key::Click(mouse) => Key::Click(mouse - origin),
            Key::Drag(mouse) => Key::Drag(mouse - origin),
            Key::WheelUp(mouse) => Key::WheelUp(mouse - origin),
            Key::WheelDown(mouse) => Key::WheelDown(mouse - origin),
            key => key,
        }
    }

    /// What the key does to a view that can move.
    pub fn movement(self) -> Option<Move> {
        Some(match self.lower_case() {
            Key::Char('z') => Move::ZoomIn(None),
            Key::Char('x') => Move::ZoomOut(None),
            Key::WheelUp(mouse) => Move::ZoomIn(Some(mouse)),
            Key::WheelDown(mouse) => Move::ZoomOut(Some(mouse)),
            Key::Char('h') => Move::Pan(Key::Left.direction()?),
            Key::Char('j') => Move::Pan(Key::Down.direction()?),
            Key::Char('k') => Move::Pan(Key::Up.direction()?),
            Key::Char('l') => Move::Pan(Key::Right.direction()?),
            Key::Click(mouse) => Move::Grab(mouse),
            Key::Drag(mouse) => Move::DragTo(mouse),
            Key::Char('f') => Move::Automatic,
            _ => return None,
        })
    }

    /// One cell's step in the direction of an arrow key.
    pub fn direction(self) -> Option<Position> {
        match self {
            Key::Up => Some(Position::new(-1, 0)),
            Key::Down => Some(Position::new(1, 0)),
            Key::Left => Some(Position::new(0, -1)),
            Key::Right => Some(Position::new(0, 1)),
            _ => None,
        }
    }
}
