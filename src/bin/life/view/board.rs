//! A board as lines of text, drawn as loosely as there is room for.

use life::{Area, Universe};

use super::{Font, Line, Size, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    Classic,
    Ascii,
    Blocks,
}

const SOLID: char = '█';

/// How to draw cells.
#[derive(Clone, Copy)]
pub struct Look {
    live: char,
    dead: char,
    pub font: Font,
    /// A board too large for the window may be drawn tighter.
    tightens: bool,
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
        Look { live, dead, font: Font::Full, tightens: false }
    }

    /// Keeps to what a terminal's font has.
    pub fn within(self, font: Font) -> Look {
        Look { font: self.font.min(font), ..self }
    }

    pub fn tightening(self) -> Look {
        Look { tightens: true, ..self }
    }

    pub fn cell(self, alive: bool) -> char {
        if alive { self.live } else { self.dead }
    }

    /// One row, with a space between cells. A solid cell fills its space too, to be square.
    pub fn spaced_row(self, universe: &Universe, row: usize) -> String {
        let mut text = String::new();
        for column in 0..universe.frame().width {
            let cell = self.cell(universe.is_alive(row as i64, column as i64));
            text.extend([cell, if cell == SOLID { SOLID } else { ' ' }]);
        }
        text.truncate(text.trim_end().len());
        text
    }

    /// The room that the spaced rows take.
    pub fn spaced_size(self, board: Area) -> Size {
        Size {
            width: (2 * board.width).saturating_sub(usize::from(self.live != SOLID)),
            height: board.height,
        }
    }
}

/// The columns and rows of cells that one character shows.
#[derive(Clone, Copy)]
enum Packing {
    Letters,
    HalfBlocks,
    Braille,
}

impl Packing {
    fn cells(self) -> (usize, usize) {
        match self {
            Packing::Letters => (1, 1),
            Packing::HalfBlocks => (1, 2),
            Packing::Braille => (2, 4),
        }
    }

    fn size(self, board: Area) -> Size {
        let (across, down) = self.cells();
        Size { width: board.width.div_ceil(across), height: board.height.div_ceil(down) }
    }

    fn character(self, look: Look, is_alive: impl Fn(usize, usize) -> bool) -> char {
        /// The row and column of each bit of a braille character.
        const DOTS: [(usize, usize); 8] =
            [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1)];
        match self {
            Packing::Letters => look.cell(is_alive(0, 0)),
            Packing::HalfBlocks => {
                [[' ', '▄'], ['▀', SOLID]][usize::from(is_alive(0, 0))][usize::from(is_alive(1, 0))]
            }
            Packing::Braille => {
                let bits = DOTS
                    .iter()
                    .rev()
                    .fold(0, |bits, &(row, column)| (bits << 1) | u32::from(is_alive(row, column)));
                char::from_u32(0x2800 + bits).filter(|_| bits != 0).unwrap_or(' ')
            }
        }
    }
}

pub struct Drawing {
    pub lines: Vec<Line>,
    pub width: usize,
    /// The part that is shown, if it is not the whole board.
    pub middle: Option<Area>,
}

/// `None` if there is no way to draw the board in this room.
pub fn draw(universe: &Universe, look: Look, room: Size) -> Option<Drawing> {
    let board = universe.frame();
    if room.holds(look.spaced_size(board)) {
        let lines =
            (0..board.height).map(|row| Line::plain(&look.spaced_row(universe, row))).collect();
        return Some(Drawing { lines, width: look.spaced_size(board).width, middle: None });
    }
    if !look.tightens || room.height == 0 {
        return None;
    }
    let tightest = match look.font {
        Font::Ascii => Packing::Letters,
        Font::Basic => Packing::HalfBlocks,
        Font::Full => Packing::Braille,
    };
    let mut looser =
        [Packing::Letters, Packing::HalfBlocks].into_iter().filter(|_| look.font > Font::Ascii);
    let packing = looser.find(|packing| room.holds(packing.size(board))).unwrap_or(tightest);

    let (across, down) = packing.cells();
    let width = board.width.min(room.width.saturating_mul(across));
    let height = board.height.min(room.height.saturating_mul(down));
    let shown = Area {
        top: (board.height - height) as i64 / 2,
        left: (board.width - width) as i64 / 2,
        width,
        height,
    };
    let is_alive = |row: usize, column: usize| {
        row < height
            && column < width
            && universe.is_alive(shown.top + row as i64, shown.left + column as i64)
    };
    let size = packing.size(shown);
    let line = |y: usize| {
        let character = |x: usize| {
            packing.character(look, |row, column| is_alive(y * down + row, x * across + column))
        };
        Line::plain(&(0..size.width).map(character).collect::<String>())
    };
    let lines = (0..size.height).map(line).collect();
    let drawing = Drawing { lines, width: size.width, middle: (shown != board).then_some(shown) };

    // Packed dead cells are blank, so only a border shows where the board ends.
    let bordered = Size { width: size.width + 2, height: size.height + 2 };
    Some(if down > 1 && room.holds(bordered) { with_border(drawing) } else { drawing })
}

fn with_border(drawing: Drawing) -> Drawing {
    let rule = "─".repeat(drawing.width);
    let mut lines = vec![Line::new(&format!("┌{rule}┐"), Tone::Faint)];
    for row in drawing.lines {
        let mut line = Line::new("│", Tone::Faint);
        line.append(row);
        lines.push(line.and("│", Tone::Faint));
    }
    lines.push(Line::new(&format!("└{rule}┘"), Tone::Faint));
    Drawing { lines, width: drawing.width + 2, middle: drawing.middle }
}

#[cfg(test)]
mod tests {
    use life::Edges;

    use super::*;
    use crate::view::as_text;

    fn drawn(look: Look, width: usize, height: usize) -> Option<(String, bool)> {
        let glider = Universe::new(".X..\n..X.\nXXX.\n....".parse().unwrap(), Edges::Dead);
        draw(&glider, look, Size { width, height }).map(|d| (as_text(&d.lines), d.middle.is_some()))
    }

    #[test]
    fn a_board_is_drawn_tighter_as_the_room_shrinks() {
        let look = Look::of(Style::Classic).tightening();
        for (width, height, text, cut) in [
            (7, 4, "\n· o · ·\n· · o ·\no o o ·\n· · · ·", false),
            (6, 4, "\n·o··\n··o·\nooo·\n····", false),
            (6, 3, "\n ▀▄\n▀▀▀", false),
            (3, 1, "\n⠬⠆", false),
            (1, 1, "\n⠵", true),
        ] {
            assert_eq!(drawn(look, width, height), Some((text.to_owned(), cut)));
        }
    }

    #[test]
    fn a_font_without_braille_gets_half_blocks() {
        let look = Look::of(Style::Classic).tightening().within(Font::Basic);
        assert_eq!(drawn(look, 4, 1), Some(("\n▄▄█".to_owned(), true)));
    }

    #[test]
    fn the_menu_game_keeps_its_spaces() {
        assert_eq!(drawn(Look::of(Style::Classic), 6, 4), None);
        assert_eq!(
            drawn(Look::of(Style::Blocks), 8, 4).unwrap().0,
            "\n· ██· ·\n· · ██·\n██████·\n· · · ·"
        );
    }
}
