//! Works out what separates the cells of a row, and reads them. These are all the same row:
//!
//! ```text
//! X.X      X . X      X,.,X      X,,X      X X
//! ```
//!
//! In the last two, a dead cell is an empty field or a blank.

use super::counts::Regular;
use super::line::{SEPARATORS, Trimmed};
use super::notation::Notation;
use crate::Board;
use crate::format::alphabet::Alphabet;
use crate::format::error::{Fault, Oddity};
use crate::format::symbol::Symbol;
use crate::format::text::mostly;
use crate::format::{ReadError, Warning};

pub struct Spacing {
    alphabet: Alphabet,
    separator: Option<char>,
    /// Each row ends in a separator, as in `0,1,0,`, and no cell follows it.
    has_trailing_separator: bool,
    /// If dead cells are blanks, this is the number of characters from one cell to the next.
    blank_pitch: Option<usize>,
}

impl Spacing {
    /// `has_bounds` says that a size or a frame shows where rows end.
    pub fn of(
        lines: &[Trimmed],
        alphabet: Alphabet,
        has_bounds: bool,
        warnings: &mut Vec<Warning>,
    ) -> Spacing {
        let has_dead = alphabet.dead.is_some();
        let separator = separator(lines, has_dead);

        // If dead cells have a symbol, an empty field at the end of every row is not a cell.
        let trailing = separator
            .filter(|&separator| has_dead && filled(lines).all(|row| ends_in_one(row, separator)));
        let first_line = lines[0].line.number;
        if let Some(separator) = trailing
            && separator != '\t'
        {
            warnings.push(Oddity::TrailingSeparator(separator).on(first_line));
        }

        let mut spacing = Spacing {
            alphabet,
            separator,
            has_trailing_separator: trailing.is_some(),
            blank_pitch: None,
        };
        if !has_dead && separator.is_none() {
            let (pitch, oddity) = blank_pitch(lines, has_bounds);
            spacing.blank_pitch =
                pitch.filter(|_| alphabet.live.is_none_or(|live| !live.is_word()));
            warnings.extend(oddity.map(|oddity| oddity.on(first_line)));
        }
        spacing
    }

    pub fn has_blank_cells(&self) -> bool {
        self.blank_pitch.is_some()
    }

    pub fn padded_width(&self, row: &Trimmed) -> usize {
        row.body.chars().count().div_ceil(self.blank_pitch.unwrap_or(1))
    }

    /// Leaves out comments and blank lines. A blank line stays only where it can be a row of dead
    /// cells.
    pub fn rows_among<'a>(
        &self,
        lines: &[Trimmed<'a>],
        warnings: &mut Vec<Warning>,
    ) -> Vec<Trimmed<'a>> {
        let is_row = |line: &Trimmed| {
            !line.is_blank()
                || self.has_blank_cells()
                || (self.separator == Some('\t') && line.body.contains('\t'))
        };
        let lines: Vec<Trimmed> =
            lines.iter().copied().filter(|line| !line.is_decoration).collect();
        let gaps = lines.windows(2).filter(|pair| is_row(&pair[0]) && !is_row(&pair[1]));
        warnings.extend(gaps.map(|pair| Oddity::BlankLine.on(pair[1].line.number)));
        lines.into_iter().filter(is_row).collect()
    }

    /// Reads one row, as a board that is one cell high.
    pub fn read(&self, row: &Trimmed) -> Result<Board, ReadError> {
        let cells = self.regular_cells(row).map_or_else(|| self.cells(row), Ok)?;
        Ok(Board::of_row(&cells).map_err(Fault::from)?)
    }

    fn regular_cells(&self, row: &Trimmed) -> Option<Vec<bool>> {
        let Regular { cells, kinds, separator } = Regular::of(row)?;
        let state = |kind| self.alphabet.read(Symbol::of(kind));
        let states = [state(kinds[0])?, state(kinds[1])?];
        (separator == self.separator && !self.has_blank_cells())
            .then(|| cells.iter().map(|&cell| states[usize::from(cell != kinds[0])]).collect())
    }

    fn cells(&self, row: &Trimmed) -> Result<Vec<bool>, ReadError> {
        let separator = self.separator.map(Symbol::of);
        let tab = Symbol::of('\t');
        let first_field = row.start + self.indent(row);
        let mut cells = Vec::new();
        let mut field_is_empty = true;
        // If dead cells are blanks, a cell's column depends on the number of characters before it.
        let mut characters = 0;
        let mut counted_to = row.start;
        for (at, symbol) in row.symbols() {
            let fail = |fault| Err(row.line.error_at(at, fault));
            if let Some(alive) = self.alphabet.read(symbol) {
                if let Some(pitch) = self.blank_pitch {
                    characters += row.line.whole[counted_to..at].chars().count();
                    counted_to = at;
                    cells.resize((characters / pitch).min(Board::MAX_SIDE), false);
                } else if let Some(separator) = self.separator.filter(|_| !field_is_empty) {
                    return fail(Fault::CrowdedField(separator));
                }
                cells.push(alive);
                field_is_empty = false;
            } else if Some(symbol) == separator && at >= first_field {
                // An empty field is a dead cell.
                if field_is_empty {
                    cells.push(false);
                }
                field_is_empty = true;
            } else if symbol != tab && !is_comma_after_string(row, at, symbol) {
                return fail(self.alphabet.refuse(symbol));
            }
            if cells.len() > Board::MAX_SIDE {
                return fail(Fault::PastLimit);
            }
        }
        if field_is_empty && self.may_end_in_empty_field(row) {
            cells.push(false);
        }
        Ok(cells)
    }

    /// The number of bytes before the first field. If dead cells have a symbol, tabs at the start
    /// of a row are an indent, and not empty fields.
    fn indent(&self, row: &Trimmed) -> usize {
        self.alphabet.dead.map_or(0, |_| row.body.len() - row.body.trim_start().len())
    }

    fn may_end_in_empty_field(&self, row: &Trimmed) -> bool {
        let is_source_code = || row.body.contains([']', '}']);
        self.separator.is_some() && !self.has_trailing_separator && !is_source_code()
    }

    fn has_empty_field(&self, row: &Trimmed) -> bool {
        self.separator.is_some()
            && Regular::of(row).is_none()
            && self.cells(row).is_ok_and(|cells| cells.len() > self.written_cells(row).count())
    }

    fn written_cells(&self, row: &Trimmed) -> impl Iterator<Item = bool> {
        row.symbols().filter_map(|(_, symbol)| self.alphabet.read(symbol))
    }

    /// Warns of a row such as `0,,1` or `,,`. If dead cells have a symbol, an empty field may be a
    /// forgotten cell, and an empty row may not be part of the board.
    pub fn forgotten_cell(&self, rows: &[Trimmed]) -> Option<Warning> {
        self.alphabet.dead?;
        let row = rows.iter().find(|row| self.has_empty_field(row))?;
        let is_empty = self.written_cells(row).next().is_none();
        Some(if is_empty { Oddity::EmptyRow } else { Oddity::EmptyField }.on(row.line.number))
    }

    /// The notation of these rows, so that the answer can be written in the same way.
    pub fn notation(&self, rows: &[Trimmed]) -> Notation {
        if self.has_blank_cells() {
            return Notation::PLAIN;
        }
        // Counts the spaces after a row's first separator, or after its first cell if there are no
        // separators.
        let gap = |row: &Trimmed| {
            let is_start = |(_, symbol): &(usize, Symbol)| {
                self.separator.is_none_or(|separator| *symbol == Symbol::of(separator))
                    && (self.separator.is_some() || symbol.text() != "\t")
            };
            let (at, symbol) = row.symbols().find(is_start)?;
            row.body[at - row.start + symbol.text().len()..]
                .chars()
                .position(|c| !c.is_whitespace() || Some(c) == self.separator)
        };
        Notation::new(
            self.alphabet,
            self.separator.filter(|&c| c != '|'),
            rows.iter().find_map(gap).unwrap_or_default(),
            self.alphabet.dead.is_none() && rows.iter().any(|row| self.has_empty_field(row)),
        )
    }
}

fn filled<'a, 'b>(lines: &'a [Trimmed<'b>]) -> impl Iterator<Item = &'a Trimmed<'b>> {
    lines.iter().filter(|line| !line.is_blank())
}

fn separator(lines: &[Trimmed], has_dead: bool) -> Option<char> {
    // A separator has to be between cells in most rows. So a comma in one row is a typo, and the
    // comma in `".X.",` is not a separator.
    let is_between_cells = |&separator: &char| {
        mostly(filled(lines).map(|row| {
            row.body.trim().trim_end_matches(|c| has_dead && c == separator).contains(separator)
        }))
    };
    // A row that is copied from a spreadsheet may be two tabs and an `X`, with no tab between two
    // symbols. It is recognised by its fields, which hold one character each.
    let is_one_cell = |field: &str| field.trim().chars().nth(1).is_none() || field.contains('"');
    let is_sheet = !has_dead
        && lines.iter().any(|line| line.body.contains('\t'))
        && filled(lines).all(|row| row.body.split('\t').all(is_one_cell));
    SEPARATORS.into_iter().find(is_between_cells).or(is_sheet.then_some('\t'))
}

/// Whether a row ends in exactly one separator.
fn ends_in_one(row: &Trimmed, separator: char) -> bool {
    let rest = row.body.trim_matches(' ').strip_suffix(separator);
    rest.is_some_and(|rest| !rest.trim_end_matches(' ').ends_with(separator))
}

/// Whether a symbol is the comma after a string in source code, as in `"..X",`.
fn is_comma_after_string(row: &Trimmed, at: usize, symbol: Symbol) -> bool {
    let is_last = at + 1 == row.start + row.body.trim_end().len();
    is_last && ",;".contains(symbol.text()) && row.body.contains(['"', '\''])
}

/// Decides what the blanks mean in a grid that has no dead symbol. If they are dead cells, it
/// returns the pitch: the number of characters from one cell to the next.
///
/// ```text
/// X X X        X            X
/// X X X         X             X
/// X X X       XXX         X X X
/// only gaps   pitch 1     pitch 2
/// ```
fn blank_pitch(lines: &[Trimmed], has_bounds: bool) -> (Option<usize>, Option<Oddity>) {
    let columns = |row: &Trimmed| {
        (0..)
            .zip(row.body.chars())
            .take(2 * Board::MAX_SIDE)
            .filter(|(_, c)| !c.is_whitespace())
            .map(|(column, _)| column)
            .collect::<Vec<usize>>()
    };
    let rows: Vec<Vec<usize>> = filled(lines).map(columns).collect();
    let gaps = || rows.iter().flat_map(|row| row.windows(2).map(|pair| pair[1] - pair[0]));
    let is_even = rows.iter().all(|row| row[0] == rows[0][0]) && gaps().min() == gaps().max();
    let is_spaced = gaps().min() == Some(2)
        && gaps().count() > 1
        && rows.iter().flatten().all(|column| column % 2 == rows[0][0] % 2);
    if is_even && !has_bounds {
        (None, gaps().any(|gap| gap > 1).then_some(Oddity::Spaces))
    } else if is_spaced && !is_even {
        (Some(2), Some(Oddity::EverySecondColumn))
    } else {
        (Some(1), None)
    }
}
