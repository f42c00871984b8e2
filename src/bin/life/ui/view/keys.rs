//! The page that `?` shows.

use life::Size;

use super::menu;
use crate::text::{Line, Tone};

/// The name of some keys, and what they do.
pub type Keys = &'static [(&'static str, &'static str)];

/// Lists groups of keys, with a blank line after each. The last group moves the view.
pub fn screen(groups: &[Keys], view_can_move: bool, window: Size) -> Vec<Line> {
    let names = groups.iter().copied().flatten().map(|(name, _)| name.len());
    let width = names.max().unwrap_or_default() + 2;
    let mut body = Vec::new();
    for &group in groups {
        for (name, action) in group {
            body.push(Line::new(&format!("{name:width$}"), Tone::Strong).and(action, Tone::Plain));
        }
        body.push(Line::default());
    }
    if !view_can_move {
        let note = "This board is always shown whole, so its view does not move.";
        body.insert(body.len().saturating_sub(1), Line::new(note, Tone::Faint));
    }
    body.push(Line::new("Any key goes back.", Tone::Faint));
    menu::titled("Keys", body, window)
}
