//! Reads output as a printer would: line after line, with no going back.

use console::measure_text_width;
use vte::Parser;

use super::lists;
use super::page::{Colours, Page};
use crate::marking::unreadable::{MOST_LINES, Unreadable};
use crate::text::codes::{self, Code};

const FORM_FEED: u8 = 0x0c;

/// The kinds of escape code that an output has.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub clears: bool,
    pub moves: bool,
    /// Only a library such as ncurses sets a scrolling region.
    pub is_curses: bool,
}

#[derive(Default)]
struct Printer {
    page: Page,
    colours: Colours,
    clears: Clears,
    seen: Seen,
    /// The column after the last tab of this line.
    last_tab: usize,
    /// Measuring a character is slow, so the last one that was measured is kept with its width.
    measured: (char, usize),
}

/// What to do with the codes that clear the screen.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Clears {
    #[default]
    EndABoard,
    AreIgnored,
}

/// The lines of an output, and the kinds of escape code in it.
pub fn read(text: &str, clears: Clears) -> Result<(Page, Seen), Unreadable> {
    // This makes every kind of line end a `\n`.
    let text = life::format::decode(text.as_bytes());
    let mut printer = Printer { clears, ..Printer::default() };
    let mut parser = Parser::new();
    lists::with_a_line_for_each_row(&text, |piece| {
        codes::parse(&mut parser, piece.as_bytes(), |code| printer.obey(code))
    });

    let Printer { mut page, seen, .. } = printer;
    page.is_unlikely = seen.moves;
    page.is_broken_off = page.column() > 0;
    if page.is_broken_off {
        page.end_line();
    }
    // The lines are counted here and not in the text, because clearing the screen also ends one.
    if page.lines().len() > MOST_LINES {
        return Err(Unreadable::TooManyLines);
    }
    page.rejoin_characters();
    Ok((page, seen))
}

impl Printer {
    fn obey(&mut self, code: Code) {
        match code {
            Code::Print(character) => self.print(character),
            Code::Control(b'\n') => {
                self.page.end_line();
                self.last_tab = 0;
            }
            Code::Control(b'\t') => self.tab(),
            // The Windows console draws these as faces and suits of cards.
            Code::Control(symbol @ (1..=6 | 0x80..)) => {
                self.page.push(symbol.into(), self.colours, false)
            }
            Code::SetColours(numbers) => self.set_colours(numbers.iter().flatten().copied()),
            Code::Control(FORM_FEED) | Code::ClearScreen | Code::ClearPart | Code::MoveBack => {
                self.clear()
            }
            Code::MoveRight | Code::MoveOn | Code::RepeatCharacter => self.seen.moves = true,
            Code::SetScrollRegion => self.seen.is_curses = true,
            _ => {}
        }
    }

    fn clear(&mut self) {
        self.seen.clears = true;
        if self.clears == Clears::EndABoard {
            self.page.end_screen();
        }
    }

    /// A tab is read as one blank between cells. If it jumped to the next tab stop, the first cell
    /// of `| X<tab>.<tab>X` would be shorter than the rest.
    fn tab(&mut self) {
        let ends_an_empty_field = [0, self.last_tab].contains(&self.page.column());
        if ends_an_empty_field {
            self.print(' ');
        }
        self.print(' ');
        self.last_tab = self.page.column();
    }

    fn set_colours(&mut self, mut codes: impl Iterator<Item = u16>) {
        let colours = &mut self.colours;
        while let Some(code) = codes.next() {
            // After 38 or 48 comes a 5 and a colour's number, or a 2 and its red, green and blue.
            let parts = match code {
                38 | 48 if codes.next() == Some(2) => 3,
                38 | 48 => 1,
                _ => 0,
            };
            let mut colour = u32::from(code);
            for part in codes.by_ref().take(parts) {
                colour = colour << 8 | u32::from(part);
            }
            match code {
                0 => *colours = Colours::default(),
                1 | 22 => colours.is_bold = code == 1,
                7 | 27 => colours.is_inverse = code == 7,
                30..=39 | 90..=97 => colours.text = if code == 39 { 0 } else { colour },
                40..=49 | 100..=107 => colours.background = if code == 49 { 0 } else { colour },
                _ => {}
            }
        }
    }

    fn print(&mut self, character: char) {
        if !character.is_ascii() && character != self.measured.0 {
            self.measured = (character, measure_text_width(character.encode_utf8(&mut [0; 4])));
        }
        let width = if character.is_ascii() { 1 } else { self.measured.1 };
        if width > 0 {
            let is_no_break_space = character == '\u{a0}';
            let character = if is_no_break_space { ' ' } else { character };
            self.page.push(character, self.colours, width > 1);
        }
    }
}
