//! How large a cell is drawn.

use life::{Position, Size};

use super::{Font, Look};

/// The side of the largest tile, in pixels.
const LARGEST_TILE: usize = 32;

/// How many dots one character holds, for each kind of character.
pub const BRAILLE: Size = Size::new(2, 4);
pub const HALF_BLOCKS: Size = Size::new(1, 2);
const ONE_LETTER: Size = Size::new(1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A cell takes this many pixels each way. From 3 up, the last of them is a gap.
    Tiles(usize),
    /// A cell takes this many columns of one line. From 2 up, the last of them is a gap.
    Letters(usize),
    /// A character holds some dots, and each dot stands for a square that is `cells` a side.
    Dots { in_a_character: Size, cells: usize },
}

/// What a picture is for, which decides the scales that suit it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Watching,
    /// Each cell has a mark and a count written on it.
    Explaining,
    Drawing,
}

impl Scale {
    /// The scale of the assignment's board in 80×24, at which a cell is two columns of one line.
    pub fn usual(look: Look) -> Scale {
        if look.is_solid() { Scale::Tiles(2) } else { Scale::Letters(2) }
    }

    /// Every scale that zooming can reach, the largest first.
    pub fn all(look: Look, purpose: Purpose) -> Vec<Scale> {
        let mut scales = Vec::new();
        if look.font > Font::Ascii {
            // A letter is two pixels high, so a tile with writing on it needs an even side. Without
            // colour there is always writing, since a dead cell is shown as `·`.
            let has_writing = purpose == Purpose::Explaining || !look.has_colour;
            let sides = (3..=LARGEST_TILE).rev().filter(|side| side % 2 == 0 || !has_writing);
            scales.extend(sides.map(Scale::Tiles));
        }
        // With three columns to a cell, there is room for a count, and for every column's number.
        if purpose == Purpose::Explaining || (purpose == Purpose::Drawing && !look.is_solid()) {
            scales.push(Scale::Letters(3));
        }
        scales.push(Scale::usual(look));
        if look.font > Font::Ascii {
            scales.push(Scale::Tiles(1));
        }

        // Each of these is about one and a half times the last: 1, 2, 3, 4, 6, 8, 12 and so on.
        let sides = [1].into_iter().chain((0..14).flat_map(|power| [2 << power, 3 << power]));
        scales.extend(sides.filter_map(|cells| Scale::dots(look, cells)));
        scales
    }

    /// The scales that the automatic view chooses from. If cells are letters, only zooming by hand
    /// turns them into large tiles.
    pub fn automatic(look: Look, purpose: Purpose) -> Vec<Scale> {
        let mut scales = Scale::all(look, purpose);
        scales.retain(|scale| look.is_solid() || !matches!(scale, Scale::Tiles(2..)));
        if purpose == Purpose::Explaining {
            scales.retain(|scale| scale.tile().width > 2);
        }
        scales
    }

    /// Braille shows the most detail, but it is too faint for the back row, so tiles never use it.
    fn dots(look: Look, cells: usize) -> Option<Scale> {
        let in_a_character = match (look.font, cells) {
            (Font::Ascii, _) => ONE_LETTER,
            (Font::Full, _) if !look.is_solid() => BRAILLE,
            // One cell to a half block is `Tiles(1)`.
            (_, 1) => return None,
            _ => HALF_BLOCKS,
        };
        Some(Scale::Dots { in_a_character, cells })
    }

    /// The distance from one cell to the next, in pixels. Dots share a character, so for them this
    /// is 0×0.
    pub fn tile(self) -> Size {
        match self {
            Scale::Tiles(side) => Size::new(side, side),
            Scale::Letters(columns) => Size::new(columns, 2),
            Scale::Dots { .. } => Size::default(),
        }
    }

    /// The columns between one cell and the next.
    pub fn gap(self) -> usize {
        usize::from(matches!(self, Scale::Tiles(3..) | Scale::Letters(2..)))
    }

    /// How many letters can be written on a cell.
    pub fn label_width(self) -> usize {
        if self == Scale::Tiles(1) { 0 } else { self.tile().width - self.gap() }
    }

    /// Whether a digit can be drawn in pixels on a tile, with a line left for a label.
    pub fn has_numerals(self, look: Look) -> bool {
        look.has_colour && matches!(self, Scale::Tiles(10..))
    }

    /// How many cells fit in `room`, which is in characters. The last column of cells needs no gap
    /// after it.
    pub fn cells_in(self, room: Size) -> Size {
        let (cells, characters) = self.ratio();
        Size::new(
            (room.width + self.gap()) * cells.width / characters.width,
            room.height * cells.height / characters.height,
        )
    }

    /// How many characters it takes to draw this many cells.
    pub fn characters_for(self, size: Size) -> Size {
        let (cells, characters) = self.ratio();
        Size::new(
            (size.width * characters.width).div_ceil(cells.width).saturating_sub(self.gap()),
            (size.height * characters.height).div_ceil(cells.height),
        )
    }

    /// The cell at a character. Both count from the picture's top left.
    pub fn cell_at(self, character: Position) -> Position {
        if let Scale::Tiles(3..) = self {
            // A line is two pixels high, and its upper pixel may be the gap under the row above.
            // So the line belongs to the cell that has its lower pixel.
            let pixel =
                Position::new(character.row.saturating_mul(2).saturating_add(1), character.column);
            return converted(pixel, self.tile(), Size::new(1, 1));
        }
        let (cells, characters) = self.ratio();
        converted(character, characters, cells)
    }

    /// The character at which a cell begins. Both count from the picture's top left.
    pub fn character_at(self, cell: Position) -> Position {
        let (cells, characters) = self.ratio();
        converted(cell, cells, characters)
    }

    /// How many cells one character shows. The larger the cells, the fewer.
    pub fn density(self) -> f64 {
        let (cells, characters) = self.ratio();
        (cells.width as f64 * cells.height as f64) / (characters.width * characters.height) as f64
    }

    /// The scale as two sizes: a block of cells, and the characters that this block fills exactly.
    ///
    /// ```text
    /// Scale         Cells   Characters
    /// Tiles(3)      1×2     3×3          two tiles are 6 pixels high, which is 3 lines
    /// braille dots  2×4     1×1
    /// ```
    pub(super) fn ratio(self) -> (Size, Size) {
        match self {
            Scale::Dots { in_a_character: dots, cells } => {
                (Size::new(dots.width * cells, dots.height * cells), Size::new(1, 1))
            }
            _ => (Size::new(1, 2), self.tile()),
        }
    }
}

/// Multiplies a position by `to / from`, rounding down. This turns cells into characters, or back.
pub fn converted(position: Position, from: Size, to: Size) -> Position {
    let convert = |place: i64, from: usize, to: usize| {
        place.saturating_mul(to as i64).div_euclid(from.max(1) as i64)
    };
    Position::new(
        convert(position.row, from.height, to.height),
        convert(position.column, from.width, to.width),
    )
}
