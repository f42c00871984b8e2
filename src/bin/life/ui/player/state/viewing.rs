//! Moving the view of a run, and the explain view's cursor.

use life::{Edges, Position, Size};

use super::{Explaining, Player};
use crate::ui::view::picture::{Camera, Framing, Move, Purpose, Scale, Viewport};
use crate::ui::view::{explain, run};

impl Player {
    pub fn camera(&self) -> Camera {
        self.explaining.map_or(self.camera, |explaining| explaining.camera)
    }

    /// The mouse moves the view, and puts the explain view's cursor on a cell.
    pub fn uses_mouse(&self) -> bool {
        self.aside.is_none() && self.framing(Size::default()).can_move()
    }

    pub(super) fn framing(&self, window: Size) -> Framing {
        let seed = &self.show.seed;
        Framing {
            stage: self.timeline.now().stage,
            frame: (!self.show.boundless).then_some(seed.frame()),
            has_edges: seed.edges() != Edges::Open,
            look: self.show.look.for_picture(window),
            purpose: if self.explaining.is_some() {
                Purpose::Explaining
            } else {
                Purpose::Watching
            },
            cursor: self.explaining.map(|explaining| explaining.cursor),
        }
    }

    pub(super) fn viewport(&self, window: Size) -> Viewport {
        match self.explaining {
            Some(Explaining { camera, .. }) => {
                explain::mount(&camera, &self.framing(window), window).viewport
            }
            None => run::mount(&self.scene(window), window).viewport,
        }
    }

    pub(super) fn move_view(&mut self, movement: Move, window: Size) {
        let (now, framing, mut camera) =
            (self.viewport(window), self.framing(window), self.camera());
        camera.steer(movement, now, &framing, self.universe().live_cells());
        let Some(Explaining { mut cursor, .. }) = self.explaining else {
            self.camera = camera;
            return;
        };
        if let Move::Grab(mouse) = movement {
            cursor = now.cell_hit(mouse).unwrap_or(cursor);
            camera.follow_cursor(now, &Framing { cursor: Some(cursor), ..framing });
        } else if framing.can_move() {
            // The view takes the cursor along, or the cursor would hold it back.
            cursor =
                camera.viewport(&Framing { cursor: None, ..framing }, now.room).nearest(cursor);
        }
        self.explaining = Some(Explaining { cursor, camera });
    }

    pub(super) fn move_cursor(&mut self, way: Position, window: Size) {
        let (before, framing) = (self.viewport(window), self.framing(window));
        if let Some(Explaining { cursor, camera }) = &mut self.explaining {
            *cursor = framing.on_board(*cursor + way);
            camera.follow_cursor(before, &Framing { cursor: Some(*cursor), ..framing });
        }
    }

    /// It opens on the part that the run was showing, with the cursor on a live cell.
    pub(super) fn open_or_close_explain(&mut self, window: Size) {
        if self.explaining.take().is_some() {
            return;
        }
        let watched = self.viewport(window);
        let mut camera = Camera::default();
        let explained = Framing { purpose: Purpose::Explaining, ..self.framing(window) };
        if !self.camera.is_automatic() {
            let scales = Scale::automatic(explained.look, Purpose::Explaining);
            let scale = scales.into_iter().find(|scale| scale.density() >= watched.scale.density());
            camera = Camera::aimed_at(watched.centre(), scale.unwrap_or(Scale::Letters(3)));
        }
        let view = explain::mount(&camera, &explained, window).viewport;
        let first_in = |view: Viewport| {
            self.universe().live_cells().filter(|&cell| view.shown.contains(cell)).min()
        };
        let cursor = first_in(view).or_else(|| first_in(watched)).unwrap_or(view.centre());
        self.explaining = Some(Explaining { cursor, camera });
    }
}
