//! Where a picture lies on the screen. The heading over it and the lines under it start at its
//! left edge, and a panel or a second picture stands beside it.

use life::{Position, Size};

use super::picture::{Camera, Framing, Scale, Viewport, ruler_width};
use crate::text::{Line, Tone, excerpt, indented, paragraph, side_by_side};

/// The columns between a picture and what stands beside it.
const GAP: usize = 2;

/// A small picture is given this many lines, so that it stays in its place as its panel grows.
const PANEL_HEIGHT: usize = 18;

/// Each of two pictures is given at least the width of the assignment's board, for its caption.
const CAPTION_WIDTH: usize = 39;
const WIDEST_GAP: usize = 5;

/// The columns and lines that are kept free around the picture.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub has_rulers: bool,
    /// The width of the panel, or 0 if there is none.
    pub panel: usize,
    /// The width that the usual text under the picture needs, and its number of lines.
    pub below: Size,
}

#[derive(Clone, Copy)]
pub struct ScreenLayout {
    pub viewport: Viewport,
    /// The column at which the heading, the picture with its rulers, and the text below start.
    left: usize,
    /// The column at which the panel or the second picture starts, if there is one.
    pub beside: Option<usize>,
    /// The blank columns before that.
    pub gap: usize,
    heading_line: usize,
    /// The lines between the heading and the text below.
    body_height: usize,
    window: Size,
}

impl ScreenLayout {
    /// Puts the picture in the middle of the window, or as near to it as its surroundings allow.
    pub fn new(
        camera: &Camera,
        framing: &Framing,
        around: Surroundings,
        window: Size,
    ) -> ScreenLayout {
        let rim = usize::from(around.has_rulers);
        let right = if around.panel == 0 { rim } else { GAP + around.panel };
        let height = window.height.saturating_sub(1 + rim + around.below.height);
        let view = |ruler| {
            camera.viewport(framing, Size::new(window.width.saturating_sub(ruler + right), height))
        };
        // How wide the row numbers are is known only once the rows are.
        let mut viewport = view(if around.has_rulers { ruler_width(view(0)) } else { 0 });
        let ruler = if around.has_rulers { ruler_width(viewport) } else { 0 };

        let picture = viewport.size();
        let centred = (window.width.saturating_sub(picture.width) / 2).saturating_sub(ruler);
        let widest = (ruler + picture.width + right).max(around.below.width);
        let left = centred.min(window.width.saturating_sub(widest));
        let panel_height = if around.panel == 0 { 0 } else { PANEL_HEIGHT.min(height) };
        let body_height = picture.height.max(panel_height);
        let heading_line = height.saturating_sub(body_height) / 2;
        viewport.corner = Position::at(heading_line + 1 + rim, left + ruler);
        let beside = (around.panel > 0).then_some(left + ruler + picture.width + GAP);
        ScreenLayout {
            viewport,
            left,
            beside,
            gap: GAP,
            heading_line,
            body_height: body_height + rim,
            window,
        }
    }

    /// Two pictures with one view, each under a line of caption. The viewport is the left one's.
    pub fn of_two(camera: &Camera, framing: &Framing, below: usize, window: Size) -> ScreenLayout {
        let half = window.width.saturating_sub(GAP) / 2;
        let room = Size::new(half, window.height.saturating_sub(2 + below));
        let mut viewport = camera.viewport(framing, room);
        let each = viewport.size().width.max(CAPTION_WIDTH).min(half);
        let gap = (window.width - 2 * each).min(WIDEST_GAP);
        let left = (window.width - 2 * each - gap) / 2;
        let heading_line = room.height.saturating_sub(viewport.size().height) / 2;
        viewport.corner = Position::at(heading_line + 2, left);
        let (beside, body_height) = (Some(left + each + gap), 1 + viewport.size().height);
        ScreenLayout { viewport, left, beside, gap, heading_line, body_height, window }
    }

    /// The columns that each of two pictures has, with its caption.
    pub fn width_of_each(&self) -> usize {
        self.beside.map_or(0, |column| column - self.gap - self.left)
    }

    pub fn room_for_heading(&self) -> usize {
        self.window.width.saturating_sub(self.caveat().len())
    }

    /// What the heading ends in, if cells are merged.
    fn caveat(&self) -> String {
        match self.viewport.scale {
            Scale::Dots { cells: side @ 2.., .. } => format!("  A dot is {side}x{side} cells"),
            _ => String::new(),
        }
    }

    /// The room that the panel or the second picture has.
    pub fn room_beside(&self) -> Size {
        let width = self.beside.map_or(0, |column| self.window.width.saturating_sub(column));
        Size::new(width, self.body_height)
    }

    /// The room for text under the picture, from the left edge on.
    pub fn room_below(&self) -> Size {
        let used = self.heading_line + 1 + self.body_height;
        Size::new(self.window.width - self.left, self.window.height.saturating_sub(used))
    }

    /// The first wording that fits in so many lines, or else the start of the last. It begins at
    /// the left edge if it fits from there, and otherwise as little farther left as it can.
    pub fn text(&self, wordings: &[impl AsRef<str>], height: usize, tone: Tone) -> Vec<Line> {
        let widths = [self.room_below().width, self.window.width];
        let mut tries = wordings
            .iter()
            .flat_map(|text| widths.map(|width| paragraph(text.as_ref(), width, tone)));
        let lines = tries.find(|lines| lines.len() <= height).unwrap_or_else(|| {
            let last = wordings.last().map_or("", AsRef::as_ref);
            excerpt(last, Size::new(self.window.width, height), tone)
        });
        self.at_left_edge(lines)
    }

    /// The line that names the keys, in the first wording that fits from the left edge.
    pub fn keys(&self, wordings: &[impl AsRef<str>]) -> Line {
        let fitting = wordings.iter().find(|text| text.as_ref().len() <= self.room_below().width);
        let text = fitting.or(wordings.last()).map_or("", AsRef::as_ref);
        self.at_left_edge(vec![Line::new(text, Tone::Faint)]).into_iter().collect()
    }

    pub fn at_left_edge(&self, lines: Vec<Line>) -> Vec<Line> {
        let widest = lines.iter().map(Line::width).max().unwrap_or_default();
        indented(lines, self.left.min(self.window.width.saturating_sub(widest)))
    }

    /// Puts the screen together. The picture comes with its rulers or its caption, and the lines
    /// below are already at the left edge.
    pub fn lines(
        &self,
        heading: Line,
        picture: Vec<Line>,
        beside: Vec<Line>,
        below: Vec<Line>,
    ) -> Vec<Line> {
        let mut lines = vec![Line::default(); self.heading_line];
        lines.extend(self.at_left_edge(vec![heading.and(&self.caveat(), Tone::Faint)]));
        lines.extend(side_by_side(
            indented(picture, self.left),
            self.beside.unwrap_or_default(),
            beside,
        ));
        lines.resize(self.heading_line + 1 + self.body_height, Line::default());
        lines.extend(below);
        lines
    }
}
