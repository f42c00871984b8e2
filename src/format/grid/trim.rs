//! What is left of each line without its comment, its frame and its row number.

use super::trimmed::Trimmed;
use super::{frame, numbers};
use crate::Board;
use crate::format::ReadError;
use crate::format::error::Fault;
use crate::format::symbol::different_letters;
use crate::format::text;

/// Room for the tallest board with a blank line after each row, and notes.
const MOST_LINES: usize = 4 * Board::MAX_SIDE;

/// A comment has a word among this many characters at the end of its line.
const TAIL: usize = 200;

const COMMENT_MARKS: [&str; 9] = ["//", "/*", "#", "<-", "←", "--", "%", "!", ";"];

pub fn lines(text: &str) -> Result<Vec<Trimmed<'_>>, ReadError> {
    let mut unread = text::lines(text);
    let mut lines = Vec::new();
    for line in unread.by_ref().take(MOST_LINES) {
        let body = without_comment(line.whole);
        let is_all_comment = body.trim().is_empty() && body.len() < line.whole.len();
        let is_decoration = is_all_comment || numbers::is_ruler(body) || closes_an_array(body);
        let body = if is_decoration { "" } else { body };
        lines.push(Trimmed { line, body, start: 0, is_framed: false, is_decoration });
    }
    if let Some(line) = unread.find(|line| !line.is_blank()) {
        return Err(line.error(Fault::PastLimit));
    }
    // Row numbers may stand inside a frame or outside it.
    frame::remove(&mut lines);
    numbers::remove(&mut lines);
    if !lines.iter().any(|line| line.is_framed) {
        frame::remove(&mut lines);
    }
    Ok(lines)
}

/// A comment is a mark with words after it, as in `. X . # top row`. In `. # # .` there are only
/// cells after the mark, so it is a cell too.
fn without_comment(line: &str) -> &str {
    let is_word = |text: &str| different_letters(text) > 1;
    // A large grid has long lines and no comments, so only the end of a line is looked at first.
    let tail = line.char_indices().nth_back(TAIL).map_or(line, |(at, _)| &line[at..]);
    let last_fields: String = tail.rsplit(char::is_whitespace).take(8).collect();
    if !line.contains("//") && !is_word(&last_fields) {
        return line;
    }
    let starts_a_comment = |&(at, mark): &(usize, &str)| {
        let (before, rest) = line.split_at(at);
        let starts_a_field = before.chars().next_back().is_none_or(char::is_whitespace);
        let has_words = || {
            rest[mark.len()..].trim_start().starts_with(char::is_alphanumeric)
                && is_word(rest)
                && rest.split_whitespace().any(is_word)
        };
        mark == "//" || (starts_a_field && has_words() && !text::starts_with_sheet_error(rest))
    };
    let first =
        |mark: &str| line.match_indices(mark).take(2 * Board::MAX_SIDE).find(starts_a_comment);
    let start = COMMENT_MARKS.into_iter().filter_map(first).min();
    start.map_or(line, |(start, _)| line[..start].trim_end_matches(' '))
}

/// Whether a line is such as `};`, the end of an array in source code.
fn closes_an_array(body: &str) -> bool {
    body.trim_start().starts_with([']', '}']) && body.trim().chars().all(|c| "]});,".contains(c))
}
