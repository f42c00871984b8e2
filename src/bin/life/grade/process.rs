//! One running command: what it prints, what is typed to it, and how it ends.

#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod platform;

use std::time::Duration;

pub use platform::{Group, Process, allow_many, create_runnable, kill_strays};

/// Whether programs run on a terminal. On Windows they run on pipes, because its pseudo-console
/// passes on its own redrawing of the screen, which leaves out generations.
pub const IS_TERMINAL: bool = cfg!(unix);

/// Whether the system tells when a program is waiting for input.
pub const SEES_READING: bool = cfg!(target_os = "linux");

/// The rows and columns of a program's terminal.
pub const WINDOW: (u16, u16) = (60, 200);

/// With these, compilers speak English, every language prints `·` in the same way, and curses keeps
/// to the plainest escape codes.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("TERM", "screen-256color"),
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("LANGUAGE", "en"),
    ("PYTHONUTF8", "1"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(u32),
    /// The system ended the process, for this reason, such as "Segmentation fault".
    Killed(String),
}

/// How a process and its children use the processors at one moment.
#[derive(Clone, Copy)]
pub struct Load {
    /// None of them is running, or waiting for its turn to run.
    pub is_asleep: bool,
    /// The processor time of the process itself, since it started.
    pub worked: Duration,
}
