//! The camera chooses which cells are in view. It does so automatically, until a key or the mouse
//! moves it.

use life::{Area, Position, Size};

use super::scale::converted;
use super::{Look, Purpose, Scale, Viewport, nearest_in};
use crate::seeds::{BOARD, Focus};

/// The automatic view keeps this many cells in sight beyond the action, where there is room.
const MARGIN: usize = 2;

/// Zooming in stops while the view still holds a cell and all its neighbours.
const FEWEST_CELLS: Size = Size::new(3, 3);

/// One step of zooming changes the number of cells in view by at least this factor.
const ZOOM_STEP: f64 = 1.4;

/// What a key or the mouse asks of the view. The positions are characters of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The wheel says where the mouse is, and the cell there stays in its place.
    ZoomIn(Option<Position>),
    ZoomOut(Option<Position>),
    /// Moves the view by a quarter of its size, in this direction.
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
    /// The cells to show as large as possible, in the explain view or in a scene of a lesson.
    pub close_up: Option<Area>,
}

impl Framing {
    /// Whether the view can be zoomed and moved. Only a small board in letters has a fixed view.
    pub fn can_move(&self) -> bool {
        self.close_up.is_some() || self.look.is_solid() || !self.is_small_board()
    }

    /// Whether this is a board with edges, no larger than the assignment's.
    pub fn is_small_board(&self) -> bool {
        self.board().is_some_and(|board| BOARD.holds(board.size()))
    }

    fn board(&self) -> Option<Area> {
        self.frame.filter(|_| self.has_edges)
    }

    /// The whole frame, if it fits. Dots are hard to see, so only a small board may use them. A
    /// large board shows just its action instead.
    fn whole_frame(&self, room: Size) -> Option<Viewport> {
        let mut scales = Scale::automatic(self.look, self.purpose);
        scales.retain(|scale| !matches!(scale, Scale::Dots { .. }) || self.is_small_board());
        if self.purpose == Purpose::Watching && !self.look.is_solid() {
            // Letters with no spaces are not square, but they are the board's own characters.
            scales.insert(1, Scale::Letters(1));
        }
        Viewport::whole(self.frame?, &scales, room)
    }

    /// The largest cells that show the action. The view moves only when the action reaches its
    /// edge.
    fn action(&self, room: Size) -> Viewport {
        let action = match self.purpose {
            Purpose::Explaining => self.focus.action,
            _ => self.focus.worth_showing(),
        };
        let scales = Scale::automatic(self.look, self.purpose);
        // One glider should not fill the screen.
        let wanted = Area::from(action.size()).union(BOARD.into());
        let scale = match Viewport::whole(wanted, &scales, room) {
            Some(viewport) => viewport.scale,
            None => scales.last().copied().unwrap_or(Scale::usual(self.look)),
        };
        let viewport = Viewport::around(self.focus.home, scale, room);
        viewport.covering(action).covering(action.with_margin(MARGIN))
    }

    /// The largest tiles that hold the close-up, if any do.
    fn close_up(&self, room: Size) -> Option<Viewport> {
        let scales = Scale::automatic(self.look, self.purpose);
        let just_that = Viewport::whole(self.close_up?, &scales, room)?;
        Some(Viewport::around(just_that.centre(), just_that.scale, room).covering(just_that.shown))
    }

    /// Fits an earlier view to the present room, or returns `None` if the action has outgrown it. A
    /// view of the whole frame is not kept, since each screen picks its own best scale for that.
    fn as_before(&self, earlier: Viewport, room: Size) -> Option<Viewport> {
        let action = self.close_up.unwrap_or(self.focus.action);
        let now = Viewport::around(earlier.centre(), earlier.scale, room).covering(action);
        let fits = earlier.shown.covers(action) && now.shown.covers(action);
        (fits && self.frame != Some(earlier.shown)).then_some(now)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// The centre and the scale that were chosen by hand. With `None`, the view is automatic.
    chosen: Option<(Position, Scale)>,
    /// An earlier view, which the automatic view keeps for as long as the action fits in it.
    pub kept: Option<Viewport>,
    /// The cell on which the present drag began.
    grabbed: Option<Position>,
    /// The editor and the explain view have a cursor.
    pub cursor: Option<Position>,
}

impl Camera {
    pub fn aimed_at(centre: Position, scale: Scale) -> Camera {
        Camera { chosen: Some((centre, scale)), ..Camera::default() }
    }

    pub fn keeping(self, view: Viewport) -> Camera {
        Camera { kept: Some(view), ..self }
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
        // A camera may come from a screen whose view can move, to one whose view cannot.
        let camera = if framing.can_move() { *self } else { Camera::default() };
        let kept = camera.kept.and_then(|earlier| framing.as_before(earlier, room));
        let with_cursor = |view: Viewport| {
            self.cursor.map_or(view, |cursor| view.covering(Size::new(1, 1).at(cursor)))
        };
        let viewport = match (camera.chosen, framing.close_up(room)) {
            (Some((centre, scale)), _) => with_cursor(Viewport::around(centre, scale, room)),
            // A close-up follows the live cells, even if that leaves the cursor out of view.
            (None, Some(close_up)) => kept.unwrap_or(close_up),
            (None, None) => with_cursor(
                kept.or_else(|| framing.whole_frame(room)).unwrap_or_else(|| framing.action(room)),
            ),
        };
        framing.board().map_or(viewport, |board| viewport.within(board))
    }

    /// The cursor, or the nearest cell in view if the cursor is out of view.
    pub fn cursor_in(&self, view: Viewport) -> Option<Position> {
        self.cursor.map(|cursor| nearest_in(view.shown, cursor))
    }

    /// Puts the cursor on a cell. `now` is the present view. It moves only as far as it has to, so
    /// that the cells do not slide away from under the mouse.
    pub fn move_cursor(&mut self, cell: Position, now: Viewport, framing: &Framing) {
        self.cursor = Some(framing.board().map_or(cell, |board| nearest_in(board, cell)));
        let stays = self.cursor.is_some_and(|cursor| now.shown.contains(cursor))
            && self.viewport(framing, now.room).shown == now.shown;
        if framing.can_move() && !stays {
            // This fixes the view where it is, and then lets the cursor pull it along.
            self.chosen = Some((now.centre(), now.scale));
            self.chosen = Some((self.viewport(framing, now.room).centre(), now.scale));
        }
    }

    /// Moves or zooms from the present view, `now`. Zooming uses the live cells to stay on them.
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
            Move::Pan(direction) => {
                let quarter = Size::new(now.shown.width.div_ceil(4), now.shown.height.div_ceil(4));
                self.chosen = Some((
                    now.centre() + converted(direction, Size::new(1, 1), quarter),
                    now.scale,
                ));
            }
            Move::Grab(mouse) => self.grabbed = Some(now.cell_at(mouse)),
            Move::DragTo(mouse) => {
                if let Some(grabbed) = self.grabbed.filter(|&cell| cell != now.cell_at(mouse)) {
                    self.chosen = Some((now.centre() + grabbed - now.cell_at(mouse), now.scale));
                }
            }
            Move::Automatic => {
                self.chosen = None;
                self.kept = None;
            }
        }
        // The cursor moves with the view. If it stayed behind, it would pull the view back.
        let moved = Camera { cursor: None, ..*self }.viewport(framing, now.room);
        self.cursor = self.cursor_in(moved);
    }

    /// Changes the scale, and leaves one cell at its place on the screen.
    fn zoom(&mut self, now: Viewport, scale: Scale, fixed: Position) {
        let before = now.scale.cells_in(now.room);
        let after = scale.cells_in(now.room);
        let centre = fixed + converted(now.centre() - fixed, before, after);
        // With few cells in view, rounding could push that cell out.
        let view = Viewport::around(centre, scale, now.room).covering(Size::new(1, 1).at(fixed));
        self.chosen = Some((view.centre(), scale));
    }
}

/// The live cell in view that is nearest to the middle, so that zooming in never loses them all.
fn most_central(live_cells: impl Iterator<Item = Position>, view: Viewport) -> Position {
    let distance = |&cell: &Position| {
        let offset = cell - view.centre();
        (offset.row.abs() + offset.column.abs(), cell)
    };
    let in_view = live_cells.filter(|&cell| view.shown.contains(cell));
    in_view.min_by_key(distance).unwrap_or(view.centre())
}

/// Whether zooming out has gone far enough. On a board, that is when all of it is in view. On the
/// open plane, it is when the cells are dots, and the live ones all lie in the middle half of the
/// view.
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
