//! What all formats share: decoding bytes, numbering lines, and writing rows.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::error::Fault;
use super::{DEAD_CHARACTERS, LIVE_CHARACTERS, ReadError};
use crate::{Board, Position};

/// What may come after a field of a spreadsheet.
const FIELD_ENDS: [char; 5] = [',', ';', '\t', ' ', '"'];

/// Turns bytes into text. They are taken as UTF-8, or as UTF-16 if they start with its byte order
/// mark. Whatever cannot be decoded becomes `�`. CR and CRLF become `\n`.
///
/// ```
/// assert_eq!(life::format::decode(b"\xc2\xb7 \xb7\r\n"), "· �\n");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // DOS editors end a file with Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    let (text, _, _) = UTF_8.decode(bytes);
    if text.contains('\r') { Cow::Owned(with_plain_line_ends(text.into_owned())) } else { text }
}

/// The line ends are replaced in place, since the text may be very large.
fn with_plain_line_ends(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut read = 0;
    let mut written = 0;
    while let Some(&byte) = bytes.get(read) {
        read += match bytes[read..] {
            // When a C program prints "\r\n" on Windows, the system adds a second "\r".
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        bytes[written] = if byte == b'\r' { b'\n' } else { byte };
        written += 1;
    }
    bytes.truncate(written);
    // Only ASCII was touched, so this is still UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}

/// A line that knows its number, so that an error can name it.
#[derive(Clone, Copy)]
pub(super) struct FileLine<'a> {
    pub number: usize,
    /// The line exactly as it is in the file.
    pub whole: &'a str,
    /// Without the white space around it.
    pub text: &'a str,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = FileLine<'_>> + Clone {
    text.lines().zip(1..).map(|(whole, number)| FileLine { number, whole, text: whole.trim() })
}

impl<'a> FileLine<'a> {
    /// This line, with its text cut off at the first `end`.
    pub fn until(self, end: char) -> FileLine<'a> {
        FileLine { text: self.text.split(end).next().unwrap_or_default(), ..self }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_comment(&self) -> bool {
        self.text.starts_with('#')
    }

    /// The bytes of white space before `text`.
    pub fn indent(&self) -> usize {
        self.whole.len() - self.whole.trim_start().len()
    }

    /// Whether more than half of this line's characters are `wanted`. Spaces are not counted.
    pub fn is_mostly(&self, wanted: impl Fn(char) -> bool) -> bool {
        mostly(self.text.chars().filter(|c| !c.is_whitespace()).map(wanted))
    }

    pub fn is_like_a_row(&self) -> bool {
        self.is_mostly(|c| LIVE_CHARACTERS.contains(&c) || DEAD_CHARACTERS.contains(&c))
    }

    pub fn error(&self, fault: impl Into<Fault>) -> ReadError {
        fault.into().at(self.number, None)
    }

    /// An error at a byte of `whole`.
    pub fn error_at(&self, byte: usize, fault: Fault) -> ReadError {
        let before = self.whole.char_indices().take_while(|(at, _)| *at < byte).count();
        fault.at(self.number, Some(before + 1))
    }
}

/// Whether more than half of the answers are true. Only the first [`Board::MAX_SIDE`] are counted,
/// so that a huge line is not slow.
pub(super) fn mostly(answers: impl Iterator<Item = bool>) -> bool {
    answers.take(Board::MAX_SIDE).map(|answer| if answer { 1 } else { -1 }).sum::<i32>() > 0
}

/// Whether a text starts with what a spreadsheet shows for a broken formula, such as `#N/A`,
/// `#REF!` or `#NAME?`. That starts like a comment, but is not one.
pub(super) fn starts_with_sheet_error(text: &str) -> bool {
    let field = text.split(FIELD_ENDS).next().unwrap_or_default();
    field.starts_with('#')
        && field.contains(['/', '!', '?'])
        && field.contains(char::is_uppercase)
        && !field.contains(|c: char| c.is_lowercase() || ('1'..='9').contains(&c))
}

pub(super) fn has_sheet_error(line: &str) -> bool {
    line.split(FIELD_ENDS).any(starts_with_sheet_error)
}

/// The rest of `text` after `prefix`, ignoring letter case.
pub(super) fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The start of a piece of the file, short enough for a message.
pub(super) fn shortened(text: &str) -> String {
    text.chars().take(60).collect()
}

/// Two whole numbers, `x` then `y`.
pub(super) fn position(text: &str) -> Option<Position> {
    let mut numbers =
        text.split(|c: char| c.is_whitespace() || c == ',').filter(|part| !part.is_empty());
    let column = numbers.next()?.parse().ok()?;
    let row = numbers.next()?.parse().ok()?;
    numbers.next().is_none().then_some(Position { row, column })
}

/// The rows of a board, from the top.
pub(super) fn row_texts(
    board: &Board,
    live: &str,
    dead: &str,
    between: &str,
) -> impl Iterator<Item = String> {
    let cells = [dead, live].map(|cell| [cell, between].concat());
    // Copying the text of one cell at a time is slow. So the text for each of the 16 combinations
    // of four cells is made once, and rows are put together from those.
    let fours: [String; 16] =
        std::array::from_fn(|bits| (0..4).map(|bit| &cells[bits >> bit & 1][..]).collect());
    let rest = board.width() - board.width() % 4;
    (0..board.height()).map(move |row| {
        let cell = |column| usize::from(board[Position::at(row, column)]);
        let bits = |first: usize| (0..4).map(|bit| cell(first + bit) << bit).sum::<usize>();
        let mut text: String = (0..rest).step_by(4).map(|first| &fours[bits(first)][..]).collect();
        text.extend((rest..board.width()).map(|column| &cells[cell(column)][..]));
        text.truncate(text.len().saturating_sub(between.len()));
        text
    })
}
