//! The escape codes that we send, and sending them.

use std::io::{self, Write};

use crate::text::Tone;

pub const CLEAR: &str = "\x1b[H\x1b[2J";
pub const ERASE_REST_OF_LINE: &str = "\x1b[K";
pub const HIDE_CURSOR: &str = "\x1b[?25l";
pub const SHOW_CURSOR: &str = "\x1b[?25h";

/// Shows the cursor and starts a new line for the shell. Every frame leaves the cursor on its last
/// line, so the new line comes below the picture.
pub const LEAVE: &str = "\x1b[?25h\r\n";

pub fn move_to(row: usize, column: usize) -> String {
    format!("\x1b[{};{}H", row + 1, column + 1)
}

/// Switches to a tone. Text uses only colours that read on both light and dark backgrounds.
pub fn tone(tone: Tone) -> String {
    match tone {
        Tone::Plain => "\x1b[0m".to_owned(),
        Tone::Strong => "\x1b[0;1m".to_owned(),
        Tone::Faint => "\x1b[0;2m".to_owned(),
        Tone::Warning => "\x1b[0;1;31m".to_owned(),
        Tone::Live => "\x1b[0;1;32m".to_owned(),
        Tone::Birth => "\x1b[0;1;36m".to_owned(),
        Tone::Painted { ink, paper } => format!("\x1b[0;38;5;{ink};48;5;{paper}m"),
        Tone::Written { ink, paper } => format!("\x1b[0;1;38;5;{ink};48;5;{paper}m"),
    }
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
