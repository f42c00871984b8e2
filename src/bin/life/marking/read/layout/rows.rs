//! Which lines are rows, and their cells.

use super::notation::{Notation, Stretch};
use crate::marking::read::screens::{BLANK, Page, Token, character};
use crate::marking::tally::{commonest, is_at_least};

/// Dead cells to put after rows whose end cannot be seen: enough that no birth is missed.
const UNSEEN_CELLS: usize = 2;

/// Without a limit, one long line among many empty ones would take far more memory than the file.
const MOST_CELLS: usize = 1 << 28;

/// Up to this many digits in front of a row may be its number.
pub const LONGEST_ROW_NUMBER: usize = 3;

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// The tokens before the first cell.
    pub start: usize,
    pub cells: Vec<bool>,
    /// Next to it are cells that belong to no row: on its own line, as when boards are printed
    /// side by side, or on the line below.
    pub is_beside_cells: bool,
}

/// How sure it is that the dead cells round a board are part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Margins {
    #[default]
    Printed,
    /// The dead token is also one that people draw lines with.
    LineLike,
    /// They are blanks, up to the end of the row.
    Padded,
    /// They are blanks, and nothing shows where the board ends.
    Unseen,
}

impl Margins {
    pub fn are_blanks(self) -> bool {
        matches!(self, Margins::Padded | Margins::Unseen)
    }
}

pub struct Rows {
    pub rows: Vec<Row>,
    pub margins: Margins,
    /// A row number could pass for cells.
    pub has_digits: bool,
}

impl Notation {
    /// The rows of a page. With blanks there are two ways to find them.
    pub fn rows(&self, page: &Page) -> Vec<Rows> {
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
            return vec![Rows {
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
            Some(Rows { rows: self.with_strays_noted(rows, page), margins, has_digits: false })
        };
        ways.iter().filter_map(in_columns).collect()
    }

    /// Notes each row that is followed by a line that looks like a row, and could not be read as one.
    /// Here cells of two characters would read the first line, and miss the second:
    ///
    /// ```text
    /// ..XX....
    /// ...XXX..
    /// ```
    fn with_strays_noted(&self, mut rows: Vec<Row>, page: &Page) -> Vec<Row> {
        for at in 1..rows.len() {
            let (line, start) = (rows[at - 1].line, rows[at - 1].start);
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

    /// A row is most of its line, or else a good many cells after a prompt or beside a caption.
    fn row_of(
        &self,
        number: usize,
        line: &[Token],
        Stretch { start, cells, .. }: Stretch,
    ) -> Option<Row> {
        let (end, length) = (start + cells * self.pitch(), self.without_padding(line).len());
        let is_row = cells >= 8
            || (cells >= 2 && 2 * (end - start) > length)
            || (cells >= 3 && end + 2 >= length);
        is_row.then(|| self.row_at(number, line, start, cells)).flatten()
    }

    /// The row, if a line has just these cells there. Past its end, it has blanks.
    fn row_at(&self, number: usize, line: &[Token], start: usize, width: usize) -> Option<Row> {
        let mut cells = Vec::with_capacity(width);
        for at in (start..).step_by(self.pitch()).take(width) {
            let alive = self.read(line.get(at).copied().unwrap_or(BLANK))?;
            cells.push(alive);
            if cells.len() < width && !self.goes_on(line.get(at..).unwrap_or_default(), alive) {
                return None;
            }
        }
        let [start, end] = [start, start + width * self.pitch()].map(|at| at.min(line.len()));
        let is_beside_cells = [&line[..start], &line[end..]].into_iter().any(|rest| {
            let Stretch { cells, live, .. } = self.longest_stretch(rest);
            2 * cells > width && cells > LONGEST_ROW_NUMBER && (1..cells).contains(&live)
        });
        Some(Row { line: number, start, cells, is_beside_cells })
    }

    /// Blanks do not show where a row starts, so the lines with live cells fix the columns for all.
    /// If rows are padded to one length, no shorter line is a row; if not, even an empty one is.
    fn rows_in_columns(
        &self,
        page: &Page,
        stretches: &[Stretch],
        is_padded: bool,
    ) -> Option<Vec<Row>> {
        let pitch = self.pitch();
        let is_telling = |&(line, stretch): &(&[Token], &Stretch)| {
            (1..stretch.cells).contains(&stretch.live) && 2 * stretch.cells * pitch > line.len()
        };
        let telling = page.lines().zip(stretches).filter(is_telling);
        let length = commonest(telling.clone().map(|(line, _)| line.len()))?;
        let telling = telling
            .filter(|(line, _)| !is_padded || line.len() == length)
            .map(|(_, stretch)| stretch);
        let phase = commonest(telling.clone().map(|stretch| stretch.start % pitch))?;
        let telling = telling.filter(|stretch| stretch.start % pitch == phase);

        // Row numbers and captions take up some columns on some lines only.
        let mut starts: Vec<usize> = telling.clone().map(|stretch| stretch.start).collect();
        let mut ends: Vec<usize> =
            telling.map(|stretch| stretch.start + stretch.cells * pitch).collect();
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
            // What pushes a row to the right is no prompt if it has live cells and nothing else.
            let pushed_to = |first: usize| {
                let pushed_by = line.get(start..first).unwrap_or_default();
                let is_cells = pushed_by.contains(&self.live[0])
                    && pushed_by.iter().all(|&token| self.read(token).is_some());
                at(first).map(|row| Row { is_beside_cells: row.is_beside_cells || is_cells, ..row })
            };
            let in_columns = match is_padded {
                // A prompt pushes a row to the right, and a row number may have a digit fewer.
                true if line.len() + start.min(1) < length => None,
                true => (start + line.len())
                    .checked_sub(length)
                    .and_then(pushed_to)
                    .or_else(|| at(start)),
                false if page.is_broken_off && number + 1 == stretches.len() => None,
                false => at(start),
            };
            in_columns.or_else(|| {
                self.row_of(number, line, stretch).filter(|_| stretch.live > 0 && stretch.cells > 3)
            })
        };
        Some(page.lines().zip(stretches).enumerate().filter_map(row).collect())
    }
}
