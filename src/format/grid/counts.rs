//! Counts the symbols in one line, to judge whether it is a row.
//!
//! `0,1,1,0,0` has five symbols of two kinds, and four separators. `My glider` has eight symbols,
//! nearly all of different kinds.

use super::line::{SEPARATORS, Trimmed, is_break};
use crate::Board;
use crate::format::alphabet::Alphabet;
use crate::format::symbol::{LONGEST, Symbol};

/// A line with more different symbols is text.
pub const MOST_KINDS: usize = 12;

/// How often each symbol occurs in a line, commonest first. Separators have their own count.
pub struct SymbolCounts {
    pub kinds: Vec<(Symbol, usize)>,
    pub symbols: usize,
    pub separators: usize,
}

impl SymbolCounts {
    pub fn of(line: &Trimmed) -> SymbolCounts {
        let mut counts = SymbolCounts { kinds: Vec::new(), symbols: 0, separators: 0 };
        if let Some(row) = Regular::of(line) {
            let separators = row.separator.map(|c| (Symbol::of(c), row.cells.len() - 1));
            for (symbol, count) in row.counts().chain(separators) {
                counts.add(symbol, count);
            }
        } else {
            for (_, symbol) in line.symbols().take(2 * Board::MAX_SIDE + 2) {
                counts.add(symbol, 1);
            }
        }
        counts.separators = counts.count(|symbol| SEPARATORS.contains(&symbol.initial()));
        counts.kinds.retain(|(symbol, _)| !SEPARATORS.contains(&symbol.initial()));
        counts.symbols += counts.count(|_| true);
        counts.kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    fn add(&mut self, symbol: Symbol, count: usize) {
        match self.kinds.iter().position(|&(known, _)| known == symbol) {
            Some(kind) => self.kinds[kind].1 += count,
            None if self.kinds.len() < MOST_KINDS => self.kinds.push((symbol, count)),
            None => self.symbols += count,
        }
    }

    pub fn count(&self, wanted: impl Fn(Symbol) -> bool) -> usize {
        self.kinds.iter().filter(|&&(symbol, _)| wanted(symbol)).map(|&(_, count)| count).sum()
    }

    pub fn cells(&self, alphabet: &Alphabet) -> usize {
        self.count(|symbol| alphabet.read(symbol).is_some())
    }

    /// Whether its two commonest symbols make up more than two thirds of it.
    pub fn has_few_kinds(&self) -> bool {
        3 * self.kinds.iter().take(2).map(|&(_, count)| count).sum::<usize>() > 2 * self.symbols
    }

    /// A line is a row if most of it is cells. So `..X?.` is a row, and its typo is reported.
    ///
    /// Empty fields count as cells, as in `,X,,`. But they do not count in a line that has a word,
    /// since a spreadsheet saves its title as `Glider,,,`.
    pub fn is_row(&self, alphabet: &Alphabet) -> bool {
        let cells = self.cells(alphabet);
        let has_words = self.symbols > cells + 2
            || self.count(|symbol| symbol.is_word() && alphabet.read(symbol).is_none()) > 0;
        let empty_fields = if has_words || self.separators == 0 {
            0
        } else {
            (self.separators + 1).saturating_sub(self.symbols)
        };
        2 * cells + empty_fields > self.symbols
    }

    /// Whether a line looks like a row, although `is_row` says no. It may be as long as the rows, as
    /// `.?#!.` is, or be drawn in two other symbols, as `--*--` is.
    pub fn is_like_a_row(&self, alphabet: &Alphabet, width: usize) -> bool {
        let is_drawn = self.symbols > 1
            && self.kinds.len() <= 2
            && self.count(|symbol| symbol.is_word() || symbol.is_digit()) == 0;
        is_drawn || (self.cells(alphabet) > 0 && self.symbols == width)
    }

    /// Whether it is a line such as `=======` under a title. A line that is as wide as the rows does
    /// not count, since it could be a row.
    pub fn is_a_divider(&self, width: usize) -> bool {
        matches!(self.kinds[..], [(symbol, _)] if "-=_*#~─".contains(symbol.initial()))
            && self.symbols != width
    }
}

/// A fast path for large grids: a row made of two characters, with the same gap between all its
/// cells. It gives the same cells as reading symbol by symbol, many times faster.
pub struct Regular {
    pub cells: Vec<char>,
    /// The two characters in the order that they come up. They are the same if there is only one.
    pub kinds: [char; 2],
    pub separator: Option<char>,
}

impl Regular {
    pub fn of(row: &Trimmed) -> Option<Regular> {
        let text = row.body.trim_matches(' ');
        // A short line could be a word, such as `false`, so it takes the slow path.
        if text.chars().take(LONGEST + 1).count() <= LONGEST {
            return None;
        }
        let gap: Vec<char> =
            text.chars().skip(1).take_while(|&c| is_break(c)).take(LONGEST).collect();
        let mut marks = gap.iter().copied().filter(|&c| c != ' ');
        let separator = marks.next();
        if separator.is_some_and(|c| !SEPARATORS.contains(&c)) || marks.next().is_some() {
            return None;
        }

        let mut cells = Vec::with_capacity(text.len().min(Board::MAX_SIDE));
        let mut characters = text.chars();
        loop {
            cells.push(characters.next()?);
            if characters.as_str().is_empty() {
                break;
            } else if cells.len() == Board::MAX_SIDE
                || !gap.iter().all(|&c| characters.next() == Some(c))
            {
                return None;
            }
        }
        let kinds = [cells[0], cells.iter().copied().find(|&c| c != cells[0]).unwrap_or(cells[0])];
        let row = Regular { cells, kinds, separator };
        let is_all_cells = row.counts().map(|(_, count)| count).sum::<usize>() == row.cells.len();
        (is_all_cells && !kinds.into_iter().any(is_break)).then_some(row)
    }

    /// Each kind of cell, and how many there are.
    pub fn counts(&self) -> impl Iterator<Item = (Symbol, usize)> {
        let count = |kind| self.cells.iter().filter(|&&cell| cell == kind).count();
        let kinds = if self.kinds[0] == self.kinds[1] { &self.kinds[..1] } else { &self.kinds[..] };
        kinds.iter().map(move |&kind| (Symbol::of(kind), count(kind)))
    }
}
