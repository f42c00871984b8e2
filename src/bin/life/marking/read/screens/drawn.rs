//! Output that moves the cursor, as a curses program's does. It is played on a terminal emulator.
//!
//! Nothing in such an output says that a board is finished. But a program draws from the top down,
//! so when it goes back up, or clears the screen, it is starting the next one. The screen is copied
//! at each such moment, and a copy is called a picture.

use std::num::NonZeroU16;

use vt100::{Color, Screen};

use super::page::{Colours, Page};
use crate::marking::unreadable::MOST_LINES;
use crate::text::codes::{self, Code};

/// The emulator is larger than any screen that a program would expect.
const ROWS: NonZeroU16 = NonZeroU16::new(128).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(320).unwrap();

/// All the pictures together have at most this many characters.
const MOST_CHARACTERS: usize = 32 << 20;

/// A program that `grade` plays may draw without end. This much of its drawing is enough to mark.
const ENOUGH_CHARACTERS: usize = 3 << 20;

const BACKSPACE: u8 = 0x08;

/// The order in which a program visits the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    ByRows,
    ByColumns,
}

/// A row and a column of the screen.
type Cursor = (u16, u16);

/// How much of the screen has been used, from its top left corner.
#[derive(Clone, Copy, Default)]
struct Used {
    rows: u16,
    columns: u16,
}

/// What a byte does to the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    None,
    Draw,
    Move,
    LineFeed,
    Scroll,
    ClearPart,
    ClearAll,
}

impl Effect {
    fn of(code: Code) -> Effect {
        match code {
            Code::Print(_) | Code::EditLine | Code::RepeatCharacter => Effect::Draw,
            Code::MoveBack | Code::MoveInLine | Code::MoveRight | Code::MoveOn => Effect::Move,
            Code::Control(b'\r' | b'\t' | BACKSPACE) => Effect::Move,
            Code::Control(b'\n') => Effect::LineFeed,
            Code::Scroll | Code::SetScrollRegion => Effect::Scroll,
            Code::ClearPart => Effect::ClearPart,
            Code::ClearScreen | Code::SwitchScreen => Effect::ClearAll,
            Code::Control(_) | Code::SetColours(_) => Effect::None,
        }
    }
}

/// The pictures of the screen, one under another. If there are too many, it returns only the first
/// ones when `may_truncate` is set, and otherwise `None`.
pub fn read(text: &str, order: Order, is_curses: bool, may_truncate: bool) -> Option<Page> {
    // There are two pairs of codes that save and restore the cursor. The emulator knows only one.
    let text = text.replace("\x1b[s", "\x1b7").replace("\x1b[u", "\x1b8");
    let bytes = text.as_bytes();

    // The output is played once just to learn how much of the screen is used.
    let mut pictures = 0_usize;
    let used = play(bytes, order, is_curses, |_| pictures += 1);
    let characters = (usize::from(used.rows) * usize::from(used.columns)).max(1);
    // Each picture also has a line that marks its start.
    let most_pictures =
        (MOST_CHARACTERS / characters).min(MOST_LINES / (usize::from(used.rows) + 1));
    if may_truncate {
        pictures = pictures.min(most_pictures).min(ENOUGH_CHARACTERS / characters);
    } else if pictures > most_pictures {
        return None;
    }
    let mut page = Page::default();
    page.is_drawn = true;
    page.is_unlikely = order == Order::ByColumns;
    play(bytes, order, is_curses, |screen| {
        if pictures > 0 {
            add_to_page(screen, used, &mut page);
            pictures -= 1;
        }
    });
    Some(page)
}

/// Calls `on_picture` with each finished picture, and returns how many rows and columns were used.
fn play(bytes: &[u8], order: Order, is_curses: bool, mut on_picture: impl FnMut(&Screen)) -> Used {
    let mut terminal = vt100::Parser::new(ROWS, COLUMNS, 0);
    let mut parser = vte::Parser::new();
    let mut drawing = DrawingSoFar {
        order,
        is_curses,
        reached: None,
        has_moved: true,
        last_drawn: b' ',
        used: Used::default(),
    };
    for &byte in bytes {
        let mut effect = Effect::None;
        codes::parse(&mut parser, &[byte], |code| effect = Effect::of(code));
        let before = terminal.screen().cursor_position();
        if drawing.starts_over(effect, byte, before) && drawing.reached.take().is_some() {
            on_picture(terminal.screen());
        }
        // A terminal adds the carriage return, unless the program has told it not to.
        if effect == Effect::LineFeed && !is_curses {
            terminal.process(b"\r");
        }
        terminal.process(&[byte]);
        drawing.follow(effect, byte, before, terminal.screen().cursor_position());
    }
    if drawing.reached.is_some() {
        on_picture(terminal.screen());
    }
    drawing.used
}

/// How far the program has got with the picture that it is drawing.
struct DrawingSoFar {
    order: Order,
    is_curses: bool,
    /// Drawing anywhere before this place starts the next picture. It is `None` until something is
    /// drawn.
    reached: Option<Cursor>,
    /// The cursor has been moved since the last character was drawn.
    has_moved: bool,
    last_drawn: u8,
    used: Used,
}

impl DrawingSoFar {
    /// Puts the column first for a program that draws by columns, so that `<` means "drawn
    /// earlier".
    fn in_order(&self, (row, column): Cursor) -> Cursor {
        if self.order == Order::ByRows { (row, column) } else { (column, row) }
    }

    /// Whether this byte belongs to the next picture.
    fn starts_over(&self, effect: Effect, byte: u8, cursor: Cursor) -> bool {
        match effect {
            Effect::Draw if self.has_moved => self.reached.is_some_and(|reached| {
                // One picture may draw a cell twice: a blank and then `o`, or `o` and `o` again.
                // But `o` and then `.` in the same place are two generations.
                let is_changed = self.last_drawn != byte && self.last_drawn != b' ';
                self.in_order(cursor) < reached || (self.in_order(cursor) == reached && is_changed)
            }),
            // Curses scrolls the screen with a line feed on the last row.
            Effect::LineFeed => self.is_curses && cursor.0 + 1 >= self.used.rows,
            Effect::Scroll | Effect::ClearPart | Effect::ClearAll => true,
            Effect::Draw | Effect::Move | Effect::None => false,
        }
    }

    /// Records a byte, given where the cursor was before it and after it.
    fn follow(&mut self, effect: Effect, byte: u8, before: Cursor, after: Cursor) {
        match effect {
            Effect::Draw => {
                if self.has_moved || self.reached.is_none() {
                    self.reached = Some(self.in_order(before));
                    self.has_moved = false;
                }
                // A code that erases leaves the cursor where it was.
                self.last_drawn = if after == before { b' ' } else { byte };
                self.used.rows = self.used.rows.max(after.0 + 1);
                self.used.columns = self.used.columns.max(after.1);
            }
            Effect::Move => {
                // Many programs move the cursor under the board when they have drawn it. So once
                // it has gone down, all the rows above it count as drawn.
                if self.order == Order::ByRows && after.0 > before.0 {
                    self.reached = self.reached.map(|reached| reached.max((after.0 - 1, u16::MAX)));
                }
                self.has_moved = true;
                self.used.rows = self.used.rows.max(after.0 + 1);
                self.used.columns = self.used.columns.max(after.1 + 1);
            }
            // If only the lowest cells die, curses clears from there down and draws nothing else.
            // So that counts as drawing. Clearing from the top left corner only empties the screen.
            Effect::ClearPart => {
                self.reached = (after != (0, 0)).then_some((0, 0));
                self.has_moved = true;
            }
            Effect::LineFeed | Effect::Scroll => self.has_moved = true,
            Effect::ClearAll | Effect::None => {}
        }
    }
}

fn add_to_page(screen: &Screen, Used { rows, columns }: Used, page: &mut Page) {
    let number = |colour| match colour {
        Color::Default => 0,
        Color::Idx(index) => u32::from(index) + 1,
        Color::Rgb(red, green, blue) => u32::from_be_bytes([1, red, green, blue]),
    };
    page.end_screen();
    for row in 0..rows {
        for cell in (0..columns)
            .filter_map(|column| screen.cell(row, column))
            .filter(|cell| !cell.is_wide_continuation())
        {
            let colours = Colours {
                text: number(cell.fgcolor()),
                background: number(cell.bgcolor()),
                is_inverse: cell.inverse(),
                is_bold: cell.bold(),
            };
            page.push(cell.contents().chars().next().unwrap_or(' '), colours, cell.is_wide());
        }
        page.end_line();
    }
}
