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

use std::fmt;
use std::str::FromStr;

pub use decode::decode;
pub use error::{ReadError, Warning};

use crate::{Board, Edges};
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

/// What a text was found to hold.
#[derive(Clone, Debug)]
pub struct Reading {
    board: Board,
    edges: Edges,
    format: Format,
    warnings: Vec<Warning>,
}

impl Reading {
    fn new(board: Board, edges: Edges, kind: Kind) -> Reading {
        Reading { board, edges, format: Format(kind), warnings: Vec::new() }
    }

    /// The whole board of a board file, or the box around the live cells of a pattern.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, without a copy.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// [`Edges::Open`] for a pattern; otherwise the edges of the board.
    pub fn edges(&self) -> Edges {
        self.edges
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

/// Reads a board or a pattern, in any format and any encoding that [`decode()`] knows.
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
    let text = &*decode(bytes.as_ref());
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

/// A board as text that ends in one newline: the inverse of [`read`]. Only RLE records the edges.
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
    Written { board, edges, format }
}

struct Written<'a> {
    board: &'a Board,
    edges: Edges,
    format: Format,
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.format.0 {
            Kind::Grid(style) => grid::write(out, self.board, style),
            Kind::Matrix => matrix::write(out, self.board),
            Kind::Plaintext { live } => plaintext::write(out, self.board, live),
            Kind::Rle => rle::write(out, self.board, self.edges),
        }
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        read(text).map(Reading::into_board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write(self, Edges::Dead, Format::GRID).fmt(out)
    }
}
