//! Accounting for the other lines, so that no row is dropped in silence.

use std::collections::HashSet;
use std::ops::Range;

use super::tally::Tally;
use super::trimmed::Trimmed;
use super::{numbers, size};
use crate::format::alphabet::Alphabet;
use crate::format::text::Line;

/// Enough to have seen the characters that rows are made of.
const SAMPLE_ROWS: usize = 16;

/// As in `1 x 1`, over a grid of 0s and 1s, or of Xs.
const MOST_CELLS_IN_A_SIZE: usize = 2;

/// The lines that are no rows, but could be.
pub fn doubtful_lines<'a>(
    lines: &'a [Trimmed],
    tallies: &'a [Tally],
    rows: &'a Range<usize>,
    alphabet: &'a Alphabet,
) -> impl Iterator<Item = Line<'a>> {
    let width = tallies[rows.clone()].iter().map(|tally| tally.symbols).max().unwrap_or_default();
    let sample = lines[rows.clone()].iter().filter(|line| !line.is_decoration).take(SAMPLE_ROWS);
    let in_rows: HashSet<char> = sample.flat_map(|row| row.line.text.chars()).collect();
    // Whatever a typo has done to a row, its other characters are still those of the rows.
    let is_a_typo_away = move |text: &str| {
        let symbols = [alphabet.live, alphabet.dead].into_iter().flatten();
        symbols.map(|symbol| text.matches(symbol.text()).count()).sum::<usize>() > 1
            && text.chars().filter(|c| !in_rows.contains(c) && !c.is_ascii_digit()).count() <= 1
            && !numbers::is_ruler(text)
    };
    let is_doubtful = move |&at: &usize| {
        let (line, tally) = (&lines[at], &tallies[at]);
        let is_near = rows.start <= at + 1 && at <= rows.end;
        if line.is_decoration {
            let whole = Tally::of(&Trimmed { body: line.line.whole, start: 0, ..*line });
            let is_comment = line.line.text.contains(char::is_alphabetic);
            return (is_comment && whole.is_row(alphabet))
                || (is_near && !whole.is_a_rule(width) && is_a_typo_away(line.line.text));
        }
        let could_be_a_row = (tally.is_row(alphabet) && tally.cells(alphabet) > 0)
            || (is_near
                && (tally.is_like_a_row(alphabet, width) || is_a_typo_away(line.line.text)));
        let holds_a_row = tally.cells(alphabet) >= width.max(MOST_CELLS_IN_A_SIZE + 1);
        let is_size = at < rows.start && size::is_stated(line.body) && !holds_a_row;
        let is_accounted_for = rows.contains(&at) || is_size || tally.is_a_rule(width);
        could_be_a_row && !is_accounted_for
    };
    (0..lines.len()).filter(is_doubtful).map(|at| lines[at].line)
}
