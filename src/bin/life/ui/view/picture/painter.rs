//! Turning the cells in view into lines: first the tiles, then their labels, and last the cursor.

use life::{Area, Board, Position, Size};

use super::look::{BLACK, SHADED, SOLID, WHITE};
use super::scale::{BRAILLE, HALF_BLOCKS, converted};
use super::{Face, Look, Scale, State, Viewport};
use crate::text::{Glyph, Line, Tone};

/// The row and column of each bit of a braille character.
const BRAILLE_DOTS: [(i64, i64); 8] =
    [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1)];
const BLANK_BRAILLE: u32 = 0x2800;

/// The digits 0 to 8 in pixels, each 3 wide with a blank column after it.
const NUMERALS: [&str; 5] = [
    "###  #  ### ### # # ### ### ### ###",
    "# # ##    #   # # # #   #     # # #",
    "# #  #  ###  ## ### ### ###   # ###",
    "# #  #  #     #   #   # # #   # # #",
    "### ### ### ###   # ### ###   # ###",
];

pub struct Painter {
    viewport: Viewport,
    look: Look,
    cursor: Option<Position>,
    /// The columns added on each side of the picture. A cursor at its edge needs one.
    border: usize,
    /// Some live cells may be [`State::OnlyHere`]. Dots look for those only if they have to.
    is_comparing: bool,
}

/// Half of a character.
#[derive(Clone, Copy)]
struct Pixel {
    colour: u8,
    /// The cell that it is part of. A gap counts as a dead cell.
    state: State,
}

const GAP: Pixel = Pixel { colour: BLACK, state: State::Dead };
const RING: Pixel = Pixel { colour: WHITE, state: State::Dead };

impl Painter {
    pub fn new(viewport: Viewport, look: Look) -> Painter {
        Painter { viewport, look, cursor: None, border: 0, is_comparing: false }
    }

    pub fn with_border(viewport: Viewport, look: Look, cursor: Option<Position>) -> Painter {
        Painter { cursor, border: 1, ..Painter::new(viewport, look) }
    }

    pub fn comparing(viewport: Viewport, look: Look) -> Painter {
        Painter { is_comparing: true, ..Painter::new(viewport, look) }
    }

    /// For tiles and letters, `face` is called for each cell in view. A view in dots may hold
    /// millions of cells, so it is drawn from `live_cells` instead.
    pub fn lines(
        &self,
        live_cells: impl Iterator<Item = Position>,
        face: impl Fn(Position) -> Face,
    ) -> Vec<Line> {
        let mut lines = match self.viewport.scale {
            Scale::Dots { in_a_character, cells } => {
                self.dots(live_cells, &face, in_a_character, cells)
            }
            _ => {
                let faces: Vec<Face> = self.viewport.shown.positions().map(&face).collect();
                let mut lines = self.tiles(&faces);
                for (cell, face) in self.viewport.shown.positions().zip(&faces) {
                    self.write_label(&mut lines, cell, face);
                }
                lines
            }
        };
        if let Some(cursor) = self.cursor.filter(|&cell| self.viewport.shown.contains(cell)) {
            self.mark_cursor(&mut lines, cursor, face(cursor).state);
        }
        lines
    }

    /// A sample for the legend of a comparison: a cell that is alive on only one board.
    pub fn sample_of_mark(&self) -> Line {
        let state = State::OnlyHere;
        let has_letters = !self.has_tiles()
            && !matches!(
                self.viewport.scale,
                Scale::Dots { in_a_character: BRAILLE | HALF_BLOCKS, .. }
            );
        match (has_letters, self.look.has_colour) {
            (true, _) => Line::new(&self.look.letter_for(state).to_string(), state.tone()),
            (false, true) => Line::new("  ", state.tone_on(state.colour())),
            (false, false) => Line::plain(&SHADED.to_string()),
        }
    }

    /// Tiles have the picture's own background. Letters have the terminal's.
    fn has_tiles(&self) -> bool {
        self.look.is_solid() || matches!(self.viewport.scale, Scale::Tiles(_))
    }

    /// Where the tiles have a gap all round, the cursor is a white ring in that gap.
    fn has_ring(&self) -> bool {
        self.look.has_colour && matches!(self.viewport.scale, Scale::Tiles(3..))
    }

    /// Makes the lines, given the glyph for each line and column of the picture.
    fn each_character(&self, glyph: impl Fn(i64, i64) -> Glyph) -> Vec<Line> {
        let size = self.viewport.size();
        let border = self.border as i64;
        let line = |line| {
            (-border..size.width as i64 + border).map(|column| glyph(line, column)).collect()
        };
        (0..size.height as i64).map(line).collect()
    }

    fn tiles(&self, faces: &[Face]) -> Vec<Line> {
        self.each_character(|line, x| {
            let pixel = |y| if self.has_tiles() { self.pixel(faces, y, x) } else { GAP };
            self.two_pixels(pixel(2 * line), pixel(2 * line + 1), self.has_tiles())
        })
    }

    /// `y` and `x` count pixels from the top left of the first tile.
    fn pixel(&self, faces: &[Face], y: i64, x: i64) -> Pixel {
        let Viewport { shown, scale, .. } = self.viewport;
        let width = scale.tile().width as i64;
        let height = scale.tile().height as i64;
        let cell = Position::new(y.div_euclid(height), x.div_euclid(width));
        let is_gap = height > 2 && (y % height == height - 1 || x % width == width - 1);

        if is_gap || !Area::from(shown.size()).contains(cell) {
            let is_ring = self.has_ring()
                && self.cursor.is_some_and(|cursor| {
                    let cursor = cursor - shown.corner();
                    (-1..height).contains(&(y - cursor.row * height))
                        && (-1..width).contains(&(x - cursor.column * width))
                });
            return if is_ring { RING } else { GAP };
        }
        let Face { state, numeral, .. } =
            faces[cell.row as usize * shown.width + cell.column as usize];
        let is_ink =
            numeral.is_some_and(|digit| is_in_numeral(digit, width, y % height, x % width));
        let colour = if is_ink { state.ink() } else { self.colour(shown.corner() + cell, state) };
        Pixel { colour, state }
    }

    fn colour(&self, cell: Position, state: State) -> u8 {
        match (self.viewport.scale.tile().height, state) {
            // Single pixels stand out best from a plain, dark background.
            (0 | 1, State::Dead | State::JustDied) => State::Dead.colours()[1],
            // These tiles have no gap, so they are shaded like a chessboard.
            (2, _) => state.colours()[usize::from((cell.row + cell.column) % 2 != 0)],
            _ => state.colour(),
        }
    }

    /// Combines two pixels into a character. Its shape shows the live cells even with no colour.
    fn two_pixels(&self, top: Pixel, bottom: Pixel, has_background: bool) -> Glyph {
        let is_painted = has_background && self.look.has_colour;
        let are_alike = top.colour == bottom.colour || !is_painted;
        let (character, ink, paper) = match (top.state.is_alive(), bottom.state.is_alive()) {
            _ if !is_painted && (top.state.is_shaded() || bottom.state.is_shaded()) => {
                (SHADED, top, bottom)
            }
            (true, true) if are_alike => (SOLID, top, bottom),
            (false, false) if are_alike => (' ', top, bottom),
            (false, true) => ('▄', bottom, top),
            _ => ('▀', top, bottom),
        };
        let painted = Tone::Painted { ink: ink.colour, paper: paper.colour };
        Glyph { character, tone: if is_painted { painted } else { Tone::Plain } }
    }

    /// The line on which a cell's label stands, and the column at which its tile begins.
    fn place_of(&self, cell: Position) -> (usize, usize) {
        let Viewport { shown, scale, .. } = self.viewport;
        let (line, column) =
            scale.character_at(cell - shown.corner()).indices().unwrap_or_default();
        (line + scale.tile().height.saturating_sub(2) / 4, column + self.border)
    }

    fn write_label(&self, lines: &mut [Line], cell: Position, face: &Face) {
        let alive = face.state.is_alive();
        let room = self.viewport.scale.label_width();
        let is_painted = self.has_tiles() && self.look.has_colour;
        let label = match &face.label {
            Some(label) => label.clone(),
            None if is_painted || (alive && self.has_tiles()) => return,
            None => self.look.letter_for(face.state).to_string(),
        };
        let tone = match (is_painted, &face.label, face.state) {
            (true, _, state) => state.tone_on(self.colour(cell, state)),
            // A count has to be legible, even on a dead cell.
            (false, Some(_), State::Dead) => Tone::Plain,
            (false, _, state) => state.tone(),
        };
        // A letter stands under the last digit of its column's number.
        let spare = room.saturating_sub(label.chars().count());
        let indent = if self.has_tiles() { spare / 2 } else { spare };
        let (mut line, column) = self.place_of(cell);
        if face.numeral.is_some() {
            // The label moves from the middle of the tile to its last whole line.
            let side = self.viewport.scale.tile().height;
            line += side / 2 - 2 - (side - 2) / 4;
        }
        for (character, at) in label.chars().take(room).zip(column + indent..) {
            lines[line].overwrite(at, character, tone);
        }
    }

    fn mark_cursor(&self, lines: &mut [Line], cursor: Position, state: State) {
        let scale = self.viewport.scale;
        let (line, column) = self.place_of(cursor);
        let tone = match scale {
            _ if !self.look.has_colour => Tone::Strong,
            // These brackets cover the whole tile, so they keep its colour.
            Scale::Tiles(2) => state.tone_on(self.colour(cursor, state)),
            Scale::Letters(_) if !self.has_tiles() => Tone::Strong,
            _ => Tone::Written { ink: BLACK, paper: WHITE },
        };
        let mut mark = |at: usize, character| lines[line].overwrite(at, character, tone);
        match scale {
            _ if self.has_ring() => {}
            Scale::Tiles(2) => {
                mark(column, '[');
                mark(column + 1, ']');
            }
            Scale::Tiles(3..) | Scale::Letters(2..) => {
                mark(column.saturating_sub(1), '[');
                mark(column + scale.label_width(), ']');
            }
            _ => mark(column, '+'),
        }
    }

    /// A dot is lit if any of the cells that it stands for is alive, and marked if any of those
    /// is alive on this board alone.
    fn dots(
        &self,
        live_cells: impl Iterator<Item = Position>,
        face: impl Fn(Position) -> Face,
        in_a_character: Size,
        side: usize,
    ) -> Vec<Line> {
        let shown = self.viewport.shown;
        let size = Size::new(shown.width.div_ceil(side), shown.height.div_ceil(side));
        let mut lit = Board::with_cells(size, []).unwrap_or_default();
        let mut marked = lit.clone();
        for cell in live_cells.filter(|&cell| shown.contains(cell)) {
            let dot = converted(cell - shown.corner(), Size::new(side, side), Size::new(1, 1));
            lit.put(dot, true);
            if self.is_comparing && !marked[dot] {
                marked.put(dot, face(cell).state == State::OnlyHere);
            }
        }

        let state = |dot| if marked[dot] { State::OnlyHere } else { State::of(lit[dot]) };
        let pixel = |state| Pixel { colour: self.colour(Position::ORIGIN, state), state };
        self.each_character(|line, column| {
            let first = Position::new(
                line * in_a_character.height as i64,
                column * in_a_character.width as i64,
            );
            let dot = |(row, column)| first + Position::new(row, column);
            match in_a_character {
                HALF_BLOCKS => {
                    self.two_pixels(pixel(state(first)), pixel(state(dot((1, 0)))), true)
                }
                BRAILLE => {
                    let dots = BRAILLE_DOTS.map(dot);
                    let is_marked = dots.iter().any(|&dot| marked[dot]);
                    let ink = pixel(if is_marked { State::OnlyHere } else { State::Alive }).colour;
                    let character = if is_marked && !self.look.has_colour {
                        SHADED
                    } else {
                        braille(dots.map(|dot| lit[dot]))
                    };
                    Glyph {
                        character,
                        tone: Tone::Written { ink, paper: pixel(State::Dead).colour },
                    }
                }
                _ => Glyph {
                    character: self.look.letter_for(state(first)),
                    tone: state(first).tone(),
                },
            }
        })
    }
}

/// Whether a pixel of a tile is part of its numeral. The numeral is drawn as large as it can be,
/// while leaving room below it for the label and the gap.
fn is_in_numeral(digit: usize, side: i64, y: i64, x: i64) -> bool {
    let room = side - 4;
    let zoom = ((room - 1) / 5).max(1);
    let top = (room - 5 * zoom + 1) / 2;
    let left = (side - 3 * zoom) / 2;
    let row = (y - top).div_euclid(zoom);
    let column = (x - left).div_euclid(zoom);
    (0..5).contains(&row)
        && (0..3).contains(&column)
        && NUMERALS[row as usize].as_bytes().get(4 * digit + column as usize) == Some(&b'#')
}

fn braille(dots: [bool; 8]) -> char {
    let bits = dots.into_iter().rev().fold(0, |bits, is_lit| bits << 1 | u32::from(is_lit));
    char::from_u32(BLANK_BRAILLE + bits).filter(|_| bits != 0).unwrap_or(' ')
}
