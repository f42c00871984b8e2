//! Several cells to a character, for boards that are larger than the window.

use life::{Area, Board, Position, Size};

use super::look::SOLID;
use super::{Font, Look};
use crate::text::Line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Letters,
    HalfBlocks,
    Braille,
}

/// The row and column of each bit of a braille character.
const DOTS: [(i64, i64); 8] = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1)];
const BLANK_BRAILLE: u32 = 0x2800;

impl Packing {
    /// Those that a font allows, loosest first. Never empty.
    pub fn all(font: Font) -> &'static [Packing] {
        match font {
            Font::Ascii => &[Packing::Letters],
            Font::Basic => &[Packing::Letters, Packing::HalfBlocks],
            Font::Full => &[Packing::Letters, Packing::HalfBlocks, Packing::Braille],
        }
    }

    /// The cells that some characters show.
    pub fn cells_in(self, room: Size) -> Size {
        let (across, down) = match self {
            Packing::Letters => (1, 1),
            Packing::HalfBlocks => (1, 2),
            Packing::Braille => (2, 4),
        };
        Size::new(room.width.saturating_mul(across), room.height.saturating_mul(down))
    }

    pub fn lines(self, board: &Board, look: Look) -> Vec<Line> {
        let each = self.cells_in(Size::new(1, 1));
        let line = |row| {
            let columns = Area::from(board.size()).columns().step_by(each.width);
            let characters =
                columns.map(|column| self.character(board, Position { row, column }, look));
            Line::plain(&characters.collect::<String>())
        };
        board.area().rows().step_by(each.height).map(line).collect()
    }

    fn character(self, board: &Board, corner: Position, look: Look) -> char {
        let is_alive = |(row, column)| board[corner + Position { row, column }];
        match self {
            Packing::Letters => look.cell(is_alive((0, 0))),
            Packing::HalfBlocks => match (is_alive((0, 0)), is_alive((1, 0))) {
                (false, false) => ' ',
                (false, true) => '▄',
                (true, false) => '▀',
                (true, true) => SOLID,
            },
            Packing::Braille => {
                let bits = DOTS
                    .into_iter()
                    .rev()
                    .fold(0, |bits, dot| bits << 1 | u32::from(is_alive(dot)));
                char::from_u32(BLANK_BRAILLE + bits).filter(|_| bits != 0).unwrap_or(' ')
            }
        }
    }
}
