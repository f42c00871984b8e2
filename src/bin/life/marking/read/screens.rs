//! Stage 1: bytes into lines of tokens, each a character with its colours.

mod drawn;
mod lists;
mod page;
mod stream;

use std::{iter, str};

use crate::marking::unreadable::Unreadable;
pub use page::{BLANK, Page, Token, character};

/// A file of very short lines would otherwise take many times its size in memory.
const MOST_LINES: usize = 4_000_000;

/// The ways to see a file, likeliest first. Each is made only when it is asked for.
pub fn pages(bytes: &[u8]) -> Result<impl Iterator<Item = Page>, Unreadable> {
    // A program that is stopped may be in the middle of a character.
    let whole = match str::from_utf8(bytes) {
        Err(fault) if fault.error_len().is_none() => &bytes[..fault.valid_up_to()],
        _ => bytes,
    };
    let text = life::format::decode(whole);
    if text.trim_start().is_empty() {
        return Err(Unreadable::Empty);
    } else if text.lines().nth(MOST_LINES).is_some() {
        return Err(Unreadable::TooManyLines(MOST_LINES));
    }

    // Buffering can put a clear code in the middle of a board, so the file is also seen without them.
    let (with_clears, seen) = stream::read(&text, true);
    let without_clears = iter::once_with(move || seen.clears.then(|| stream::read(&text, false).0));
    let orders =
        [drawn::Order::ByRows, drawn::Order::ByColumns].into_iter().filter(move |_| seen.moves);
    let drawn = orders.filter_map(move |order| drawn::read(bytes, order, seen.is_curses));
    Ok(drawn.chain([with_clears]).chain(without_clears.flatten()).flat_map(Page::views))
}
