//! The escape codes that we send, and sending them.

use std::io::{self, Write};

pub const CLEAR: &str = "\x1b[H\x1b[2J";
pub const ERASE_REST_OF_LINE: &str = "\x1b[K";
pub const HIDE_CURSOR: &str = "\x1b[?25l";
pub const SHOW_CURSOR: &str = "\x1b[?25h";

/// Hands the screen back. Every frame leaves the cursor on its last line, ready for this.
pub const LEAVE: &str = "\x1b[?25h\r\n";

pub fn move_to(row: usize, column: usize) -> String {
    format!("\x1b[{};{}H", row + 1, column + 1)
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
