//! What one line is made of, which says whether it is a row.

use super::regular::Regular;
use super::trimmed::{SEPARATORS, Trimmed};
use crate::Board;
use crate::format::alphabet::Alphabet;
use crate::format::symbol::Symbol;

/// A line with more different symbols is text.
pub const MOST_KINDS: usize = 12;

/// How often each symbol stands in a line, commonest first. Separators are counted apart.
pub struct Tally {
    pub kinds: Vec<(Symbol, usize)>,
    pub symbols: usize,
    pub separators: usize,
}

impl Tally {
    pub fn of(line: &Trimmed) -> Tally {
        let mut tally = Tally { kinds: Vec::new(), symbols: 0, separators: 0 };
        if let Some(row) = Regular::of(line) {
            let separators = row.separator.map(|c| (Symbol::of(c), row.cells.len() - 1));
            row.counts().chain(separators).for_each(|(symbol, count)| tally.add(symbol, count));
        } else {
            line.symbols()
                .take(2 * Board::MAX_SIDE + 2)
                .for_each(|(_, symbol)| tally.add(symbol, 1));
        }
        tally.separators = tally.count(|symbol| SEPARATORS.contains(&symbol.initial()));
        tally.kinds.retain(|(symbol, _)| !SEPARATORS.contains(&symbol.initial()));
        tally.symbols += tally.count(|_| true);
        tally.kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        tally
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

    pub fn has_few_kinds(&self) -> bool {
        3 * self.kinds.iter().take(2).map(|&(_, count)| count).sum::<usize>() > 2 * self.symbols
    }

    /// Mostly cells, so that a typo in it is an error. A spreadsheet's empty fields are cells, except
    /// beside a word: it pads its title with them.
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

    /// Too garbled for a row, but as long as one, or drawn and not written.
    pub fn is_like_a_row(&self, alphabet: &Alphabet, width: usize) -> bool {
        let is_drawn = self.symbols > 1
            && self.kinds.len() <= 2
            && self.count(|symbol| symbol.is_word() || symbol.is_digit()) == 0;
        is_drawn || (self.cells(alphabet) > 0 && self.symbols == width)
    }

    /// A line drawn under a title or over a note.
    pub fn is_a_rule(&self, width: usize) -> bool {
        matches!(self.kinds[..], [(symbol, _)] if "-=_*#~─".contains(symbol.initial()))
            && self.symbols != width
    }
}
