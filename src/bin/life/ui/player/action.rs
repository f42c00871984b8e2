//! What a key asks of a run.

use life::Position;

use crate::ui::terminal::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The delay has passed.
    Tick,
    PauseOrResume,
    StepOn,
    StepBack,
    BackToSeed,
    Faster,
    Slower,
    OpenOrCloseExplain,
    MoveCursor(Position),
    Draw,
    End,
}

impl Action {
    /// The keys that lead back into a run that has stopped. A letter there is a wrong answer.
    pub const REOPENING_KEYS: [Key; 3] = [Key::Left, Key::PageUp, Key::Home];

    pub fn of(key: Key, is_explaining: bool) -> Option<Action> {
        if let Some(way) = key.way().filter(|_| is_explaining) {
            return Some(Action::MoveCursor(way));
        }
        Some(match key.lower_case() {
            Key::Char(' ') => Action::PauseOrResume,
            Key::Right | Key::PageDown | Key::Char('n') => Action::StepOn,
            Key::Left | Key::PageUp | Key::Char('b') => Action::StepBack,
            Key::Home | Key::Char('r') => Action::BackToSeed,
            // `=` is `+` without Shift.
            Key::Char('+' | '=') => Action::Faster,
            Key::Char('-') => Action::Slower,
            Key::Char('e') => Action::OpenOrCloseExplain,
            Key::Escape if is_explaining => Action::OpenOrCloseExplain,
            Key::Char('d') => Action::Draw,
            Key::Char('q') | Key::Escape => Action::End,
            _ => return None,
        })
    }
}
