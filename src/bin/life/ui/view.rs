//! Screens, as pure functions from state to lines of text. A window's `Size` is in characters.

pub mod comparison;
pub mod editor;
pub mod explain;
pub mod gallery;
mod layout;
pub mod lesson;
pub mod menu;
mod panel;
pub mod picture;
pub mod run;

use std::iter;

use life::Size;
pub use panel::{Chart, named_rule};
pub use picture::{Font, Look, Style};

use crate::text::{Line, Tone, paragraph};

/// The window of a pipe, which has no limit.
pub const ENDLESS: Size = Size::new(usize::MAX, usize::MAX);

/// Text keeps to a column this wide, in the middle of the window.
const TEXT_WIDTH: usize = 80;

/// The blank columns left of that text.
pub fn margin(window: Size) -> usize {
    if window == ENDLESS { 0 } else { window.width.saturating_sub(TEXT_WIDTH) / 2 }
}

/// The width of that text.
pub fn text_width(window: Size) -> usize {
    window.width.min(TEXT_WIDTH)
}

/// Puts blank lines on top, so that a page of some height is in the middle of the window.
fn lowered(lines: Vec<Line>, height: usize, window: Size) -> Vec<Line> {
    let above = if window == ENDLESS { 0 } else { window.height.saturating_sub(height) / 2 };
    iter::repeat_n(Line::default(), above).chain(lines).collect()
}

fn too_small(needed: Size, window: Size) -> Vec<Line> {
    paragraph(
        &format!("Window too small: need {needed}, have {window}."),
        window.width,
        Tone::Warning,
    )
}

#[cfg(test)]
pub fn as_text(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("\n{}", line.to_string().trim_end())).collect()
}
