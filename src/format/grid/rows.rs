//! Finds the rows of a grid: the lines that are made of the file's two commonest symbols. Any other
//! line that looks like a row gets a warning, so that no row is dropped silently.

use std::collections::HashSet;
use std::ops::Range;

use super::counts::{MOST_KINDS, SymbolCounts};
use super::line::{SEPARATORS, Trimmed};
use super::size;
use super::trim::is_ruler;
use crate::format::alphabet::Alphabet;
use crate::format::error::{Fault, Oddity};
use crate::format::symbol::Symbol;
use crate::format::text::{FileLine, has_sheet_error};
use crate::format::{ReadError, Warning};

/// A file with more different symbols than this is prose, so any more are not counted.
const MOST_CANDIDATES: usize = 8 * MOST_KINDS;

/// This many rows are enough to show which characters the rows are made of.
const SAMPLE_ROWS: usize = 16;

/// A size can look like cells: `1 x 1` has two of them if the grid is of 0s and 1s.
const MOST_CELLS_IN_A_SIZE: usize = 2;

pub struct RowLines {
    /// The indices of the lines, of which there is at least one. Blank lines and comments may lie
    /// among them.
    pub range: Range<usize>,
    pub alphabet: Alphabet,
    pub warnings: Vec<Warning>,
}

impl RowLines {
    pub fn find(lines: &[Trimmed], live: Option<char>) -> Result<RowLines, ReadError> {
        let counts: Vec<SymbolCounts> = lines.iter().map(SymbolCounts::of).collect();
        let has_frame = lines.iter().any(|line| line.is_framed);
        let could_be_cells = |&(line, count): &(&Trimmed, &SymbolCounts)| {
            count.has_few_kinds() && line.is_framed == has_frame
        };
        let likely_rows: Vec<&SymbolCounts> =
            lines.iter().zip(&counts).filter(could_be_cells).map(|(_, count)| count).collect();
        let symbols = two_symbols(&likely_rows);

        // The rows are found first, with either symbol as the live one. Otherwise a page of prose
        // would be refused with "which letter is alive?", and not with "no rows".
        let either_way =
            Alphabet { live: symbols.map(|both| both.0), dead: symbols.and_then(|both| both.1) };
        let mut rows = largest_stretch(lines, &counts, &either_way).ok_or(Fault::NoRows)?;
        rows.start += size::lines_of_size(&lines[rows.clone()]);
        if live.is_none() && !is_believable(&counts[rows.clone()], either_way) {
            return Err(Fault::NoRows.into());
        }
        let alphabet =
            symbols.map_or(Ok(either_way), |(first, second)| Alphabet::of(first, second, live));
        let alphabet = alphabet.map_err(|fault| lines[rows.start].line.error(fault))?;

        let width = widest(&counts[rows.clone()]);
        // In a grid two cells wide, a last row with a typo, such as `X?`, is only half cells. It is
        // included anyway, so that the typo is reported.
        let is_half_a_row =
            |count: &SymbolCounts| (width, count.symbols, count.cells(&alphabet)) == (2, 2, 1);
        rows.end += usize::from(counts.get(rows.end).is_some_and(is_half_a_row));
        let warnings = stray_rows(lines, &counts, &rows, &alphabet).map(warning_about).collect();
        Ok(RowLines { range: rows, alphabet, warnings })
    }
}

fn warning_about(stray: FileLine) -> Warning {
    let oddity = if has_sheet_error(stray.whole) { Oddity::SheetError } else { Oddity::LikeARow };
    oddity.on(stray.number)
}

fn widest(rows: &[SymbolCounts]) -> usize {
    rows.iter().map(|row| row.symbols).max().unwrap_or_default()
}

/// Whether some lines are really a grid. With the usual symbols, even one `X` is. With unusual ones
/// it takes two rows and three columns, so that a file that only says `hi` is not a board.
fn is_believable(rows: &[SymbolCounts], alphabet: Alphabet) -> bool {
    let is_usual = alphabet.symbols().any(|symbol| symbol.usual_state().is_some());
    let is_blank_sheet = alphabet == Alphabet::default() && rows[0].separators > 0;
    is_usual || is_blank_sheet || (rows.len() > 1 && rows.iter().any(|row| row.symbols > 2))
}

/// Of all the stretches of lines that look like rows, finds the one with the most cells.
///
/// A stretch continues past a line of text, if more rows of the same width follow. So this is one
/// grid with an error in line 2, and not two grids of which one would be ignored:
///
/// ```text
/// .X..
/// oops
/// XXX.
/// ```
fn largest_stretch(
    lines: &[Trimmed],
    counts: &[SymbolCounts],
    alphabet: &Alphabet,
) -> Option<Range<usize>> {
    let is_empty_row = |at: usize| lines[at].is_blank() && !lines[at].is_framed;
    let is_row =
        |&at: &usize| counts[at].is_row(alphabet) || (lines[at].is_framed && lines[at].is_blank());
    let rows: Vec<usize> = (0..lines.len()).filter(is_row).collect();
    let joins = |&above: &usize, &below: &usize| {
        // Two lines such as `-----` may be dividers, so one of the two must have both symbols.
        let as_wide = counts[above].symbols == counts[below].symbols
            && counts[above].kinds.len() + counts[below].kinds.len() > 2;
        let is_one_typo_apart =
            below == above + 2 && !lines[above + 1].body.contains(char::is_alphabetic);
        as_wide || is_one_typo_apart || (above + 1..below).all(|at| lines[at].is_blank())
    };
    let stretch = rows.chunk_by(joins).max_by_key(|stretch| {
        stretch.iter().map(|&at| counts[at].symbols + counts[at].separators + 1).sum::<usize>()
    })?;
    // A line of tabs is a dead row only in a spreadsheet, where other lines have tabs too.
    let is_sheet = stretch.iter().all(|&at| lines[at].body.contains('\t'));
    let mut kept = stretch.iter().copied().filter(|&at| is_sheet || !is_empty_row(at));
    let first = kept.next()?;
    Some(first..kept.next_back().unwrap_or(first) + 1)
}

struct Candidate {
    symbol: Symbol,
    lines: usize,
    count: usize,
}

/// Finds the grid's two symbols. The first is the one that occurs in most lines. The second is the
/// one that occurs in most lines together with the first. A usual symbol, such as `X`, counts extra.
///
/// Here `.` is in three lines, so it is the first symbol. `@` is in two of those and the typo `?` in
/// one, so `@` is the second:
///
/// ```text
/// .@..
/// ..@?
/// ....
/// ```
fn two_symbols(likely_rows: &[&SymbolCounts]) -> Option<(Symbol, Option<Symbol>)> {
    let first = commonest(likely_rows, |_, _| true)?;
    let has_first = |line: &SymbolCounts| line.count(|symbol| symbol == first) > 0;
    let width = likely_rows.iter().filter(|line| has_first(line)).map(|line| line.symbols).max()?;

    // In a grid of nothing but dots, a letter of the title or a digit of the size must not become
    // the second symbol. So it has to share a line with the first, or fill a whole row.
    let second = commonest(likely_rows, |line, symbol| {
        let is_usual = symbol.usual_state().is_some();
        let fills_a_row = line.kinds.len() == 1
            && line.symbols == width
            && (is_usual || (width > 2 && !symbol.is_digit()));
        let is_like_a_row =
            (line.symbols > 2 || line.symbols == width) && !(symbol.is_digit() && first.is_digit());
        let is_beside_first = has_first(line) && (is_usual || is_like_a_row);
        symbol != first && symbol.is_word() == first.is_word() && (is_beside_first || fills_a_row)
    });
    Some((first, second))
}

/// Of the symbols that are allowed, the one that occurs in most lines.
fn commonest(
    likely_rows: &[&SymbolCounts],
    is_allowed: impl Fn(&SymbolCounts, Symbol) -> bool,
) -> Option<Symbol> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for line in likely_rows {
        for &(symbol, count) in line.kinds.iter().filter(|kind| is_allowed(line, kind.0)) {
            if let Some(known) = candidates.iter_mut().find(|known| known.symbol == symbol) {
                known.lines += 1;
                known.count += count;
            } else if candidates.len() < MOST_CANDIDATES && !symbol.initial().is_control() {
                candidates.push(Candidate { symbol, lines: 1, count });
            }
        }
    }
    // A symbol that people often use for cells counts for most, and a word or a digit for least.
    let weight = |symbol: Symbol| match symbol.usual_state() {
        Some(_) => 3,
        None if symbol.is_word() || symbol.is_digit() => 1,
        None => 2,
    };
    // A tie goes to the first in the file.
    let best =
        candidates.iter().rev().max_by_key(|one| (one.lines * weight(one.symbol), one.count))?;
    Some(best.symbol)
}

/// The lines that look like rows, but are not among the `rows` that were read. Here the first line
/// could be a comment, or it could be meant as a row:
///
/// ```text
/// // X X .
/// . . X
/// X X X
/// ```
fn stray_rows<'a>(
    lines: &'a [Trimmed],
    counts: &'a [SymbolCounts],
    rows: &'a Range<usize>,
    alphabet: &'a Alphabet,
) -> impl Iterator<Item = FileLine<'a>> {
    let width = widest(&counts[rows.clone()]);
    let fields = fields_of(lines[rows.start].line.whole).count();
    let sample = lines[rows.clone()].iter().filter(|line| !line.is_decoration).take(SAMPLE_ROWS);
    let in_rows: HashSet<char> = sample.flat_map(|row| row.line.text.chars()).collect();
    // A line is one typo away from a row if it has some cells, and at most one character that no
    // row has.
    let is_a_typo_away = move |text: &str| {
        alphabet.symbols().map(|symbol| text.matches(symbol.text()).count()).sum::<usize>() > 1
            && text.chars().filter(|c| !in_rows.contains(c) && !c.is_ascii_digit()).count() <= 1
            && !is_ruler(text)
    };
    let is_stray = move |&at: &usize| {
        let line = &lines[at];
        let count = &counts[at];
        let is_near = rows.start <= at + 1 && at <= rows.end;
        let is_left_out = line.is_decoration || !rows.contains(&at);
        if is_near && is_left_out && has_one_bad_field(line.line.whole, alphabet, fields) {
            return true;
        }
        if line.is_decoration {
            let whole = SymbolCounts::of(&Trimmed { body: line.line.whole, start: 0, ..*line });
            let is_comment = line.line.text.contains(char::is_alphabetic);
            return (is_comment && whole.is_row(alphabet))
                || (is_near && !whole.is_a_divider(width) && is_a_typo_away(line.line.text));
        }
        let could_be_a_row = (count.is_row(alphabet) && count.cells(alphabet) > 0)
            || (is_near
                && (count.is_like_a_row(alphabet, width) || is_a_typo_away(line.line.text)));
        let holds_a_row = count.cells(alphabet) >= width.max(MOST_CELLS_IN_A_SIZE + 1);
        let is_size = at < rows.start && size::is_stated(line.body) && !holds_a_row;
        let is_accounted_for = rows.contains(&at) || is_size || count.is_a_divider(width);
        could_be_a_row && !is_accounted_for
    };
    (0..lines.len()).filter(is_stray).map(|at| lines[at].line)
}

/// Whether a line has as many fields as the rows, and exactly one is not a cell, as in `N/A,0,1`.
/// A title such as `Glider,,` does not count, since it has no cells. A spreadsheet's own error,
/// such as `#N/A`, always counts.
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
