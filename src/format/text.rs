//! Lines that know their numbers, and rows as text: what all formats share.

use super::error::Fault;
use super::{DEAD_CHARACTERS, LIVE_CHARACTERS, ReadError};
use crate::{Board, Position};

/// What may stand after a field of a spreadsheet.
const FIELD_ENDS: [char; 5] = [',', ';', '\t', ' ', '"'];

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// As it stands in the file.
    pub whole: &'a str,
    /// Without the white space around it.
    pub text: &'a str,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(|(whole, number)| Line { number, whole, text: whole.trim() })
}

impl<'a> Line<'a> {
    /// This line with its text cut short at a character.
    pub fn until(self, end: char) -> Line<'a> {
        Line { text: self.text.split(end).next().unwrap_or_default(), ..self }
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

    /// Whether more than half of this line, spaces aside, is made of the given characters.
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

/// Whether more than half of the votes are true. Only the first few thousand are counted, so that a
/// huge line takes no longer.
pub(super) fn mostly(votes: impl Iterator<Item = bool>) -> bool {
    votes.take(Board::MAX_SIDE).map(|vote| if vote { 1 } else { -1 }).sum::<i32>() > 0
}

/// Whether a text starts with what a spreadsheet shows for a broken formula, such as `#N/A`, `#REF!`
/// or `#NAME?`. That is no comment, although it starts like one.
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

/// The rest of `text` after `prefix`, which may be in either case.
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
    let (column, row) = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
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
    // Copying one cell's text at a time is slow. So the 16 ways that four cells can be are written
    // out once, and a row is put together from those.
    let fours: [String; 16] =
        std::array::from_fn(|bits| (0..4).map(|bit| &cells[bits >> bit & 1][..]).collect());
    let rest = board.width() - board.width() % 4;
    (0..board.height()).map(move |row| {
        let cell = |column| usize::from(board.is_alive(row, column));
        let bits = |first: usize| (0..4).map(|bit| cell(first + bit) << bit).sum::<usize>();
        let mut text: String = (0..rest).step_by(4).map(|first| &fours[bits(first)][..]).collect();
        text.extend((rest..board.width()).map(|column| &cells[cell(column)][..]));
        text.truncate(text.len().saturating_sub(between.len()));
        text
    })
}
