//! Which lines are the rows of a grid.

use std::ops::Range;

use super::makeup::Makeup;
use super::strays::stray_rows;
use super::trimmed::Trimmed;
use super::{size, vote};
use crate::format::alphabet::Alphabet;
use crate::format::error::{Fault, Oddity};
use crate::format::{ReadError, Warning};

pub struct Rows {
    /// The indices of the lines, of which there is at least one. Blank lines and comments may lie
    /// among them.
    pub range: Range<usize>,
    pub alphabet: Alphabet,
    pub warnings: Vec<Warning>,
}

impl Rows {
    pub fn find(lines: &[Trimmed], live: Option<char>) -> Result<Rows, ReadError> {
        let makeups: Vec<Makeup> = lines.iter().map(Makeup::of).collect();
        let has_frame = lines.iter().any(|line| line.is_framed);
        let may_vote = |&(line, makeup): &(&Trimmed, &Makeup)| {
            makeup.has_few_kinds() && line.is_framed == has_frame
        };
        let voters: Vec<&Makeup> =
            lines.iter().zip(&makeups).filter(may_vote).map(|(_, makeup)| makeup).collect();
        let symbols = vote::two_symbols(&voters);

        // The rows are found first, with either symbol as the live one. Otherwise a page of prose
        // would be refused with "which letter is alive?", and not with "no rows".
        let either_way =
            Alphabet { live: symbols.map(|both| both.0), dead: symbols.and_then(|both| both.1) };
        let mut rows = largest_stretch(lines, &makeups, &either_way).ok_or(Fault::NoRows)?;
        rows.start += size::posing_as_rows(&lines[rows.clone()]);
        if live.is_none() && !is_believable(&makeups[rows.clone()], either_way) {
            return Err(Fault::NoRows.into());
        }
        let alphabet =
            symbols.map_or(Ok(either_way), |(first, second)| Alphabet::of(first, second, live));
        let alphabet = alphabet.map_err(|fault| lines[rows.start].line.error(fault))?;

        let width =
            makeups[rows.clone()].iter().map(|makeup| makeup.symbols).max().unwrap_or_default();
        // In a grid two cells wide, a last row with a typo, such as `X?`, is only half cells. It is
        // taken in all the same, so that the typo is reported.
        let is_half_a_row =
            |makeup: &Makeup| (width, makeup.symbols, makeup.cells(&alphabet)) == (2, 2, 1);
        rows.end += usize::from(makeups.get(rows.end).is_some_and(is_half_a_row));
        let warnings = stray_rows(lines, &makeups, &rows, &alphabet)
            .map(|line| Oddity::LikeARow.on(line.number))
            .collect();
        Ok(Rows { range: rows, alphabet, warnings })
    }
}

/// Whether some lines are really a grid. With the usual symbols, even one `X` is. With unusual ones
/// it takes two rows and three columns, so that a file that only says `hi` is not a board.
fn is_believable(rows: &[Makeup], alphabet: Alphabet) -> bool {
    let is_usual = [alphabet.live, alphabet.dead]
        .iter()
        .flatten()
        .any(|symbol| symbol.usual_state().is_some());
    let is_blank_sheet = alphabet == Alphabet::default() && rows[0].separators > 0;
    is_usual || is_blank_sheet || (rows.len() > 1 && rows.iter().any(|row| row.symbols > 2))
}

/// Of all the stretches of lines that look like rows, finds the one with the most cells.
///
/// A stretch reaches over a line of text to more rows of the same width. So this is one grid with
/// an error in line 2, and not two grids of which one is lost:
///
/// ```text
/// .X..
/// oops
/// XXX.
/// ```
fn largest_stretch(
    lines: &[Trimmed],
    makeups: &[Makeup],
    alphabet: &Alphabet,
) -> Option<Range<usize>> {
    let is_empty_row = |at: usize| lines[at].is_blank() && !lines[at].is_framed;
    let is_row =
        |&at: &usize| makeups[at].is_row(alphabet) || (lines[at].is_framed && lines[at].is_blank());
    let rows: Vec<usize> = (0..lines.len()).filter(is_row).collect();
    let joins = |&above: &usize, &below: &usize| {
        // A line such as `-----` has one kind of symbol, and so is too weak a sign on both sides.
        let as_wide = makeups[above].symbols == makeups[below].symbols
            && makeups[above].kinds.len() + makeups[below].kinds.len() > 2;
        let is_one_typo_apart =
            below == above + 2 && !lines[above + 1].body.contains(char::is_alphabetic);
        as_wide || is_one_typo_apart || (above + 1..below).all(|at| lines[at].is_blank())
    };
    let stretch = rows.chunk_by(joins).max_by_key(|stretch| {
        stretch.iter().map(|&at| makeups[at].symbols + makeups[at].separators + 1).sum::<usize>()
    })?;
    // A line of tabs is a dead row only in a spreadsheet, where other lines have tabs too.
    let is_sheet = stretch.iter().all(|&at| lines[at].body.contains('\t'));
    let mut kept = stretch.iter().copied().filter(|&at| is_sheet || !is_empty_row(at));
    let first = kept.next()?;
    Some(first..kept.next_back().unwrap_or(first) + 1)
}
