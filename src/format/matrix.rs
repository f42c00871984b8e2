//! A nested list, as JSON prints it or as C, Java and Python declare it: `[[0,1],[1,0]]`.

use std::fmt;

use super::alphabet::Alphabet;
use super::error::Fault;
use super::grid::Notation;
use super::symbol::Symbol;
use super::text::row_texts;
use super::{Extent, Kind, ReadError, Reading};
use crate::{Board, Position, Size};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Returns `None` if the text has no nested list of cells.
pub(super) fn read(text: &str, live: Option<char>) -> Option<Result<Reading, ReadError>> {
    if text.split_whitespace().flat_map(str::chars).eq("[]".chars()) {
        return Some(Ok(Reading::new(Board::default(), Extent::Board, Kind::Matrix)));
    }
    Some(read_from(Scanner { text, at: 0 }.next_matrix()?, live))
}

/// Goes through the matrix twice: first for its size and its symbols, and then for its cells.
fn read_from(start: Scanner, live: Option<char>) -> Result<Reading, ReadError> {
    let mut symbols: Vec<Symbol> = Vec::new();
    let mut end = start;
    let size = end.matrix(|_, symbol| {
        if symbols.contains(&symbol) {
            return Ok(());
        }
        if symbols.len() == 2 || is_another_value(symbol) {
            let so_far = Alphabet { live: symbols.first().copied(), dead: symbols.get(1).copied() };
            return Err(so_far.refuse(symbol));
        }
        symbols.push(symbol);
        Ok(())
    })?;
    if let Some(second) = end.next_matrix() {
        return Err(second.error(Fault::SecondMatrix));
    }
    // A blank in quotes is dead, and has no symbol.
    symbols.retain(|&symbol| symbol != Symbol::of(' '));
    let alphabet = match symbols.first() {
        Some(&first) => Alphabet::of(first, symbols.get(1).copied(), live)
            .map_err(|fault| start.error(fault))?,
        None => Alphabet::default(),
    };

    let mut board = Board::new(size).map_err(Fault::from)?;
    let mut second_pass = start;
    second_pass.matrix(|cell, symbol| {
        board.put(cell, alphabet.live == Some(symbol));
        Ok(())
    })?;
    // Bare JSON is written back as JSON. An array in source code is written back as a grid.
    let is_alone =
        start.text[..start.at].trim().is_empty() && start.text[end.at..].trim().is_empty();
    let is_json = is_alone
        && start.text[start.at..].starts_with('[')
        && symbols.iter().all(|symbol| ["0", "1"].contains(&symbol.text()));
    let kind =
        if is_json { Kind::Matrix } else { Kind::Grid(Notation::new(alphabet, None, 0, false)) };
    Ok(Reading::new(board, Extent::Board, kind))
}

/// Whether a symbol is a number other than 0 and 1, or is what JSON prints for a missing number.
fn is_another_value(symbol: Symbol) -> bool {
    let is_number = symbol.is_digit() || ["null", "Infinity"].contains(&symbol.text());
    is_number && symbol.usual_state().is_none()
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// Finds the next two opening brackets with a cell after them, as in `int board[2][2] = {{0,`.
    /// At the very start of the text no cell has to follow, so that `[[?` is reported as a broken
    /// matrix.
    fn next_matrix(self) -> Option<Scanner<'a>> {
        let starts = self.text[self.at..]
            .match_indices(OPENING)
            .map(|(at, _)| Scanner { at: self.at + at, ..self });
        starts.take(Board::MAX_SIDE).find(|start| {
            let mut inside = Scanner { at: start.at + 1, ..self };
            let is_first = self.text[..start.at].trim_end().is_empty()
                && self.text[start.at..].starts_with('[');
            let is_nested =
                inside.take(&OPENING) && !inside.peek().is_some_and(|next| OPENING.contains(&next));
            is_nested
                && (is_first
                    || inside.cell().is_some_and(|cell| {
                        cell.usual_state().is_some() || inside.peek() == Some(',')
                    }))
        })
    }

    /// Reads a matrix, calls `visit` for each cell, and returns the size.
    fn matrix(
        &mut self,
        mut visit: impl FnMut(Position, Symbol) -> Result<(), Fault>,
    ) -> Result<Size, ReadError> {
        let mut width = 0;
        let mut height = 0;
        self.take(&OPENING);
        while !self.take(&CLOSING) {
            let row = *self;
            let mut length = 0;
            if !self.take(&OPENING) {
                return Err(self.unexpected("a row in brackets"));
            }
            while !self.take(&CLOSING) {
                let mut here = *self;
                let symbol =
                    self.cell().ok_or_else(|| here.unexpected("a cell, such as 0 or 1"))?;
                if length == Board::MAX_SIDE || height == Board::MAX_SIDE {
                    return Err(here.error(Fault::PastLimit));
                }
                visit(Position::at(height, length), symbol).map_err(|fault| here.error(fault))?;
                length += 1;
                // NumPy leaves the commas out.
                self.take(&[',']);
            }
            height += 1;
            if height > 1 && length != width {
                return Err(row.error(Fault::UnequalRow { row: height, length, width }));
            }
            width = length;
            self.take(&[',']);
        }
        Ok(Size { width, height })
    }

    fn cell(&mut self) -> Option<Symbol> {
        let first = self.peek()?;
        let rest = &self.text[self.at..];
        let (cell, length) = match first {
            '"' | '\'' => rest[1..].split_once(first).map(|(cell, _)| (cell, cell.len() + 2))?,
            _ => rest
                .find(|c: char| c.is_whitespace() || c == ',' || CLOSING.contains(&c))
                .map_or((rest, rest.len()), |end| (&rest[..end], end)),
        };
        let symbol = match cell.parse::<char>() {
            Ok(character) => Symbol::of(character),
            // Empty quotes stand for a blank.
            Err(_) if cell.is_empty() && length > 0 => Symbol::of(' '),
            Err(_) => Symbol::word(cell)?,
        };
        self.at += length;
        Some(symbol)
    }

    /// Skips white space and comments, and returns the next character.
    fn peek(&mut self) -> Option<char> {
        loop {
            let rest = self.text[self.at..].trim_start();
            self.at = self.text.len() - rest.len();
            let end = match rest.as_bytes() {
                [b'/', b'/', ..] | [b'#', b' ', ..] => rest.find('\n'),
                [b'/', b'*', ..] => rest.find("*/").map(|end| end + 2),
                _ => return rest.chars().next(),
            };
            self.at += end.unwrap_or(rest.len());
        }
    }

    /// Consumes the next character if it is one of `marks`.
    fn take(&mut self, marks: &[char]) -> bool {
        let found = self.peek().is_some_and(|next| marks.contains(&next));
        self.at += usize::from(found);
        found
    }

    fn unexpected(&mut self, wanted: &'static str) -> ReadError {
        match self.peek() {
            Some(found) => self.error(Fault::NotInMatrix { found, wanted }),
            None => Scanner { at: self.text.trim_end().len(), ..*self }.error(Fault::OpenMatrix),
        }
    }

    fn error(&self, fault: Fault) -> ReadError {
        let before = &self.text[..self.at];
        let on_line = before.rsplit('\n').next().unwrap_or_default();
        fault.at(before.matches('\n').count() + 1, Some(on_line.chars().count() + 1))
    }
}

pub(super) fn write(out: &mut fmt::Formatter, board: &Board) -> fmt::Result {
    write!(out, "[")?;
    for (index, row) in row_texts(board, "1", "0", ",").enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{comma}[{row}]")?;
    }
    writeln!(out, "]")
}

pub(super) fn write_c(out: &mut fmt::Formatter, board: &Board) -> fmt::Result {
    // C has no empty arrays.
    if board.width() == 0 || board.height() == 0 {
        return writeln!(out, "int board[1][1] = {{\n    {{0}},\n}};");
    }
    writeln!(out, "int board[{}][{}] = {{", board.height(), board.width())?;
    for row in row_texts(board, "1", "0", ", ") {
        writeln!(out, "    {{{row}}},")?;
    }
    writeln!(out, "}};")
}
