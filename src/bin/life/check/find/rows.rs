//! The row in a line: its longest stretch of evenly spaced cells.

use super::alphabet::Alphabet;
use super::is_filler;

const WIDEST_GAP: usize = 8;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The index of its line.
    pub line: usize,
    pub before: &'a str,
    pub cells: &'a str,
    pub after: &'a str,
    /// What stands between every two cells.
    pub gap: &'a str,
    pub width: usize,
}

/// A stretch of cells, in bytes of the line.
#[derive(Clone, Copy, Default)]
struct Stretch<'a> {
    start: usize,
    end: usize,
    gap: &'a str,
    width: usize,
}

impl<'a> Row<'a> {
    pub fn find(line: usize, text: &'a str, alphabet: Alphabet) -> Option<Row<'a>> {
        let (mut best, mut current, mut last_cell) = (Stretch::default(), Stretch::default(), 0);
        for (at, cell) in text.char_indices().filter(|(_, c)| alphabet.read(*c).is_some()) {
            let (gap, end) = (&text[current.end..at], at + cell.len_utf8());
            current = if current.width > 1 && gap.bytes().eq(current.gap.bytes()) {
                Stretch { end, width: current.width + 1, ..current }
            } else if current.width > 0 && gap.len() <= WIDEST_GAP && gap.chars().all(is_filler) {
                Stretch { start: last_cell, end, gap, width: 2 }
            } else {
                Stretch { start: at, end, gap: "", width: 1 }
            };
            last_cell = at;
            if current.width >= best.width {
                best = current;
            }
        }
        let Stretch { start, end, gap, width } = best;
        (width > 1).then(|| Row {
            line,
            before: &text[..start],
            cells: &text[start..end],
            after: &text[end..],
            gap,
            width,
        })
    }

    /// Rows of one board agree in this.
    pub fn spacing(&self) -> (usize, &'a str) {
        (self.width, self.gap)
    }

    pub fn states(&self, alphabet: Alphabet) -> impl Iterator<Item = bool> + use<'a> {
        self.cells.chars().filter_map(move |c| alphabet.read(c))
    }

    /// The last `width` cells, for a row that follows a prompt ending in what looks like cells.
    pub fn last_cells(self, text: &'a str, width: usize, alphabet: Alphabet) -> Option<Row<'a>> {
        let mut cells = self.cells.char_indices().filter(|(_, c)| alphabet.read(*c).is_some());
        let (start, _) = cells.nth(self.width.checked_sub(width)?)?;
        Some(Row {
            before: &text[..self.before.len() + start],
            cells: &self.cells[start..],
            width,
            ..self
        })
    }

    /// Whether a prompt or a heading stands before it, with no line break between.
    pub fn follows_words(&self) -> bool {
        self.before.chars().filter(|c| c.is_alphabetic()).count() > 1
    }

    /// Whether it is the main thing on its line, and not some dots in a sentence.
    pub fn stands_alone(&self) -> bool {
        let others = self.before.chars().chain(self.after.chars());
        others.filter(|c| c.is_alphanumeric()).count() < self.width
    }

    /// The symbol on its left, if there is one on both sides.
    pub fn frame(&self) -> Option<char> {
        let left = self
            .before
            .trim_end()
            .chars()
            .next_back()
            .filter(|c| !c.is_alphanumeric() && *c != ':');
        left.filter(|_| self.after.trim_start().starts_with(|c: char| !c.is_alphanumeric()))
    }

    /// Whether it may be just a line drawn across the screen.
    pub fn is_ruled_with(&self, characters: &[char]) -> bool {
        characters.iter().any(|&rule| self.cells.chars().all(|c| c == rule || is_filler(c)))
    }
}
