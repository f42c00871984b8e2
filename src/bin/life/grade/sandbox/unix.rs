//! Linux and macOS: a process on a pseudo-terminal of its own.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::termios::{self, LocalFlags, SetArg};
use nix::unistd::{self, Pid};

use super::access::Access;
use super::launcher::{self, MOST_MEBIBYTES_PER_FILE};
use super::process::{Exit, KeyWait, Load, SEES_READING, WINDOW};
use super::procfs;

/// Output is taken in pieces of this size, so that a flood can be stopped early.
const PIECE: u64 = 8 << 10;

pub struct Process {
    child: Child,
    /// Our end of the terminal, where the output arrives and the typing goes in.
    ours: File,
    /// The program's end of the terminal, which shows whether it is reading.
    theirs: File,
    /// Keys that did not fit into the terminal's buffer yet.
    untyped: VecDeque<u8>,
}

/// A process and all that it started.
pub struct Group(Pid);

impl Group {
    pub fn kill(&self) {
        // A launcher that has only just started has no group of its own yet.
        let _ = killpg(self.0, Signal::SIGKILL).or_else(|_| kill(self.0, Signal::SIGKILL));
    }
}

impl Process {
    pub fn start(
        command: &[OsString],
        folder: &Path,
        variables: Vec<(OsString, OsString)>,
        access: Option<&Access>,
    ) -> io::Result<Process> {
        let (ours, terminal) = pty_process::blocking::open().map_err(io::Error::other)?;
        ours.resize(pty_process::Size::new(WINDOW.0, WINDOW.1)).map_err(io::Error::other)?;
        let ours = File::from(OwnedFd::from(ours));
        fcntl(&ours, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        let flags = OFlag::O_NONBLOCK | OFlag::O_NOCTTY;
        let name = unistd::ttyname(&terminal)?;
        let theirs = File::options().read(true).custom_flags(flags.bits()).open(name)?;

        // An echo of what is typed could land in the middle of a board.
        let mut mode = termios::tcgetattr(&theirs)?;
        mode.local_flags.remove(LocalFlags::ECHO);
        termios::tcsetattr(&theirs, SetArg::TCSANOW, &mode)?;

        let child = Command::new(env::current_exe()?)
            .arg0(launcher::NAME)
            .args(launcher::arguments(access, command))
            .current_dir(folder)
            .env_clear()
            .envs(variables)
            .stdin(terminal.as_fd().try_clone_to_owned()?)
            .stdout(terminal.as_fd().try_clone_to_owned()?)
            .stderr(Stdio::piped())
            .spawn()?;
        Ok(Process { child, ours, theirs, untyped: VecDeque::new() })
    }

    /// Waits until the command runs, or returns the system's reason why it cannot.
    pub fn confirm(&mut self) -> io::Result<()> {
        let report = self.child.stderr.take().map_or(Ok(String::new()), io::read_to_string)?;
        launcher::read_report(report)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn group(&self) -> Group {
        Group(Pid::from_raw(self.id() as i32))
    }

    pub fn type_keys(&mut self, keys: &str) {
        self.untyped.extend(keys.as_bytes());
        self.deliver_keys();
    }

    /// A keyboard sends a carriage return. The terminal usually turns it into a line feed.
    pub fn press_enter(&mut self) {
        self.type_keys("\r");
    }

    /// Types Ctrl-D.
    pub fn end_input(&mut self) {
        self.type_keys("\x04");
    }

    fn deliver_keys(&mut self) {
        if !self.untyped.is_empty() {
            let typed = self.ours.write(self.untyped.make_contiguous()).unwrap_or(0);
            self.untyped.drain(..typed);
        }
    }

    /// Adds what has been printed to `output` without waiting, and returns how many bytes it was.
    pub fn receive(&mut self, output: &mut Vec<u8>) -> usize {
        self.deliver_keys();
        let before = output.len();
        // When there is no more to read, this returns an error, but keeps what it has read.
        let _ = (&self.ours).take(PIECE).read_to_end(output);
        output.len() - before
    }

    /// Whether the program gets each key as it is pressed, and not whole lines.
    pub fn takes_single_keys(&self) -> bool {
        let mode = termios::tcgetattr(&self.theirs);
        mode.is_ok_and(|mode| !mode.local_flags.contains(LocalFlags::ICANON))
    }

    /// Linux lets one reader at a time wait on a terminal. So a read of no bytes, which otherwise
    /// returns at once, is refused exactly while the program waits.
    pub fn keyboard(&mut self) -> KeyWait {
        let mut unread = [PollFd::new(self.theirs.as_fd(), PollFlags::POLLIN)];
        if !SEES_READING
            || !self.untyped.is_empty()
            || poll(&mut unread, PollTimeout::ZERO) != Ok(0)
        {
            return KeyWait::NotReading;
        }
        if self.theirs.read(&mut []).is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock) {
            return KeyWait::Blocked;
        }
        if self.takes_single_keys() && procfs::is_polling(self.id()) {
            return KeyWait::Polling;
        }
        KeyWait::NotReading
    }

    pub fn exit(&mut self) -> Option<Exit> {
        let status = self.child.try_wait().ok()??;
        let Some(signal) = status.signal() else {
            return Some(Exit::Status(status.code()? as u32));
        };
        Some(Exit::Killed(match Signal::try_from(signal) {
            Ok(Signal::SIGSYS) => return Some(Exit::Unsupported),
            Ok(Signal::SIGSEGV) => "a segmentation fault".to_owned(),
            Ok(Signal::SIGABRT) => "an abort".to_owned(),
            Ok(Signal::SIGFPE) => "an arithmetic error, such as a division by zero".to_owned(),
            Ok(Signal::SIGXFSZ) => format!("a file of more than {MOST_MEBIBYTES_PER_FILE} MiB"),
            Ok(other) => format!("the signal {other}"),
            Err(_) => format!("the signal {signal}"),
        }))
    }

    pub fn load(&self) -> Option<Load> {
        procfs::load(self.id())
    }

    pub fn kibibytes_counting_shared_once(&self) -> u64 {
        procfs::proportional_kibibytes(self.id())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // macOS does not let a process end while it has output that nobody has read.
        while matches!(self.child.try_wait(), Ok(None)) {
            self.receive(&mut Vec::new());
            thread::sleep(Duration::from_millis(2));
        }
    }
}

pub fn remove_all(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).inspect_err(|_| {
        // A program may have locked its folders, or nested them very deeply. These tools can cope.
        let _ = Command::new("chmod").args(["-R", "u+rwx"]).arg(folder).output();
        let _ = Command::new("rm").arg("-rf").arg(folder).output();
    })
}

/// A path with its links followed. The sandbox and a program's error messages both use that form.
pub fn real_path(path: PathBuf) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// Each process takes two of our open files, and by default macOS allows only 256.
pub fn allow_many_open_files() {
    if let Ok((_, most)) = getrlimit(Resource::RLIMIT_NOFILE) {
        let _ = setrlimit(Resource::RLIMIT_NOFILE, most.min(2048), most);
    }
}

pub fn create_runnable(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(true).mode(0o700).open(path)
}
