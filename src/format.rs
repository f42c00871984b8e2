//! Text to board, and board to text.
//!
//! [`read`] takes grids, matrices, plaintext, Life Lexicon entries, RLE, and Life 1.05 and 1.06,
//! and tells them apart by content. [`write()`] answers in the [`Format`] that was read, or another.

mod decode;
mod error;
mod grid;
mod lexicon;
mod lif;
mod matrix;
mod plaintext;
mod rle;
mod rule;
mod shape;
mod text;
mod write;

use std::str::FromStr;

pub use decode::decode;
pub use error::{ReadError, Warning};
pub use write::{write, write_area};

use crate::{Board, Edges, RuleSet};
use error::Fault;

/// The characters that stand for a live cell in a grid.
pub const LIVE_CHARACTERS: &[char] = &['X', 'x', 'O', 'o', '*', '#', '1'];

/// The characters that stand for a dead cell in a grid.
pub const DEAD_CHARACTERS: &[char] = &['.', '·', '0', '-', '_'];

/// A way to write a board as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Grid(grid::Style),
    Matrix,
    Plaintext { live: char },
    Rle,
}

impl Format {
    /// `X` and `.`.
    pub const GRID: Format = Format(Kind::Grid(grid::Style::PLAIN));
    /// `o` and `·`, with a space between cells.
    pub const DOTS: Format = Format(Kind::Grid(grid::Style::DOTS));
    /// `[[0,1],[1,0]]` on one line.
    pub const MATRIX: Format = Format(Kind::Matrix);
    /// LifeWiki's plaintext.
    pub const CELLS: Format = Format(Kind::Plaintext { live: 'O' });
    /// Run-length encoding, as Golly reads it.
    pub const RLE: Format = Format(Kind::Rle);

    /// The live and the dead character, if this is a grid.
    pub fn grid_characters(self) -> Option<(char, char)> {
        match self.0 {
            Kind::Grid(style) => Some(style.characters()),
            _ => None,
        }
    }
}

/// How much a text says about where its cells lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// Only a shape, which could lie anywhere.
    Pattern,
    /// A whole board, with no word on its edges.
    Board,
    /// A whole board and its edges.
    Bounded(Edges),
}

/// What a text was found to hold.
#[derive(Clone, Debug)]
pub struct Reading {
    board: Board,
    extent: Extent,
    format: Format,
    /// The rule that the text states, if any.
    rule: Option<rule::Stated>,
    warnings: Vec<Warning>,
}

impl Reading {
    fn new(board: Board, extent: Extent, kind: Kind) -> Reading {
        Reading { board, extent, format: Format(kind), rule: None, warnings: Vec::new() }
    }

    /// The whole board of a board file, or the box around the live cells of a pattern.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, without a copy.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// Whether it is a pattern or a board.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The edges to play it with: those that it states, or else open for a pattern and dead for a board.
    pub fn edges(&self) -> Edges {
        match self.extent {
            Extent::Pattern => Edges::Open,
            Extent::Board => Edges::Dead,
            Extent::Bounded(edges) => edges,
        }
    }

    /// The rules that it states. Only a [`Reader`] gives any but Conway's.
    pub fn rules(&self) -> Option<RuleSet> {
        self.rule.as_ref().map(|stated| stated.rules)
    }

    /// The format to answer in. For formats that are only read, it is RLE.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Where the text was odd, and how it was taken.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// Reads a board or a pattern, in any format and any encoding that [`decode()`] knows. One that
/// states other rules than Conway's is refused; a [`Reader`] takes it.
///
/// ```
/// let glider = life::format::read("x = 3, y = 3\nbo$2bo$3o!")?;
/// assert_eq!(glider.board().population(), 5);
///
/// let typo = life::format::read(".X.\n.Y.").unwrap_err();
/// assert_eq!((typo.line(), typo.column()), (Some(2), Some(2)));
/// # Ok::<(), life::format::ReadError>(())
/// ```
pub fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read_named("", bytes)
}

/// Like [`read`], for a file with a name: the ending `.cells` marks plaintext with no `!` line.
pub fn read_named(name: &str, bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let reading = Reader::named(name).read(bytes)?;
    reading.rule.as_ref().map_or(Ok(()), rule::Stated::require_life)?;
    Ok(reading)
}

/// Reads a text under any [`RuleSet`], which the caller then has to apply.
///
/// ```
/// let reading = life::format::Reader::named("a.rle").read("x = 1, y = 1, rule = 23/36\no!")?;
/// assert_eq!(reading.rules(), "highlife".parse().ok());
/// # Ok::<(), life::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    name: &'a str,
}

impl<'a> Reader<'a> {
    /// A reader for a file of this name, which may be empty.
    pub fn named(name: &'a str) -> Reader<'a> {
        Reader { name }
    }

    /// Reads a board or a pattern, as [`read_named`] does.
    pub fn read(self, bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
        read_text(self.name, &decode(bytes.as_ref()))
    }
}

fn read_text(name: &str, text: &str) -> Result<Reading, ReadError> {
    if text.contains('\0') {
        return Err(Fault::NotText.into());
    }
    // Tabs alone are an empty spreadsheet.
    if text.trim_start().is_empty() && !text.contains('\t') {
        return Err(Fault::Empty.into());
    }
    if matrix::recognises(text) {
        matrix::read(text)
    } else if lif::recognises(text) {
        lif::read(text)
    } else if lexicon::recognises(text) {
        lexicon::read(text)
    } else if plaintext::recognises(text) {
        plaintext::read(text)
    } else if rle::recognises(text) {
        rle::read(text)
    } else if name.to_lowercase().ends_with(".cells") {
        plaintext::read(text)
    } else {
        grid::read(text)
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        read(text).map(Reading::into_board)
    }
}
