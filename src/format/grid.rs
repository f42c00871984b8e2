//! A grid: one symbol for live and one for dead, a row to a line.
//!
//! Courses wrap their grids in all sorts of things:
//!
//! ```text
//! Glider, by Conway          a title
//! 3 4                        a size
//!    1 2 3 4                 column numbers
//! 1 |. X . .|  // the nose   a row number, a frame and a comment
//! 2 |. . X .|
//! 3 |X X X .|
//! ```
//!
//! So a grid is read in four steps:
//!
//! 1. [`trim`] takes comments, a frame and row numbers off each line.
//! 2. [`counts`] counts the symbols in each line.
//! 3. [`rows`] finds the two symbols that most lines are made of, and takes those lines as the rows.
//! 4. [`size`] looks above the rows for a size, and [`spacing`] reads the cells.

mod counts;
mod frame;
mod line;
mod notation;
mod rows;
mod size;
mod spacing;
mod trim;

use std::borrow::Cow;

use super::error::{Fault, Oddity};
use super::symbol::Symbol;
use super::{Extent, Kind, ReadError, Reading, Warning};
use crate::{Board, Position, Size};
use line::Trimmed;
pub(super) use notation::{Notation, write};
use rows::RowLines;
use spacing::Spacing;

/// These are shortened before anything else is read.
const LONG_SPELLINGS: [(&str, &str); 4] = [
    // A dead cell that is drawn as an empty box, as in `[X][ ][X]`.
    ("[ ]", "[.]"),
    // What NumPy, and a spreadsheet's scientific format, write after each 0 and 1.
    (".000000000000000000e+00", ""),
    (".00E+00", ""),
    ("E+00", ""),
];

pub(super) fn read(text: &str, live: Option<char>) -> Result<Reading, ReadError> {
    let mut text = Cow::from(text);
    for (long, short) in LONG_SPELLINGS {
        if text.contains(long) {
            text = text.replace(long, short).into();
        }
    }
    let lines = trim::lines(&text)?;
    let RowLines { mut range, alphabet, mut warnings } = RowLines::find(&lines, live)?;
    let stated = size::above(&lines[..range.start]);
    let has_bounds = stated.is_some() || lines[range.start].is_framed;
    let spacing = Spacing::of(&lines[range.clone()], alphabet, has_bounds, &mut warnings);

    let mut least_width = 0;
    if spacing.has_blank_cells() {
        (range, least_width) = size::among_blanks(&lines, range, stated.as_ref(), &spacing);
    }
    let rows = spacing.rows_among(&lines[range], &mut warnings);
    let mut board = board_of(&rows, &spacing, least_width, stated, &mut warnings)?;

    warnings.extend(spacing.forgotten_cell(&rows));
    if alphabet.live == Some(Symbol::of('0')) && live.is_none() {
        warnings.push(Oddity::ZeroLives.on(rows[0].line.number));
    }
    // People draw a cell as `██` to make it square.
    if alphabet.live == Some(notation::SOLID)
        && let Some(halved) = notation::halved(&board)
    {
        board = halved;
        warnings.push(Oddity::WideCells.on(rows[0].line.number));
    }
    warnings.sort_by_key(Warning::line);
    let kind = Kind::Grid(spacing.notation(&rows));
    Ok(Reading { warnings, ..Reading::new(board, Extent::Board, kind) })
}

/// Reads the rows, and lays them on a board that is as wide as the longest.
fn board_of(
    rows: &[Trimmed],
    spacing: &Spacing,
    least_width: usize,
    stated: Option<size::StatedSize>,
    warnings: &mut Vec<Warning>,
) -> Result<Board, ReadError> {
    let strips: Vec<Board> = rows.iter().map(|row| spacing.read(row)).collect::<Result<_, _>>()?;
    let measured =
        Size::new(strips.iter().map(Board::width).fold(least_width, usize::max), rows.len());
    let Size { width, height } =
        stated.map_or(measured, |stated| stated.fit(measured, spacing.has_blank_cells(), warnings));
    if width == 0 {
        return Err(Fault::NoRows.into());
    }

    let mut board = Board::new(Size::new(width, height)).map_err(Fault::from)?;
    for (index, (row, strip)) in rows.iter().zip(strips).enumerate() {
        board.stamp(&strip, Position::at(index, 0));
        let length = strip.width();
        if length < width && !spacing.has_blank_cells() {
            warnings.push(Oddity::ShortRow { length, width }.on(row.line.number));
        }
    }
    Ok(board)
}
