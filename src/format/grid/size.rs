//! A size above the grid. It may be on one line or two, in either order, with or without words:
//!
//! ```text
//! 3 5        5x3        rows = 3
//!                       cols = 5
//! ```
//!
//! Nobody agrees on the order, so both are tried against the rows.

use std::ops::Range;

use super::line::{SEPARATORS, Trimmed};
use super::spacing::Spacing;
use crate::format::Warning;
use crate::format::error::Oddity;
use crate::{Board, Size};

const WORDS: [&str; 9] = ["row", "col", "width", "height", "size", "dim", "line", "wide", "high"];

pub struct StatedSize {
    line: usize,
    /// Each way to read the numbers, the likeliest first.
    sizes: Vec<Size>,
    numbers: Vec<usize>,
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .take(5)
        .collect()
}

/// Whether a line could state a size: it is only numbers, or has a word such as "rows".
pub fn is_stated(text: &str) -> bool {
    if text.len() > 200 || !(1..=4).contains(&numbers(text).len()) {
        return false;
    }
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    // `x = 5, y = 3` and `5 x 3` are sizes. `x x 3 x` has too many letters for its numbers, and is
    // a row with a typo.
    let is_bare = words.clone().count() < 2 * numbers(&text).len()
        && text.chars().all(|c| c.is_alphanumeric() || " \t,;:=×\"".contains(c))
        && words.clone().all(|word| ["x", "y", "w", "h", "by"].contains(&word));
    // No size is 0 or starts with one, but a row such as `0110` does.
    let has_zero = text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.starts_with('0'));
    !has_zero && (is_bare || words.any(|word| WORDS.iter().any(|known| word.starts_with(known))))
}

/// The size in the lines above a grid, if there is one.
pub fn above(lines: &[Trimmed]) -> Option<StatedSize> {
    let mut stating: Vec<&Trimmed> = lines
        .iter()
        .rev()
        .filter(|line| !line.is_blank())
        .take(4)
        .filter(|line| is_stated(line.body))
        .collect();
    stating.reverse();
    let first = stating.first()?;
    let numbers: Vec<usize> = stating.iter().flat_map(|line| numbers(line.body)).collect();
    let text = first.body.to_lowercase();
    let place = |words: &[&str]| {
        words.iter().filter_map(|word| text.find(word)).min().unwrap_or(usize::MAX)
    };
    let is_width_first = place(&["col", "wid", "x", "×"]) < place(&["row", "heig", "line"]);

    let pairs: Vec<(usize, usize)> = match numbers[..] {
        [side] => vec![(side, side)],
        _ => numbers.windows(2).map(|pair| (pair[0], pair[1])).collect(),
    };
    let sizes = pairs.into_iter().flat_map(|(a, b)| {
        if is_width_first {
            [Size::new(a, b), Size::new(b, a)]
        } else {
            [Size::new(b, a), Size::new(a, b)]
        }
    });
    Some(StatedSize {
        line: first.line.number,
        sizes: sizes.filter(|&size| Board::check_size(size).is_ok()).collect(),
        numbers,
    })
}

/// How many of the first rows are really a size. A size can have the same digits as the cells:
///
/// ```text
/// 10 10
/// 0010000000
/// 0001000000
/// ```
pub fn lines_of_size(rows: &[Trimmed]) -> usize {
    let starts_with_size = |&count: &usize| {
        rows.split_at_checked(count).is_some_and(|(heading, rest)| is_size_of(heading, rest))
    };
    [2, 1].into_iter().find(starts_with_size).unwrap_or(0)
}

fn is_size_of(heading: &[Trimmed], rows: &[Trimmed]) -> bool {
    let Some(first_row) = rows.first() else { return false };
    if !heading.iter().all(|line| is_stated(line.body)) {
        return false;
    }
    let cells = first_row.symbols().filter(|(_, symbol)| !SEPARATORS.contains(&symbol.initial()));
    let width = cells.count();
    let height = rows.len();
    let stated: Vec<usize> = heading.iter().flat_map(|line| numbers(line.body)).collect();
    // `10 11` has two numbers on its line, and the row below it does not.
    let is_spaced_oddly = stated.len() > heading.len()
        && stated.iter().all(|&number| number > 1)
        && numbers(first_row.body).len() != stated.len();
    let fits = match stated[..] {
        [side] => width > 2 && [width, height].contains(&side),
        _ => stated.contains(&width) && stated.contains(&height),
    };
    stated.iter().any(|&number| number > 1) && (fits || is_spaced_oddly)
}

/// Where dead cells are blanks, the empty lines above and below the live cells may be rows too.
/// Returns all the rows, and the width to which their lines are padded with blanks.
pub fn among_blanks(
    lines: &[Trimmed],
    mut rows: Range<usize>,
    stated: Option<&StatedSize>,
    spacing: &Spacing,
) -> (Range<usize>, usize) {
    // If no size is stated, only lines that have spaces in them extend the rows.
    let count_rows = |outwards: &mut dyn Iterator<Item = &Trimmed>| {
        let empty = outwards.take_while(|line| line.is_blank() && !line.is_decoration).zip(1..);
        empty
            .filter(|(line, _)| stated.is_some() || !line.body.is_empty())
            .last()
            .map_or(0, |(_, count)| count)
    };
    let above = count_rows(&mut lines[..rows.start].iter().rev());
    let below = count_rows(&mut lines[rows.end..].iter());
    rows.start -= above;
    let Some(stated) = stated else {
        rows.end += below;
        let width = lines[rows.clone()].iter().map(|row| spacing.padded_width(row)).max();
        return (rows, width.unwrap_or_default());
    };
    let heights =
        || stated.sizes.iter().map(|size| size.height).filter(|&height| height >= rows.len());
    let height = heights()
        .find(|&height| height == rows.len() + below)
        .or(heights().next())
        .unwrap_or(rows.len());
    (rows.start..rows.start + height.min(rows.len() + below), 0)
}

impl StatedSize {
    /// Decides the board's size, given the size that the rows were `found` to have. The stated size
    /// may be wider, since rows may be cut short. It may be taller only if dead cells are blanks,
    /// since empty lines may then be missing.
    pub fn fit(&self, found: Size, has_blank_cells: bool, warnings: &mut Vec<Warning>) -> Size {
        let fitting = || self.sizes.iter().copied().filter(|size| size.holds(found));
        let size = fitting()
            .find(|&size| size == found)
            .or(fitting().find(|size| size.height == found.height))
            .or(fitting().find(|_| has_blank_cells));
        let is_one_side = self.numbers.len() == 1
            && [found.width, found.height].contains(&self.numbers[0])
            && !has_blank_cells;
        if size.is_none() && !is_one_side {
            let stated =
                self.numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" and ");
            warnings.push(Oddity::OtherSize { stated, found }.on(self.line));
        }
        size.filter(|_| !is_one_side).unwrap_or(found)
    }
}
