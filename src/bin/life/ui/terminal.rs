//! Everything that touches the terminal: prompts, keys, painting, and putting it back as it was.

mod answer;
mod codes;
mod dialogue;
mod held;
mod key;
#[cfg_attr(unix, path = "terminal/unix.rs")]
#[cfg_attr(windows, path = "terminal/windows.rs")]
mod platform;
mod progress;
mod screen;

use std::env;
use std::io::{self, IsTerminal, Write};

pub use dialogue::{Answer, Dialogue, Question};
pub use key::Key;
pub use platform::font;
pub use progress::Progress;
pub use screen::{Event, Screen};

use crate::text::printable;

/// The exit status after Ctrl-C, as a Unix shell reports it.
pub const INTERRUPTED: u8 = 130;

/// Whether standard output is a terminal that obeys escape codes.
pub fn can_draw() -> bool {
    let dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdout().is_terminal() && !dumb && platform::obeys_escape_codes()
}

/// Forgets what was typed during a run in plain lines, so that it does not answer the next prompt.
pub fn discard_typing() {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        platform::discard_typing();
    }
}

/// Prints a line on standard error.
pub fn tell(message: impl AsRef<str>) {
    // If standard error is gone, there is nowhere to say so.
    let _ = writeln!(io::stderr(), "{}", printable(message.as_ref()));
}
