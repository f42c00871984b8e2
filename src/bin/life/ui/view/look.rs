//! The characters that cells are drawn with.

use life::Size;

use crate::text::{Line, Tone};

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
        Look { live, dead, font: Font::Full }
    }

    /// Keeps to what a terminal's font has.
    pub fn within(self, font: Font) -> Look {
        Look { font: self.font.min(font), ..self }
    }

    pub fn is_solid(self) -> bool {
        self.live == SOLID
    }

    pub fn cell(self, alive: bool) -> char {
        if alive { self.live } else { self.dead }
    }

    /// One row, with a space between cells. A solid cell fills its space too, to be square.
    pub fn spaced(self, cells: impl Iterator<Item = bool>) -> String {
        let pair = |cell| [cell, if cell == SOLID { SOLID } else { ' ' }];
        let mut text: String = cells.flat_map(|alive| pair(self.cell(alive))).collect();
        text.truncate(text.trim_end().len());
        text
    }

    /// The room that spaced rows take.
    pub fn spaced_size(self, board: Size) -> Size {
        Size::new((2 * board.width).saturating_sub(usize::from(!self.is_solid())), board.height)
    }

    /// How many lines tall a cell is drawn. Only solid squares grow with the window.
    pub fn scale(self, board: Size, room: Size) -> usize {
        let most = (room.width / 2 / board.width.max(1)).min(room.height / board.height.max(1));
        if self.is_solid() && room != super::ENDLESS { most.max(1) } else { 1 }
    }
}

/// One line of a square that is `scale` lines tall, with a short label in its middle. A character
/// is about twice as tall as it is wide.
pub fn square(is_solid: bool, label: &Line, scale: usize, line: usize) -> Line {
    let fill = |columns| if is_solid { SOLID.to_string() } else { " ".to_owned() }.repeat(columns);
    if line != (scale - 1) / 2 {
        return Line::plain(&fill(2 * scale));
    }
    let spare = (2 * scale).saturating_sub(label.width());
    let mut square = Line::plain(&fill(spare / 2));
    square.append(label.clone());
    square.and(&fill(spare - spare / 2), Tone::Plain)
}
