//! How cells look: their characters and colours, and what the terminal can show.

use life::Size;

use crate::text::{Line, Tone};
use crate::ui::view::ENDLESS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    Classic,
    Ascii,
    Blocks,
}

/// The characters that a terminal can be trusted to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Ascii,
    /// Lines, full blocks and half blocks, as in the older Windows console.
    #[cfg_attr(unix, allow(dead_code))]
    Basic,
    /// Braille and eighths of blocks as well.
    Full,
}

impl Font {
    pub fn upright_line(self) -> &'static str {
        if self == Font::Ascii { "|" } else { "│" }
    }
}

pub const SOLID: char = '█';
pub const SHADED: char = '░';

#[derive(Clone, Copy)]
pub struct Look {
    live: char,
    dead: char,
    pub font: Font,
    pub has_colour: bool,
}

impl Look {
    pub fn of(style: Style) -> Look {
        match style {
            Style::Classic => Look::letters('o', '·'),
            Style::Ascii => Look { font: Font::Ascii, ..Look::letters('o', '.') },
            Style::Blocks => Look::letters(SOLID, '·'),
        }
    }

    pub fn letters(live: char, dead: char) -> Look {
        Look { live, dead, font: Font::Full, has_colour: false }
    }

    /// Limits the look to what a terminal can show.
    pub fn on_terminal(self, font: Font, has_colour: bool) -> Look {
        Look { font: self.font.min(font), has_colour, ..self }
    }

    /// The look to draw a picture with. In a pipe it has no colour. Letters that are two columns
    /// wide, such as emoji, would push their rows out of line, so the classic ones replace them.
    pub fn for_picture(self, window: Size) -> Look {
        let is_narrow = Line::plain(&String::from_iter([self.live, self.dead])).width() == 2;
        let letters = if is_narrow { self } else { Look::of(Style::Classic) };
        letters.on_terminal(self.font, self.has_colour && window != ENDLESS)
    }

    /// Whether cells are tiles, and not letters.
    pub fn is_solid(self) -> bool {
        self.live == SOLID
    }

    pub fn letter(self, alive: bool) -> char {
        if alive { self.live } else { self.dead }
    }

    /// The letter for a cell in some state, where it has no coloured tile.
    pub fn letter_for(self, state: State) -> char {
        let is_unused = |&mark: &char| mark != self.live && mark != self.dead;
        match state {
            State::OffBoard => ' ',
            State::OnlyHere if self.is_solid() => SHADED,
            // A seed's file may use any two letters, so pick a mark that it does not use.
            State::OnlyHere => ['#', '@', '%'].into_iter().find(is_unused).unwrap_or('#'),
            _ => self.letter(state.is_alive()),
        }
    }

    /// One row for a pipe, with a space between cells. A solid cell fills its space, to be square.
    pub fn spaced(self, cells: impl Iterator<Item = bool>) -> String {
        let pair = |cell| [cell, if cell == SOLID { SOLID } else { ' ' }];
        let mut text: String = cells.flat_map(|alive| pair(self.letter(alive))).collect();
        text.truncate(text.trim_end().len());
        text
    }
}

/// These are numbers in the terminal's palette of 256 colours. The picture brings its own
/// background, and its live cells are not white, so that it reads on a light terminal too.
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
const GREY: u8 = 248;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Dead,
    /// It was alive in the generation before.
    JustDied,
    /// It is dead, and will be alive in the next generation.
    ToBeBorn,
    Alive,
    /// It was dead in the generation before, or it is part of a stamp that is not yet put down.
    Newborn,
    /// It is alive, and will be dead in the next generation.
    Dying,
    /// It is alive, and the same cell is dead on the board that this one is compared with.
    OnlyHere,
    /// It lies beyond the edge of a board that is smaller than the view.
    OffBoard,
}

impl State {
    pub fn of(alive: bool) -> State {
        if alive { State::Alive } else { State::Dead }
    }

    pub fn is_alive(self) -> bool {
        matches!(self, State::Alive | State::Newborn | State::Dying | State::OnlyHere)
    }

    /// Without colour, its tile is shaded so that it differs from other live ones.
    pub fn is_shaded(self) -> bool {
        matches!(self, State::Dying | State::OnlyHere)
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
            State::Dying | State::OnlyHere => [202, 166],
            State::OffBoard => [BLACK, BLACK],
        }
    }

    pub fn colour(self) -> u8 {
        self.colours()[0]
    }

    /// The tone of writing on its tile, which has this colour.
    pub fn tone_on(self, paper: u8) -> Tone {
        Tone::Written { ink: self.ink(), paper }
    }

    /// The colour of writing on its tile. On a dead cell it is grey, so that it stands out less.
    pub fn ink(self) -> u8 {
        match self {
            State::Dead => GREY,
            _ if self.is_alive() => BLACK,
            _ => WHITE,
        }
    }

    /// The tone of its letter, where it has no tile.
    pub fn tone(self) -> Tone {
        match self {
            State::Dead | State::JustDied | State::OffBoard => Tone::Faint,
            State::ToBeBorn => Tone::Birth,
            State::Alive | State::Newborn => Tone::Live,
            State::Dying | State::OnlyHere => Tone::Warning,
        }
    }
}

/// How one cell looks.
pub struct Face {
    pub state: State,
    /// What is written on it. With `None`, it has its usual letter, or a plain tile.
    pub label: Option<String>,
    /// A digit that is drawn in pixels over the label, large enough for the back row. See
    /// [`Scale::has_numerals`](super::Scale::has_numerals).
    pub numeral: Option<usize>,
}

impl Face {
    pub fn labelled(state: State, label: Option<String>) -> Face {
        Face { state, label, numeral: None }
    }
}

impl From<State> for Face {
    fn from(state: State) -> Face {
        Face::labelled(state, None)
    }
}
