//! A symbol is what stands for a cell in a file: one character, or a short word such as `true`.

use std::fmt;

use super::{DEAD_CHARACTERS, LIVE_CHARACTERS};

/// The most bytes in a symbol.
pub(super) const LONGEST: usize = 15;

/// Other symbols that people use, separated by spaces.
const MORE_LIVE: &str = "@ + ■ █ ▓ ● ◼ ◾ ▪ ⬛ true t alive live on yes 1. 1.0 1.00";
const MORE_DEAD: &str = "□ ░ ○ ◻ ◽ ▫ ▢ ⬜ ∙ ⋅ ~ false f dead empty off no 0. 0.0 0.00";

/// A symbol is stored as its UTF-8 bytes, padded with zeros, so that it is as cheap to copy as a
/// number. `X` and `x` compare as equal, but each keeps its own letter case.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Symbol([u8; LONGEST + 1]);

impl PartialEq for Symbol {
    #[inline]
    fn eq(&self, other: &Symbol) -> bool {
        // This runs for every cell of a file, so the first letters are compared before the rest.
        self.0 == other.0
            || (self.0[0].is_ascii_alphabetic()
                && self.0[0].eq_ignore_ascii_case(&other.0[0])
                && self.0.eq_ignore_ascii_case(&other.0))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "'{}'", self.text().escape_debug())
    }
}

impl Symbol {
    /// What [`decode`](super::decode) gives for bytes that are not UTF-8.
    pub const UNKNOWN: Symbol = Symbol::of(char::REPLACEMENT_CHARACTER);

    #[inline]
    pub const fn of(character: char) -> Symbol {
        let mut bytes = [0; LONGEST + 1];
        character.encode_utf8(&mut bytes);
        Symbol(bytes)
    }

    /// Takes a word such as `false` or `1.0` as one symbol. `xoox` does not count as a word, since
    /// it could be a row of four cells.
    pub fn word(text: &str) -> Option<Symbol> {
        if !(2..=LONGEST).contains(&text.len()) {
            return None;
        }
        let mut symbol = Symbol([0; LONGEST + 1]);
        symbol.0[..text.len()].copy_from_slice(text.as_bytes());
        let is_word = text.chars().all(char::is_alphabetic) && different_letters(text) > 2;
        (is_word || (symbol.is_word() && symbol.usual_state().is_some())).then_some(symbol)
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    pub fn initial(self) -> char {
        self.text().chars().next().unwrap_or_default()
    }

    pub fn is_digit(self) -> bool {
        self.initial().is_ascii_digit()
    }

    pub fn is_word(self) -> bool {
        self.text().chars().nth(1).is_some()
    }

    /// `Some(true)` if people usually use it for a live cell, and `Some(false)` if for a dead one.
    pub fn usual_state(self) -> Option<bool> {
        let is_among = |usual: &[char], more: &str| {
            (!self.is_word() && usual.contains(&self.initial()))
                || more.split(' ').any(|known| known.eq_ignore_ascii_case(self.text()))
        };
        if is_among(LIVE_CHARACTERS, MORE_LIVE) {
            Some(true)
        } else if is_among(DEAD_CHARACTERS, MORE_DEAD) {
            Some(false)
        } else {
            None
        }
    }
}

/// How many different letters there are among the first 64 letters of a text.
pub(super) fn different_letters(text: &str) -> usize {
    let mut letters: Vec<char> = text
        .chars()
        .filter(|c| c.is_alphabetic())
        .take(64)
        .map(|c| c.to_ascii_lowercase())
        .collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len()
}
