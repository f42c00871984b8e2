//! Which two symbols a grid has, and which lines are its rows.

use std::ops::Range;

use super::doubt::doubtful_lines;
use super::size;
use super::tally::{MOST_KINDS, Tally};
use super::trim::Trimmed;
use crate::format::error::{Fault, Oddity};
use crate::format::symbol::{Alphabet, Symbol};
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
        let voters: Vec<(&Trimmed, &Tally)> = lines
            .iter()
            .zip(&tallies)
            .filter(|(line, tally)| tally.has_few_kinds() && line.is_framed == has_frame)
            .collect();
        let alphabet = match two_symbols(&voters) {
            // Only the rows can say whether these were symbols at all, so a refusal has to wait.
            Some((first, second)) => Alphabet::of(first, second, live)
                .map_err(|fault| (Alphabet { live: Some(first), dead: second }, fault)),
            None => Ok(Alphabet::default()),
        };
        let (alphabet, fault) = alphabet
            .map_or_else(|(alphabet, fault)| (alphabet, Some(fault)), |alphabet| (alphabet, None));

        let is_row: Vec<bool> = lines
            .iter()
            .zip(&tallies)
            .map(|(line, tally)| tally.is_row(&alphabet) || (line.is_framed && line.is_blank()))
            .collect();
        let mut rows = heaviest_run(lines, &tallies, &is_row).ok_or(Fault::NoRows)?;
        rows.start += size::posing_as_rows(&lines[rows.clone()]);
        let is_usual = [alphabet.live, alphabet.dead]
            .iter()
            .flatten()
            .any(|symbol| symbol.usual_state().is_some());
        let is_blank_sheet = alphabet == Alphabet::default() && tallies[rows.start].separators > 0;
        if !is_usual
            && !is_blank_sheet
            && live.is_none()
            && (rows.len() < 2 || tallies[rows.clone()].iter().all(|tally| tally.symbols < 3))
        {
            return Err(Fault::NoRows.into());
        } else if let Some(fault) = fault {
            return Err(lines[rows.start].line.error(fault));
        }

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

/// The symbol that stands in most lines, and the one that stands in most lines beside it.
fn two_symbols(voters: &[(&Trimmed, &Tally)]) -> Option<(Symbol, Option<Symbol>)> {
    let elect = |may_stand: &dyn Fn(&Tally, Symbol) -> bool| {
        let mut votes: Vec<(Symbol, usize, usize)> = Vec::new();
        for (symbol, count) in voters
            .iter()
            .flat_map(|(_, tally)| tally.kinds.iter().filter(|kind| may_stand(tally, kind.0)))
        {
            match votes.iter().position(|vote| vote.0 == *symbol) {
                Some(at) => votes[at] = (votes[at].0, votes[at].1 + 1, votes[at].2 + count),
                None if votes.len() < 8 * MOST_KINDS && !symbol.initial().is_control() => {
                    votes.push((*symbol, 1, *count))
                }
                None => {}
            }
        }
        let weight = |symbol: Symbol| {
            if symbol.usual_state().is_some() {
                3
            } else {
                2 - usize::from(symbol.is_word() || symbol.initial().is_ascii_digit())
            }
        };
        votes
            .into_iter()
            .rev()
            .max_by_key(|&(symbol, lines, count)| (lines * weight(symbol), count))
            .map(|(symbol, ..)| symbol)
    };
    let first = elect(&|_, _| true)?;
    let has_first = |tally: &Tally| tally.count(|symbol| symbol == first) > 0;
    let width = voters
        .iter()
        .filter(|(_, tally)| has_first(tally))
        .map(|(_, tally)| tally.symbols)
        .max()?;
    let second = elect(&|tally, symbol| {
        let is_usual = symbol.usual_state().is_some();
        // A row of the second symbol alone is as long as the others. Other such lines are titles or sizes.
        let is_whole_row = tally.kinds.len() == 1
            && tally.symbols == width
            && (is_usual || (width > 2 && !symbol.initial().is_ascii_digit()));
        let is_beside = has_first(tally)
            && (is_usual
                || (tally.symbols > 2 || tally.symbols == width)
                    && !(symbol.initial().is_ascii_digit() && first.initial().is_ascii_digit()));
        symbol != first && symbol.is_word() == first.is_word() && (is_beside || is_whole_row)
    });
    Some((first, second))
}

/// The stretch of rows with the most in it. It reaches over text to further rows of its width, so
/// that a garbled row among them is an error.
fn heaviest_run(lines: &[Trimmed], tallies: &[Tally], is_row: &[bool]) -> Option<Range<usize>> {
    let is_empty_row = |at: usize| lines[at].is_blank() && !lines[at].is_framed;
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| is_row[at]).collect();
    let joins = |&above: &usize, &below: &usize| {
        let as_wide = tallies[above].symbols == tallies[below].symbols
            && tallies[above].kinds.len() + tallies[below].kinds.len() > 2;
        as_wide
            || below == above + 2 && !lines[above + 1].body.contains(char::is_alphabetic)
            || (above + 1..below).all(|at| lines[at].is_blank())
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
