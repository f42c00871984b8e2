//! Everything that touches the terminal: prompts, keys, painting, and putting it back as it was.

mod codes;
mod dialogue;
mod key;
mod progress;
mod screen;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

pub use dialogue::{Answer, Dialogue, Question};
pub use key::Key;
pub use progress::Progress;
pub use screen::{Event, Screen};
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

use crate::text::{Line, printable};
use crate::ui::view::Look;

/// Whether standard output is a terminal that obeys escape codes.
pub fn can_draw() -> bool {
    let dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdout().is_terminal() && !dumb && platform::obeys_escape_codes()
}

/// Limits a look to the characters and colours that this terminal can show.
pub fn fitted(look: Look) -> Look {
    look.on_terminal(platform::font(), has_colour())
}

/// By convention, a `NO_COLOR` that is not empty turns colour off, and so does `CLICOLOR=0`.
fn has_colour() -> bool {
    static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
        env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && env::var_os("CLICOLOR").is_none_or(|value| value != "0")
    });
    *HAS_COLOUR
}

/// Forgets what was typed during a run in plain lines, so that it does not answer the next prompt.
pub fn discard_typing() {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        platform::discard_typing();
    }
}

/// Prints a page as plain lines.
pub fn print(page: &[Line]) -> io::Result<()> {
    page.iter().try_for_each(|line| writeln!(io::stdout(), "{}", line.to_string().trim_end()))
}

/// Prints a line on standard error.
pub fn tell(message: impl AsRef<str>) {
    // If standard error is gone, there is nowhere to say so.
    let _ = writeln!(io::stderr(), "{}", printable(message.as_ref()));
}
