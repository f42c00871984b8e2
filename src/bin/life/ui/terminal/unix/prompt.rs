//! The terminal as dialoguer sees it.
//!
//! On Backspace, dialoguer divides by the window's width minus one. It would panic if the window
//! shrank to one column in the middle of an answer. So we tell it that such a window has no size,
//! and the `console` crate then assumes 80 columns.

use std::io::{self, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use console::Term;

const NO_FILE: RawFd = -1;

pub fn for_prompts() -> Term {
    let is_open = Arc::new(AtomicBool::new(false));
    let term = Term::read_write_pair(io::stdin(), PromptOutput { is_open: is_open.clone() });
    is_open.store(true, Ordering::Relaxed);
    term
}

#[derive(Debug)]
struct PromptOutput {
    /// While opening, `console` uses the file to see whether it is a terminal, and needs the real
    /// one. After that it uses the file only to ask for the size.
    is_open: Arc<AtomicBool>,
}

impl AsRawFd for PromptOutput {
    fn as_raw_fd(&self) -> RawFd {
        let (_, columns) = Term::stdout().size();
        let hidden = columns == 1 && self.is_open.load(Ordering::Relaxed);
        if hidden { NO_FILE } else { io::stdout().as_raw_fd() }
    }
}

impl Write for PromptOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
