//! Choosing the viewport: automatically, until a key or the mouse takes over.

use life::{Area, Position, Size};

use super::scale::converted;
use super::{Look, Purpose, Scale, Viewport, nearest_in};
use crate::seeds::{BOARD, Focus};

/// The automatic view keeps this many cells in sight beyond the action, where there is room.
const MARGIN: usize = 2;

/// Zooming in stops before the view holds fewer cells than these.
const FEWEST_CELLS: Size = Size::new(4, 4);

/// One step of zooming changes the number of cells in view by at least this factor.
const ZOOM_STEP: f64 = 1.4;

/// What a key or the mouse asks of the view. The positions are characters of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The wheel says where the mouse is, and the cell there stays in its place.
    ZoomIn(Option<Position>),
    ZoomOut(Option<Position>),
    /// A step of one row or column, which moves the view by a quarter of its size.
    Pan(Position),
    Grab(Position),
    DragTo(Position),
    Automatic,
}

/// What the camera is looking at, and why.
#[derive(Clone, Copy)]
pub struct Framing {
    pub focus: Focus,
    /// The seed's board, which is shown whole if it fits. A pattern on the open plane has none.
    pub frame: Option<Area>,
    /// Whether the frame has edges, so that there is nothing to see beyond it.
    pub has_edges: bool,
    pub look: Look,
    pub purpose: Purpose,
}

impl Framing {
    /// Whether the view can be zoomed and moved. It cannot on a board of up to 20×20, which is
    /// always shown whole.
    pub fn can_move(&self) -> bool {
        !self.board().is_some_and(|board| BOARD.holds(board.size()))
    }

    fn board(&self) -> Option<Area> {
        self.frame.filter(|_| self.has_edges)
    }

    /// The whole frame, if it fits. Dots are hard to see, so they are used only where the view cannot move.
    fn whole_frame(&self, room: Size) -> Option<Viewport> {
        let mut scales = Scale::automatic(self.look, self.purpose);
        scales.retain(|scale| !matches!(scale, Scale::Dots { .. }) || !self.can_move());
        if self.purpose == Purpose::Watching && !self.look.is_solid() {
            // Letters with no spaces are not square, but they are the board's own characters.
            scales.insert(1, Scale::Letters(1));
        }
        Viewport::whole(self.frame?, &scales, room)
    }

    /// The largest cells that show the action. The view moves only when the action pushes it.
    fn action(&self, room: Size) -> Viewport {
        let Focus { action, home } = self.focus;
        let scales = Scale::automatic(self.look, self.purpose);
        // One glider should not fill the screen.
        let wanted = Area::from(action.size()).union(BOARD.into());
        let scale = match Viewport::whole(wanted, &scales, room) {
            Some(viewport) => viewport.scale,
            None => scales.last().copied().unwrap_or(Scale::usual(self.look)),
        };
        Viewport::around(home, scale, room).covering(action).covering(action.with_margin(MARGIN))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// The centre and the scale that were chosen by hand. With `None`, the view is automatic.
    chosen: Option<(Position, Scale)>,
    /// The cell that the mouse took hold of.
    grabbed: Option<Position>,
    /// The editor and the explain view have a cursor, which always stays in view.
    pub cursor: Option<Position>,
}

impl Camera {
    pub fn aimed_at(centre: Position, scale: Scale) -> Camera {
        Camera { chosen: Some((centre, scale)), ..Camera::default() }
    }

    pub fn with_cursor(self, cell: Position) -> Camera {
        Camera { cursor: Some(cell), ..self }
    }

    pub fn is_automatic(&self) -> bool {
        self.chosen.is_none()
    }

    /// The cell that it was aimed at by hand, if any.
    pub fn centre(&self) -> Option<Position> {
        self.chosen.map(|(centre, _)| centre)
    }

    pub fn viewport(&self, framing: &Framing, room: Size) -> Viewport {
        let mut viewport = match self.chosen {
            Some((centre, scale)) => Viewport::around(centre, scale, room),
            None => framing.whole_frame(room).unwrap_or_else(|| framing.action(room)),
        };
        if let Some(cursor) = self.cursor {
            viewport = viewport.covering(Size::new(1, 1).at(cursor));
        }
        framing.board().map_or(viewport, |board| viewport.within(board))
    }

    /// Puts the cursor on a cell. The view, which is `now`, moves only as far as it has to, so
    /// that the cells do not slide away from under the mouse.
    pub fn move_cursor(&mut self, cell: Position, now: Viewport, framing: &Framing) {
        self.cursor = Some(framing.board().map_or(cell, |board| nearest_in(board, cell)));
        if framing.can_move() && self.viewport(framing, now.room).shown != now.shown {
            self.chosen = Some((now.centre(), now.scale));
            self.chosen = Some((self.viewport(framing, now.room).centre(), now.scale));
        }
    }

    /// Changes the view, which is `now`. Zooming needs to know where the live cells are.
    pub fn steer(
        &mut self,
        movement: Move,
        now: Viewport,
        framing: &Framing,
        live_cells: impl Iterator<Item = Position>,
    ) {
        if let Move::Grab(mouse) = movement
            && let Some(cell) = now.cell_hit(mouse).filter(|_| self.cursor.is_some())
        {
            self.move_cursor(cell, now, framing);
        }
        if !framing.can_move() {
            return;
        }
        let mut scales = Scale::all(framing.look, framing.purpose).into_iter();
        match movement {
            Move::ZoomIn(mouse) => {
                let larger =
                    scales.rfind(|scale| scale.density() * ZOOM_STEP <= now.scale.density());
                if let Some(scale) =
                    larger.filter(|scale| scale.cells_in(now.room).holds(FEWEST_CELLS))
                {
                    let pointed = mouse.and_then(|mouse| now.cell_hit(mouse)).or(self.cursor);
                    self.zoom(now, scale, pointed.unwrap_or_else(|| most_central(live_cells, now)));
                }
            }
            Move::ZoomOut(mouse) => {
                let smaller =
                    scales.find(|scale| scale.density() >= now.scale.density() * ZOOM_STEP);
                if let Some(scale) = smaller.filter(|_| !shows_all(now, framing, live_cells)) {
                    let pointed = mouse.and_then(|mouse| now.cell_hit(mouse));
                    self.zoom(now, scale, pointed.unwrap_or(now.centre()));
                }
            }
            Move::Pan(way) => {
                let quarter = Size::new(now.shown.width.div_ceil(4), now.shown.height.div_ceil(4));
                self.chosen =
                    Some((now.centre() + converted(way, Size::new(1, 1), quarter), now.scale));
            }
            Move::Grab(mouse) => self.grabbed = Some(now.cell_at(mouse)),
            Move::DragTo(mouse) => {
                if let Some(grabbed) = self.grabbed.filter(|&cell| cell != now.cell_at(mouse)) {
                    self.chosen = Some((now.centre() + grabbed - now.cell_at(mouse), now.scale));
                }
            }
            Move::Automatic => self.chosen = None,
        }
        // The cursor moves with the view. If it stayed behind, it would pull the view back.
        let moved = Camera { cursor: None, ..*self }.viewport(framing, now.room);
        self.cursor = self.cursor.map(|cursor| nearest_in(moved.shown, cursor));
    }

    /// Changes the scale, and leaves one cell at its place on the screen.
    fn zoom(&mut self, now: Viewport, scale: Scale, fixed: Position) {
        let (before, after) = (now.scale.cells_in(now.room), scale.cells_in(now.room));
        self.chosen = Some((fixed + converted(now.centre() - fixed, before, after), scale));
    }
}

/// The live cell in view that is nearest to the middle, so that zooming in never loses them all.
fn most_central(live_cells: impl Iterator<Item = Position>, view: Viewport) -> Position {
    let distance = |&cell: &Position| {
        let way = cell - view.centre();
        (way.row.abs() + way.column.abs(), cell)
    };
    let in_view = live_cells.filter(|&cell| view.shown.contains(cell));
    in_view.min_by_key(distance).unwrap_or(view.centre())
}

/// Whether zooming out has gone far enough: to all of a board, or on the open plane to dots, with
/// every live cell in the middle half of the view.
fn shows_all(
    view: Viewport,
    framing: &Framing,
    mut live_cells: impl Iterator<Item = Position>,
) -> bool {
    if let Some(board) = framing.board() {
        return view.shown.covers(board);
    }
    let middle = view.shown.resized(Size::new(view.shown.width / 2, view.shown.height / 2));
    matches!(view.scale, Scale::Dots { cells: 2.., .. })
        && live_cells.all(|cell| middle.contains(cell))
}
