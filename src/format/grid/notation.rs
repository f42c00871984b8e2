//! How one file writes its cells, and writing a board that way.

use std::fmt;

use super::wide;
use crate::Board;
use crate::format::alphabet::Alphabet;
use crate::format::symbol::Symbol;
use crate::format::text::row_texts;

/// Wider gaps are written back this wide, so that a small file cannot ask for a huge answer.
const MOST_SPACES: usize = 8;

/// Live and dead symbols that go together.
const PARTNERS: [(&str, &str); 4] = [("1", "0"), ("o", "·"), ("true", "false"), ("1.0", "0.0")];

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
        let partners = || PARTNERS.into_iter().map(|(live, dead)| (symbol(live), symbol(dead)));
        let live = alphabet
            .live
            .or(partners().find(|pair| Some(pair.1) == alphabet.dead).map(|pair| pair.0))
            .unwrap_or(Symbol::of('X'));
        let partner = partners()
            .find(|pair| pair.0 == live && live.text() != "o" && live.text() != "O")
            .map_or(Symbol::of('.'), |pair| pair.1);
        let dead = alphabet.dead.or((!has_empty_fields).then_some(partner));
        let needs_space = live.is_word() && separator.is_none();
        Notation { live, dead, separator, spaces: spaces.clamp(needs_space.into(), MOST_SPACES) }
    }

    /// The live and the dead character for a picture, which has no room for words.
    pub fn characters(self) -> (char, char) {
        match self.live.is_word() {
            true => ('X', '.'),
            false => (self.live.initial(), self.dead.map_or('.', Symbol::initial)),
        }
    }

    /// Whether this board, in these symbols, would be read the same way round without `--live`.
    fn reads_back(self, board: &Board) -> bool {
        let live = (board.population() > 0).then_some(self.live);
        let dead = self.dead.filter(|_| board.population() < board.width() * board.height());
        let Some(first) = live.or(dead) else { return true };
        let is_known = [live, dead].iter().flatten().any(|symbol| symbol.usual_state().is_some());
        is_known
            && live.zip(dead).is_none_or(|(live, dead)| live.is_word() == dead.is_word())
            && Alphabet::of(first, live.and(dead), None) == Ok(Alphabet { live, dead })
    }
}

pub(in crate::format) fn write(
    out: &mut fmt::Formatter,
    board: &Board,
    notation: Notation,
) -> fmt::Result {
    let notation = if notation.reads_back(board) { notation } else { Notation::PLAIN };
    // Cells that happen to come in pairs would be read back at half their width.
    if notation.live == wide::SOLID && wide::halved(board).is_some() {
        return match wide::doubled(board) {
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
    let (live, dead) = (notation.live.text(), dead.as_ref().map_or("", Symbol::text));
    row_texts(board, live, dead, &between).try_for_each(|row| writeln!(out, "{row}"))
}
