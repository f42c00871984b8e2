//! The symbols and separators that a grid uses, so that a board can be written back with them.

use std::fmt;

use crate::format::alphabet::Alphabet;
use crate::format::symbol::Symbol;
use crate::format::text::row_texts;
use crate::{Board, Position, Size};

/// Wider gaps are narrowed to this when writing, so that a small file cannot cause a huge output.
const MOST_SPACES: usize = 8;

/// Live and dead symbols that go together.
const PARTNERS: [(&str, &str); 4] = [("1", "0"), ("o", "·"), ("true", "false"), ("1.0", "0.0")];

/// People draw this symbol twice for each cell, to make the cell look square.
pub const SOLID: Symbol = Symbol::of('█');

/// In a narrower pattern, such as a block, the live cells could come in pairs by chance.
const FEWEST_COLUMNS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) struct Notation {
    live: Symbol,
    /// `None` in a spreadsheet that leaves dead cells empty.
    dead: Option<Symbol>,
    separator: Option<char>,
    /// The spaces between two cells, after any separator.
    spaces: usize,
}

impl Notation {
    pub const PLAIN: Notation =
        Notation { live: Symbol::of('X'), dead: Some(Symbol::of('.')), separator: None, spaces: 0 };
    pub const DOTS: Notation =
        Notation {
            live: Symbol::of('o'), dead: Some(Symbol::of('·')), separator: None, spaces: 1
        };

    /// A board that is all live or all dead gets the usual partner for its one symbol.
    pub fn new(
        alphabet: Alphabet,
        separator: Option<char>,
        spaces: usize,
        has_empty_fields: bool,
    ) -> Notation {
        let symbol = |text: &str| {
            Symbol::word(text).unwrap_or(Symbol::of(text.chars().next().unwrap_or_default()))
        };
        let partners = PARTNERS.map(|(live, dead)| (symbol(live), symbol(dead)));
        let usual_live = partners.iter().find(|&&(_, dead)| Some(dead) == alphabet.dead);
        let live = alphabet.live.or(usual_live.map(|&(live, _)| live)).unwrap_or(Symbol::of('X'));
        // `·` suggests `o`, but `o` is more often used with `.`.
        let usual_dead = partners.iter().find(|pair| pair.0 == live && live != Symbol::of('o'));
        let partner = usual_dead.map_or(Symbol::of('.'), |&(_, dead)| dead);
        let dead = alphabet.dead.or((!has_empty_fields).then_some(partner));
        let needs_space = live.is_word() && separator.is_none();
        Notation { live, dead, separator, spaces: spaces.clamp(needs_space.into(), MOST_SPACES) }
    }

    /// The live and the dead character for a picture, which has no room for words.
    pub fn characters(self) -> (char, char) {
        if self.live.is_word() {
            ('X', '.')
        } else {
            (self.live.initial(), self.dead.map_or('.', Symbol::initial))
        }
    }

    /// Whether a reader would tell live from dead correctly, without `--live`, if this board were
    /// written in these symbols.
    fn reads_back(self, board: &Board) -> bool {
        let live = (board.population() > 0).then_some(self.live);
        let dead = self.dead.filter(|_| board.population() < board.width() * board.height());
        let Some(first) = live.or(dead) else { return true };
        let alphabet = Alphabet { live, dead };
        alphabet.symbols().any(|symbol| symbol.usual_state().is_some())
            && alphabet.symbols().all(|symbol| symbol != Symbol::UNKNOWN)
            && alphabet.symbols().all(|symbol| symbol.is_word() == first.is_word())
            && Alphabet::of(first, live.and(dead), None) == Ok(alphabet)
    }
}

pub(in crate::format) fn write(
    out: &mut fmt::Formatter,
    board: &Board,
    notation: Notation,
) -> fmt::Result {
    let notation = if notation.reads_back(board) { notation } else { Notation::PLAIN };
    // Cells that happen to come in pairs would be read back at half their width.
    if notation.live == SOLID && halved(board).is_some() {
        return match doubled(board) {
            Some(doubled) => write_rows(out, &doubled, notation),
            None => write_rows(out, board, Notation::PLAIN),
        };
    }
    write_rows(out, board, notation)
}

fn write_rows(out: &mut fmt::Formatter, board: &Board, notation: Notation) -> fmt::Result {
    // A grid of no cells would read back as an empty file.
    if board.width() == 0 || board.height() == 0 {
        return writeln!(out, "{}", notation.characters().1);
    }
    let between = String::from_iter(notation.separator) + &" ".repeat(notation.spaces);
    // In one column, an empty field would be a blank line.
    let dead = notation.dead.or((board.width() == 1).then_some(Symbol::of('.')));
    let dead = dead.as_ref().map_or("", Symbol::text);
    for row in row_texts(board, notation.live.text(), dead, &between) {
        writeln!(out, "{row}")?;
    }
    Ok(())
}

/// The board at half its width, if it seems to have been drawn double. This is a glider, 3 cells
/// wide:
///
/// ```text
/// ░░██░░
/// ░░░░██
/// ██████
/// ```
pub fn halved(board: &Board) -> Option<Board> {
    let partner = |cell: Position| Position { column: cell.column ^ 1, ..cell };
    if board.live_area()?.width < FEWEST_COLUMNS
        || !board.live_cells().all(|cell| board[partner(cell)])
    {
        return None;
    }
    let cells = board.live_cells().map(|cell| Position { column: cell.column / 2, ..cell });
    let half =
        Board::with_cells(Size::new(board.width().div_ceil(2), board.height()), cells).ok()?;

    // A row of blocks also has its cells in pairs. But halved it would die at once, and nobody
    // draws a seed like that.
    let mut next = half.clone();
    next.step();
    (next.population() > 0).then_some(half)
}

/// The board at twice its width, if that will be read back as this board.
fn doubled(board: &Board) -> Option<Board> {
    let both =
        |cell: Position| [0, 1].map(|half| Position { column: 2 * cell.column + half, ..cell });
    let size = Size::new(2 * board.width(), board.height());
    Board::with_cells(size, board.live_cells().flat_map(both))
        .ok()
        .filter(|wide| halved(wide).is_some())
}
