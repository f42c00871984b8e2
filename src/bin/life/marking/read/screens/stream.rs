//! Output that is only printed, line after line.

use console::measure_text_width;
use vte::{Params, Parser, Perform};

use super::lists;
use super::page::{Colours, Page};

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
    heeds_clears: bool,
    seen: Seen,
    /// The column after the last tab of this line.
    last_tab: usize,
    /// The last character that is not ASCII, and its width, since finding that is slow.
    measured: (char, usize),
}

pub fn read(text: &str, heeds_clears: bool) -> (Page, Seen) {
    let (mut printer, mut parser) = (Printer { heeds_clears, ..Printer::default() }, Parser::new());
    lists::a_row_to_a_line(text, |piece| parser.advance(&mut printer, piece.as_bytes()));
    let Printer { mut page, seen, .. } = printer;
    (page.is_broken_off, page.is_far_fetched) = (page.column() > 0, seen.moves);
    if page.is_broken_off {
        page.end_line();
    }
    page.rejoin_characters();
    (page, seen)
}

impl Printer {
    fn clear(&mut self) {
        self.seen.clears = true;
        if self.heeds_clears {
            self.page.end_screen();
        }
    }

    /// A tab is taken as one blank between cells. As a jump to a column it would make the first cell
    /// of `| X<tab>.<tab>X` shorter than the rest.
    fn tab(&mut self) {
        let ends_an_empty_field = [0, self.last_tab].contains(&self.page.column());
        (0..=usize::from(ends_an_empty_field)).for_each(|_| self.print(' '));
        self.last_tab = self.page.column();
    }

    fn set_colours(&mut self, mut codes: impl Iterator<Item = u16>) {
        let colours = &mut self.colours;
        while let Some(code) = codes.next() {
            // 38 and 48 go on with 5 and a number, or with 2 and three.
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
}

impl Perform for Printer {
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

    fn execute(&mut self, control: u8) {
        match control {
            b'\n' => {
                self.page.end_line();
                self.last_tab = 0;
            }
            b'\t' => self.tab(),
            0x0c => self.clear(),
            // The Windows console draws these as faces and suits of cards.
            1..=6 | 0x80.. => self.page.push(control.into(), self.colours, false),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, command: char) {
        let mut numbers = params.iter().flatten().copied();
        match command {
            'm' => self.set_colours(numbers),
            'H' | 'f' if numbers.any(|number| number > 1) => self.seen.moves = true,
            'H' | 'f' | 'J' | 'A' | 'F' | 'u' => self.clear(),
            'B' | 'C' | 'E' | 'G' | 'd' | 'b' => self.seen.moves = true,
            'r' => self.seen.is_curses = true,
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, command: u8) {
        if matches!(command, b'c' | b'8') {
            self.clear();
        }
    }
}
