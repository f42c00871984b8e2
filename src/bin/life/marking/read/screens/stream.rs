//! Output that is only printed, line after line.

use console::measure_text_width;
use vte::Parser;

use super::page::{Colours, Page};
use crate::marking::unreadable::{MOST_LINES, Unreadable};
use crate::text::codes::{self, Code};

const FORM_FEED: u8 = 0x0c;

/// The kinds of escape code that were met.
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
    /// The last character that is not ASCII, and its width, since finding that is slow.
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
    if text.lines().nth(MOST_LINES).is_some() {
        return Err(Unreadable::TooManyLines);
    }

    let mut printer = Printer { clears, ..Printer::default() };
    let mut parser = Parser::new();
    a_row_to_a_line(&text, |piece| {
        codes::parse(&mut parser, piece.as_bytes(), |code| printer.obey(code))
    });

    let Printer { mut page, seen, .. } = printer;
    page.is_unlikely = seen.moves;
    page.is_broken_off = page.column() > 0;
    if page.is_broken_off {
        page.end_line();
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

    /// A tab is taken as one blank between cells. As a jump to a column it would make the first
    /// cell of `| X<tab>.<tab>X` shorter than the rest.
    fn tab(&mut self) {
        let ends_an_empty_field = [0, self.last_tab].contains(&self.page.column());
        (0..=usize::from(ends_an_empty_field)).for_each(|_| self.print(' '));
        self.last_tab = self.page.column();
    }

    fn set_colours(&mut self, mut codes: impl Iterator<Item = u16>) {
        let colours = &mut self.colours;
        while let Some(code) = codes.next() {
            // After 38 or 48 comes a 5 and a colour's number, or a 2 and its red, green and blue.
            let length = if matches!(code, 38 | 48) {
                if codes.next() == Some(2) { 3 } else { 1 }
            } else {
                0
            };
            let colour = codes
                .by_ref()
                .take(length)
                .fold(code.into(), |all: u32, part| all << 8 | u32::from(part));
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
        match if character.is_ascii() { 1 } else { self.measured.1 } {
            0 => {}
            width => self.page.push(
                if character == '\u{a0}' { ' ' } else { character },
                self.colours,
                width > 1,
            ),
        }
    }
}

/// Python prints a nested list all on one line, as in `[[0, 1], [1, 0]]`, and Rust a cell to a
/// line. This passes the text on in pieces, but with each row of such a list on a line of its own.
fn a_row_to_a_line(mut text: &str, mut print: impl FnMut(&str)) {
    let mut is_in_a_list = false;
    while let Some((before, rest)) = text.split_once('[') {
        print(before);
        let Some((cells, after)) = is_in_a_list.then(|| row(rest)).flatten() else {
            print("[");
            (text, is_in_a_list) = (rest, rest.trim_start().starts_with('['));
            continue;
        };
        print("\n");
        print(&cells.split_whitespace().collect::<Vec<_>>().join(" "));
        text = after;
        if let Some(after_the_list) = after.strip_prefix(']') {
            print("\n");
            (text, is_in_a_list) = (after_the_list, false);
        }
    }
    print(text);
}

/// The cells up to a closing bracket, and the rest, if another row or the end of the list follows.
fn row(text: &str) -> Option<(&str, &str)> {
    let (cells, rest) = text.split_at(text.find(['[', ']'])?);
    let rest = rest.strip_prefix(']')?.trim_start_matches([',', ' ', '\n']);
    (cells.trim().contains([',', ' ']) && rest.starts_with(['[', ']'])).then_some((cells, rest))
}
