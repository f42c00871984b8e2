//! What a key asks of a run.

use life::Position;

use crate::ui::terminal::Key;
use crate::ui::view::keys::Keys;
use crate::ui::view::picture::Move;

/// The keys that lead back into a run that has stopped. A letter there is a wrong answer.
pub const REOPENING_KEYS: [Key; 3] = [Key::Left, Key::PageUp, Key::Home];

pub const TIME_KEYS: Keys = &[
    ("Space", "Pause or resume"),
    ("Right, PageDown, n", "Step on"),
    ("Left, PageUp, b", "Step back"),
    ("Home, r", "Back to the seed"),
    ("g", "Go to a generation: type its number, and Enter"),
    ("+, -", "Faster or slower"),
];
pub const OTHER_KEYS: Keys = &[
    ("e", "Explain each cell; there, the arrows move the cursor"),
    ("d", "Draw on this generation"),
    ("s", "Save this generation"),
    ("q, Esc", "End the run"),
];
pub const VIEW_KEYS: Keys = &[
    ("z, x, wheel", "Zoom in and out"),
    ("h, j, k, l, drag", "Move the view left, down, up and right"),
    ("f", "Back to the automatic view"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PauseOrResume,
    StepOn,
    StepBack,
    BackToSeed,
    AskForGeneration,
    Faster,
    Slower,
    MoveView(Move),
    OpenOrCloseExplain,
    MoveCursor(Position),
    Draw,
    Save,
    ListKeys,
    End,
}

impl Action {
    pub fn of(key: Key, is_explaining: bool) -> Option<Action> {
        if let Some(way) = key.way().filter(|_| is_explaining) {
            return Some(Action::MoveCursor(way));
        }
        Some(match key.lower_case() {
            Key::Char(' ') => Action::PauseOrResume,
            Key::Right | Key::PageDown | Key::Char('n') => Action::StepOn,
            Key::Left | Key::PageUp | Key::Char('b') => Action::StepBack,
            Key::Home | Key::Char('r') => Action::BackToSeed,
            Key::Char('g') => Action::AskForGeneration,
            // `=` is `+` without Shift.
            Key::Char('+' | '=') => Action::Faster,
            Key::Char('-') => Action::Slower,
            Key::Char('e') => Action::OpenOrCloseExplain,
            Key::Escape if is_explaining => Action::OpenOrCloseExplain,
            Key::Char('d') => Action::Draw,
            Key::Char('s') => Action::Save,
            Key::Char('?') => Action::ListKeys,
            Key::Char('q') | Key::Escape => Action::End,
            other => Action::MoveView(other.movement()?),
        })
    }
}
