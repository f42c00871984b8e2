//! Stage 1: turns bytes into pages. A page is the whole output as lines of tokens, and a token is a
//! character with its colours. Escape codes and colours can be read in several ways, and each way
//! gives a page.

mod drawn;
mod lists;
mod page;
mod stream;

use crate::marking::decode::is_utf8;
use crate::marking::tally::is_at_least;
use crate::marking::unreadable::{MOST_MEBIBYTES, Unreadable};
use crate::marking::{OutputEnd, Printout, decode_output};
use drawn::Order;
pub use page::{BLANK, Page, Token, character};
use stream::Clears;

/// A program may print a few odd control characters, but never this many different ones.
const MOST_ODD_CONTROLS: usize = 8;

/// What `clear` prints on the usual terminals.
const CLEAR_CODES: [&[u8]; 5] = [b"\x1b[H", b"\x1b[2J", b"\x1b[3J", b"\x1b[J", b"\x1bc"];

/// The ways to see a file as a page, likeliest first. Each is made only when it is needed.
pub fn pages(printout: Printout) -> Result<impl Iterator<Item = Page>, Unreadable> {
    let bytes = printout.bytes;
    if bytes.len() > MOST_MEBIBYTES << 20 {
        return Err(Unreadable::TooLarge);
    }
    if is_binary(bytes) {
        return Err(Unreadable::Binary);
    }
    // A clear code in the middle of a character spoils the UTF-8, so then the codes have to go.
    let has_split_characters = !is_utf8(bytes) && is_utf8(&without_clear_codes(bytes));
    let text = if has_split_characters {
        decode_output(&without_clear_codes(bytes)).into_owned().into()
    } else {
        decode_output(bytes)
    };
    if text.trim_start().is_empty() {
        return Err(Unreadable::Empty);
    }
    let (as_printed, seen) = stream::read(&text, Clears::EndABoard)?;

    let is_curses = printout.is_curses || seen.is_curses;
    let was_played = printout.end != OutputEnd::Unknown;
    let orders = if seen.moves { vec![Order::ByRows, Order::ByColumns] } else { Vec::new() };
    let as_drawn = orders
        .into_iter()
        .filter_map(move |order| drawn::read(&decode_output(bytes), order, is_curses, was_played));

    // Buffering can put a clear code in the middle of a board, so the output is also tried without
    // those codes.
    let without_clears = seen.clears.then_some(bytes).into_iter().filter_map(|bytes| {
        let bytes = without_clear_codes(bytes);
        let (page, _) = stream::read(&decode_output(&bytes), Clears::AreIgnored).ok()?;
        Some(page)
    });
    Ok(as_drawn.chain([as_printed]).chain(without_clears).flat_map(Page::views))
}

/// Pictures, programs and archives use every byte, and so are full of control characters that mean
/// nothing to a terminal. UTF-16 text is an exception, since half of a letter can be such a byte.
fn is_binary(bytes: &[u8]) -> bool {
    let mut counts = [0; 256];
    for &byte in bytes {
        counts[usize::from(byte)] += 1;
    }
    let odd = (0..b' ').filter(|control| !b"\t\n\r\x08\x1b".contains(control));
    let odd: Vec<usize> = odd.map(|control| counts[usize::from(control)]).collect();
    let kinds = odd.iter().filter(|&&count| count > 0).count();
    let total = odd.iter().sum();
    let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    // A picture with few colours may have few kinds of byte, but then it has no lines either.
    let has_no_lines = counts[0] > 0 && counts[usize::from(b'\n')] == 0 && counts[0x1b] == 0;
    !is_utf16 && (kinds > MOST_ODD_CONTROLS || has_no_lines) && is_at_least(2, total, bytes.len())
}

/// `system("clear")` prints at once, while the program's own text waits in a buffer. So the code
/// can land anywhere, even inside a character or inside another escape code.
fn without_clear_codes(mut bytes: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(bytes.len());
    while let Some((&first, rest)) = bytes.split_first() {
        match CLEAR_CODES.iter().find_map(|code| bytes.strip_prefix(*code)) {
            Some(after_the_code) => bytes = after_the_code,
            None => {
                kept.push(first);
                bytes = rest;
            }
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_view(bytes: &[u8]) -> String {
        let page = pages(Printout::of(bytes)).unwrap().next().unwrap();
        page.text_of(0..page.lines().len())
    }

    #[test]
    fn a_character_that_a_clear_code_split_is_put_together() {
        assert_eq!(first_view(b"o \xc2\x1b[H\x1b[2J\xb7\n"), "o ·\n");
    }

    #[test]
    fn a_few_control_characters_do_not_make_a_file_binary() {
        assert!(!is_binary(b"X..\0\n.X.\0\n\x07"));
        assert!(is_binary(&Vec::from_iter(0..=255)));
    }
}
