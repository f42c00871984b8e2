//! Decides which lines are rows, and reads their cells.

use super::notation::{CellNotation, Stretch};
use crate::marking::read::screens::{BLANK, Page, Token, character};
use crate::marking::tally::{commonest, is_at_least};

/// Where the end of a row cannot be seen, this many dead cells are added, so that no birth is
/// missed.
const UNSEEN_CELLS: usize = 2;

/// Without a limit, one long line among many empty ones would take far more memory than the file.
const MOST_CELLS: usize = 1 << 26;

/// Up to this many digits in front of a row may be its number.
pub const LONGEST_ROW_NUMBER: usize = 3;

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// The number of tokens before the first cell.
    pub start: usize,
    pub cells: Vec<bool>,
    /// Next to it are cells that belong to no row: on its own line, as when boards are printed
    /// side by side, or on the line below.
    pub is_beside_cells: bool,
}

/// How sure it is that the dead cells around the live ones are part of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Margins {
    /// Dead cells have a character of their own, so there is no doubt.
    #[default]
    Printed,
    /// The dead token is one such as `-`, so a dead row could be a line between boards.
    LineLike,
    /// Dead cells are blanks, and they are printed up to the end of the row.
    Padded,
    /// Dead cells are blanks, and nothing shows where the board ends.
    Unseen,
}

impl Margins {
    pub fn are_blanks(self) -> bool {
        matches!(self, Margins::Padded | Margins::Unseen)
    }
}

pub struct PageRows {
    pub rows: Vec<Row>,
    pub margins: Margins,
    /// The cells are digits, so a row's number could pass for cells.
    pub has_digits: bool,
}

impl CellNotation {
    /// The rows of a page. If dead cells are blanks there may be two answers: one for a program
    /// that prints every blank, and one for a program that leaves them off the ends of its lines.
    pub fn rows(&self, page: &Page) -> Vec<PageRows> {
        let stretches: Vec<Stretch> = page.lines().map(|line| self.longest_stretch(line)).collect();
        let names = page.text(&[self.live[0], self.dead[0]]);
        let has_digits = names.contains(|c: char| c.is_ascii_digit());
        if self.dead[0] != BLANK {
            let rows = page
                .lines()
                .zip(stretches)
                .enumerate()
                .filter_map(|(number, (line, stretch))| self.row_of(number, line, stretch));
            let margins = if names.trim_end().ends_with(['-', '_', '=', '*']) {
                Margins::LineLike
            } else {
                Margins::Printed
            };
            return vec![PageRows {
                rows: self.with_strays_noted(rows.collect(), page),
                margins,
                has_digits,
            }];
        }
        // In `[*][ ][ ]`, the brackets show each dead cell, although it is a blank.
        let is_bracketed = self.dead.iter().filter(|&&token| token != BLANK).count() > 1;
        let ways: &[(bool, Margins)] = match (is_bracketed, page.is_drawn) {
            (true, _) => &[(true, Margins::Printed)],
            (false, true) => &[(true, Margins::Unseen)],
            (false, false) => &[(true, Margins::Padded), (false, Margins::Unseen)],
        };
        let in_columns = |&(is_padded, margins): &(bool, Margins)| {
            let rows = self.rows_in_columns(page, &stretches, is_padded)?;
            Some(PageRows { rows: self.with_strays_noted(rows, page), margins, has_digits: false })
        };
        ways.iter().filter_map(in_columns).collect()
    }

    /// Flags each row whose next line looks like a row, but could not be read as one. Here a pitch
    /// of 2 would read the first line, and miss the second:
    ///
    /// ```text
    /// ..XX....
    /// ...XXX..
    /// ```
    fn with_strays_noted(&self, mut rows: Vec<Row>, page: &Page) -> Vec<Row> {
        for at in 1..rows.len() {
            let Row { line, start, .. } = rows[at - 1];
            let below = page.line(line + 1);
            if rows[at].line == line + 1 || below.len() != page.line(line).len() {
                continue;
            }
            let cells = &below[start..];
            let is_a_word =
                |&token: &Token| character(token).is_alphanumeric() && self.read(token).is_none();
            let dead = cells.iter().filter(|token| self.dead.contains(token)).count();
            rows[at - 1].is_beside_cells |= cells.contains(&self.live[0])
                && is_at_least(60, dead, cells.len())
                && !cells.iter().any(is_a_word);
        }
        rows
    }

    /// A stretch of cells is a row if it is long, or is most of its line, or ends its line.
    fn row_of(
        &self,
        number: usize,
        line: &[Token],
        Stretch { start, cells, .. }: Stretch,
    ) -> Option<Row> {
        let end = start + cells * self.pitch();
        let length = self.without_padding(line).len();
        let is_row = cells >= 8
            || (cells >= 2 && 2 * (end - start) > length)
            || (cells >= 3 && end + 2 >= length);
        if is_row { self.row_at(number, line, start, cells) } else { None }
    }

    /// Reads `width` cells from `start` on. Returns `None` if anything there is not a cell. A line
    /// that is too short is treated as if it were padded with blanks.
    fn row_at(&self, number: usize, line: &[Token], start: usize, width: usize) -> Option<Row> {
        let mut cells = Vec::with_capacity(width);
        for at in (start..).step_by(self.pitch()).take(width) {
            let alive = self.read(line.get(at).copied().unwrap_or(BLANK))?;
            cells.push(alive);
            let rest = line.get(at..).unwrap_or_default();
            if cells.len() < width && !self.is_whole_cell(rest, alive) {
                return None;
            }
        }
        let end = (start + width * self.pitch()).min(line.len());
        let start = start.min(line.len());
        let is_beside_cells = [&line[..start], &line[end..]].into_iter().any(|rest| {
            let Stretch { cells, live, .. } = self.longest_stretch(rest);
            2 * cells > width && cells > LONGEST_ROW_NUMBER && (1..cells).contains(&live)
        });
        Some(Row { line: number, start, cells, is_beside_cells })
    }

    /// Reads rows whose dead cells are blanks. Blanks do not show where a row starts, so the lines
    /// that have live cells fix the columns for all. If the rows are padded to one length, a shorter
    /// line is not a row. If they are not padded, even an empty line is one.
    fn rows_in_columns(
        &self,
        page: &Page,
        stretches: &[Stretch],
        is_padded: bool,
    ) -> Option<Vec<Row>> {
        let pitch = self.pitch();
        let is_plainly_a_row = |&(line, stretch): &(&[Token], &Stretch)| {
            (1..stretch.cells).contains(&stretch.live) && 2 * stretch.cells * pitch > line.len()
        };
        let plain_rows = page.lines().zip(stretches).filter(is_plainly_a_row);
        let length = commonest(plain_rows.clone().map(|(line, _)| line.len()))?;
        let plain_rows = plain_rows
            .filter(|(line, _)| !is_padded || line.len() == length)
            .map(|(_, stretch)| stretch);
        let offset = commonest(plain_rows.clone().map(|stretch| stretch.start % pitch))?;
        let plain_rows = plain_rows.filter(|stretch| stretch.start % pitch == offset);

        // The board lies in the columns that nearly all these rows share. A few may be shorter,
        // because a row number or a caption is on their line.
        let mut starts: Vec<usize> = plain_rows.clone().map(|stretch| stretch.start).collect();
        let mut ends: Vec<usize> =
            plain_rows.map(|stretch| stretch.start + stretch.cells * pitch).collect();
        starts.sort_unstable();
        ends.sort_unstable();
        let start = starts[starts.len() - 1 - starts.len() / 16];
        let end =
            if is_padded { ends[ends.len() / 16] } else { ends.last()? + UNSEEN_CELLS * pitch };
        let width = end.checked_sub(start)? / pitch;
        if width * stretches.len() > MOST_CELLS {
            return None;
        }

        let row = |(number, (line, &stretch)): (usize, (&[Token], &Stretch))| {
            let at = |start| self.row_at(number, line, start, width);
            // A row that starts too far to the right usually follows a prompt. If there are only
            // cells before it, those have been left out of the row.
            let pushed_to = |first: usize| {
                let pushed_by = line.get(start..first).unwrap_or_default();
                let is_cells = pushed_by.contains(&self.live[0])
                    && pushed_by.iter().all(|&token| self.read(token).is_some());
                at(first).map(|row| Row { is_beside_cells: row.is_beside_cells || is_cells, ..row })
            };
            let in_columns = if !is_padded {
                let is_unfinished = page.is_broken_off && number + 1 == stretches.len();
                if is_unfinished { None } else { at(start) }
            } else if line.len() + start.min(1) < length {
                // The line is too short, even allowing for a row number with one digit fewer.
                None
            } else {
                // A prompt pushes a row to the right, so count from the end of the line first.
                let first = (start + line.len()).checked_sub(length);
                first.and_then(pushed_to).or_else(|| at(start))
            };
            in_columns.or_else(|| {
                self.row_of(number, line, stretch).filter(|_| stretch.live > 0 && stretch.cells > 3)
            })
        };
        Some(page.lines().zip(stretches).enumerate().filter_map(row).collect())
    }
}
