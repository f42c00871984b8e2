//! How one cell looks.

use crate::text::Tone;

/// These are numbers in the terminal's palette of 256 colours. The picture brings its own
/// background, and its live cells are not white, so that it reads on a light terminal too.
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Dead,
    /// It was alive in the generation before.
    JustDied,
    /// It is dead, and will be alive in the next generation.
    ToBeBorn,
    Alive,
    /// It was dead in the generation before, or it is part of a stamp that is still in hand.
    Newborn,
    /// It is alive, and will be dead in the next generation.
    Dying,
}

impl State {
    pub fn of(alive: bool) -> State {
        if alive { State::Alive } else { State::Dead }
    }

    pub fn is_alive(self) -> bool {
        matches!(self, State::Alive | State::Newborn | State::Dying)
    }

    /// The colour of its tile, and a darker shade that tells two tiles apart where they touch.
    /// Live tiles are bright and dead ones dark. Gold, sky blue and vermilion also differ to
    /// colour-blind eyes.
    pub fn colours(self) -> [u8; 2] {
        match self {
            State::Dead => [235, 234],
            State::JustDied => [239, 238],
            State::ToBeBorn => [25, 24],
            State::Alive => [220, 178],
            State::Newborn => [117, 74],
            State::Dying => [202, 166],
        }
    }

    /// The tone of writing on its tile, which has this colour.
    pub fn tone_on(self, paper: u8) -> Tone {
        Tone::Written { ink: if self.is_alive() { BLACK } else { WHITE }, paper }
    }

    /// The tone of its letter, where it has no tile.
    pub fn tone(self) -> Tone {
        match self {
            State::Dead | State::JustDied => Tone::Faint,
            State::ToBeBorn => Tone::Birth,
            State::Alive | State::Newborn => Tone::Live,
            State::Dying => Tone::Warning,
        }
    }
}

pub struct Face {
    pub state: State,
    /// What is written on it. With `None`, it has its usual letter, or a plain tile.
    pub label: Option<String>,
}

impl From<State> for Face {
    fn from(state: State) -> Face {
        Face { state, label: None }
    }
}
