//! Reads and writes pattern files.
//!
//! A [`Reader`] takes grids, matrices, lists of cells, plaintext, Life Lexicon entries, RLE, and
//! Life 1.05 and 1.06. It tells them apart by their content. [`write_area`] writes any [`Format`].

mod alphabet;
mod error;
mod gatherer;
mod grid;
mod lexicon;
mod lif;
mod list;
mod markdown;
mod matrix;
mod plaintext;
mod rle;
mod rule;
mod symbol;
mod text;
mod write;

use std::str::FromStr;

pub use error::{ReadError, Warning};
pub use text::decode;
pub use write::write_area;

use crate::{Board, Edges, RuleSet};
use error::Fault;

/// The usual characters for a live cell in a grid.
pub const LIVE_CHARACTERS: &[char] = &['X', 'x', 'O', 'o', '*', '#', '1'];

/// The usual characters for a dead cell in a grid.
pub const DEAD_CHARACTERS: &[char] = &['.', '·', '0', '-', '_'];

/// The first bytes of PNG, GIF and JPEG files, and of the binary kinds of PBM.
const IMAGE_SIGNATURES: [&[u8]; 7] =
    [b"\x89PNG", b"GIF87a", b"GIF89a", b"\xff\xd8\xff", b"P4\n", b"P5\n", b"P6\n"];

/// Unicode's other ways to end a line, which word processors and web pages put between rows.
const OTHER_LINE_ENDS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// A way to write a board as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Grid(grid::Notation),
    Matrix,
    C,
    Plaintext { live: char },
    Rle,
}

impl Format {
    /// `X` and `.`.
    pub const GRID: Format = Format(Kind::Grid(grid::Notation::PLAIN));
    /// `o` and `·`, with a space between cells.
    pub const DOTS: Format = Format(Kind::Grid(grid::Notation::DOTS));
    /// `[[0,1],[1,0]]` on one line.
    pub const MATRIX: Format = Format(Kind::Matrix);
    /// `int board[H][W] = {…};`, for a program with its seed built in.
    pub const C: Format = Format(Kind::C);
    /// LifeWiki's plaintext.
    pub const CELLS: Format = Format(Kind::Plaintext { live: 'O' });
    /// Run-length encoding, as Golly reads it.
    pub const RLE: Format = Format(Kind::Rle);

    /// The live and the dead character, if this is a grid.
    pub fn grid_characters(self) -> Option<(char, char)> {
        match self.0 {
            Kind::Grid(notation) => Some(notation.characters()),
            _ => None,
        }
    }
}

/// How much a text says about where its cells lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Only a shape, which could lie anywhere.
    Pattern,
    /// A whole board, whose edges are not stated.
    Board,
    /// A whole board and its edges.
    Bounded(Edges),
}

/// The result of reading a text: its cells, and whatever else it states.
#[derive(Clone, Debug)]
pub struct Reading {
    board: Board,
    extent: Extent,
    format: Format,
    /// The rule that the text states, if any.
    rule: Option<rule::StatedRule>,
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

    /// The edges that the text states. If it states none, a pattern has open edges and a board has
    /// dead ones.
    pub fn edges(&self) -> Edges {
        match self.extent {
            Extent::Pattern => Edges::Open,
            Extent::Board => Edges::Dead,
            Extent::Bounded(edges) => edges,
        }
    }

    /// The rules that the text states, if any.
    pub fn rules(&self) -> Option<RuleSet> {
        self.rule.as_ref().map(|stated| stated.rules)
    }

    /// The format to write the next generation in. It is RLE for formats that cannot be written.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Anything unusual in the text, and how it was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// Treats a board as if it had been read from a grid of `X` and `.`.
impl From<Board> for Reading {
    fn from(board: Board) -> Reading {
        Reading::new(board, Extent::Board, Format::GRID.0)
    }
}

/// Reads a board or a pattern, in any format.
///
/// ```
/// use life::format::Reader;
///
/// let glider = Reader::default().read("x = 3, y = 3, rule = 23/36\nbo$2bo$3o!")?;
/// assert_eq!(glider.board().population(), 5);
/// assert_eq!(glider.rules(), "highlife".parse().ok());
///
/// let typo = Reader::default().read(".X.\n.Y.").unwrap_err();
/// assert_eq!((typo.line(), typo.column()), (Some(2), Some(2)));
/// # Ok::<(), life::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader<'a> {
    name: &'a str,
    live: Option<char>,
}

impl<'a> Reader<'a> {
    /// A reader for a file with this name. If the name ends in `.cells`, the file is read as
    /// plaintext even when it has no `!` line.
    pub fn named(name: &'a str) -> Reader<'a> {
        Reader { name, live: None }
    }

    /// Names the live symbol of a grid, or the first letter of its live word.
    #[must_use]
    pub fn with_live(self, live: Option<char>) -> Reader<'a> {
        Reader { live, ..self }
    }

    /// Reads the bytes of a file. [`decode`] describes how they become text.
    pub fn read(self, bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
        let bytes = bytes.as_ref();
        if IMAGE_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
            return Err(Fault::Image.into());
        }
        let mut text = decode(bytes);
        if OTHER_LINE_ENDS.iter().any(|&end| text.contains(end)) {
            text = text.replace(OTHER_LINE_ENDS, "\n").into();
        }
        if text.contains('\0') {
            return Err(if bytes.starts_with(b"BM") { Fault::Image } else { Fault::NotText }.into());
        }
        let (text, warning) = markdown::code_block(&text);
        let mut reading = self.read_text(&text)?;
        reading.warnings.extend(warning);
        Ok(reading)
    }

    fn read_text(self, text: &str) -> Result<Reading, ReadError> {
        let as_grid = || grid::read(text, self.live);
        // A text of nothing but tabs is not empty: it is a spreadsheet of dead cells.
        if text.trim_start().is_empty() && !text.contains('\t') {
            Err(Fault::Empty.into())
        } else if text.trim_start().starts_with("[M2]") {
            Err(Fault::Macrocell.into())
        } else if lif::recognises(text) {
            lif::read(text)
        } else if lexicon::recognises(text) {
            lexicon::read(text)
        } else if plaintext::recognises(text) {
            // A grid may have comments that start with `!` too.
            plaintext::read(text).or_else(|error| {
                as_grid().ok().filter(|grid| grid.warnings.is_empty()).ok_or(error)
            })
        } else if let Some(reading) = matrix::read(text, self.live) {
            reading.or_else(|error| list::read_brackets(text).ok_or(error))
        } else if rle::is_header_over_grid(text) {
            Ok(Reading { rule: rle::stated_rule(text)?, ..as_grid()? })
        } else if rle::recognises(text) {
            rle::read(text)
        } else if self.name.to_lowercase().ends_with(".cells") {
            plaintext::read(text).or_else(|error| as_grid().or(Err(error)))
        } else {
            // Most files end up here. If the text is not a list of cells, it is a grid.
            list::read(text).unwrap_or_else(as_grid)
        }
    }
}

/// Only the cells are kept. For the edges and the rules that a text states, use a [`Reader`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        Reader::default().read(text).map(Reading::into_board)
    }
}
