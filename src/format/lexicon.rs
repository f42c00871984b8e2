//! An entry of the Life Lexicon: a `:name:` paragraph, then an indented diagram.

use super::error::{Fault, Oddity};
use super::text::{FileLine, lines};
use super::{Extent, Kind, ReadError, Reading, plaintext};

pub(super) fn recognises(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    first_line.strip_prefix(':').is_some_and(|rest| rest.contains(':'))
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    // Pasting may put a blank line after each line. Blank lines are never rows, since the Lexicon
    // writes a dead row as dots.
    let filled = lines(text).filter(|line| !line.is_blank());
    let from_diagram = filled.skip(1).skip_while(|line| !starts_diagram(line));
    let first = from_diagram.clone().next().ok_or(Fault::NoDiagram)?;
    let in_diagram = move |line: &FileLine| {
        let as_wide = line.text.len() == first.text.len() && !line.text.contains(' ');
        starts_diagram(line)
            || (as_wide && line.indent() == first.indent() && !recognises(line.text))
    };

    let board = plaintext::read_diagram(from_diagram.clone().take_while(in_diagram))?;
    let mut reading = Reading::new(board, Extent::Pattern, Kind::Rle);
    let second = from_diagram.skip_while(in_diagram).find(starts_diagram);
    reading.warnings.extend(second.map(|line| Oddity::SecondDiagram.on(line.number)));
    Ok(reading)
}

/// A row with a typo still counts as a row, so that the typo is reported and not skipped as prose.
fn starts_diagram(line: &FileLine) -> bool {
    let one_word_after_tab = line.whole.starts_with('\t') && !line.text.contains(' ');
    line.is_mostly(|c| c != 'o' && plaintext::is_cell(c))
        || line.text.chars().all(plaintext::is_cell)
        || (one_word_after_tab && line.text.contains('*'))
}
