//! What some lines say the cells would be, given a live symbol and a pitch.

use super::alphabet::Alphabet;
use crate::marking::screens::{BLANK, Symbol, character};
use crate::marking::tally::{commonest, tally};

/// Enough live cells of one line to learn from.
const MOST_PER_LINE: usize = 8;

/// Fewer strange symbols among the cells are typos, or text.
const FEWEST_OTHERS: usize = 3;

/// The live text is what starts at a live symbol, and the dead text is what follows live cells.
/// `frequent` has the symbols of the lines, commonest first.
pub fn alphabets(
    lines: &[&[Symbol]],
    frequent: &[Symbol],
    live: Symbol,
    pitch: usize,
) -> Vec<Alphabet> {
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

    let next_texts = tally(next_texts);
    let often = next_texts.iter().filter(|(_, count)| 6 * count >= next_texts[0].1);
    let mut dead_texts: Vec<&[Symbol]> = often.map(|&(text, _)| text).collect();
    dead_texts.sort_by_key(|text| frequent.iter().position(|&symbol| symbol == text[0]));
    // Blanks also follow the last cell of a padded line, so they need a rival.
    let is_blank = dead_texts.first().is_some_and(|text| text[0] == BLANK);
    dead_texts.truncate(if is_blank { 2 } else { 1 });
    // What separates cells is no cell itself, unless it is a blank.
    dead_texts
        .retain(|dead| !dead.contains(&live[0]) && (dead[0] == BLANK || !live.contains(&dead[0])));

    let alphabet =
        |dead: &[Symbol]| Alphabet { live: live.to_vec(), dead: dead.to_vec(), others: Vec::new() };
    dead_texts.into_iter().flat_map(|dead| with_further_cells(alphabet(dead), lines)).collect()
}

/// An alphabet, after any that also take further kinds of cell for live or for dead.
fn with_further_cells(simple: Alphabet, lines: &[&[Symbol]]) -> Vec<Alphabet> {
    let mut others = symbols_among_cells(&simple, lines);
    if others.len() < FEWEST_OTHERS {
        return vec![simple];
    }
    others.sort_unstable();
    others.dedup();
    // An age can be any digit, and the higher ones turn up only later.
    if others.iter().any(|&other| character(other).is_ascii_digit()) {
        others.extend(('1'..='9').map(Symbol::from));
    }
    let mut fates = vec![vec![true; others.len()], vec![false; others.len()]];
    // One may mark the newborn, and the other those that have just died.
    if others.len() == 2 {
        fates.extend([vec![true, false], vec![false, true]]);
    }
    let with_others =
        |fates| Alphabet { others: others.iter().copied().zip(fates).collect(), ..simple.clone() };
    fates.into_iter().map(with_others).chain([simple.clone()]).collect()
}

/// Each strange symbol that has a cell on either side.
fn symbols_among_cells(alphabet: &Alphabet, lines: &[&[Symbol]]) -> Vec<Symbol> {
    let pitch = alphabet.pitch();
    let has_a_stranger = |three: &&[Symbol]| {
        let [left, middle, right] = [0, pitch, 2 * pitch].map(|at| alphabet.read(three[at]));
        middle.is_none()
            && three[pitch] != BLANK
            && right.is_some()
            && left.is_some_and(|alive| alphabet.goes_on(three, alive))
            && alphabet.goes_on(&three[pitch..], true)
    };
    let threes = lines.iter().flat_map(|line| line.windows(2 * pitch + 1));
    threes.filter(has_a_stranger).map(|three| three[pitch]).collect()
}
