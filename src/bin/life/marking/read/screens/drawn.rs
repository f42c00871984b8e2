//! Output that moves the cursor. It is played on a terminal emulator, and a picture of the screen
//! is taken whenever drawing starts over.

use std::num::NonZeroU16;

use vt100::{Color, Screen};
use vte::{Params, Perform};

use super::page::{Colours, Page};

/// Rows and columns: larger than any terminal that a program would count on.
const TERMINAL: (u16, u16) = (128, 320);

/// All the pictures together have at most this many characters.
const MOST_CHARACTERS: usize = 64 << 20;

/// The order in which a program visits the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    ByRows,
    ByColumns,
}

/// What a byte is about to do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Effect {
    #[default]
    None,
    Draw,
    Move,
    LineFeed,
    /// A program that scrolls, wipes or clears the screen has finished the picture before.
    Scroll,
    Wipe,
    Clear,
}

/// The pictures of the screen, one under another, or `None` if there are too many.
pub fn read(bytes: &[u8], order: Order, is_curses: bool) -> Option<Page> {
    // The output is played once just to learn how much of the screen is used.
    let mut pictures = 0_usize;
    let used = play(bytes, order, is_curses, |_| pictures += 1)?;
    if pictures.saturating_mul(usize::from(used.0) * usize::from(used.1)) > MOST_CHARACTERS {
        return None;
    }
    let mut page = Page::default();
    (page.is_drawn, page.is_far_fetched) = (true, order == Order::ByColumns);
    play(bytes, order, is_curses, |screen| photograph(screen, used, &mut page))?;
    Some(page)
}

/// Returns the rows and columns that the cursor reached.
fn play(
    bytes: &[u8],
    order: Order,
    is_curses: bool,
    mut take: impl FnMut(&Screen),
) -> Option<(u16, u16)> {
    let mut terminal =
        vt100::Parser::new(NonZeroU16::new(TERMINAL.0)?, NonZeroU16::new(TERMINAL.1)?, 0);
    let mut watcher = vte::Parser::new();
    let rank = |(row, column)| if order == Order::ByRows { (row, column) } else { (column, row) };
    // Where the last stroke began, if anything was drawn since the last picture.
    let (mut last_stroke, mut has_moved, mut used) = (None, true, (0, 0));
    let mut last_drawn = b' ';
    for &byte in bytes {
        let mut effect = Effect::None;
        watcher.advance(&mut effect, &[byte]);
        let cursor = terminal.screen().cursor_position();
        let starts_over = match effect {
            // Drawing in the same place again starts over, unless it draws the same thing, or what
            // was there only made room.
            Effect::Draw if has_moved => last_stroke.is_some_and(|last| {
                rank(cursor) < last || (rank(cursor) == last && ![byte, b' '].contains(&last_drawn))
            }),
            Effect::LineFeed => is_curses && cursor.0 + 1 >= used.0,
            _ => matches!(effect, Effect::Scroll | Effect::Wipe | Effect::Clear),
        };
        if starts_over && last_stroke.take().is_some() {
            take(terminal.screen());
        }
        // A terminal adds the carriage return, unless the program has told it not to.
        terminal.process(if effect == Effect::LineFeed && !is_curses {
            b"\r\n"
        } else {
            std::slice::from_ref(&byte)
        });

        let after = terminal.screen().cursor_position();
        match effect {
            // Wiping all is no picture, but wiping the lower part may be all that a step takes.
            Effect::Wipe => (last_stroke, has_moved) = ((after != (0, 0)).then_some((0, 0)), true),
            Effect::Draw if has_moved || last_stroke.is_none() => {
                (last_stroke, has_moved) = (Some(rank(cursor)), false)
            }
            Effect::Move if order == Order::ByRows && after.0 > cursor.0 => {
                // Between two pictures, the cursor is often parked under them.
                (last_stroke, has_moved) =
                    (last_stroke.map(|last| last.max((after.0 - 1, u16::MAX))), true);
            }
            Effect::Move | Effect::LineFeed | Effect::Scroll => has_moved = true,
            _ => {}
        }
        if effect == Effect::Draw {
            last_drawn = if after == cursor { b' ' } else { byte };
        }
        if matches!(effect, Effect::Draw | Effect::Move) {
            used =
                (used.0.max(after.0 + 1), used.1.max(after.1 + u16::from(effect == Effect::Move)));
        }
    }
    last_stroke.inspect(|_| take(terminal.screen()));
    Some(used)
}

fn photograph(screen: &Screen, (rows, columns): (u16, u16), page: &mut Page) {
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

impl Perform for Effect {
    fn print(&mut self, _: char) {
        *self = Effect::Draw;
    }

    fn execute(&mut self, control: u8) {
        *self = match control {
            b'\n' => Effect::LineFeed,
            b'\r' | b'\t' | 0x08 => Effect::Move,
            _ => Effect::None,
        };
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, command: char) {
        *self = match (command, params.iter().flatten().next()) {
            ('J', Some(2 | 3)) | ('h' | 'l', Some(47 | 1047 | 1049)) => Effect::Clear,
            ('J', _) => Effect::Wipe,
            ('K' | 'X' | 'P' | '@' | 'b', _) => Effect::Draw,
            ('L' | 'M' | 'S' | 'T' | 'r', _) => Effect::Scroll,
            ('A'..='H' | 'f' | 'd' | '`' | 'u', _) => Effect::Move,
            _ => Effect::None,
        };
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, command: u8) {
        *self = match (intermediates, command) {
            ([], b'c') => Effect::Clear,
            ([], b'M') => Effect::Scroll,
            ([], b'8') => Effect::Move,
            _ => Effect::None,
        };
    }
}
