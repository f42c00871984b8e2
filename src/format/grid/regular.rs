//! A short cut for large grids: a row of two characters, with the same gap between all its cells.
//!
//! Such a row reads just as it would symbol by symbol, but many times faster.

use super::trimmed::{SEPARATORS, Trimmed, is_break};
use crate::Board;
use crate::format::symbol::{LONGEST, Symbol};

pub struct Regular {
    pub cells: Vec<char>,
    /// The two characters in the order that they come up. They are the same if there is only one.
    pub kinds: [char; 2],
    pub separator: Option<char>,
}

impl Regular {
    pub fn of(row: &Trimmed) -> Option<Regular> {
        let text = row.body.trim_matches(' ');
        // A short line could be a word, such as `false`, and is left to the slow way.
        if text.chars().take(LONGEST + 1).count() <= LONGEST {
            return None;
        }
        let gap: Vec<char> =
            text.chars().skip(1).take_while(|&c| is_break(c)).take(LONGEST).collect();
        let separator = match gap.iter().filter(|&&c| c != ' ').collect::<Vec<_>>()[..] {
            [] => None,
            [&only] if SEPARATORS.contains(&only) => Some(only),
            _ => return None,
        };

        let (mut cells, mut characters) =
            (Vec::with_capacity(text.len().min(Board::MAX_SIDE)), text.chars());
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
