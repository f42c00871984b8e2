//! An area of a universe as lines of text, drawn as large as there is room for.

use life::{Area, Board, Position, Size, Universe};

use super::look::square;
use super::packing::Packing;
use super::{Font, Look};
use crate::text::{Line, Tone};

/// What to do when the room is not the size of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Keep the spaces between cells, or draw nothing. The assignment's board looks only one way.
    Spaced,
    /// Pack the cells tighter, and at worst show the middle.
    Packed,
    /// Show all of it, if need be with several cells to a dot.
    Whole,
    /// The same, and show as much around it as there is room for.
    Filling,
}

pub struct Drawing {
    pub lines: Vec<Line>,
    pub width: usize,
    /// The cells that are in view.
    pub shown: Area,
    /// The side of the square of cells that one dot stands for.
    pub zoom: usize,
}

/// `None` if there is no way to draw it in this room.
pub fn draw(universe: &Universe, area: Area, look: Look, room: Size, fit: Fit) -> Option<Drawing> {
    if room.holds(look.spaced_size(area.size())) {
        // Pictures side by side are at one scale, so that their sizes can be compared.
        let scale = if fit == Fit::Whole { 1 } else { look.scale(area.size(), room) };
        let most = Size::new(room.width / 2 / scale, room.height / scale);
        let shown = if fit == Fit::Filling { area.resized(most).union(area) } else { area };
        return Some(spaced(&universe.view(shown).ok()?, look, scale, shown));
    }
    if fit == Fit::Spaced || !room.holds(Size::new(1, 1)) {
        return None;
    }

    // Packed dead cells are blank, so only a border shows where the picture ends.
    let inside_border = Size::new(room.width.saturating_sub(2), room.height.saturating_sub(2));
    let may_frame = fit != Fit::Whole && look.font > Font::Ascii;
    let fills_frame = fit == Fit::Filling && may_frame && inside_border.holds(Size::new(1, 1));
    let room_inside = if fills_frame { inside_border } else { room };

    // Unspaced letters are not square, so they are for a board whose own characters matter.
    let all = Packing::all(look.font);
    let packings =
        if fit == Fit::Packed && !look.is_solid() { all } else { &all[1.min(all.len() - 1)..] };
    let roomy = packings.iter().find(|packing| packing.cells_in(room_inside).holds(area.size()));
    let packing = *roomy.or(packings.last())?;
    let dots = packing.cells_in(room_inside);
    let zoom = match fit {
        Fit::Packed => 1,
        _ => area.width.div_ceil(dots.width).max(area.height.div_ceil(dots.height)).max(1),
    };
    let shown = match fit {
        Fit::Packed => {
            area.resized(Size::new(area.width.min(dots.width), area.height.min(dots.height)))
        }
        Fit::Filling => area.resized(Size::new(dots.width * zoom, dots.height * zoom)),
        _ => area,
    };
    let lines = packing.lines(&zoomed_out(universe, shown, zoom)?, look);
    let drawing = Drawing { width: lines.first().map_or(0, Line::width), lines, shown, zoom };
    let has_room = inside_border.holds(Size::new(drawing.width, drawing.lines.len()));
    Some(if may_frame && has_room && packing != Packing::Letters {
        framed(drawing)
    } else {
        drawing
    })
}

/// A whole board, as a picture beside some text.
pub fn picture(board: &Board, look: Look, room: Size) -> Vec<Line> {
    let universe = Universe::new(board.clone(), life::Edges::Dead);
    draw(&universe, board.area(), look, room, Fit::Whole)
        .map(|drawing| drawing.lines)
        .unwrap_or_default()
}

fn spaced(board: &Board, look: Look, scale: usize, shown: Area) -> Drawing {
    let cells = |row| board.area().columns().map(move |column| board[Position { row, column }]);
    let (no_label, dot) = (Line::default(), Line::plain(&look.cell(false).to_string()));
    let line = |row, line| match scale {
        1 => Line::plain(&look.spaced(cells(row))),
        _ => cells(row)
            .map(|alive| square(alive, if alive { &no_label } else { &dot }, scale, line))
            .collect(),
    };
    let lines = board.area().rows().flat_map(|row| (0..scale).map(move |at| line(row, at)));
    Drawing {
        lines: lines.collect(),
        width: look.spaced_size(board.size()).width * scale,
        shown,
        zoom: 1,
    }
}

/// A dot is alive if any of the cells that it stands for is.
fn zoomed_out(universe: &Universe, shown: Area, zoom: usize) -> Option<Board> {
    if zoom == 1 {
        return universe.view(shown).ok();
    }
    let dots = universe.live_cells().filter_map(|cell| (cell - shown.corner()).indices());
    let size = Size::new(shown.width.div_ceil(zoom), shown.height.div_ceil(zoom));
    Board::with_cells(size, dots.map(|(row, column)| Position::at(row / zoom, column / zoom))).ok()
}

fn framed(drawing: Drawing) -> Drawing {
    let (rule, side) = ("─".repeat(drawing.width), Line::new("│", Tone::Faint));
    let mut lines = vec![Line::new(&format!("┌{rule}┐"), Tone::Faint)];
    lines.extend(
        drawing.lines.into_iter().map(|row| Line::from_iter([side.clone(), row, side.clone()])),
    );
    lines.push(Line::new(&format!("└{rule}┘"), Tone::Faint));
    Drawing { lines, width: drawing.width + 2, ..drawing }
}

#[cfg(test)]
mod tests {
    use life::Edges;

    use super::*;
    use crate::ui::view::{Style, as_text};

    fn drawn(look: Look, fit: Fit, width: usize, height: usize) -> Option<String> {
        let glider = Universe::new(".X..\n..X.\nXXX.\n....".parse().unwrap(), Edges::Dead);
        draw(&glider, glider.frame(), look, Size { width, height }, fit).map(|d| as_text(&d.lines))
    }

    #[test]
    fn a_board_is_drawn_tighter_as_the_room_shrinks() {
        for (width, height, text) in [
            (7, 4, "\n· o · ·\n· · o ·\no o o ·\n· · · ·"),
            (6, 4, "\n·o··\n··o·\nooo·\n····"),
            (6, 3, "\n ▀▄\n▀▀▀"),
            (3, 1, "\n⠬⠆"),
            (1, 1, "\n⠵"),
        ] {
            assert_eq!(drawn(Look::of(Style::Classic), Fit::Packed, width, height).unwrap(), text);
        }
    }

    #[test]
    fn a_font_without_braille_gets_half_blocks_cut_or_zoomed() {
        let look = Look::of(Style::Classic).within(Font::Basic);
        assert_eq!(drawn(look, Fit::Packed, 4, 1).unwrap(), "\n▄▄█");
        assert_eq!(drawn(look, Fit::Whole, 4, 1).unwrap(), "\n██");
    }

    #[test]
    fn the_menu_game_keeps_its_spaces_and_solid_squares_grow() {
        assert_eq!(drawn(Look::of(Style::Classic), Fit::Spaced, 6, 4), None);
        let blocks =
            |width, height| drawn(Look::of(Style::Blocks), Fit::Spaced, width, height).unwrap();
        assert_eq!(blocks(15, 9), "\n· ██· ·\n· · ██·\n██████·\n· · · ·");
        assert!(blocks(16, 9).starts_with("\n ·  ████ ·   ·\n    ████\n ·   ·  ████ ·\n"));
    }
}
