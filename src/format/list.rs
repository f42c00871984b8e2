//! A list of live cells, a pair of numbers to a line: the column, and then the row.

use super::error::{Fault, Oddity};
use super::shape::Shape;
use super::text::{Line, lines};
use super::{Extent, Kind, ReadError, Reading};
use crate::Position;

/// Some textbooks end the list with this.
const END_MARK: Position = Position::new(-1, -1);

/// `None` if the text is no such list.
pub(super) fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    let pairs = lines(text).filter_map(|line| Some((line, pair(line.text)?)));
    let cells = pairs.clone().map(|(_, cell)| cell);
    let (first_line, first) = pairs.clone().next()?;
    let (count, mut rest) = (cells.clone().count(), cells.clone().skip(1));
    let mut below = lines(text)
        .skip(first_line.number)
        .filter(|line| !is_empty_row(line) && pair(line.text).is_none());

    let is_size_over_rows = count <= below.clone().filter(Line::is_like_a_row).count()
        || (count == 1 && below.clone().next().is_some());
    let is_own_size = [first.row, first.column].contains(&2)
        && [first.row, first.column].contains(&(count as i64 - 1));
    let is_narrow_grid = rest.clone().all(is_bits) && (is_bits(first) || is_own_size);
    if is_size_over_rows || is_narrow_grid || lines(text).any(is_numbered_row) {
        return None;
    }

    let has_size = count > 1 && rest.all(|cell| cell.row < first.row && cell.column < first.column);
    let has_end =
        count > 1 && cells.skip_while(|cell| cell.row >= 0 && cell.column >= 0).eq([END_MARK]);
    let listed = pairs.take(count - usize::from(has_end)).skip(has_size.into());
    let (from, to) = (listed.clone().next()?.0.number, listed.clone().last()?.0.number);
    Some(match below.find(|line| line.number > from && is_a_typo(line, to)) {
        Some(line) => Err(line.error(Fault::BadPosition)),
        None => gather(listed, from, to),
    })
}

/// Pairs in brackets, as source code has them. `None` unless there are three or more, and only such.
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
    let (from, to) = (listed.clone().next()?.0.number, listed.clone().last()?.0.number);
    is_a_list.then(|| gather(listed, from, to).ok())?
}

/// The cells that stand from one line to another.
fn gather<'a>(
    listed: impl Iterator<Item = (Line<'a>, Position)> + Clone,
    from: usize,
    to: usize,
) -> Result<Reading, ReadError> {
    let board = Shape::gather(|shape| {
        listed
            .clone()
            .try_for_each(|(line, cell)| shape.add(cell, 1).map_err(|fault| line.error(fault)))
    })?;
    let warnings = vec![Oddity::ListOfCells { to }.on(from)];
    Ok(Reading { warnings, ..Reading::new(board, Extent::Pattern, Kind::Rle) })
}

/// A spreadsheet saves one as its separators.
fn is_empty_row(line: &Line) -> bool {
    line.text.chars().all(|c| c.is_whitespace() || ",;".contains(c))
}

fn is_bits(cell: Position) -> bool {
    (0..=1).contains(&cell.row) && (0..=1).contains(&cell.column)
}

/// A note may follow the last pair, but not a line that looks like one.
fn is_a_typo(line: &Line, last_pair: usize) -> bool {
    let is_like_a_pair = line.is_mostly(|c| !c.is_alphabetic())
        || line.text.starts_with(|c: char| c.is_ascii_digit());
    !line.is_comment()
        && !line.text.starts_with("//")
        && (line.number < last_pair || is_like_a_pair)
}

/// Such as `3  0110`. Its neighbours that start with a 1 would pass for pairs.
fn is_numbered_row(line: Line) -> bool {
    line.text.split_once(char::is_whitespace).is_some_and(|(number, cells)| {
        let cells = cells.trim_start();
        let is_bits =
            cells.len() > 2 && cells.starts_with('0') && cells.trim_matches(['0', '1']).is_empty();
        is_bits && number.parse::<usize>().is_ok()
    })
}

fn pair(text: &str) -> Option<Position> {
    let text = text.split('#').next()?.split('/').next()?;
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || ",;()[]{}\"".contains(c))
        .filter(|part| !part.is_empty());
    // A leading zero makes it a row of 0s and 1s.
    let mut number = || {
        numbers.next().filter(|digits| digits.len() == 1 || !digits.starts_with('0'))?.parse().ok()
    };
    let (column, row) = (number()?, number()?);
    let has_empty_field = || text.trim_end_matches([',', ';', ' ']).matches([',', ';']).count() > 1;
    (numbers.next().is_none() && !has_empty_field()).then_some(Position { row, column })
}
