//! Which cells are in view, how large, and where on the screen.

use life::{Area, Position, Size};

use super::Scale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The cells that are in view.
    pub shown: Area,
    pub scale: Scale,
    /// The characters that the picture may take. It need not take them all.
    pub room: Size,
    /// The character of the screen at which the picture begins.
    pub corner: Position,
}

impl Viewport {
    /// Shows exactly this area, at the first of the scales at which it fits the room.
    pub fn whole(area: Area, scales: &[Scale], room: Size) -> Option<Viewport> {
        let scale = *scales.iter().find(|scale| scale.cells_in(room).holds(area.size()))?;
        Some(Viewport { shown: area, scale, room, corner: Position::ORIGIN })
    }

    /// Shows as many cells as the room holds, around the `centre` cell.
    pub fn around(centre: Position, scale: Scale, room: Size) -> Viewport {
        let shown = Size::default().at(centre).resized(scale.cells_in(room));
        Viewport { shown, scale, room, corner: Position::ORIGIN }
    }

    /// Moves the view just far enough to show an area. If the area is too large, the view stays.
    pub fn covering(self, area: Area) -> Viewport {
        if !self.shown.size().holds(area.size()) {
            return self;
        }
        let offset = area.corner() - kept_inside(area, self.shown).corner();
        Viewport { shown: self.shown.size().at(self.shown.corner() + offset), ..self }
    }

    /// Moves and shrinks the view just enough to show nothing beyond a board's edges.
    pub fn within(self, board: Area) -> Viewport {
        let size =
            Size::new(self.shown.width.min(board.width), self.shown.height.min(board.height));
        Viewport { shown: kept_inside(self.shown.resized(size), board), ..self }
    }

    /// The cell in the middle.
    pub fn centre(self) -> Position {
        self.shown.resized(Size::default()).corner()
    }

    /// The characters that the picture takes.
    pub fn size(self) -> Size {
        self.scale.characters_for(self.shown.size())
    }

    /// The cell at a character of the screen, which may lie beyond the picture.
    pub fn cell_at(self, character: Position) -> Position {
        self.shown.corner() + self.scale.cell_at(character - self.corner)
    }

    /// The cell that a click on a character hits, if any.
    pub fn cell_hit(self, character: Position) -> Option<Position> {
        Some(self.cell_at(character)).filter(|&cell| self.shown.contains(cell))
    }
}

/// The cell of `area` that is nearest to `cell`.
pub fn nearest_in(area: Area, cell: Position) -> Position {
    kept_inside(Size::new(1, 1).at(cell), area).corner()
}

/// The part of an area that lies on a board. The two must overlap.
pub fn clipped(area: Area, board: Area) -> Area {
    let last = area.corner() + Position::at(area.height, area.width) - Position::new(1, 1);
    Area::around([area.corner(), last].map(|cell| nearest_in(board, cell))).unwrap_or(board)
}

/// Moves `area` just far enough to lie inside `whole`.
pub fn kept_inside(area: Area, whole: Area) -> Area {
    let past_bottom = (area.rows().end - whole.rows().end).max(0);
    let past_right = (area.columns().end - whole.columns().end).max(0);
    let top = (area.top - past_bottom).max(whole.top);
    let left = (area.left - past_right).max(whole.left);
    Area { top, left, ..area }
}
