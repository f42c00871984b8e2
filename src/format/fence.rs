//! A seed in a Markdown page: what stands between two lines of backticks.

use std::borrow::Cow;

use super::Warning;
use super::error::Oddity;
use super::text::{Line, lines};
use super::{DEAD_CHARACTERS, LIVE_CHARACTERS};

/// Keeps what stands between the first two fences, and warns if anything else looks like a seed.
/// The lines above are kept as blank ones, so that errors give the right line.
pub(super) fn inside(text: &str) -> (Cow<'_, str>, Vec<Warning>) {
    let is_fence = |line: &Line| {
        ["```", "~~~"].iter().any(|fence| {
            line.text
                .strip_prefix(fence)
                .is_some_and(|rest| rest.chars().all(char::is_alphanumeric))
        })
    };
    let mut fences = lines(text).filter(is_fence).map(|line| line.number);
    let Some((open, close)) = fences.next().zip(fences.next()) else {
        return (text.into(), Vec::new());
    };

    let is_inside = |line: &Line| open < line.number && line.number < close;
    let kept = lines(text)
        .take(close - 1)
        .flat_map(|line| [if is_inside(&line) { line.whole } else { "" }, "\n"]);
    let is_mixed =
        |line: &Line| line.text.contains(LIVE_CHARACTERS) && line.text.contains(DEAD_CHARACTERS);
    let stray_row =
        || lines(text).find(|line| !is_inside(line) && line.is_like_a_row() && is_mixed(line));
    let second = fences.next().map(|line| Oddity::SecondDiagram.on(line));
    let warning = second.or_else(|| stray_row().map(|line| Oddity::LikeARow.on(line.number)));
    (Cow::Owned(kept.collect()), Vec::from_iter(warning))
}
