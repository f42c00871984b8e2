//! LifeWiki's plaintext (`.cells`): `!` comments, then rows of `O` and `.`.

use std::fmt;

use super::error::{Fault, Oddity};
use super::gatherer::Gatherer;
use super::text::{FileLine, lines, row_texts};
use super::{Extent, Kind, ReadError, Reading};
use crate::{Board, Position};

const LIVE: [char; 3] = ['O', 'o', '*'];

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('!')
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let rows = lines(text).filter(|line| !line.text.starts_with('!'));
    let board = read_diagram(rows.clone())?;
    let live = rows.clone().flat_map(|line| line.text.chars()).find(|c| LIVE.contains(c));
    let mut reading =
        Reading::new(board, Extent::Pattern, Kind::Plaintext { live: live.unwrap_or('O') });

    // Uneven indents may have been meant as dead cells.
    let mut filled = rows.filter(|line| !line.is_blank());
    let indent = filled.next().map(|line| line.indent());
    let uneven = filled.find(|line| Some(line.indent()) != indent);
    reading.warnings.extend(uneven.map(|line| Oddity::Spaces.on(line.number)));
    Ok(reading)
}

pub(super) fn is_cell(character: char) -> bool {
    character == '.' || LIVE.contains(&character)
}

pub(super) fn read_diagram<'a>(
    rows: impl Iterator<Item = FileLine<'a>> + Clone,
) -> Result<Board, ReadError> {
    Gatherer::gather(|gatherer| {
        for (line, row) in rows.clone().zip(0..) {
            read_row(line, Position::new(row, 0), gatherer)?;
        }
        Ok(())
    })
}

/// Reads one row of a diagram. The Lexicon and Life 1.05 draw their rows in the same way.
pub(super) fn read_row(
    line: FileLine,
    first: Position,
    gatherer: &mut Gatherer,
) -> Result<(), ReadError> {
    for (at, character) in line.text.char_indices() {
        let outcome = match character {
            '.' => Ok(()),
            _ if is_cell(character) => gatherer.add(first + Position::at(0, at), 1),
            _ => Err(Fault::NotInDiagram(character)),
        };
        outcome.map_err(|fault| line.error_at(line.indent() + at, fault))?;
    }
    Ok(())
}

pub(super) fn write(out: &mut fmt::Formatter, board: &Board, live: char) -> fmt::Result {
    // Without a comment, the text would read back as a grid with dead edges.
    writeln!(out, "!Life pattern")?;
    let height = if board.width() == 0 { 0 } else { board.height() };
    for row in row_texts(board, &live.to_string(), ".", "").take(height) {
        writeln!(out, "{row}")?;
    }
    Ok(())
}
