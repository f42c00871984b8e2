//! Screens, as pure functions from state to lines of text.

pub mod board;
pub mod chart;
pub mod editor;
pub mod explain;
mod line;
pub mod menu;
pub mod run;

use std::ops::Range;

pub use line::{Glyph, Line, Tone, paragraph, printable, width_of};

/// A window's size in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// A pipe has room for anything.
    pub const ENDLESS: Size = Size { width: usize::MAX, height: usize::MAX };

    fn holds(self, other: Size) -> bool {
        other.width <= self.width && other.height <= self.height
    }
}

/// The characters that a terminal can be trusted to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Ascii,
    /// Lines, full blocks and half blocks, as in the older Windows console.
    #[cfg_attr(unix, allow(dead_code))]
    Basic,
    /// Braille and eighths of blocks as well.
    Full,
}

/// The cell that the arrows have chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub row: usize,
    pub column: usize,
}

impl Cursor {
    /// What stands left of a column: brackets mark the cursor, so that it needs no colour.
    fn gap_before(self, row: usize, column: usize) -> (&'static str, Tone) {
        match column.checked_sub(self.column).filter(|_| row == self.row) {
            Some(0) => ("[", Tone::Strong),
            Some(1) => ("]", Tone::Strong),
            _ => (" ", Tone::Plain),
        }
    }
}

/// As many of `0..length` as there is room for, with `chosen` near the middle.
pub fn around(chosen: usize, room: usize, length: usize) -> Range<usize> {
    let start = chosen.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}

fn too_small(needed: Size, window: Size) -> Vec<Line> {
    let message = format!(
        "Window too small: need {}x{}, have {}x{}.",
        needed.width, needed.height, window.width, window.height
    );
    paragraph(&message, window.width, Tone::Warning)
}

/// Sets `right` beside `left`, starting at a column.
pub fn side_by_side(mut left: Vec<Line>, column: usize, right: Vec<Line>) -> Vec<Line> {
    left.resize(left.len().max(right.len()), Line::default());
    for (line, more) in left.iter_mut().zip(right).filter(|(_, more)| !more.is_empty()) {
        line.push(&" ".repeat(column.saturating_sub(line.width())), Tone::Plain);
        line.append(more);
    }
    left
}

/// The first wording that fits a width, or else the last.
fn first_that_fits(wordings: &[&str], width: usize, tone: Tone) -> Line {
    let wording = wordings.iter().find(|text| text.chars().count() <= width).or(wordings.last());
    Line::new(wording.unwrap_or(&""), tone)
}

#[cfg(test)]
fn as_text(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("\n{}", line.to_string().trim_end())).collect()
}
