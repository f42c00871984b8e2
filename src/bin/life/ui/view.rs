//! Screens, as pure functions from state to lines of text. A window's `Size` is in characters.

mod chart;
mod comparison;
pub mod editor;
pub mod explain;
pub mod gallery;
mod layout;
pub mod lesson;
pub mod menu;
mod panel;
pub mod picture;
pub mod rules;
pub mod run;
pub mod snapshot;

pub use chart::Chart;
use life::Size;
pub use panel::{named_edges, named_rule};
pub use picture::{Font, Look, Style};

use crate::text::{Line, Tone, paragraph};

/// The "window" of a pipe, which has no limit in either direction.
pub const ENDLESS: Size = Size::new(usize::MAX, usize::MAX);

/// Text is wrapped to at most this many columns, and centred in a wider window.
const TEXT_WIDTH: usize = 80;

/// The number of blank columns to the left of centred text.
pub fn margin(window: Size) -> usize {
    if window == ENDLESS { 0 } else { window.width.saturating_sub(TEXT_WIDTH) / 2 }
}

/// The width to which text is wrapped in this window.
pub fn text_width(window: Size) -> usize {
    window.width.min(TEXT_WIDTH)
}

/// Adds blank lines on top, so that a page of this height is in the middle of the window.
fn centred_vertically(lines: Vec<Line>, height: usize, window: Size) -> Vec<Line> {
    let above = if window == ENDLESS { 0 } else { window.height.saturating_sub(height) / 2 };
    let mut page = vec![Line::default(); above];
    page.extend(lines);
    page
}

/// The width of the longest line.
fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or_default()
}

pub fn too_small(needed: Size, window: Size) -> Vec<Line> {
    let warning = format!("Window too small: need {needed}, have {window}.");
    paragraph(&warning, window.width, Tone::Warning)
}

#[cfg(test)]
pub fn as_text(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("\n{}", line.to_string().trim_end())).collect()
}
