//! Where a picture lies on the screen. The heading above it and the lines below it start at its
//! left edge, and a panel or a second picture stands to its right.

use life::{Position, Size};

use super::picture::{Camera, Framing, Scale, Viewport, ruler_width};
use super::widest;
use crate::text::{Line, Tone, excerpt, indented, paragraph, side_by_side};

/// The columns between a picture and what stands beside it.
const GAP: usize = 2;

/// A small picture is still given this many lines, so that it does not move as its panel grows.
const PANEL_HEIGHT: usize = 18;

/// In a comparison, each picture is given at least this many columns, for its caption.
const CAPTION_WIDTH: usize = 39;

/// The most columns between the two pictures of a comparison.
const WIDEST_GAP: usize = 5;

/// The columns and lines that are kept free around the picture.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub has_rulers: bool,
    /// The width of the panel, or 0 if there is none.
    pub panel: usize,
    /// The room that the text under the picture usually needs.
    pub below: Size,
}

#[derive(Clone, Copy)]
pub struct ScreenLayout {
    pub viewport: Viewport,
    /// The column at which the heading, the picture with its rulers, and the text below start.
    left: usize,
    /// The column at which the panel or the second picture starts, if there is one.
    pub beside: Option<usize>,
    /// The number of blank columns just before `beside`.
    pub gap: usize,
    heading_line: usize,
    /// The number of lines between the heading and the text below.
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
        let border = usize::from(around.has_rulers);
        let right = if around.panel == 0 { border } else { GAP + around.panel };
        let height = window.height.saturating_sub(1 + border + around.below.height);
        let view_beside = |ruler| {
            camera.viewport(framing, Size::new(window.width.saturating_sub(ruler + right), height))
        };
        let mut viewport = view_beside(0);
        let mut ruler = 0;
        if around.has_rulers {
            // The width of the row numbers depends on the rows in view, so this takes two tries.
            viewport = view_beside(ruler_width(viewport));
            ruler = ruler_width(viewport);
        }

        let picture = viewport.size();
        let centred = (window.width.saturating_sub(picture.width) / 2).saturating_sub(ruler);
        let total_width = (ruler + picture.width + right).max(around.below.width);
        let left = centred.min(window.width.saturating_sub(total_width));
        let panel_height = if around.panel == 0 { 0 } else { PANEL_HEIGHT.min(height) };
        let body_height = picture.height.max(panel_height);
        let heading_line = height.saturating_sub(body_height) / 2;
        viewport.corner = Position::at(heading_line + 1 + border, left + ruler);
        ScreenLayout {
            viewport,
            left,
            beside: (around.panel > 0).then_some(left + ruler + picture.width + GAP),
            gap: GAP,
            heading_line,
            body_height: body_height + border,
            window,
        }
    }

    /// Two pictures with one view, each under a line of caption. The viewport is the left one's.
    pub fn of_two(camera: &Camera, framing: &Framing, below: usize, window: Size) -> ScreenLayout {
        let height = window.height.saturating_sub(2 + below);
        let view_with_gap =
            |gap| camera.viewport(framing, Size::new(window.width.saturating_sub(gap) / 2, height));
        let apart = view_with_gap(GAP);
        let touching = view_with_gap(0);
        // Two 20×20 boards of the usual tiles need all of 80 columns. With a gap between them,
        // their tiles would be half as wide and half as high.
        let must_touch = touching.scale == Scale::Tiles(2) && apart.scale != touching.scale;
        let mut viewport = if must_touch { touching } else { apart };

        let picture = viewport.size();
        let each = picture.width.max(CAPTION_WIDTH).min(viewport.room.width);
        let gap = (window.width - 2 * each).min(WIDEST_GAP);
        let left = (window.width - 2 * each - gap) / 2;
        let heading_line = height.saturating_sub(picture.height) / 2;
        viewport.corner = Position::at(heading_line + 2, left);
        ScreenLayout {
            viewport,
            left,
            beside: Some(left + each + gap),
            gap,
            heading_line,
            body_height: 1 + picture.height,
            window,
        }
    }

    /// The columns that each picture of a comparison has.
    pub fn width_of_each(&self) -> usize {
        self.beside.map_or(0, |column| column - self.gap - self.left)
    }

    pub fn room_for_heading(&self) -> usize {
        self.window.width.saturating_sub(self.note_on_scale().len())
    }

    /// If one dot stands for several cells, the heading ends with this note.
    fn note_on_scale(&self) -> String {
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

    /// The room for text under the picture, measured from the picture's left edge.
    pub fn room_below(&self) -> Size {
        let used = self.heading_line + 1 + self.body_height;
        Size::new(self.window.width - self.left, self.window.height.saturating_sub(used))
    }

    /// Wraps the first of the wordings that fits in `height` lines. If none fits, the last one is
    /// cut short.
    pub fn text(&self, wordings: &[impl AsRef<str>], height: usize, tone: Tone) -> Vec<Line> {
        for wording in wordings {
            for width in [self.room_below().width, self.window.width] {
                let lines = paragraph(wording.as_ref(), width, tone);
                if lines.len() <= height {
                    return self.at_left_edge(lines);
                }
            }
        }
        let last = wordings.last().map_or("", AsRef::as_ref);
        self.at_left_edge(excerpt(last, Size::new(self.window.width, height), tone))
    }

    /// The line that names the keys, in the first wording that fits under the picture.
    pub fn keys(&self, wordings: &[impl AsRef<str>]) -> Line {
        let fitting = wordings.iter().find(|text| text.as_ref().len() <= self.room_below().width);
        let text = fitting.or(wordings.last()).map_or("", AsRef::as_ref);
        Line::from_iter(self.at_left_edge(vec![Line::new(text, Tone::Faint)]))
    }

    /// Indents lines to the picture's left edge, or by less if they would not fit from there.
    pub fn at_left_edge(&self, lines: Vec<Line>) -> Vec<Line> {
        let spare = self.window.width.saturating_sub(widest(&lines));
        indented(lines, self.left.min(spare))
    }

    /// Puts the screen together. `picture` includes its rulers or its caption, and `below` is
    /// already indented.
    pub fn lines(
        &self,
        heading: Line,
        picture: Vec<Line>,
        beside: Vec<Line>,
        below: Vec<Line>,
    ) -> Vec<Line> {
        let mut lines = vec![Line::default(); self.heading_line];
        lines.extend(self.at_left_edge(vec![heading.and(&self.note_on_scale(), Tone::Faint)]));
        let picture = indented(picture, self.left);
        lines.extend(side_by_side(picture, self.beside.unwrap_or_default(), beside));
        lines.resize(self.heading_line + 1 + self.body_height, Line::default());
        lines.extend(below);
        lines
    }
}
