//! The state of the explain view: where it opens, where its cursor is, and which board it explains.

use life::{Position, Size};

use super::Player;
use crate::ui::view::picture::{Camera, Purpose, Scale, Viewport};
use crate::ui::view::snapshot::Side;

impl Player {
    pub fn is_explaining(&self) -> bool {
        self.explaining.is_some()
    }

    pub fn is_explaining_comparison(&self) -> bool {
        self.is_explaining() && self.is_comparing()
    }

    /// The explain view opens on a close-up of the live cells, with the cursor on one of them.
    /// If they do not all fit, it opens on the part that the user was looking at.
    pub(super) fn open_explain(&mut self, window: Size) {
        self.pause();
        if let Some(comparison) = &mut self.comparison {
            comparison.is_explained = false;
        }
        let watched = self.viewport(window);
        self.explaining = Some(Camera::default());

        // In a comparison, the cursor starts where the boards are about to differ.
        let comparison = self.comparison.as_ref();
        let difference = comparison.and_then(|second| second.next_difference(self.universe()));
        if let Some(cell) = difference {
            self.explaining = Some(Camera::default().with_cursor(cell));
            return;
        }

        let framing = self.framing(window);
        let fits = framing.close_up.is_some_and(|cells| self.viewport(window).shown.covers(cells));
        if !fits && !self.camera.is_automatic() {
            let scales = Scale::automatic(framing.look, Purpose::Explaining);
            let scale = scales.into_iter().find(|scale| scale.density() >= watched.scale.density());
            let scale = scale.unwrap_or(Scale::Letters(3));
            self.explaining = Some(Camera::aimed_at(watched.centre(), scale));
        }
        let view = self.viewport(window);
        let first_live_cell_in = |view: Viewport| {
            self.universe().live_cells().filter(|&cell| view.shown.contains(cell)).min()
        };
        let cursor = first_live_cell_in(view).or_else(|| first_live_cell_in(watched));
        self.explaining = Some(self.camera().with_cursor(cursor.unwrap_or(view.centre())));
    }

    /// Makes the explain camera remember its view, before a key acts. A step then moves the view
    /// only if the live cells no longer fit in it.
    pub(super) fn remember_explain_view(&mut self, window: Size) {
        if let Some(camera) = self.explaining {
            let view = self.viewport(window);
            let cursor = camera.cursor_in(view).unwrap_or_default();
            self.explaining = Some(camera.keeping(view).with_cursor(cursor));
        }
    }

    pub(super) fn move_cursor(&mut self, direction: Position, window: Size) {
        let view = self.viewport(window);
        let framing = self.framing(window);
        if let Some(camera) = &mut self.explaining {
            camera.move_cursor(camera.cursor.unwrap_or_default() + direction, view, &framing);
        }
    }

    pub(super) fn explain_other_board(&mut self) {
        if let Some(comparison) = &mut self.comparison {
            comparison.is_explained = !comparison.is_explained;
        }
    }

    pub(super) fn explained_board(&self) -> Side<'_> {
        let is_right = self.comparison.as_ref().is_some_and(|comparison| comparison.is_explained);
        self.sides()[usize::from(is_right)]
    }
}
