//! Stage 2: which tokens are cells.
//!
//! A cell is a piece of text of some fixed length, its pitch, which includes whatever separates it
//! from the next: `"o "` and `"  "`, or `"*]["` and `" ]["`. For each likely live token and each
//! pitch, the lines themselves say what those two texts would be.

mod learn;
mod notation;
mod rows;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::screens::{BLANK, Page, Token, character};
use crate::marking::tally::tally;
use notation::Stretch;
pub use notation::{CellNames, Notation};
pub use rows::{LONGEST_ROW_NUMBER, Margins, Row, Rows};

const WIDEST_CELL: usize = 8;
const LIKELY_SYMBOLS: usize = 7;
const MOST_OF_A_KIND: usize = WIDEST_CELL;

/// The cells are learnt from this many different lines, and from this many tokens of each.
const SAMPLE_LINES: usize = 60;
const SAMPLE_WIDTH: usize = 400;

/// A notation, and how many tokens it explains.
type Scored = (usize, Notation);

/// The notations that would explain most of a page, likeliest first.
pub fn propose(page: &Page, named_live: Option<char>) -> Vec<Notation> {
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
            let notations = learn::notations(&sample, &frequent, live, pitch);
            scored.extend(
                notations.into_iter().map(|notation| (explained(&notation, &sample), notation)),
            );
        }
    }
    shortlist(scored, page)
}

fn sample(page: &Page) -> Vec<&[Token]> {
    let mut seen = HashSet::new();
    let lines = page.lines().map(|line| &line[line.len().saturating_sub(SAMPLE_WIDTH)..]);
    lines.filter(|&line| seen.insert(line) && may_be_a_row(line)).take(SAMPLE_LINES).collect()
}

/// Unlike words, a row is made of very few different tokens. Ages and row numbers count as one.
/// A row of one token alone, such as `XXXX`, cannot show which is the live one.
fn may_be_a_row(line: &[Token]) -> bool {
    let kind = |&token: &Token| {
        if character(token).is_ascii_digit() { token.min('1'.into()) } else { token }
    };
    let counts = tally(line.iter().map(kind));
    let in_commonest: usize = counts.iter().take(4).map(|(_, count)| count).sum();
    counts.len() > 1 && 6 * in_commonest > 5 * line.len()
}

/// How many tokens of some lines are in rows, if any row has both kinds of cell.
fn explained(notation: &Notation, lines: &[&[Token]]) -> usize {
    let count = |text: &[Token]| text.iter().filter(|&&token| token == notation.live[0]).count();
    let (mut explained, mut is_mixed) = (0, false);
    for line in lines.iter().map(|line| notation.without_padding(line)) {
        let Stretch { cells, live, .. } = notation.longest_stretch(line);
        let length = (cells * notation.pitch()).min(line.len());
        if live < cells && 3 * length > line.len() {
            // Live tokens that are left outside count against it.
            let all = count(line) + 1;
            let inside = all.min(live * count(&notation.live) + 1);
            // A dead row goes with any live token, and so says less.
            let weight = if live > 0 { 4 } else { 1 };
            explained += weight * length * inside * inside / (all * all);
            is_mixed |= live > 0;
        }
    }
    if is_mixed { explained } else { 0 }
}

/// The best few with two kinds of cell, and then the best few with more.
fn shortlist(scored: Vec<Scored>, page: &Page) -> Vec<Notation> {
    let best = scored.iter().map(|&(score, _)| score).max().unwrap_or_default();
    let (mut rich, simple): (Vec<Scored>, Vec<Scored>) =
        scored.into_iter().partition(|(_, notation)| notation.has_others());
    let mut least = best / 2;
    if let Some((to_beat, rival)) = simple.iter().max_by_key(|(score, _)| *score) {
        // Further kinds of cell could be separators, so they have to explain what two kinds do not.
        rich.retain(|(score, notation)| {
            let adds_to_rival = [&notation.live, &notation.dead]
                .iter()
                .all(|text| [&rival.live, &rival.dead].contains(text));
            8 * score > 9 * to_beat || (score > to_beat && adds_to_rival)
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
    best_few(simple).chain(best_few(rich)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::read::screens::pages;

    #[test]
    fn cells_are_found_behind_row_numbers_and_between_bars() {
        let page = pages(b"Go!\n7 | o | . | . |\n8 | . | o | o |\n").unwrap().next().unwrap();
        let notations = propose(&page, Some('o'));
        assert_eq!(notations[0].names(&page), CellNames { live: "o".into(), dead: ".".into() });
        let rows = notations[0].rows(&page).remove(0).rows;
        let cells: Vec<Vec<bool>> = rows.into_iter().map(|row| row.cells).collect();
        assert_eq!(cells, [[true, false, false], [false, true, true]]);
    }
}
