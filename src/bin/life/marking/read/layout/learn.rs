//! What some lines say the cells would be, given a live token and a pitch.

use super::notation::Notation;
use crate::marking::read::screens::{BLANK, Token, character};
use crate::marking::tally::{commonest, tally};

/// Enough live cells of one line to learn from.
const MOST_PER_LINE: usize = 8;

/// Fewer strange tokens among the cells are typos, or text.
const FEWEST_OTHERS: usize = 3;

/// The live text is what starts at a live token, and the dead text is what follows live cells.
/// `frequent` has the tokens of the lines, commonest first.
pub fn notations(
    lines: &[&[Token]],
    frequent: &[Token],
    live: Token,
    pitch: usize,
) -> Vec<Notation> {
    let (mut live_texts, mut next_texts) = (Vec::new(), Vec::new());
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
    // Blanks also follow the last cell of a padded line, so they need a rival.
    let is_blank = dead_texts.first().is_some_and(|text| text[0] == BLANK);
    dead_texts.truncate(if is_blank { 2 } else { 1 });
    // What separates cells is no cell itself, unless it is a blank.
    dead_texts
        .retain(|dead| !dead.contains(&live[0]) && (dead[0] == BLANK || !live.contains(&dead[0])));

    let notation =
        |dead: &[Token]| Notation { live: live.to_vec(), dead: dead.to_vec(), others: Vec::new() };
    let simple = dead_texts.into_iter().map(notation).filter(|it| !it.may_be_several_cells());
    simple.flat_map(|simple| with_further_cells(simple, lines)).collect()
}

/// A notation, after any that also take further kinds of cell for live or for dead.
fn with_further_cells(simple: Notation, lines: &[&[Token]]) -> Vec<Notation> {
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
    let mut fates = vec![vec![true; others.len()], vec![false; others.len()]];
    // One may mark the newborn, and the other those that have just died.
    if others.len() == 2 {
        fates.extend([vec![true, false], vec![false, true]]);
    }
    let with_others =
        |fates| Notation { others: others.iter().copied().zip(fates).collect(), ..simple.clone() };
    fates.into_iter().map(with_others).chain([simple.clone()]).collect()
}

/// Each strange token that has a cell on either side.
fn tokens_among_cells(notation: &Notation, lines: &[&[Token]]) -> Vec<Token> {
    let pitch = notation.pitch();
    let has_a_stranger = |three: &&[Token]| {
        let [left, middle, right] = [0, pitch, 2 * pitch].map(|at| notation.read(three[at]));
        middle.is_none()
            && three[pitch] != BLANK
            && right.is_some()
            && left.is_some_and(|alive| notation.goes_on(three, alive))
            && notation.goes_on(&three[pitch..], true)
    };
    let threes = lines.iter().flat_map(|line| line.windows(2 * pitch + 1));
    threes.filter(has_a_stranger).map(|three| three[pitch]).collect()
}
