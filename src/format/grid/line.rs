//! A line of a grid file, with the part of it that may be cells.

use std::iter;

use crate::format::symbol::{LONGEST, Symbol};
use crate::format::text::FileLine;

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Clone, Copy)]
pub struct Trimmed<'a> {
    pub line: FileLine<'a>,
    /// The part that may be cells.
    pub body: &'a str,
    /// The byte of the line at which `body` starts.
    pub start: usize,
    pub is_framed: bool,
    /// The whole line was a comment, column numbers or the top of a frame, so its body is empty.
    pub is_decoration: bool,
}

impl<'a> Trimmed<'a> {
    /// Drops some bytes from the start of the body.
    pub fn skip(&mut self, bytes: usize) {
        self.body = &self.body[bytes..];
        self.start += bytes;
    }

    pub fn is_blank(&self) -> bool {
        self.body.trim_start().is_empty()
    }

    /// Its symbols, each with the byte of the line at which it starts. Spaces, quotes and brackets
    /// are left out.
    pub fn symbols(self) -> impl Iterator<Item = (usize, Symbol)> + 'a {
        // In `0.0 1.0`, `0.0` is a word for a dead cell. Alone on its line, it is three cells.
        let has_words = self.body.trim().contains(is_break)
            || self.body.trim_start().starts_with(char::is_alphabetic);
        let mut characters = self.body.char_indices();
        let mut follows_break = true;
        iter::from_fn(move || {
            loop {
                let (at, character) = characters.next()?;
                let starts_a_field = follows_break && !is_break(character);
                follows_break = is_break(character);
                if is_padding(character) && character != '\t' {
                    continue;
                }
                let word =
                    if starts_a_field && has_words { first_word(&self.body[at..]) } else { None };
                if let Some(word) = word {
                    // Skip the rest of the word. Its first character has been taken already.
                    characters.nth(word.text().chars().count() - 2);
                }
                return Some((self.start + at, word.unwrap_or(Symbol::of(character))));
            }
        })
    }
}

fn first_word(text: &str) -> Option<Symbol> {
    let end = text.char_indices().take(LONGEST + 1).find(|&(_, character)| is_break(character));
    Symbol::word(end.map_or(text, |(end, _)| &text[..end]))
}

/// Whether a character ends a field.
#[inline]
pub fn is_break(character: char) -> bool {
    is_padding(character) || SEPARATORS.contains(&character)
}

/// Spreadsheets put fields in quotes, and source code puts rows in brackets.
#[inline]
fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '"' | '\'' | '[' | ']' | '{' | '}' | '\u{fe0f}')
}
