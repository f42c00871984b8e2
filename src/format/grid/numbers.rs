//! Row and column numbers round a grid, which must not be read as cells:
//!
//! ```text
//!    0 1 2
//! 0: 0 1 0
//! 1: 0 1 0
//! 2: 0 1 0
//! ```

use super::trimmed::Trimmed;

/// What may stand between a row's number and its cells.
const MARKS: [&str; 9] = [": ", ":", ") ", ". ", ",", ";", "\t", " | ", "| "];

/// Whether a line is column numbers, which count up from 0 or 1.
pub fn is_ruler(text: &str) -> bool {
    let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).take(9).collect();
    let counts_up = digits.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    digits.len() > 2 && digits[0] <= 1 && counts_up && !text.contains(char::is_alphabetic)
}

/// Takes off row numbers, which count up from 0 or 1. They have to reach 2, since 0 and 1 could be
/// cells.
pub fn remove(lines: &mut [Trimmed]) {
    let counts_on =
        |a: &Trimmed, b: &Trimmed| number(a).zip(number(b)).is_some_and(|(a, b)| a.0 + 1 == b.0);
    let Some(rows) = lines.chunk_by_mut(counts_on).max_by_key(|rows| rows.len()) else { return };
    let numbers: Vec<(usize, usize)> = rows.iter().filter_map(number).collect();
    let has_cells =
        rows.iter().zip(&numbers).any(|(row, &(_, end))| !row.body[end..].trim().is_empty());
    if !has_cells || !matches!(numbers[..], [(0 | 1, _), .., (2.., _)]) {
        return;
    }
    rows.iter_mut().zip(numbers).for_each(|(row, (_, end))| row.skip(end));
    remove_any(rows, &["\""]);
    remove_any(rows, &MARKS);
}

/// The number that starts a line, and the byte after it.
fn number(line: &Trimmed) -> Option<(usize, usize)> {
    let from_number = line.body.trim_start_matches([' ', '"']);
    let rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits =
        Some(&from_number[..from_number.len() - rest.len()]).filter(|digits| digits.len() <= 5)?;
    Some((digits.parse().ok()?, line.body.len() - rest.len()))
}

/// Takes off a mark that follows every row number. A bar stays if the row ends in one too, since it
/// is then the side of a frame.
fn remove_any(rows: &mut [Trimmed], marks: &[&str]) {
    let follows = |mark: &str, row: &Trimmed| {
        row.body.starts_with(mark) && !(mark.contains('|') && row.body.trim_end().ends_with('|'))
    };
    if let Some(mark) = marks.iter().find(|mark| rows.iter().all(|row| follows(mark, row))) {
        rows.iter_mut().for_each(|row| row.skip(mark.len()));
    }
}
