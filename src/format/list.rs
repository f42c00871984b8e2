//! A list of live cells, a pair of numbers to a line: the column, and then the row.

use super::error::{Fault, Oddity};
use super::shape::Shape;
use super::text::{Line, lines};
use super::{DEAD_CHARACTERS, Extent, Kind, LIVE_CHARACTERS, ReadError, Reading};
use crate::Position;

/// Some textbooks end the list with this.
const END_MARK: Position = Position::new(-1, -1);

/// `None` if the text is no such list.
pub(super) fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    let pairs = lines(text).filter_map(|line| Some((line, pair(line.text)?)));
    let cells = || pairs.clone().map(|(_, cell)| cell);
    let (first_line, first) = pairs.clone().next()?;
    let is_cell = |c| LIVE_CHARACTERS.contains(&c) || DEAD_CHARACTERS.contains(&c);
    let below = lines(text)
        .skip(first_line.number)
        .filter(|line| !line.is_blank() && pair(line.text).is_none());
    let like_rows = below.clone().filter(|line| line.is_mostly(is_cell)).count();
    let is_bit =
        |cell: Position| [cell.row, cell.column].iter().all(|number| (0..=1).contains(number));
    // One pair over other lines is a size, and 0s and 1s are a grid, with or without one.
    let count = cells().count();
    let is_size = |cell: Position| {
        [cell.row, cell.column].contains(&2)
            && [cell.row, cell.column].contains(&(count as i64 - 1))
    };
    if count <= like_rows
        || lines(text).any(is_numbered_row)
        || (count == 1 && below.clone().next().is_some())
        || (cells().skip(1).all(is_bit) && (is_bit(first) || is_size(first)))
    {
        return None;
    }

    let has_size =
        count > 1 && cells().skip(1).all(|cell| cell.row < first.row && cell.column < first.column);
    let has_end = count > 1
        && cells().last() == Some(END_MARK)
        && cells().take(count - 1).all(|cell| cell.row >= 0 && cell.column >= 0);
    let listed = pairs.clone().take(count - usize::from(has_end)).skip(has_size.into());
    Some(read_cells(listed, below))
}

fn read_cells<'a>(
    listed: impl Iterator<Item = (Line<'a>, Position)> + Clone,
    mut others: impl Iterator<Item = Line<'a>>,
) -> Result<Reading, ReadError> {
    let (from, to) = listed
        .clone()
        .fold((usize::MAX, 0), |(from, _), (line, _)| (from.min(line.number), line.number));
    // A note may follow, but a line that starts as a pair does is a typo.
    let is_typo = |line: &Line| {
        !line.is_comment()
            && !line.text.starts_with("//")
            && (line.number < to
                || line.is_mostly(|c| !c.is_alphabetic())
                || line.text.starts_with(|c: char| c.is_ascii_digit()))
    };
    if let Some(line) = others.find(|line| line.number > from && is_typo(line)) {
        return Err(line.error(Fault::BadPosition));
    }
    let board = Shape::gather(|shape| {
        listed
            .clone()
            .try_for_each(|(line, cell)| shape.add(cell, 1).map_err(|fault| line.error(fault)))
    })?;
    Ok(Reading {
        warnings: vec![Oddity::ListOfCells { to }.on(from.min(to))],
        ..Reading::new(board, Extent::Pattern, Kind::Rle)
    })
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
    let text = text.split(['#', '/']).next()?;
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || ",;()[]{}\"".contains(c))
        .filter(|part| !part.is_empty());
    // A leading zero makes it a row of 0s and 1s.
    let mut number = || {
        numbers.next().filter(|digits| digits.len() == 1 || !digits.starts_with('0'))?.parse().ok()
    };
    let (column, row) = (number()?, number()?);
    let has_empty_field = text.trim_end_matches([',', ';', ' ']).matches([',', ';']).count() > 1;
    (numbers.next().is_none() && !has_empty_field).then_some(Position { row, column })
}
