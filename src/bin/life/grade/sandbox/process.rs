//! One running command: what it prints, what is typed to it, and how it ends.

#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod platform;

use std::ffi::OsString;
use std::time::Duration;

pub use platform::{
    Group, Process, allow_many, become_program_if_asked, create_runnable, remove_all,
};

/// Whether programs run on a terminal. On Windows they run on pipes, because its pseudo-console
/// passes on its own redrawing of the screen, which leaves out generations.
pub const IS_TERMINAL: bool = cfg!(unix);

/// Whether the system tells when a program is waiting for input.
pub const SEES_READING: bool = cfg!(target_os = "linux");

/// The rows and columns of a program's terminal.
pub const WINDOW: (u16, u16) = (60, 200);

/// With these, compilers speak English, every language prints `·` in the same way, curses keeps to
/// the plainest escape codes, and no program opens a window on the teacher's screen.
const ENVIRONMENT: [(&str, &str); 6] = [
    ("TERM", "screen-256color"),
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("LANGUAGE", "en"),
    ("PYTHONUTF8", "1"),
    ("DISPLAY", ""),
    ("WAYLAND_DISPLAY", ""),
];

/// What to start: a student's program, or a compiler.
#[derive(Clone)]
pub struct Launch {
    /// The command, and then its arguments.
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// The most memory that it may use.
    pub mebibytes: u64,
}

pub enum Exit {
    Status(u32),
    /// The system ended the process, for this reason, such as "a segmentation fault".
    Killed(String),
}

/// What a process and all its children are doing at one moment.
#[derive(Clone, Copy)]
pub struct Load {
    /// None of them is running, or waiting for its turn to run.
    pub is_asleep: bool,
    /// Their time on a processor so far.
    pub worked: Duration,
    pub mebibytes: u64,
}

/// How a program that is silent waits for the keyboard, if it does.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "a pipe shows no waiting"))]
pub enum KeyWait {
    Ignored,
    /// It looks for a key now and then, which it may also do between two generations.
    Watched,
    Awaited,
}
