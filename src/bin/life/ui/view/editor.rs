//! The board while a seed is being drawn.

use life::{Area, Board, Position, Size};

use super::grid::{Cells, Face, Grid};
use super::{Look, first_that_fits, lowered, margin, text_width, too_small};
use crate::text::{Line, Tone, excerpt, indented};

const KEYS: [&str; 3] = [
    "Arrows  Space/click toggle  c clear  u undo  p stamp  s save  Enter play  q back",
    "Space toggle c clear u undo p stamp s save Enter play q back",
    "Space c u p s save Enter play q back",
];
const STAMP_KEYS: [&str; 2] = [
    "Arrows move   t turn   m mirror   Space or click stamps   q cancel",
    "t turn m mirror Space stamp q cancel",
];

/// The heading, the column numbers, a message and the keys.
const OTHER_LINES: usize = 4;

pub struct Canvas<'a> {
    pub board: &'a Board,
    pub cursor: Position,
    /// A pattern that is about to be stamped, and where it would go.
    pub stamp: Option<(&'a Board, Area)>,
    pub message: &'a str,
}

/// The grid, and where on the screen it starts.
fn layout(board: Area, look: Look, window: Size) -> (Grid, Position) {
    let room = Size::new(window.width.saturating_sub(4), window.height.saturating_sub(OTHER_LINES));
    let cells = match (look.is_solid(), window.width >= 3 * board.width + 3) {
        (true, _) => Cells::Squares(look.scale(board.size(), room)),
        // With two columns to a cell, every column has room for its number.
        (false, true) => Cells::Spaced(2),
        (false, false) => Cells::Spaced(1),
    };
    let grid = Grid { whole: board, shown: board, cells };
    let spare_lines = window.height.saturating_sub(grid.size().height + OTHER_LINES - 1);
    (grid, Position::at(spare_lines / 2 + 1, window.width.saturating_sub(grid.size().width) / 2))
}

/// The cell under the mouse.
pub fn cell_at(character: Position, board: Area, look: Look, window: Size) -> Option<Position> {
    let (grid, corner) = layout(board, look, window);
    grid.cell_at(character - corner).filter(|_| window.holds(needed(grid)))
}

fn needed(grid: Grid) -> Size {
    Size::new(grid.size().width, grid.size().height + OTHER_LINES - 1)
}

pub fn screen(canvas: &Canvas, look: Look, window: Size) -> Vec<Line> {
    let Canvas { board, cursor, stamp, message } = *canvas;
    let (grid, corner) = layout(board.area(), look, window);
    if !window.holds(needed(grid)) {
        return too_small(needed(grid), window);
    }
    let face = |cell: Position| {
        let is_stamp = stamp.is_some_and(|(pattern, place)| pattern[cell - place.corner()]);
        let is_solid = look.is_solid() && board[cell] && !is_stamp;
        let label = match (is_stamp, grid.cells) {
            (true, Cells::Squares(_)) => Line::new("##", Tone::Birth),
            (true, Cells::Spaced(width)) => Line::new(&format!("{:>width$}", '#'), Tone::Birth),
            (false, Cells::Spaced(width)) => {
                Line::plain(&format!("{:>width$}", look.cell(board[cell])))
            }
            (false, Cells::Squares(_)) => Line::plain(&look.cell(board[cell]).to_string()),
        };
        Face { label, is_solid }
    };
    let (row, column, state) =
        (cursor.row + 1, cursor.column + 1, if board[cursor] { "alive" } else { "dead" });
    let place = format!(
        "  Row {row}, column {column}  Population {}  This cell is {state}",
        board.population()
    );
    let mut lines = indented(
        vec![Line::new("Draw a seed", Tone::Strong).and(&place, Tone::Plain)],
        margin(window),
    );
    let left = corner.indices().map_or(0, |(_, left)| left);
    lines.extend(indented(grid.lines(stamp.is_none().then_some(cursor), face), left));

    // A long message pushes the keys off the screen, not the other way round.
    let width = text_width(window);
    let mut below = excerpt(message, Size::new(width, 2), Tone::Strong);
    below.resize(below.len().max(1), Line::default());
    let keys = if stamp.is_some() { &STAMP_KEYS[..] } else { &KEYS[..] };
    below.push(first_that_fits(keys, width, Tone::Faint));
    lines.extend(indented(below, margin(window)));
    lowered(lines, needed(grid).height, window)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::view::{Style, as_text};

    #[test]
    fn rulers_and_brackets_say_where_the_cursor_is() {
        let board = "X..\n..X".parse().unwrap();
        let canvas =
            Canvas { board: &board, cursor: Position::new(1, 2), stamp: None, message: "Saved." };
        let expected = "
Draw a seed  Row 2, column 3  Population 2  This cell is alive
                 1  2  3
              1  o  ·  ·
              2  ·  · [o]
Saved.
Space c u p s save Enter play q back";
        assert_eq!(as_text(&screen(&canvas, Look::of(Style::Classic), Size::new(40, 6))), expected);
    }

    #[test]
    fn the_mouse_finds_the_cell_that_is_drawn_under_it() {
        let board = Board::with_cells(Size::new(20, 20), [Position::new(3, 17)]).unwrap();
        let canvas = Canvas { board: &board, cursor: Position::ORIGIN, stamp: None, message: "" };
        for (style, live) in [(Style::Classic, 'o'), (Style::Blocks, '█')] {
            for window in
                [Size::new(50, 24), Size::new(80, 24), Size::new(200, 55), Size::new(240, 67)]
            {
                let look = Look::of(style);
                let lines = screen(&canvas, look, window);
                let rows = lines
                    .iter()
                    .enumerate()
                    .filter(|(_, line)| line.to_string().contains(['·', '█']));
                let found: Vec<_> = rows
                    .flat_map(|(row, line)| {
                        line.glyphs()
                            .iter()
                            .enumerate()
                            .map(move |(column, glyph)| (Position::at(row, column), glyph))
                    })
                    .filter(|(_, glyph)| glyph.character == live)
                    .map(|(character, _)| cell_at(character, board.area(), look, window))
                    .collect();
                assert!(
                    !found.is_empty()
                        && found.iter().all(|&cell| cell == Some(Position::new(3, 17)))
                );
            }
        }
    }
}
