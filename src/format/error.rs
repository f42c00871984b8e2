//! Errors and warnings about a text. Each says where the problem is, and what to do about it.

use std::fmt;

use super::symbol::Symbol;
use crate::{Board, RuleSetError, Size, SizeError};

/// A text that holds no board. It prints the place, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{fault}")]
pub struct ReadError {
    place: LineAndColumn,
    fault: Fault,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.line
    }

    /// The character at fault in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.column
    }
}

/// Something unusual in a text that could still be read, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {oddity}")]
pub struct Warning {
    line: usize,
    oddity: Oddity,
}

impl Warning {
    /// The line that it is about, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether it only explains how the text was read, so that nothing needs to be changed.
    pub fn is_note(&self) -> bool {
        matches!(self.oddity, Oddity::ZeroLives | Oddity::WideCells | Oddity::ListOfCells { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct LineAndColumn {
    line: Option<usize>,
    column: Option<usize>,
}

impl fmt::Display for LineAndColumn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: "),
            (Some(line), None) => write!(f, "line {line}: "),
            (None, _) => Ok(()),
        }
    }
}

/// The cause of a [`ReadError`]. Text from the file is printed with `{:?}`, which escapes any
/// control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the file is empty; put a board in it, such as rows of X and .")]
    Empty,
    #[error("this is not a text file; save it as plain text or CSV, in UTF-8")]
    NotText,
    #[error("a cell is in an encoding that cannot be read; save the file as UTF-8")]
    NotUtf8,
    #[error("no row of cells was found; write each row on a line of its own, such as .XX.")]
    NoRows,
    #[error("the cells reach past the limit of {} a side; use a smaller pattern", Board::MAX_SIDE)]
    PastLimit,
    #[error("{0}; use a smaller pattern")]
    Size(#[from] SizeError),
    #[error(
        "this is a picture, not text; convert it to a plain PBM file first, as with: magick picture.png -compress none seed.pbm"
    )]
    Image,
    #[error("this is a Macrocell file; open it in Golly, and save it as RLE")]
    Macrocell,
    #[error("{found} is not a cell; use one symbol for live and one for dead{known}")]
    NotACell { found: Symbol, known: String },
    #[error("{0} and {1} could each be the live cell; name that one with --live")]
    WhichLives(Symbol, Symbol),
    #[error("the cells are {0} and {1}, and --live names neither")]
    NotTheLiveOne(Symbol, Symbol),
    #[error("a second matrix starts here; give it a file of its own")]
    SecondMatrix,
    #[error("this field holds more than one cell; put one {0:?} between every two cells")]
    CrowdedField(char),
    #[error("{0:?} is not a cell; use O or * for live and . for dead")]
    NotInDiagram(char),
    #[error("this entry has no diagram; copy the indented rows of * and . as well")]
    NoDiagram,
    #[error("found {found:?} where the matrix needs {wanted}; write it like [[0,1],[1,0]]")]
    NotInMatrix { found: char, wanted: &'static str },
    #[error("the matrix is not closed; end each row with ] and the whole with another ]")]
    OpenMatrix,
    #[error("row {row} has length {length}, but row 1 has length {width}; make the rows equal")]
    UnequalRow { row: usize, length: usize, width: usize },
    #[error(
        "{0:?} is not part of Life's RLE; use b for dead, o for live, $ to end a row and # to start a comment"
    )]
    NotInRle(char),
    #[error("this count repeats nothing; a count is 1 or more and stands before b, o or $")]
    BadCount,
    #[error(
        "this header cannot be read; write one, above the cells, like x = 3, y = 3, rule = B3/S23"
    )]
    BadHeader,
    #[error("this is not a position; give two whole numbers, the column and then the row")]
    BadPosition,
    #[error(transparent)]
    Rule(RuleSetError),
    #[error("the file gives two rules, {0:?} and {1:?}; remove one of them")]
    TwoRules(String, String),
    #[error(
        "the topology {0:?} is not supported; use :PW,H for dead edges or :TW,H for wrapped ones"
    )]
    OtherTopology(String),
    #[error("the rule {0:?} gives a board, which only RLE can place; save the pattern as RLE")]
    BoundsOutsideRle(String),
    #[error("this cell lies outside the {0} board that the rule gives; enlarge the board")]
    OffBoard(Size),
    #[error("{0:?} is not a known version; save the pattern as RLE, Life 1.05 or Life 1.06")]
    OtherVersion(String),
}

impl Fault {
    pub(super) fn at(self, line: usize, column: Option<usize>) -> ReadError {
        ReadError { place: LineAndColumn { line: Some(line), column }, fault: self }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> ReadError {
        ReadError { place: LineAndColumn::default(), fault }
    }
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Oddity {
    #[error("this row has {length} of {width} cells; the rest were taken as dead")]
    ShortRow { length: usize, width: usize },
    #[error("a blank line between rows was skipped; fill it with dead cells to make it a row")]
    BlankLine,
    #[error(
        "this empty row of the sheet was read as dead cells; delete it if it is not part of the board"
    )]
    EmptyRow,
    #[error("the spaces were read as separators, not as dead cells; write . for a dead cell")]
    Spaces,
    #[error("the {0:?} that ends every row was not read as one more cell")]
    TrailingSeparator(char),
    #[error("this row has an empty field; every empty field was read as a dead cell")]
    EmptyField,
    #[error("this line could be a row, but was not read as one")]
    LikeARow,
    #[error("this line has a spreadsheet's error, such as #N/A, so it was not read as a row")]
    SheetError,
    #[error(
        "the size is given as {stated}, but the rows make a board of {found}; the rows were followed"
    )]
    OtherSize { stated: String, found: Size },
    #[error("0 was read as a live cell, since the other symbol is a dead one")]
    ZeroLives,
    #[error("every second column was read as a space between cells; write . for a dead cell")]
    EverySecondColumn,
    #[error("every two characters were read as one cell")]
    WideCells,
    #[error(
        "from here to line {to}, each pair was read as a live cell: its column, then its row; it \
         is a pattern, which --size puts on a board"
    )]
    ListOfCells { to: usize },
    #[error("the header gives {stated}, but the cells reach to {found}; the cells were followed")]
    PastHeader { stated: Size, found: Size },
    #[error(
        "the header gives {stated} rows, but the file ends in row {found} with no !; it may be cut short"
    )]
    CutShort { stated: usize, found: usize },
    #[error("only the first diagram was read; give this one a file of its own")]
    SecondDiagram,
}

impl Oddity {
    pub(super) fn on(self, line: usize) -> Warning {
        Warning { line, oddity: self }
    }
}
