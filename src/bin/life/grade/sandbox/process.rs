//! What goes into a process and what comes out of it, in the same terms on every system.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Whether programs run on a terminal. On Windows they run on pipes, because its pseudo-console
/// redraws the screen at its own pace, and so skips generations.
pub const IS_TERMINAL: bool = cfg!(unix);

/// Whether the system tells us when a program is waiting for input.
pub const SEES_READING: bool = cfg!(target_os = "linux");

/// The rows and columns of a program's terminal.
pub const WINDOW: (u16, u16) = (60, 200);

/// What to start: a student's program, or a compiler.
#[derive(Clone)]
pub struct Launch {
    /// The command, and then its arguments.
    pub words: Vec<OsString>,
    pub needs: Needs,
    /// The most memory that it may use.
    pub mebibytes: u64,
}

/// What a command needs beyond the system's own files, such as a Python in the teacher's home.
#[derive(Clone, Default)]
pub struct Needs {
    /// Files and folders that it may read.
    pub readable: Vec<PathBuf>,
    /// Folders that go at the front of its `PATH`.
    pub commands: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Needs {
    pub fn add(&mut self, other: &Needs) {
        self.readable.extend_from_slice(&other.readable);
        self.commands.extend_from_slice(&other.commands);
        self.variables.extend_from_slice(&other.variables);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(u32),
    /// The process was killed. The words say why, such as "a segmentation fault".
    Killed(String),
    /// The sandbox can only confine 64-bit code, so it stopped a process of another kind.
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has no sandbox"))]
    Unsupported,
}

/// What a process and all its children are doing at one moment.
#[derive(Clone, Copy, Default)]
pub struct Load {
    /// One of them is running, or is waiting for its turn to run.
    pub is_busy: bool,
    /// Their time on a processor so far.
    pub worked: Duration,
    /// Their memory. A page that several of them share is counted for each.
    pub kibibytes: u64,
    pub processes: usize,
}

/// How a silent program is waiting for the keyboard, if it is.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "a pipe shows no waiting"))]
pub enum KeyWait {
    NotReading,
    /// It looks for a key now and then. Some programs do that between generations too.
    Polling,
    /// It cannot go on until something is typed.
    Blocked,
}
