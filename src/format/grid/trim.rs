//! The part of each line that may be cells: what is left without its comment, its frame and its row
//! number. Here that is `0 1 0` in the last three lines, and nothing in the first:
//!
//! ```text
//!     0 1 2
//! 0: |0 1 0|  // the top
//! 1: |0 1 0|
//! 2: |0 1 0|
//! ```

use std::iter;

use super::frame;
use crate::Board;
use crate::format::ReadError;
use crate::format::error::Fault;
use crate::format::symbol::{LONGEST, Symbol, different_letters};
use crate::format::text::{self, FileLine};

/// Room for the tallest board with a blank line after each row, and notes.
const MOST_LINES: usize = 4 * Board::MAX_SIDE;

/// A comment has a word among this many characters at the end of its line.
const TAIL: usize = 200;

const COMMENT_MARKS: [&str; 9] = ["//", "/*", "#", "<-", "←", "--", "%", "!", ";"];

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What may stand between a row's number and its cells.
const NUMBER_MARKS: [&str; 9] = [": ", ":", ") ", ". ", ",", ";", "\t", " | ", "| "];

#[derive(Clone, Copy)]
pub struct Trimmed<'a> {
    pub line: FileLine<'a>,
    /// The part that may be cells, and the byte of the line at which it starts.
    pub body: &'a str,
    pub start: usize,
    pub is_framed: bool,
    /// The whole line was a comment, column numbers or the top of a frame, so its body is empty.
    pub is_decoration: bool,
}

impl<'a> Trimmed<'a> {
    pub fn skip(&mut self, bytes: usize) {
        (self.body, self.start) = (&self.body[bytes..], self.start + bytes);
    }

    pub fn is_blank(&self) -> bool {
        self.body.trim_start().is_empty()
    }

    /// Its symbols, each with the byte of the line at which it starts. Spaces, quotes and brackets
    /// are left out.
    pub fn symbols(self) -> impl Iterator<Item = (usize, Symbol)> + 'a {
        // In `0.0 1.0`, `0.0` is a word for a dead cell. Alone on its line, it is three cells.
        let has_words = self.body.trim().contains(is_break)
            || self.body.trim_start().starts_with(char::is_alphabetic);
        let (mut characters, mut follows_break) = (self.body.char_indices(), true);
        iter::from_fn(move || {
            loop {
                let (at, character) = characters.next()?;
                let starts_a_field = follows_break && !is_break(character);
                follows_break = is_break(character);
                if is_padding(character) && character != '\t' {
                    continue;
                }
                let word =
                    if starts_a_field && has_words { first_word(&self.body[at..]) } else { None };
                if let Some(word) = word {
                    // The word's first character has been taken already, and this passes over the
                    // rest.
                    characters.nth(word.text().chars().count() - 2);
                }
                return Some((self.start + at, word.unwrap_or(Symbol::of(character))));
            }
        })
    }
}

fn first_word(text: &str) -> Option<Symbol> {
    let end = text.char_indices().take(LONGEST + 1).find(|&(_, character)| is_break(character));
    Symbol::word(end.map_or(text, |(end, _)| &text[..end]))
}

#[inline]
pub fn is_break(character: char) -> bool {
    is_padding(character) || SEPARATORS.contains(&character)
}

/// Spreadsheets put fields in quotes, and source code puts rows in brackets.
#[inline]
fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '"' | '\'' | '[' | ']' | '{' | '}' | '\u{fe0f}')
}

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
    // Row numbers may stand inside a frame or outside it.
    frame::remove(&mut lines);
    remove_row_numbers(&mut lines);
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
    rows.iter_mut().zip(numbers).for_each(|(row, (_, end))| row.skip(end));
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
        rows.iter_mut().for_each(|row| row.skip(mark.len()));
    }
}
