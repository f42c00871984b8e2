//! Switching echo and line mode off, and back on.
//!
//! A job that changes the terminal from the background is stopped, and then deaf to `kill`. So the
//! terminal is touched only from the foreground.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use nix::sys::termios::{self, LocalFlags, SetArg, SpecialCharacterIndices, Termios};
use nix::unistd::{getpgrp, tcgetpgrp};

use crate::ui::terminal::codes;

/// `fg` sends no signal to a job that is running, so it has to be looked for.
const LOOK_FOR_FOREGROUND: Duration = Duration::from_millis(50);

/// The terminal's mode as we found it, for as long as we have changed it.
pub static FOUND: Mutex<Option<Termios>> = Mutex::new(None);

static REPORTING_MOUSE: AtomicBool = AtomicBool::new(false);

/// Clicks and drags, with positions as decimal numbers.
const MOUSE_ON: &str = "\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l";

pub fn found() -> MutexGuard<'static, Option<Termios>> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A terminal with no job control has no background.
pub fn in_foreground() -> bool {
    tcgetpgrp(io::stdout()).map_or(true, |group| group.as_raw() == 0 || group == getpgrp())
}

pub fn wait_for_foreground() {
    while !in_foreground() {
        thread::sleep(LOOK_FOR_FOREGROUND);
    }
}

pub fn take_over() -> io::Result<()> {
    let mut found = found();
    let mode = termios::tcgetattr(io::stdout())?;
    let mut quiet = mode.clone();
    quiet.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
    quiet.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
    quiet.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
    termios::tcsetattr(io::stdout(), SetArg::TCSANOW, &quiet)?;
    *found = Some(mode);
    Ok(())
}

pub fn report_mouse(on: bool) -> io::Result<()> {
    // Holding standard output keeps a signal from coming between the note and the code.
    let _stdout = io::stdout().lock();
    match REPORTING_MOUSE.swap(on, Ordering::Relaxed) == on {
        true => Ok(()),
        false => codes::write(if on { MOUSE_ON } else { MOUSE_OFF }),
    }
}

/// Failures are ignored: they mean that the terminal is gone.
pub fn hand_back(found: &Termios) {
    if in_foreground() {
        let _ = report_mouse(false).and(codes::write(codes::LEAVE));
        set(found);
    }
}

pub fn set(mode: &Termios) {
    if in_foreground() {
        let _ = termios::tcsetattr(io::stdout(), SetArg::TCSANOW, mode);
    }
}
