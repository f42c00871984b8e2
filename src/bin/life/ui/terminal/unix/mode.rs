//! Switching echo and line mode off, and back on.
//!
//! If a background job changes the terminal's mode, the system stops it, and a stopped job does not
//! react to `kill`. So the mode is changed only while the program is in the foreground.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use nix::sys::termios::{self, LocalFlags, SetArg, SpecialCharacterIndices, Termios};
use nix::unistd::{getpgrp, tcgetpgrp};

use crate::ui::terminal::codes;

/// `fg` sends no signal to a job that is already running, so the program has to poll.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// The mode to restore. It is `None` while the terminal is unchanged.
pub static ORIGINAL: Mutex<Option<Termios>> = Mutex::new(None);

static REPORTING_MOUSE: AtomicBool = AtomicBool::new(false);

/// Asks the terminal to report clicks and drags, with positions as decimal numbers.
const MOUSE_ON: &str = "\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l";

pub fn original() -> MutexGuard<'static, Option<Termios>> {
    ORIGINAL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A terminal with no job control has no background.
pub fn in_foreground() -> bool {
    tcgetpgrp(io::stdout()).map_or(true, |group| group.as_raw() == 0 || group == getpgrp())
}

pub fn wait_for_foreground() {
    while !in_foreground() {
        thread::sleep(POLL_INTERVAL);
    }
}

pub fn take_over() -> io::Result<()> {
    let mut original = original();
    let mode = termios::tcgetattr(io::stdout())?;
    let mut quiet = mode.clone();
    quiet.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
    quiet.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
    quiet.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
    termios::tcsetattr(io::stdout(), SetArg::TCSANOW, &quiet)?;
    *original = Some(mode);
    Ok(())
}

pub fn report_mouse(on: bool) -> io::Result<()> {
    // With this lock held, the clean-up after a signal cannot run between the two steps below.
    let _stdout = io::stdout().lock();
    if REPORTING_MOUSE.swap(on, Ordering::Relaxed) == on {
        return Ok(());
    }
    codes::write(if on { MOUSE_ON } else { MOUSE_OFF })
}

/// Failures are ignored: they mean that the terminal is gone.
pub fn restore(original: &Termios) {
    if in_foreground() {
        let _ = report_mouse(false).and(codes::write(codes::LEAVE));
        set(original);
    }
}

pub fn set(mode: &Termios) {
    if in_foreground() {
        let _ = termios::tcsetattr(io::stdout(), SetArg::TCSANOW, mode);
    }
}
