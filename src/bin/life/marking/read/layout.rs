//! Stage 2: guesses how a live and a dead cell are written, which is called a notation.
//!
//! A cell is a piece of text of some fixed length, its pitch. That includes whatever separates it
//! from the next cell:
//!
//! ```text
//! o . . o           pitch 2: "o " is alive, and ". " is dead
//! [*][ ][ ][*]      pitch 3: "*][" is alive, and " ][" is dead
//! ```
//!
//! Each common token is tried as the live one, with each pitch. The guesses that turn most of the
//! text into rows are kept.

mod notation;
mod rows;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::screens::{BLANK, Page, Token, character};
use crate::marking::tally::{commonest, tally};
use notation::Stretch;
pub use notation::{CellNames, CellNotation};
pub use rows::{LONGEST_ROW_NUMBER, Margins, PageRows, Row};

const WIDEST_CELL: usize = 8;

/// This many of the commonest tokens are tried as the live one.
const LIKELY_SYMBOLS: usize = 7;
/// Each pitch may give a notation, so there is room to keep one for each.
const MOST_OF_A_KIND: usize = WIDEST_CELL;

/// The cells are learnt from this many different lines, and from this many tokens of each.
const SAMPLE_LINES: usize = 60;
const SAMPLE_WIDTH: usize = 400;

/// This many live cells of one line are enough to learn from.
const MOST_PER_LINE: usize = 8;

/// A third kind of token has to occur among the cells this often. If it is rarer, it is a typo.
const FEWEST_OTHERS: usize = 3;

/// A notation, and how many tokens it explains.
type Scored = (usize, CellNotation);

/// The notations that would explain most of a page, likeliest first.
pub fn propose(page: &Page, named_live: Option<char>) -> Vec<CellNotation> {
    let sample = sample(page);
    let counts = tally(sample.iter().copied().flatten().copied());
    let frequent: Vec<Token> = counts.into_iter().map(|(token, _)| token).collect();
    let may_be_live = |&&token: &&Token| {
        let text = page.text(&[token]).to_lowercase();
        token != BLANK
            && named_live.is_none_or(|named| text.starts_with(named.to_ascii_lowercase()))
    };
    let mut candidates: Vec<&Token> = frequent.iter().filter(may_be_live).collect();
    // On a sparse board, the digits of rulers are commoner than live cells.
    candidates.sort_by_key(|&&token| matches!(character(token), '2'..='9'));

    let mut scored: Vec<Scored> = Vec::new();
    for &live in candidates.into_iter().take(LIKELY_SYMBOLS) {
        for pitch in 1..=WIDEST_CELL {
            let notations = notations_with(&sample, &frequent, live, pitch);
            scored.extend(
                notations.into_iter().map(|notation| (explained(&notation, &sample), notation)),
            );
        }
    }
    best_notations(scored, page)
}

fn sample(page: &Page) -> Vec<&[Token]> {
    let mut seen = HashSet::new();
    let lines = page.lines().map(|line| &line[line.len().saturating_sub(SAMPLE_WIDTH)..]);
    lines.filter(|&line| seen.insert(line) && may_be_a_row(line)).take(SAMPLE_LINES).collect()
}

/// Unlike words, a row is made of very few different tokens. The digits 1 to 9 count as one token,
/// since they may be the ages of cells or a row's number. A row of one token alone, such as `XXXX`,
/// is left out, as it cannot show which token is the live one.
fn may_be_a_row(line: &[Token]) -> bool {
    let kind = |&token: &Token| {
        if character(token).is_ascii_digit() { token.min('1'.into()) } else { token }
    };
    let counts = tally(line.iter().map(kind));
    let in_commonest: usize = counts.iter().take(4).map(|(_, count)| count).sum();
    counts.len() > 1 && 6 * in_commonest > 5 * line.len()
}

/// Scores a notation by how many tokens of some lines it reads as cells. The score is 0 unless some
/// row has both a live and a dead cell.
fn explained(notation: &CellNotation, lines: &[&[Token]]) -> usize {
    let count = |text: &[Token]| text.iter().filter(|&&token| token == notation.live[0]).count();
    let mut explained = 0;
    let mut is_mixed = false;
    for line in lines.iter().map(|line| notation.without_padding(line)) {
        let Stretch { cells, live, .. } = notation.longest_stretch(line);
        let length = (cells * notation.pitch()).min(line.len());
        if live < cells && 3 * length > line.len() {
            // If only a share of the line's live tokens are read as cells, the score shrinks by the
            // square of that share. Adding 1 to both counts avoids a division by zero.
            let all = count(line) + 1;
            let inside = all.min(live * count(&notation.live) + 1);
            // A row that is all dead fits any guess at the live token, so it counts less.
            let weight = if live > 0 { 4 } else { 1 };
            explained += weight * length * inside * inside / (all * all);
            is_mixed |= live > 0;
        }
    }
    if is_mixed { explained } else { 0 }
}

/// The best few notations with two kinds of cell, and then the best few with further kinds.
fn best_notations(scored: Vec<Scored>, page: &Page) -> Vec<CellNotation> {
    let best = scored.iter().map(|&(score, _)| score).max().unwrap_or_default();
    let (mut further, simple): (Vec<Scored>, Vec<Scored>) =
        scored.into_iter().partition(|(_, notation)| notation.has_others());
    let mut least = best / 2;
    if let Some((to_beat, best_simple)) = simple.iter().max_by_key(|(score, _)| *score) {
        // A third kind of cell could be a mere separator, so such a notation has to score an eighth
        // more than the best simple one. If it has the same live and dead text, any more will do.
        further.retain(|(score, notation)| {
            let extends_it = [&notation.live, &notation.dead]
                .iter()
                .all(|text| [&best_simple.live, &best_simple.dead].contains(text));
            8 * score > 9 * to_beat || (score > to_beat && extends_it)
        });
        least = to_beat / 2;
    }
    let best_few = |mut scored: Vec<Scored>| {
        scored.retain(|&(score, _)| score > least);
        scored.sort_by_cached_key(|(score, notation)| {
            // Among scores that are about equal, the usual tokens come first.
            let eighths_of_best = (8 * score + best / 2) / best;
            Reverse((eighths_of_best, notation.is_usual(page), notation.pitch()))
        });
        scored.into_iter().take(MOST_OF_A_KIND).map(|(_, notation)| notation)
    };
    best_few(simple).chain(best_few(further)).collect()
}

/// The notations that have this live token and this pitch. The live text is the one that most often
/// starts at that token, and the dead text is one that often comes straight after live cells.
/// `frequent` has the tokens of the lines, commonest first.
fn notations_with(
    lines: &[&[Token]],
    frequent: &[Token],
    live: Token,
    pitch: usize,
) -> Vec<CellNotation> {
    let mut live_texts = Vec::new();
    let mut next_texts = Vec::new();
    for line in lines {
        let starts =
            (0..line.len()).filter(|&at| line[at] == live && (at == 0 || line[at - 1] != live));
        for start in starts.take(MOST_PER_LINE) {
            let mut cells = line[start..].chunks_exact(pitch);
            live_texts.extend(cells.next());
            next_texts.extend(cells.find(|cell| cell[0] != live));
        }
    }
    let Some(live) = commonest(live_texts) else { return Vec::new() };
    // A cell may be `##`, but `# # ` is two cells.
    if live.iter().skip_while(|&&token| token == live[0]).any(|&token| token == live[0]) {
        return Vec::new();
    }

    let next_texts = tally(next_texts);
    let often = next_texts.iter().filter(|(_, count)| 6 * count >= next_texts[0].1);
    let mut dead_texts: Vec<&[Token]> = often.map(|&(text, _)| text).collect();
    dead_texts.sort_by_key(|text| frequent.iter().position(|&token| token == text[0]));
    // In `X.X.    `, the blanks only fill up the line. So if blanks seem to be the dead cells, the
    // next likeliest text is tried as well.
    let is_blank = dead_texts.first().is_some_and(|text| text[0] == BLANK);
    dead_texts.truncate(if is_blank { 2 } else { 1 });
    // In `X|X|`, the bar is part of the live text `X|`, and so cannot start a dead cell. A blank
    // can, as in `X   X `.
    dead_texts
        .retain(|dead| !dead.contains(&live[0]) && (dead[0] == BLANK || !live.contains(&dead[0])));

    let notation = |dead: &[Token]| CellNotation {
        live: live.to_vec(),
        dead: dead.to_vec(),
        others: Vec::new(),
    };
    let simple = dead_texts.into_iter().map(notation).filter(|it| !it.may_be_several_cells());
    simple.flat_map(|simple| with_further_cells(simple, lines)).collect()
}

/// Some programs have further kinds of cell, such as `+` for a newborn one. This returns a notation
/// for each way to read those as live or dead, followed by the simple notation.
fn with_further_cells(simple: CellNotation, lines: &[&[Token]]) -> Vec<CellNotation> {
    let mut others = tokens_among_cells(&simple, lines);
    if others.len() < FEWEST_OTHERS {
        return vec![simple];
    }
    others.sort_unstable();
    others.dedup();
    // An age can be any digit, and the higher ones turn up only later.
    if others.iter().any(|&other| character(other).is_ascii_digit()) {
        others.extend(('1'..='9').map(Token::from));
    }
    let mut states = vec![vec![true; others.len()], vec![false; others.len()]];
    // One may mark the newborn, and the other those that have just died.
    if others.len() == 2 {
        states.extend([vec![true, false], vec![false, true]]);
    }
    let with_others = |states| CellNotation {
        others: others.iter().copied().zip(states).collect(),
        ..simple.clone()
    };
    states.into_iter().map(with_others).chain([simple.clone()]).collect()
}

/// Each token that is not a cell, but has a cell on either side, as the `+` has in `o + .`.
fn tokens_among_cells(notation: &CellNotation, lines: &[&[Token]]) -> Vec<Token> {
    let pitch = notation.pitch();
    let has_other_token = |three: &&[Token]| {
        let [left, middle, right] = [0, pitch, 2 * pitch].map(|at| notation.read(three[at]));
        middle.is_none()
            && three[pitch] != BLANK
            && right.is_some()
            && left.is_some_and(|alive| notation.is_whole_cell(three, alive))
            && notation.is_whole_cell(&three[pitch..], true)
    };
    let threes = lines.iter().flat_map(|line| line.windows(2 * pitch + 1));
    threes.filter(has_other_token).map(|three| three[pitch]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::Printout;
    use crate::marking::read::screens::pages;

    #[test]
    fn cells_are_found_behind_row_numbers_and_between_bars() {
        let printout = Printout::of(b"Go!\n7 | o | . | . |\n8 | . | o | o |\n");
        let page = pages(printout).unwrap().next().unwrap();
        let notations = propose(&page, Some('o'));
        let CellNames { live, dead, .. } = notations[0].names(&page);
        assert_eq!([live, dead], ["o", "."]);
        let rows = notations[0].rows(&page).remove(0).rows;
        let cells: Vec<Vec<bool>> = rows.into_iter().map(|row| row.cells).collect();
        assert_eq!(cells, [[true, false, false], [false, true, true]]);
    }
}
