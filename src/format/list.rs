//! A list of live cells, with a pair of numbers to a line: the column, and then the row.
//!
//! ```text
//! 20 20     a size, which may be left out
//! 1 0
//! 2 1
//! -1 -1     an end mark, which may be left out too
//! ```

use super::error::{Fault, Oddity};
use super::gatherer::Gatherer;
use super::text::{FileLine, has_sheet_error, lines};
use super::{Extent, Kind, ReadError, Reading};
use crate::Position;

/// Some textbooks end the list with this.
const END_MARK: Position = Position::new(-1, -1);

/// What may be around the numbers of a pair, besides white space.
const AROUND_NUMBERS: [char; 9] = [',', ';', '(', ')', '[', ']', '{', '}', '"'];

/// A longer line cannot be a pair. Checking this first saves splitting every row of a large grid.
const LONGEST_PAIR: usize = 200;

/// Returns `None` if the text is not a list of cells.
pub(super) fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    let pairs = lines(text).filter_map(|line| Some((line, pair(line.text)?)));
    let cells = pairs.clone().map(|(_, cell)| cell);
    let (first_line, first) = pairs.clone().next()?;
    let count = cells.clone().count();
    let mut rest = cells.clone().skip(1);
    let mut below = lines(text)
        .skip(first_line.number)
        .filter(|line| !is_empty_row(line) && pair(line.text).is_none());

    // Two kinds of grid have pairs too: one with its size above it, and one that is two cells wide.
    let is_size_over_rows = count <= below.clone().filter(FileLine::is_like_a_row).count()
        || (count == 1 && below.clone().next().is_some());
    let is_own_size = [first.row, first.column].contains(&2)
        && [first.row, first.column].contains(&(count as i64 - 1));
    let is_narrow_grid = rest.clone().all(is_bits) && (is_bits(first) || is_own_size);
    if is_size_over_rows || is_narrow_grid || lines(text).any(is_numbered_row) {
        return None;
    }

    // The first pair is a size if all the others lie within it.
    let has_size = count > 1 && rest.all(|cell| cell.row < first.row && cell.column < first.column);
    let has_end =
        count > 1 && cells.skip_while(|cell| cell.row >= 0 && cell.column >= 0).eq([END_MARK]);
    let listed = pairs.take(count - usize::from(has_end)).skip(has_size.into());
    let from = listed.clone().next()?.0.number;
    let to = listed.clone().last()?.0.number;
    let sheet_error = lines(text).find(|line| has_sheet_error(line.text));
    let typo = || below.find(|line| line.number > from && is_a_typo(line, to));
    Some(match sheet_error.or_else(typo) {
        Some(line) => Err(line.error(Fault::BadPosition)),
        None => gather(listed, from, to),
    })
}

/// Reads pairs in brackets, as in `[(1, 0), (2, 1), (0, 2)]`. Returns `None` unless there are at
/// least three pairs, and nothing else is in brackets.
pub(super) fn read_brackets(text: &str) -> Option<Reading> {
    let innermost = lines(text).flat_map(|line| {
        let opened = line.text.split(['[', '(', '{']).skip(1);
        opened.filter_map(move |rest| Some((line, pair(rest.split_once([']', ')', '}'])?.0))))
    });
    // A declaration such as `int cells[5][2]` may come first.
    let innermost = innermost.skip_while(|(_, pair)| pair.is_none());
    let listed = innermost.clone().filter_map(|(line, pair)| Some((line, pair?)));
    let is_a_list = innermost.clone().all(|(_, pair)| pair.is_some())
        && listed.clone().nth(2).is_some()
        && !listed.clone().all(|(_, cell)| is_bits(cell));
    let from = listed.clone().next()?.0.number;
    let to = listed.clone().last()?.0.number;
    if is_a_list { gather(listed, from, to).ok() } else { None }
}

/// Puts the listed cells on a board. `from` and `to` are their first and last lines, for the note.
fn gather<'a>(
    listed: impl Iterator<Item = (FileLine<'a>, Position)> + Clone,
    from: usize,
    to: usize,
) -> Result<Reading, ReadError> {
    let board = Gatherer::gather(|gatherer| {
        for (line, cell) in listed.clone() {
            gatherer.add(cell, 1).map_err(|fault| line.error(fault))?;
        }
        Ok(())
    })?;
    let warnings = vec![Oddity::ListOfCells { to }.on(from)];
    Ok(Reading { warnings, ..Reading::new(board, Extent::Pattern, Kind::Rle) })
}

/// A spreadsheet saves an empty row as `,,`.
fn is_empty_row(line: &FileLine) -> bool {
    line.text.chars().all(|c| c.is_whitespace() || ",;".contains(c))
}

/// Whether both numbers are 0 or 1, so that the pair could be a row of two cells.
fn is_bits(cell: Position) -> bool {
    (0..=1).contains(&cell.row) && (0..=1).contains(&cell.column)
}

/// Whether a line that is not a pair was meant to be one. Words after the last pair are just a note.
fn is_a_typo(line: &FileLine, last_pair: usize) -> bool {
    let is_like_a_pair = line.is_mostly(|c| !c.is_alphabetic())
        || line.text.starts_with(|c: char| c.is_ascii_digit());
    !line.is_comment()
        && !line.text.starts_with("//")
        && (line.number < last_pair || is_like_a_pair)
}

/// Whether a line is a numbered row of a grid, such as `3  0110`. If a text has such a line, then
/// `4  1100` is a row too, and not a pair.
fn is_numbered_row(line: FileLine) -> bool {
    line.text.split_once(char::is_whitespace).is_some_and(|(number, cells)| {
        let cells = cells.trim_start();
        let is_bits =
            cells.len() > 2 && cells.starts_with('0') && cells.trim_matches(['0', '1']).is_empty();
        is_bits && number.parse::<usize>().is_ok()
    })
}

fn pair(text: &str) -> Option<Position> {
    // Two searches for one character are much quicker than one search for either.
    let before_comment = text.split('#').next()?.split('/').next()?;
    let text = before_comment.trim_end_matches([',', ';', ' ', '\t']).trim_start();
    if text.len() > LONGEST_PAIR {
        return None;
    }
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || AROUND_NUMBERS.contains(&c))
        .filter(|part| !part.is_empty());
    // Digits with a leading zero are not a number, but a row of 0s and 1s.
    let mut number = || {
        numbers.next().filter(|digits| digits.len() == 1 || !digits.starts_with('0'))?.parse().ok()
    };
    let column = number()?;
    let row = number()?;
    let has_empty_field = || text.matches([',', ';']).count() > 1;
    (numbers.next().is_none() && !has_empty_field()).then_some(Position { row, column })
}
