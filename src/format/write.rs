//! Turns cells into text, in any format.

use std::fmt;

use super::{Format, Kind, grid, matrix, plaintext, rle};
use crate::{Area, Board, Edges, Position, SizeError, Universe};

/// An area of a universe, as text that ends in one newline. Only RLE records the edges and the
/// rules.
///
/// ```
/// use life::Universe;
/// use life::format::{Reader, write_area};
///
/// let reading = Reader::default().read("0, 1, 0\n1, 1, 0\n")?;
/// let mut universe = Universe::new(reading.board().clone(), reading.edges());
/// universe.step()?;
/// let text = write_area(&universe, universe.frame(), reading.format())?;
/// assert_eq!(text.to_string(), "1, 1, 0\n1, 1, 0\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_area(
    universe: &Universe,
    area: Area,
    format: Format,
) -> Result<impl fmt::Display, SizeError> {
    Board::check_size(area.size())?;
    Ok(AreaText { universe, area, format })
}

struct AreaText<'a> {
    universe: &'a Universe,
    area: Area,
    format: Format,
}

impl fmt::Display for AreaText<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let board = || self.universe.cut(self.area);
        match self.format.0 {
            Kind::Grid(notation) => grid::write(out, &board(), notation),
            Kind::Matrix => matrix::write(out, &board()),
            Kind::C => matrix::write_c(out, &board()),
            Kind::Plaintext { live } => plaintext::write(out, &board(), live),
            Kind::Rle => write_rle(out, self.universe, self.area),
        }
    }
}

fn write_rle(out: &mut fmt::Formatter, universe: &Universe, area: Area) -> fmt::Result {
    let edges = universe.edges();
    let rules = universe.rules();
    let has_every_cell = universe.live_area().is_none_or(|live| area.covers(live));
    if edges == Edges::Open && has_every_cell {
        // Write the cells without making a board, which would be huge for gliders far apart.
        let mut words: Vec<(Position, u64)> = universe.live_words().collect();
        words.sort_unstable();
        rle::write(out, words.into_iter(), area, edges, rules)
    } else {
        let board = universe.cut(area);
        rle::write(out, board.live_words(), board.area(), edges, rules)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        grid::write(out, self, grid::Notation::PLAIN)
    }
}
