//! Parses a program's output as a terminal would. Most of it is characters to print. The rest is
//! escape codes, such as `ESC [ 2 J`, which clears the screen.

use vte::{Params, Parser, Perform};

#[derive(Clone, Copy)]
pub enum Code<'a> {
    Print(char),
    /// A line feed, a tab or the like.
    Control(u8),
    SetColours(&'a Params),
    ClearScreen,
    /// Clears the screen above the cursor, or below it.
    ClearPart,
    /// Switches to the terminal's alternate screen, or back from it.
    SwitchScreen,
    /// Erases, deletes or inserts characters in the cursor's line.
    EditLine,
    RepeatCharacter,
    Scroll,
    SetScrollRegion,
    /// Moves the cursor up, to the top left corner, or to where it was saved.
    MoveBack,
    /// Moves the cursor to the left, or to another place in the same line.
    MoveInLine,
    /// Moves the cursor to the right, or to a numbered column.
    MoveRight,
    /// Moves the cursor down, or to a numbered row.
    MoveOn,
}

/// Calls `obey` with each code in these bytes. If they end in the middle of a code, the parser
/// remembers its start for the next call.
pub fn parse(parser: &mut Parser, bytes: &[u8], obey: impl FnMut(Code)) {
    parser.advance(&mut Listener(obey), bytes);
}

struct Listener<F>(F);

impl<F: FnMut(Code)> Perform for Listener<F> {
    fn print(&mut self, character: char) {
        self.0(Code::Print(character));
    }

    fn execute(&mut self, control: u8) {
        self.0(Code::Control(control));
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, command: char) {
        let numbers = || params.iter().flatten().copied();
        let code = match (command, numbers().next()) {
            ('m', _) => Code::SetColours(params),
            ('J', Some(2 | 3)) => Code::ClearScreen,
            ('J', _) => Code::ClearPart,
            ('h' | 'l', Some(47 | 1047 | 1049)) => Code::SwitchScreen,
            ('K' | 'X' | 'P' | '@', _) => Code::EditLine,
            ('b', _) => Code::RepeatCharacter,
            ('L' | 'M' | 'S' | 'T', _) => Code::Scroll,
            ('r', _) => Code::SetScrollRegion,
            ('H' | 'f', _) if numbers().all(|number| number <= 1) => Code::MoveBack,
            ('A' | 'F' | 'u', _) => Code::MoveBack,
            ('D' | '`', _) => Code::MoveInLine,
            ('C' | 'G', _) => Code::MoveRight,
            ('B' | 'E' | 'H' | 'd' | 'f', _) => Code::MoveOn,
            _ => return,
        };
        self.0(code);
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, command: u8) {
        let code = match (intermediates, command) {
            ([], b'c') => Code::ClearScreen,
            ([], b'M') => Code::Scroll,
            ([], b'8') => Code::MoveBack,
            _ => return,
        };
        self.0(code);
    }
}
