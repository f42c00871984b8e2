//! The texts for a live and a dead cell, and finding them in a line.

use life::format::{DEAD_CHARACTERS, LIVE_CHARACTERS};

use crate::marking::read::screens::{BLANK, Page, Token, character};
use crate::marking::tally::counts;

/// A cell like `[#]` has this many different tokens. Text with more looks like words.
const MOST_TOKENS_IN_A_CELL: usize = 3;

#[derive(Clone)]
pub struct CellNotation {
    pub(super) live: Vec<Token>,
    pub(super) dead: Vec<Token>,
    /// Further kinds of cell, such as ages or newborn ones, and whether they are alive.
    pub(super) others: Vec<(Token, bool)>,
}

/// A live and a dead cell as they were printed, such as `o` and `·`, without their separators.
/// Cells that have no character of their own are described: "blanks", "a colour", "1 and the like".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellNames {
    pub live: String,
    pub dead: String,
    /// Dead cells are blanks, which hide where a board ends.
    pub has_blanks: bool,
}

/// Cells that follow one another in a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Stretch {
    pub start: usize,
    pub cells: usize,
    pub live: usize,
}

impl Stretch {
    /// Orders stretches by their length. A stretch with a live cell counts as one cell longer, so
    /// that it beats blanks, which are a stretch of dead cells from any starting point.
    fn rank(self) -> (usize, usize) {
        (self.cells + self.live.min(1), self.live)
    }
}

impl CellNotation {
    pub(super) fn pitch(&self) -> usize {
        self.live.len()
    }

    /// Whether the cell that starts with a token is alive; `None` if no cell does.
    #[inline]
    pub(super) fn read(&self, token: Token) -> Option<bool> {
        let is_dead = token == self.dead[0];
        let is_live = token == self.live[0];
        // `|` is faster here than `||`, since the processor cannot predict which cell comes next.
        if is_dead | is_live {
            return Some(!is_dead);
        }
        self.others.iter().find(|other| other.0 == token).map(|other| other.1)
    }

    /// Whether the first token of a cell is followed by the rest of its text, as `o` is by a blank
    /// in `o . .`. The last cell of a row need not be.
    #[inline]
    pub(super) fn is_whole_cell(&self, cell: &[Token], alive: bool) -> bool {
        let text = if alive { &self.live } else { &self.dead };
        // Where the live text is `##`, a further kind of cell is doubled too, as in `++`.
        let agrees = |(&found, &usual): (&Token, &Token)| {
            found == usual || (usual == text[0] && found == cell[0])
        };
        cell.iter().zip(text).skip(1).all(agrees)
    }

    pub(super) fn longest_stretch(&self, line: &[Token]) -> Stretch {
        let mut longest = Stretch::default();
        for offset in 0..self.pitch() {
            let mut stretch = Stretch { start: offset, ..Stretch::default() };
            for at in (offset..line.len()).step_by(self.pitch()) {
                let cell = self.read(line[at]);
                stretch.cells += usize::from(cell.is_some());
                stretch.live += usize::from(cell == Some(true));
                if stretch.rank() > longest.rank() {
                    longest = stretch;
                }
                if !cell.is_some_and(|alive| self.is_whole_cell(&line[at..], alive)) {
                    stretch = Stretch { start: at + self.pitch(), ..Stretch::default() };
                }
            }
        }
        longest
    }

    /// Drops the blanks at the end of a line, unless they are dead cells in a row with live ones.
    pub(super) fn without_padding<'a>(&self, line: &'a [Token]) -> &'a [Token] {
        let padding = line.iter().rev().take_while(|&&token| token == BLANK).count();
        if self.dead[0] == BLANK && line.contains(&self.live[0]) {
            line
        } else {
            &line[..line.len() - padding]
        }
    }

    pub fn has_others(&self) -> bool {
        !self.others.is_empty()
    }

    /// Whether the live token looks at least as alive as the dead one, as `#` does beside `.`.
    pub fn is_usual(&self, page: &Page) -> bool {
        let initial = |text: &[Token]| page.text(&text[..1]).chars().next().unwrap_or(' ');
        let liveliness = |text: &[Token]| match initial(text) {
            _ if text[0] == BLANK => 0,
            mark if DEAD_CHARACTERS.contains(&mark) => 1,
            mark if LIVE_CHARACTERS.contains(&mark) => 3,
            _ => 2,
        };
        initial(&self.live) != '.' && liveliness(&self.live) >= liveliness(&self.dead)
    }

    /// Whether the dead text repeats a shorter one, as `" , ,"` does, and so may be several cells.
    pub(super) fn may_be_several_cells(&self) -> bool {
        // `....` can be one dead cell if `####` is a live one. But if the live text is `Rows? `,
        // `......` is more likely a row of cells that happens to be as long as that prompt.
        let is_wordy = counts(self.live.iter().copied()).len() > MOST_TOKENS_IN_A_CELL;
        let may_be_a_prompt = is_wordy && self.dead[0] != BLANK;
        let repeats_after = |length: usize| {
            let first = &self.dead[..length];
            (first.iter().any(|&token| token != first[0]) || may_be_a_prompt)
                && self.dead.chunks(length).all(|part| first.starts_with(part))
        };
        (2..=self.pitch() / 2).any(repeats_after)
    }

    pub fn names(&self, page: &Page) -> CellNames {
        let name = |text: &[Token], alive: bool| {
            let length = text.iter().take_while(|&&token| token == text[0]).count();
            let name = match page.text(&text[..length]).trim() {
                "" if text[0] == BLANK => "blanks".to_owned(),
                _ if character(self.live[0]) == character(self.dead[0]) => "a colour".to_owned(),
                name => name.to_owned(),
            };
            if self.others.iter().any(|other| other.1 == alive) {
                name + " and the like"
            } else {
                name
            }
        };
        let has_blanks = self.dead[0] == BLANK;
        CellNames { live: name(&self.live, true), dead: name(&self.dead, false), has_blanks }
    }
}
