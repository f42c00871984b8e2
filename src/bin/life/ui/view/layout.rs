//! Where a picture lies on the screen, with a heading over it, a panel beside it and lines under it.

use life::{Position, Size};

use super::margin;
use super::picture::{Camera, Framing, Scale, Viewport, ruler_width};
use crate::text::{Line, Tone, indented, side_by_side};

/// The columns between a picture and its panel.
pub const PANEL_GAP: usize = 2;

/// A small picture is given this many lines, so that it stays in its place as its panel grows.
const PANEL_HEIGHT: usize = 18;

/// The columns and lines that are kept free around the picture.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub has_rulers: bool,
    /// The width of the panel, or 0 if there is none.
    pub panel: usize,
    pub below: usize,
}

/// Where a picture lies in a window.
#[derive(Clone, Copy)]
pub struct ScreenLayout {
    pub viewport: Viewport,
    pub surroundings: Surroundings,
    window: Size,
}

impl ScreenLayout {
    /// Puts the picture in the middle of the window, or as near to it as its surroundings allow.
    pub fn new(
        camera: &Camera,
        framing: &Framing,
        surroundings: Surroundings,
        window: Size,
    ) -> ScreenLayout {
        let mut layout = ScreenLayout::with_ruler(camera, framing, surroundings, window, 0);
        // How wide the row numbers are is known only once the rows are.
        if surroundings.has_rulers {
            layout = ScreenLayout::with_ruler(
                camera,
                framing,
                surroundings,
                window,
                ruler_width(layout.viewport),
            );
        }
        layout
    }

    fn with_ruler(
        camera: &Camera,
        framing: &Framing,
        surroundings: Surroundings,
        window: Size,
        left: usize,
    ) -> ScreenLayout {
        let rim = usize::from(surroundings.has_rulers);
        let right = if surroundings.panel == 0 { rim } else { PANEL_GAP + surroundings.panel };
        let room = Size::new(
            window.width.saturating_sub(left + right),
            window.height.saturating_sub(1 + rim + surroundings.below),
        );
        let mut layout =
            ScreenLayout { viewport: camera.viewport(framing, room), surroundings, window };
        let width = layout.viewport.size().width;
        let centred = window.width.saturating_sub(width) / 2;
        layout.viewport.corner = Position::at(
            1 + rim + room.height.saturating_sub(layout.body_height()) / 2,
            centred.min(left + room.width.saturating_sub(width)).max(left),
        );
        layout
    }

    /// The room that the panel has.
    pub fn panel_room(&self) -> Size {
        let width = self.window.width.saturating_sub(self.panel_column());
        Size::new(width, self.body_height() + usize::from(self.surroundings.has_rulers))
    }

    /// The room for text under the picture.
    pub fn room_below(&self) -> Size {
        let used = self.corner().0 + self.body_height();
        Size::new(self.window.width - margin(self.window), self.window.height.saturating_sub(used))
    }

    /// Puts the screen together. The picture comes with its rulers, if it has any.
    pub fn lines(
        &self,
        heading: Line,
        picture: Vec<Line>,
        panel: Vec<Line>,
        below: Vec<Line>,
    ) -> Vec<Line> {
        let (top, left) = self.corner();
        let (rulers_above, rulers_left) =
            if self.surroundings.has_rulers { (1, ruler_width(self.viewport)) } else { (0, 0) };
        let left = left.saturating_sub(rulers_left);

        let mut lines = vec![Line::default(); top - 1 - rulers_above];
        let heading = heading.and(&self.caveat(), Tone::Faint);
        let heading_left = left.min(self.window.width.saturating_sub(heading.width()));
        lines.extend(indented(vec![heading], heading_left));
        lines.extend(side_by_side(indented(picture, left), self.panel_column(), panel));
        lines.resize(top + self.body_height(), Line::default());
        lines.extend(indented(below, margin(self.window)));
        lines
    }

    fn caveat(&self) -> String {
        match self.viewport.scale {
            Scale::Dots { cells: side @ 2.., .. } => format!("  A dot is {side}x{side} cells"),
            _ => String::new(),
        }
    }

    fn corner(&self) -> (usize, usize) {
        self.viewport.corner.indices().unwrap_or_default()
    }

    fn panel_column(&self) -> usize {
        self.corner().1 + self.viewport.size().width + PANEL_GAP
    }

    fn body_height(&self) -> usize {
        let panel = if self.surroundings.panel == 0 { 0 } else { PANEL_HEIGHT };
        self.viewport.size().height.max(panel.min(self.viewport.room.height))
    }
}
