//! The characters that cells are drawn with, and what the terminal can show.

use life::Size;

use crate::text::Line;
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

pub const SOLID: char = '█';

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

    /// Keeps to what a terminal can show.
    pub fn on_terminal(self, font: Font, has_colour: bool) -> Look {
        Look { font: self.font.min(font), has_colour, ..self }
    }

    /// The look for a picture in some window. A page for a pipe has no colour, and a letter that
    /// is two columns wide, such as an emoji, would push its row out of line.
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

    /// One row for a pipe, with a space between cells. A solid cell fills its space, to be square.
    pub fn spaced(self, cells: impl Iterator<Item = bool>) -> String {
        let pair = |cell| [cell, if cell == SOLID { SOLID } else { ' ' }];
        let mut text: String = cells.flat_map(|alive| pair(self.letter(alive))).collect();
        text.truncate(text.trim_end().len());
        text
    }
}
