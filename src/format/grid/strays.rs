//! Lines that were not read as rows, but look like rows. Each gets a warning, so that no row is
//! dropped in silence. Here the first line could be a comment, or a row that was meant:
//!
//! ```text
//! // X X .
//! . . X
//! X X X
//! ```

use std::collections::HashSet;
use std::ops::Range;

use super::makeup::Makeup;
use super::trimmed::{SEPARATORS, Trimmed};
use super::{numbers, size};
use crate::format::alphabet::Alphabet;
use crate::format::symbol::Symbol;
use crate::format::text::{Line, has_sheet_error};

/// This many rows are enough to show which characters the rows are made of.
const SAMPLE_ROWS: usize = 16;

/// A size can look like cells: `1 x 1` has two of them if the grid is of 0s and 1s.
const MOST_CELLS_IN_A_SIZE: usize = 2;

/// `rows` has the indices of the lines that were read as rows.
pub fn stray_rows<'a>(
    lines: &'a [Trimmed],
    makeups: &'a [Makeup],
    rows: &'a Range<usize>,
    alphabet: &'a Alphabet,
) -> impl Iterator<Item = Line<'a>> {
    let width = makeups[rows.clone()].iter().map(|makeup| makeup.symbols).max().unwrap_or_default();
    let fields = fields_of(lines[rows.start].line.whole).count();
    let sample = lines[rows.clone()].iter().filter(|line| !line.is_decoration).take(SAMPLE_ROWS);
    let in_rows: HashSet<char> = sample.flat_map(|row| row.line.text.chars()).collect();
    // A line is one typo away from a row if it has some cells, and at most one character that no
    // row has.
    let is_a_typo_away = move |text: &str| {
        let symbols = [alphabet.live, alphabet.dead].into_iter().flatten();
        symbols.map(|symbol| text.matches(symbol.text()).count()).sum::<usize>() > 1
            && text.chars().filter(|c| !in_rows.contains(c) && !c.is_ascii_digit()).count() <= 1
            && !numbers::is_ruler(text)
    };
    let is_stray = move |&at: &usize| {
        let (line, makeup) = (&lines[at], &makeups[at]);
        let is_near = rows.start <= at + 1 && at <= rows.end;
        let is_left_out = line.is_decoration || !rows.contains(&at);
        if is_near && is_left_out && has_one_bad_field(line.line.whole, alphabet, fields) {
            return true;
        }
        if line.is_decoration {
            let whole = Makeup::of(&Trimmed { body: line.line.whole, start: 0, ..*line });
            let is_comment = line.line.text.contains(char::is_alphabetic);
            return (is_comment && whole.is_row(alphabet))
                || (is_near && !whole.is_a_divider(width) && is_a_typo_away(line.line.text));
        }
        let could_be_a_row = (makeup.is_row(alphabet) && makeup.cells(alphabet) > 0)
            || (is_near
                && (makeup.is_like_a_row(alphabet, width) || is_a_typo_away(line.line.text)));
        let holds_a_row = makeup.cells(alphabet) >= width.max(MOST_CELLS_IN_A_SIZE + 1);
        let is_size = at < rows.start && size::is_stated(line.body) && !holds_a_row;
        let is_accounted_for = rows.contains(&at) || is_size || makeup.is_a_divider(width);
        could_be_a_row && !is_accounted_for
    };
    (0..lines.len()).filter(is_stray).map(|at| lines[at].line)
}

/// Whether a line has as many fields as the rows, of which just one is no cell, as in `N/A,0,1`.
/// A title, which a spreadsheet saves as `Glider,,`, has no cells beside it. A spreadsheet's own
/// error, such as `#N/A`, is never a title.
fn has_one_bad_field(line: &str, alphabet: &Alphabet, wanted: usize) -> bool {
    let is_cell = |field: &str| {
        let symbol = field.parse().ok().map(Symbol::of).or_else(|| Symbol::word(field));
        symbol.is_some_and(|symbol| alphabet.read(symbol).is_some())
    };
    let filled = || fields_of(line).filter(|field| !field.is_empty());
    let is_broken_row = fields_of(line).count() == wanted
        && filled().filter(|field| !is_cell(field)).count() == 1
        && filled().any(is_cell);
    is_broken_row || has_sheet_error(line)
}

fn fields_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).map(|field| field.trim_matches([' ', '"']))
}
