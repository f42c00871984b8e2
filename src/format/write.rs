//! Board to text, in any format.

use std::borrow::Cow;
use std::fmt;

use super::{Format, Kind, grid, matrix, plaintext, rle};
use crate::{Area, Board, Edges, Position, RuleSet, SizeError, Universe};

/// A board as text that ends in one newline: the inverse of [`read`](super::read). Only RLE records
/// the edges.
///
/// ```
/// use life::format::{read, write};
///
/// let text = "0, 1, 0\n1, 1, 0\n";
/// let found = read(text)?;
/// assert_eq!(write(found.board(), found.edges(), found.format()).to_string(), text);
/// # Ok::<(), life::format::ReadError>(())
/// ```
pub fn write(board: &Board, edges: Edges, format: Format) -> impl fmt::Display {
    Written {
        cells: CellsToWrite::Board(Cow::Borrowed(board)),
        edges,
        rules: RuleSet::LIFE,
        format,
    }
}

/// Like [`write()`], for an area of a universe. RLE records its rules too.
pub fn write_area(
    universe: &Universe,
    area: Area,
    format: Format,
) -> Result<impl fmt::Display, SizeError> {
    Board::check_size(area.size())?;
    let cells = match format.0 {
        Kind::Rle
            if universe.edges() == Edges::Open
                && universe.live_area().is_none_or(|live| area.covers(live)) =>
        {
            CellsToWrite::AllOf(universe, area)
        }
        _ => CellsToWrite::Board(Cow::Owned(universe.view(area)?)),
    };
    Ok(Written { cells, edges: universe.edges(), rules: universe.rules(), format })
}

enum CellsToWrite<'a> {
    Board(Cow<'a, Board>),
    /// RLE has no need of a board, which for a few far-flung gliders would be huge.
    AllOf(&'a Universe, Area),
}

struct Written<'a> {
    cells: CellsToWrite<'a>,
    edges: Edges,
    rules: RuleSet,
    format: Format,
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Written { edges, rules, .. } = *self;
        match (&self.cells, self.format.0) {
            (CellsToWrite::AllOf(universe, area), _) => {
                let mut words: Vec<(Position, u64)> = universe.live_words().collect();
                words.sort_unstable();
                rle::write(out, words.into_iter(), *area, edges, rules)
            }
            (CellsToWrite::Board(board), Kind::Rle) => {
                rle::write(out, board.live_words(), board.area(), edges, rules)
            }
            (CellsToWrite::Board(board), Kind::Grid(notation)) => grid::write(out, board, notation),
            (CellsToWrite::Board(board), Kind::C) => matrix::write_c(out, board),
            (CellsToWrite::Board(board), Kind::Matrix) => matrix::write(out, board),
            (CellsToWrite::Board(board), Kind::Plaintext { live }) => {
                plaintext::write(out, board, live)
            }
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write(self, Edges::Dead, Format::GRID).fmt(out)
    }
}
