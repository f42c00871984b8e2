//! A matrix of 0s and 1s, as JSON and Python print it: `[[0,1],[1,0]]`.

use std::fmt;

use super::error::Fault;
use super::text::row_text;
use super::{Extent, Kind, ReadError, Reading};
use crate::Board;

pub(super) fn recognises(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix('[');
    // `[Glider]` is the title of a grid.
    rest.is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic))
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let (width, height) = Scanner { text, at: 0 }.matrix(|_, _| {})?;
    let mut board = Board::new(width, height).map_err(Fault::from)?;
    Scanner { text, at: 0 }.matrix(|row, column| board.set(row, column, true))?;
    Ok(Reading::new(board, Extent::Board, Kind::Matrix))
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl Scanner<'_> {
    /// Reports each live cell, and returns the width and height.
    fn matrix(&mut self, mut live: impl FnMut(usize, usize)) -> Result<(usize, usize), ReadError> {
        let (mut width, mut height) = (0, 0);
        self.expect('[', "[")?;
        while !self.take(']') {
            self.expect('[', "[ or ]")?;
            let start = self.at - 1;
            let length = self.row(|column| live(height, column))?;
            height += 1;
            if height == 1 {
                width = length;
            } else if length != width {
                return Err(self.error_at(start, Fault::UnequalRow { row: height, length, width }));
            } else if height > Board::MAX_SIDE {
                return Err(self.error_at(start, Fault::PastLimit));
            }
            self.take(',');
        }
        match self.peek() {
            None => Ok((width, height)),
            Some(_) => Err(self.unexpected("no more text")),
        }
    }

    fn row(&mut self, mut live: impl FnMut(usize)) -> Result<usize, ReadError> {
        let mut length = 0;
        while !self.take(']') {
            if length == Board::MAX_SIDE {
                return Err(self.error_at(self.at, Fault::PastLimit));
            } else if self.take('1') {
                live(length);
            } else {
                self.expect('0', "0, 1 or ]")?;
            }
            // NumPy leaves the commas out, but `10` is not two cells.
            if self.text[self.at..].starts_with(|c: char| c.is_ascii_digit()) {
                return Err(self.unexpected("a comma"));
            }
            length += 1;
            self.take(',');
        }
        Ok(length)
    }

    fn peek(&mut self) -> Option<char> {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest.chars().next()
    }

    fn take(&mut self, symbol: char) -> bool {
        let found = self.peek() == Some(symbol);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, symbol: char, wanted: &'static str) -> Result<(), ReadError> {
        if self.take(symbol) { Ok(()) } else { Err(self.unexpected(wanted)) }
    }

    fn unexpected(&mut self, wanted: &'static str) -> ReadError {
        match self.peek() {
            Some(found) => self.error_at(self.at, Fault::NotInMatrix { found, wanted }),
            None => self.error_at(self.text.trim_end().len(), Fault::OpenMatrix),
        }
    }

    fn error_at(&self, byte: usize, fault: Fault) -> ReadError {
        let before = &self.text[..byte];
        let on_line = before.rsplit('\n').next().unwrap_or_default();
        fault.at(before.matches('\n').count() + 1, Some(on_line.chars().count() + 1))
    }
}

pub(super) fn write(out: &mut fmt::Formatter, board: &Board) -> fmt::Result {
    write!(out, "[")?;
    for row in 0..board.height() {
        let comma = if row == 0 { "" } else { "," };
        write!(out, "{comma}[{}]", row_text(board, row, '1', Some('0'), ","))?;
    }
    writeln!(out, "]")
}
