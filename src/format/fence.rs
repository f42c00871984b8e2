//! A seed in a Markdown page: what stands between two lines of backticks.

use std::borrow::Cow;

use super::Warning;
use super::error::Oddity;
use super::text::{Line, lines};
use super::{DEAD_CHARACTERS, LIVE_CHARACTERS};

/// The first fenced text, on the lines where it stood, and warnings on what else could be a seed.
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
    let is_cell = |c| LIVE_CHARACTERS.contains(&c) || DEAD_CHARACTERS.contains(&c);
    let like_a_row = |line: &Line| {
        !is_inside(line)
            && line.is_mostly(is_cell)
            && line.text.contains(LIVE_CHARACTERS)
            && line.text.contains(DEAD_CHARACTERS)
    };
    let second = fences.next().map(|line| Oddity::SecondDiagram.on(line));
    (
        Cow::Owned(kept.collect()),
        Vec::from_iter(
            second.or_else(|| {
                lines(text).find(like_a_row).map(|line| Oddity::LikeARow.on(line.number))
            }),
        ),
    )
}
