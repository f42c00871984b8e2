//! Linux and macOS: the terminal's mode and its keys.

mod decode;
mod mode;
mod prompt;
mod signals;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::thread;
use std::time::Duration;

use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::termios::{self, FlushArg};
use nix::sys::time::{TimeVal, TimeValLike};
pub use prompt::for_prompts;

use super::Key;
use crate::ui::view::Font;

/// The bytes of one key arrive together; a longer silence after Esc means the Esc key itself.
const REST_OF_KEY: Duration = Duration::from_millis(30);

pub fn obeys_escape_codes() -> bool {
    true
}

pub fn font() -> Font {
    Font::Full
}

pub fn discard_typing() {
    if mode::in_foreground() {
        let _ = termios::tcflush(io::stdin(), FlushArg::TCIFLUSH);
    }
}

/// Keeps echo and line mode off, and puts them back when dropped or on a signal.
pub struct Keyboard {
    /// It has no buffer, which would swallow keys that are meant for a later prompt. It is `None`
    /// if the terminal cannot be read.
    input: Option<File>,
}

impl Keyboard {
    pub fn open() -> io::Result<Keyboard> {
        // When the seed or the answers are piped in, keys come from the terminal that we draw on.
        let mut input = File::from(if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?
        } else {
            io::stdout().as_fd().try_clone_to_owned()?
        });
        mode::wait_for_foreground();
        let readable = input.read(&mut []).is_ok();
        signals::watch()?;
        mode::take_over()?;
        Ok(Keyboard { input: readable.then_some(input) })
    }

    pub fn read_key(&mut self, timeout: Duration) -> io::Result<Option<Key>> {
        let Some(first) = self.read_byte(timeout)? else {
            return Ok(None);
        };
        Ok(Some(decode::key(first, || self.read_byte(REST_OF_KEY).ok().flatten())))
    }

    pub fn report_mouse(&self, on: bool) -> io::Result<()> {
        mode::report_mouse(on)
    }

    /// Whether the program was suspended since this was last asked.
    pub fn take_resumed(&self) -> bool {
        signals::take_resumed()
    }

    fn read_byte(&self, timeout: Duration) -> io::Result<Option<u8>> {
        let Some(mut input) = self.input.as_ref() else {
            thread::sleep(timeout);
            return Ok(None);
        };
        // `select`, because `poll` does not work on a macOS terminal.
        let mut ready = FdSet::new();
        ready.insert(input.as_fd());
        let mut time_left = TimeVal::microseconds(timeout.as_micros() as i64);
        match select(None, &mut ready, None, None, &mut time_left) {
            Ok(0) | Err(Errno::EINTR) => return Ok(None),
            outcome => outcome?,
        };
        // While the program is in the background, anything that is typed belongs to the shell.
        if !mode::in_foreground() {
            thread::sleep(timeout);
            return Ok(None);
        }
        let mut byte = [0];
        // If `select` says that it is ready but there is no byte, the terminal has been closed.
        input.read_exact(&mut byte).map_err(|_| ErrorKind::UnexpectedEof)?;
        Ok(Some(byte[0]))
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _stdout = io::stdout().lock();
        if let Some(original) = mode::original().take() {
            mode::restore(&original);
        }
    }
}
