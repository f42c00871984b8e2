//! Finds the seed in a Markdown page. It is between two fences, which are lines such as ` ``` `.

use std::borrow::Cow;

use super::error::Oddity;
use super::text::{FileLine, lines};
use super::{DEAD_CHARACTERS, LIVE_CHARACTERS, Warning};

/// Returns the first code block, with a warning if anything outside it looks like a seed too. A text
/// that has no code block is returned whole.
pub(super) fn code_block(text: &str) -> (Cow<'_, str>, Option<Warning>) {
    let mut fences = lines(text).filter(is_fence).map(|line| line.number);
    let (Some(open), Some(close)) = (fences.next(), fences.next()) else {
        return (text.into(), None);
    };
    let is_inside = |line: &FileLine| open < line.number && line.number < close;

    // The lines above the block are kept as blank ones, so that errors name the right line.
    let mut block = "\n".repeat(open);
    for line in lines(text).filter(is_inside) {
        block.push_str(line.whole);
        block.push('\n');
    }

    let warning = match fences.next() {
        Some(second_block) => Some(Oddity::SecondDiagram.on(second_block)),
        None => lines(text)
            .find(|line| !is_inside(line) && is_row_of_both_states(line))
            .map(|line| Oddity::LikeARow.on(line.number)),
    };
    (block.into(), warning)
}

fn is_fence(line: &FileLine) -> bool {
    let language = line.text.strip_prefix("```").or(line.text.strip_prefix("~~~"));
    language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

fn is_row_of_both_states(line: &FileLine) -> bool {
    line.is_like_a_row()
        && line.text.contains(LIVE_CHARACTERS)
        && line.text.contains(DEAD_CHARACTERS)
}
