//! Linux and macOS: a process on a pseudo-terminal of its own.
//!
//! Some questions are answered from `/proc`. macOS has none, so there they go unanswered.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use filedescriptor::{FileDescriptor, POLLIN, poll, pollfd};
use nix::libc::{O_NOCTTY, O_NONBLOCK};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::termios::{self, LocalFlags, SetArg};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use super::{ENVIRONMENT, Exit, Load, SEES_READING, WINDOW};

pub struct Process {
    child: Box<dyn Child + Send + Sync>,
    /// Our end of the terminal, where the output arrives and the typing goes in.
    ours: File,
    /// The program's end of the terminal, which shows whether it is reading.
    theirs: File,
    /// What the terminal has had no room for yet.
    untyped: VecDeque<u8>,
}

/// A process and all that it started.
pub struct Group(Pid);

impl Group {
    pub fn kill(&self) {
        let _ = killpg(self.0, Signal::SIGKILL);
    }
}

impl Process {
    /// The process keeps its temporary files in `temporary`.
    pub fn start(command: &[OsString], folder: &Path, temporary: &Path) -> io::Result<Process> {
        let size = PtySize { rows: WINDOW.0, cols: WINDOW.1, ..PtySize::default() };
        let terminal = native_pty_system().openpty(size).map_err(io::Error::other)?;
        let ends = terminal.master.as_raw_fd().zip(terminal.master.tty_name());
        let (ours, name) = ends.ok_or(ErrorKind::Unsupported)?;
        let mut ours = FileDescriptor::dup(&ours).map_err(io::Error::other)?;
        ours.set_non_blocking(true).map_err(io::Error::other)?;
        let ours = ours.as_file().map_err(io::Error::other)?;
        let theirs = File::options().read(true).custom_flags(O_NONBLOCK | O_NOCTTY).open(name)?;

        // An echo of what is typed could land in the middle of a board.
        let mut mode = termios::tcgetattr(&theirs)?;
        mode.local_flags.remove(LocalFlags::ECHO);
        termios::tcsetattr(&theirs, SetArg::TCSANOW, &mode)?;

        let mut builder = CommandBuilder::from_argv(command.to_vec());
        builder.cwd(folder);
        builder.env("TMPDIR", temporary);
        ENVIRONMENT.iter().for_each(|(name, value)| builder.env(name, value));
        let child = terminal.slave.spawn_command(builder).map_err(|_| {
            io::Error::new(ErrorKind::NotFound, "its command is missing, or may not be run")
        })?;
        Ok(Process { child, ours, theirs, untyped: VecDeque::new() })
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap_or(i32::MAX as u32)
    }

    pub fn group(&self) -> Group {
        Group(Pid::from_raw(self.id() as i32))
    }

    pub fn send(&mut self, keys: &[u8]) {
        self.untyped.extend(keys);
    }

    /// Types Ctrl-D.
    pub fn end_input(&mut self) {
        self.send(b"\x04");
    }

    /// Waits up to `wait` for output, and returns whether there was any.
    pub fn receive(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool {
        if !self.untyped.is_empty() {
            let typed = self.ours.write(self.untyped.as_slices().0).unwrap_or(0);
            self.untyped.drain(..typed);
        }
        if !has_data(&self.ours, wait) {
            return false;
        }
        // Reading ends in an error once all is read, and keeps what it has read until then.
        let before = output.len();
        let _ = (&self.ours).take(1 << 16).read_to_end(output);
        if output.len() == before {
            thread::sleep(wait);
        }
        output.len() > before
    }

    /// Whether the program has read all that was typed, and is waiting for more.
    ///
    /// Linux lets one reader at a time wait on a terminal. So a read of no bytes, which otherwise
    /// returns at once, is refused exactly while the program waits.
    pub fn is_reading(&mut self) -> bool {
        SEES_READING
            && self.untyped.is_empty()
            && !has_data(&self.theirs, Duration::ZERO)
            && self.theirs.read(&mut []).is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock)
    }

    pub fn exit(&mut self) -> Option<Exit> {
        let status = self.child.try_wait().ok()??;
        Some(match status.signal() {
            Some(signal) => Exit::Killed(signal.to_owned()),
            None => Exit::Status(status.exit_code()),
        })
    }

    pub fn load(&self) -> Option<Load> {
        let process = Path::new("/proc").join(self.id().to_string());
        // The times in user and in system code are counted in hundredths of a second.
        let fields = status_fields(&process)?;
        let hundredths = fields.get(11..13)?.iter().filter_map(|time| time.parse::<u64>().ok());
        let worked = Duration::from_millis(10 * hundredths.sum::<u64>());
        Some(Load { is_asleep: is_asleep(&process), worked })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // macOS does not let a process end while it has output that nobody has read.
        while matches!(self.child.try_wait(), Ok(None)) {
            self.receive(&mut Vec::new(), Duration::from_millis(5));
        }
    }
}

fn has_data(file: &File, wait: Duration) -> bool {
    let mut wanted = [pollfd { fd: file.as_raw_fd(), events: POLLIN, revents: 0 }];
    poll(&mut wanted, Some(wait)).is_ok_and(|ready| ready > 0)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The fields after the name in `1234 (life) S 1 ...`, of which the first is the state.
fn status_fields(process: &Path) -> Option<Vec<String>> {
    let status = fs::read_to_string(process.join("stat")).ok()?;
    Some(status.rsplit_once(')')?.1.split_whitespace().map(str::to_owned).collect())
}

fn is_asleep(process: &Path) -> bool {
    entries(&process.join("task")).all(|thread| {
        let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
        let mut children = children.split_whitespace().map(|id| Path::new("/proc").join(id));
        children.all(|child| is_asleep(&child))
            && status_fields(&thread).is_some_and(|fields| fields.starts_with(&["S".to_owned()]))
    })
}

/// Kills the processes that have left their group. They still have the `TMPDIR` that we gave them.
pub fn kill_strays(temporary: &Path) {
    let mark = [b"TMPDIR=", temporary.as_os_str().as_bytes()].concat();
    for process in entries(Path::new("/proc")) {
        let environment = fs::read(process.join("environ")).unwrap_or_default();
        if environment.split(|&byte| byte == 0).any(|variable| variable == mark)
            && let Ok(id) = crate::files::name(&process).parse()
        {
            let _ = kill(Pid::from_raw(id), Signal::SIGKILL);
        }
    }
}

/// Each process takes two of our open files, of which macOS allows only 256 unless it is asked.
pub fn allow_many() {
    if let Ok((allowed, most)) = getrlimit(Resource::RLIMIT_NOFILE) {
        let _ = setrlimit(Resource::RLIMIT_NOFILE, allowed.max(1024).min(most), most);
    }
}

pub fn create_runnable(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(true).mode(0o700).open(path)
}
