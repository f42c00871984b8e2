//! Stage 2: which symbols are cells.
//!
//! A cell is a piece of text of some fixed length, its pitch, which includes whatever separates it
//! from the next: `"o "` and `"  "`, or `"*]["` and `" ]["`. For each likely live symbol and each
//! pitch, the lines themselves say what those two texts would be.

mod rows;

use std::cmp::Reverse;
use std::collections::HashSet;

use life::format::{DEAD_CHARACTERS, LIVE_CHARACTERS};

use super::screens::{BLANK, Page, Symbol, character};
use super::tally::{commonest, tally};
pub use rows::{Margins, Row, Rows};

const WIDEST_CELL: usize = 8;
const LIKELY_SYMBOLS: usize = 7;
const MOST_OF_A_KIND: usize = 6;

/// Enough different lines to show the cells, and enough of each.
const SAMPLE_LINES: usize = 60;
const SAMPLE_WIDTH: usize = 400;

#[derive(Clone)]
pub struct Alphabet {
    live: Vec<Symbol>,
    dead: Vec<Symbol>,
    /// Further kinds of cell, such as ages or newborn ones, and whether they are alive.
    others: Vec<Symbol>,
    others_live: bool,
}

/// Cells that follow one another in a line.
#[derive(Clone, Copy, Default)]
struct Stretch {
    start: usize,
    cells: usize,
    live: usize,
}

/// The alphabets that would explain most of a page, likeliest first.
pub fn propose(page: &Page, named_live: Option<char>) -> Vec<Alphabet> {
    let mut seen = HashSet::new();
    let lines = page.lines().map(|line| &line[line.len().saturating_sub(SAMPLE_WIDTH)..]);
    let sample: Vec<&[Symbol]> =
        lines.filter(|&line| seen.insert(line) && may_be_a_row(line)).take(SAMPLE_LINES).collect();
    let frequent = tally(sample.iter().copied().flatten().copied());
    let is_named = |&live: &Symbol| {
        named_live.is_none_or(|named| {
            page.text(&[live]).to_lowercase().starts_with(named.to_ascii_lowercase())
        })
    };
    let likely = frequent
        .iter()
        .map(|&(symbol, _)| symbol)
        .filter(|&symbol| symbol != BLANK)
        .filter(is_named);

    let pitches = |live| (1..=WIDEST_CELL).map(move |pitch| (live, pitch));
    let alphabets = likely
        .take(LIKELY_SYMBOLS)
        .flat_map(pitches)
        .flat_map(|(live, pitch)| Alphabet::learn(&sample, &frequent, live, pitch));
    let mut scored: Vec<(usize, Alphabet)> =
        alphabets.map(|alphabet| (alphabet.explains(&sample), alphabet)).collect();
    let best = scored.iter().map(|&(score, _)| score).max().unwrap_or_default();

    // Further kinds of cell could be separators, so they have to explain what two kinds do not.
    let simple: Vec<(usize, Alphabet)> =
        scored.iter().filter(|(_, alphabet)| !alphabet.has_others()).cloned().collect();
    let best_simple = simple.iter().max_by_key(|(score, _)| *score);
    let is_needed = |score: usize, alphabet: &Alphabet| {
        best_simple.is_none_or(|(best, simple)| {
            8 * score > 9 * best
                || (score > *best
                    && [&simple.live, &simple.dead].contains(&&alphabet.dead)
                    && [&simple.live, &simple.dead].contains(&&alphabet.live))
        })
    };
    let least = best_simple.map_or(best, |&(score, _)| score) / 2;
    scored.retain(|(score, alphabet)| {
        *score > least && (!alphabet.has_others() || is_needed(*score, alphabet))
    });
    scored.sort_by_cached_key(|(score, alphabet)| {
        (
            alphabet.has_others(),
            Reverse((score * 8 + best / 2) / best),
            !alphabet.is_usual(page),
            Reverse(alphabet.pitch()),
        )
    });
    let kinds = scored.chunk_by(|a, b| a.1.has_others() == b.1.has_others());
    kinds
        .flat_map(|kind| kind.iter().take(MOST_OF_A_KIND))
        .map(|(_, alphabet)| alphabet.clone())
        .collect()
}

/// Unlike words, a row is made of very few different symbols.
fn may_be_a_row(line: &[Symbol]) -> bool {
    let counts = tally(line.iter().map(|&symbol| {
        if character(symbol).is_ascii_digit() { symbol.min('1'.into()) } else { symbol }
    }));
    counts.len() > 1
        && 6 * counts.iter().take(4).map(|(_, count)| count).sum::<usize>() > 5 * line.len()
}

impl Alphabet {
    /// The live text is what starts at a live symbol, and the dead text is what follows live cells.
    fn learn(
        sample: &[&[Symbol]],
        frequent: &[(Symbol, usize)],
        live: Symbol,
        pitch: usize,
    ) -> Vec<Alphabet> {
        let (mut live_texts, mut next_texts) = (Vec::new(), Vec::new());
        for line in sample {
            for start in (0..line.len())
                .filter(|&at| line[at] == live && (at == 0 || line[at - 1] != live))
                .take(8)
            {
                let mut cells = line[start..].chunks_exact(pitch);
                live_texts.extend(cells.next());
                next_texts.extend(cells.find(|cell| cell[0] != live));
            }
        }
        let next_texts = tally(next_texts);
        let often = next_texts.iter().filter(|(_, count)| 6 * count >= next_texts[0].1);
        let rarity = |symbol| frequent.iter().position(|&(known, _)| known == symbol);
        let mut dead_texts: Vec<&[Symbol]> = often.map(|&(text, _)| text).collect();
        dead_texts.sort_by_key(|text| rarity(text[0]));
        // Blanks also follow the last cell of a padded line, so they need a rival.
        dead_texts.truncate(if dead_texts.first().is_some_and(|text| text[0] == BLANK) {
            2
        } else {
            1
        });
        let Some(live) = commonest(live_texts) else { return Vec::new() };

        // What separates cells is no cell itself, unless it is a blank.
        let is_cell = |dead: &&[Symbol]| {
            !dead.contains(&live[0]) && (dead[0] == BLANK || !live.contains(&dead[0]))
        };
        let alphabet = |dead: &[Symbol]| Alphabet {
            live: live.to_vec(),
            dead: dead.to_vec(),
            others: Vec::new(),
            others_live: true,
        };
        let alphabets = dead_texts.into_iter().filter(is_cell).map(alphabet);
        alphabets.flat_map(|alphabet| alphabet.with_further_cells(sample)).collect()
    }

    /// This alphabet, after any that also take a third kind of cell for live or for dead.
    fn with_further_cells(self, sample: &[&[Symbol]]) -> Vec<Alphabet> {
        let mut others: Vec<Symbol> = self.symbols_among_cells(sample);
        if others.len() < 3 {
            return vec![self];
        }
        others.sort_unstable();
        others.dedup();
        // An age can be any digit, and the higher ones turn up only later.
        if others.iter().any(|&other| character(other).is_ascii_digit())
            && self.pitch() < WIDEST_CELL
        {
            others.extend(('1'..='9').map(Symbol::from));
        }
        let with_others =
            |others_live| Alphabet { others: others.clone(), others_live, ..self.clone() };
        vec![with_others(true), with_others(false), self]
    }

    /// Each strange symbol that has a cell on either side.
    fn symbols_among_cells(&self, sample: &[&[Symbol]]) -> Vec<Symbol> {
        let pitch = self.pitch();
        let between = |cells: &&[Symbol]| {
            let is_cell = |at: usize| self.read(cells[at]);
            is_cell(pitch).is_none()
                && cells[pitch] != BLANK
                && is_cell(2 * pitch).is_some()
                && is_cell(0).is_some_and(|alive| self.goes_on(cells, alive))
                && self.goes_on(&cells[pitch..], true)
        };
        sample
            .iter()
            .flat_map(|line| line.windows(2 * pitch + 1))
            .filter(between)
            .map(|cells| cells[pitch])
            .collect()
    }

    fn pitch(&self) -> usize {
        self.live.len()
    }

    /// Whether the cell that starts with a symbol is alive; `None` if no cell does.
    #[inline]
    fn read(&self, symbol: Symbol) -> Option<bool> {
        match symbol {
            _ if symbol == self.dead[0] => Some(false),
            _ if symbol == self.live[0] => Some(true),
            _ => self.others.contains(&symbol).then_some(self.others_live),
        }
    }

    /// Whether a cell has the rest of its text. The last of a row need not.
    #[inline]
    fn goes_on(&self, cell: &[Symbol], alive: bool) -> bool {
        let text = if alive { &self.live } else { &self.dead };
        // A doubled symbol is doubled in every kind of cell.
        let agrees = |(&found, &usual): (&Symbol, &Symbol)| {
            found == usual || (usual == text[0] && found == cell[0])
        };
        cell.iter().zip(text).skip(1).all(agrees)
    }

    fn longest_stretch(&self, line: &[Symbol]) -> Stretch {
        let mut longest = Stretch::default();
        for phase in 0..self.pitch() {
            let mut stretch = Stretch { start: phase, ..Stretch::default() };
            for at in (phase..line.len()).step_by(self.pitch()) {
                let cell = self.read(line[at]);
                stretch.cells += usize::from(cell.is_some());
                stretch.live += usize::from(cell == Some(true));
                // Blanks alone make a stretch in any phase, so live cells say which is meant.
                if (stretch.cells + stretch.live.min(1), stretch.live)
                    > (longest.cells + longest.live.min(1), longest.live)
                {
                    longest = stretch;
                }
                if !cell.is_some_and(|alive| self.goes_on(&line[at..], alive)) {
                    stretch = Stretch { start: at + self.pitch(), ..Stretch::default() };
                }
            }
        }
        longest
    }

    /// Blanks at the end say nothing about a line, unless they are the dead cells after live ones.
    fn without_padding<'a>(&self, line: &'a [Symbol]) -> &'a [Symbol] {
        let padding = line.iter().rev().take_while(|&&symbol| symbol == BLANK).count();
        if self.dead[0] == BLANK && line.contains(&self.live[0]) {
            line
        } else {
            &line[..line.len() - padding]
        }
    }

    /// How many symbols of some lines are in rows, if any row has both kinds of cell.
    fn explains(&self, lines: &[&[Symbol]]) -> usize {
        let count = |text: &[Symbol]| text.iter().filter(|&&symbol| symbol == self.live[0]).count();
        let (mut explained, mut is_mixed) = (0, false);
        for line in lines {
            let line = self.without_padding(line);
            let Stretch { cells, live, .. } = self.longest_stretch(line);
            let length = (cells * self.pitch()).min(line.len());
            if live < cells && 3 * length > line.len() {
                // Live symbols that are left outside count against it.
                let (inside, all) =
                    ((live * count(&self.live)).min(count(line)) + 1, count(line) + 1);
                explained += length * inside * inside / (all * all);
                is_mixed |= live > 0;
            }
        }
        if is_mixed { explained } else { 0 }
    }

    pub fn has_others(&self) -> bool {
        !self.others.is_empty()
    }

    /// Whether the symbols are the way round that people expect.
    pub fn is_usual(&self, page: &Page) -> bool {
        let liveliness = |text: &[Symbol]| match page.text(&text[..1]).chars().next().unwrap_or(' ')
        {
            _ if text[0] == BLANK => 0,
            mark if DEAD_CHARACTERS.contains(&mark) => 1,
            mark if LIVE_CHARACTERS.contains(&mark) => 3,
            _ => 2,
        };
        liveliness(&self.live) >= liveliness(&self.dead)
    }

    /// Such as "o for live and · for dead".
    pub fn in_words(&self, page: &Page) -> String {
        let name = |text: &[Symbol], has_others: bool| {
            let length = text.iter().take_while(|&&symbol| symbol == text[0]).count();
            let name = match page.text(&text[..length]).trim() {
                "" if text[0] == BLANK => "blanks".to_owned(),
                _ if character(self.live[0]) == character(self.dead[0]) => "a colour".to_owned(),
                name => name.to_owned(),
            };
            if has_others && self.has_others() { name + " and the like" } else { name }
        };
        format!(
            "{} for live and {} for dead",
            name(&self.live, self.others_live),
            name(&self.dead, !self.others_live)
        )
    }
}
