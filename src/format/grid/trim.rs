//! Takes the comment, the frame and the row number off each line. Here that leaves nothing of the
//! first line, and `0 1 0` of the other three:
//!
//! ```text
//!     0 1 2
//! 0: |0 1 0|  // the top
//! 1: |0 1 0|
//! 2: |0 1 0|
//! ```

use super::frame;
use super::line::Trimmed;
use crate::Board;
use crate::format::ReadError;
use crate::format::error::Fault;
use crate::format::symbol::different_letters;
use crate::format::text;

/// Room for the tallest board with a blank line after each row, and notes.
const MOST_LINES: usize = 4 * Board::MAX_SIDE;

/// A line has a comment only if there is a word in this many characters at its end.
const TAIL: usize = 200;

const COMMENT_MARKS: [&str; 9] = ["//", "/*", "#", "<-", "←", "--", "%", "!", ";"];

/// What may be between a row's number and its cells.
const NUMBER_MARKS: [&str; 9] = [": ", ":", ") ", ". ", ",", ";", "\t", " | ", "| "];

pub fn lines(text: &str) -> Result<Vec<Trimmed<'_>>, ReadError> {
    let mut unread = text::lines(text);
    let mut lines = Vec::new();
    for line in unread.by_ref().take(MOST_LINES) {
        let body = without_comment(line.whole);
        let is_all_comment = body.trim().is_empty() && body.len() < line.whole.len();
        let is_decoration = is_all_comment || is_ruler(body) || closes_an_array(body);
        let body = if is_decoration { "" } else { body };
        lines.push(Trimmed { line, body, start: 0, is_framed: false, is_decoration });
    }
    if let Some(line) = unread.find(|line| !line.is_blank()) {
        return Err(line.error(Fault::PastLimit));
    }
    // Row numbers may be inside a frame or outside it.
    frame::remove(&mut lines);
    remove_row_numbers(&mut lines);
    if !lines.iter().any(|line| line.is_framed) {
        frame::remove(&mut lines);
    }
    Ok(lines)
}

/// A comment is a mark with words after it, as in `. X . # top row`. In `. # # .` only cells follow
/// the mark, so the mark is a cell too.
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

/// Whether a line is the end of an array in source code, such as `};`.
fn closes_an_array(body: &str) -> bool {
    body.trim_start().starts_with([']', '}']) && body.trim().chars().all(|c| "]});,".contains(c))
}

/// Whether a line is a ruler: the column numbers, which count up from 0 or 1.
pub fn is_ruler(text: &str) -> bool {
    let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).take(9).collect();
    let counts_up = digits.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    digits.len() > 2 && digits[0] <= 1 && counts_up && !text.contains(char::is_alphabetic)
}

/// Takes off row numbers, which count up from 0 or 1. They have to reach 2, since 0 and 1 could be
/// cells.
fn remove_row_numbers(lines: &mut [Trimmed]) {
    let counts_on =
        |a: &Trimmed, b: &Trimmed| number(a).zip(number(b)).is_some_and(|(a, b)| a.0 + 1 == b.0);
    let Some(rows) = lines.chunk_by_mut(counts_on).max_by_key(|rows| rows.len()) else { return };
    let numbers: Vec<(usize, usize)> = rows.iter().filter_map(number).collect();
    let has_cells =
        rows.iter().zip(&numbers).any(|(row, &(_, end))| !row.body[end..].trim().is_empty());
    if !has_cells || !matches!(numbers[..], [(0 | 1, _), .., (2.., _)]) {
        return;
    }
    for (row, (_, end)) in rows.iter_mut().zip(numbers) {
        row.skip(end);
    }
    remove_mark(rows, &["\""]);
    remove_mark(rows, &NUMBER_MARKS);
}

/// The number that starts a line, and the byte after it.
fn number(line: &Trimmed) -> Option<(usize, usize)> {
    let from_number = line.body.trim_start_matches([' ', '"']);
    let rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits =
        Some(&from_number[..from_number.len() - rest.len()]).filter(|digits| digits.len() <= 5)?;
    Some((digits.parse().ok()?, line.body.len() - rest.len()))
}

/// Takes off a mark that follows every row number. A bar stays if the row ends in one too, since it
/// is then the side of a frame.
fn remove_mark(rows: &mut [Trimmed], marks: &[&str]) {
    let follows = |mark: &str, row: &Trimmed| {
        row.body.starts_with(mark) && !(mark.contains('|') && row.body.trim_end().ends_with('|'))
    };
    if let Some(mark) = marks.iter().find(|mark| rows.iter().all(|row| follows(mark, row))) {
        for row in rows {
            row.skip(mark.len());
        }
    }
}
