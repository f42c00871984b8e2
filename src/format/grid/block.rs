//! Which lines are the rows of a grid.

use std::ops::Range;

use super::doubt::doubtful_lines;
use super::tally::Tally;
use super::trimmed::Trimmed;
use super::{size, vote};
use crate::format::alphabet::Alphabet;
use crate::format::error::{Fault, Oddity};
use crate::format::{ReadError, Warning};

pub struct Block {
    /// Never empty. Blank lines and comments may lie among them.
    pub rows: Range<usize>,
    pub alphabet: Alphabet,
    pub warnings: Vec<Warning>,
}

impl Block {
    pub fn find(lines: &[Trimmed], live: Option<char>) -> Result<Block, ReadError> {
        let tallies: Vec<Tally> = lines.iter().map(Tally::of).collect();
        let has_frame = lines.iter().any(|line| line.is_framed);
        let may_vote = |&(line, tally): &(&Trimmed, &Tally)| {
            tally.has_few_kinds() && line.is_framed == has_frame
        };
        let voters: Vec<&Tally> =
            lines.iter().zip(&tallies).filter(may_vote).map(|(_, tally)| tally).collect();
        let symbols = vote::two_symbols(&voters);

        // Only the rows can say whether these are symbols at all, so which one lives has to wait.
        let either_way =
            Alphabet { live: symbols.map(|both| both.0), dead: symbols.and_then(|both| both.1) };
        let mut rows = heaviest_run(lines, &tallies, &either_way).ok_or(Fault::NoRows)?;
        rows.start += size::posing_as_rows(&lines[rows.clone()]);
        if live.is_none() && !is_believable(&tallies[rows.clone()], either_way) {
            return Err(Fault::NoRows.into());
        }
        let alphabet =
            symbols.map_or(Ok(either_way), |(first, second)| Alphabet::of(first, second, live));
        let alphabet = alphabet.map_err(|fault| lines[rows.start].line.error(fault))?;

        let width =
            tallies[rows.clone()].iter().map(|tally| tally.symbols).max().unwrap_or_default();
        // In a narrow grid, one typo is half of the last row.
        let is_half_a_row =
            |tally: &Tally| (width, tally.symbols, tally.cells(&alphabet)) == (2, 2, 1);
        rows.end += usize::from(tallies.get(rows.end).is_some_and(is_half_a_row));
        let warnings = doubtful_lines(lines, &tallies, &rows, &alphabet)
            .map(|line| Oddity::LikeARow.on(line.number))
            .collect();
        Ok(Block { rows, alphabet, warnings })
    }
}

/// Symbols that nobody uses have to make more than a line or a scrap of text would.
fn is_believable(rows: &[Tally], alphabet: Alphabet) -> bool {
    let is_usual = [alphabet.live, alphabet.dead]
        .iter()
        .flatten()
        .any(|symbol| symbol.usual_state().is_some());
    let is_blank_sheet = alphabet == Alphabet::default() && rows[0].separators > 0;
    is_usual || is_blank_sheet || (rows.len() > 1 && rows.iter().any(|row| row.symbols > 2))
}

/// The stretch of rows with the most in it. It reaches over text to further rows of its width, so
/// that a garbled row among them is an error.
fn heaviest_run(lines: &[Trimmed], tallies: &[Tally], alphabet: &Alphabet) -> Option<Range<usize>> {
    let is_empty_row = |at: usize| lines[at].is_blank() && !lines[at].is_framed;
    let is_row =
        |&at: &usize| tallies[at].is_row(alphabet) || (lines[at].is_framed && lines[at].is_blank());
    let rows: Vec<usize> = (0..lines.len()).filter(is_row).collect();
    let joins = |&above: &usize, &below: &usize| {
        let as_wide = tallies[above].symbols == tallies[below].symbols
            && tallies[above].kinds.len() + tallies[below].kinds.len() > 2;
        let is_one_typo_apart =
            below == above + 2 && !lines[above + 1].body.contains(char::is_alphabetic);
        as_wide || is_one_typo_apart || (above + 1..below).all(|at| lines[at].is_blank())
    };
    let run = rows.chunk_by(joins).max_by_key(|run| {
        run.iter().map(|&at| tallies[at].symbols + tallies[at].separators + 1).sum::<usize>()
    })?;
    // A line of tabs is a dead row only in a spreadsheet, where other lines have tabs too.
    let is_sheet = run.iter().all(|&at| lines[at].body.contains('\t'));
    let mut kept = run.iter().copied().filter(|&at| is_sheet || !is_empty_row(at));
    let first = kept.next()?;
    Some(first..kept.next_back().unwrap_or(first) + 1)
}
