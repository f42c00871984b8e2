//! Linux and macOS: a process on a pseudo-terminal of its own.
//!
//! Some questions are answered from `/proc`. macOS has none, so there they go unanswered.

use std::collections::VecDeque;
use std::ffi::CString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Stdio};
use std::time::Duration;
use std::{env, thread};

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, Signal, kill, killpg};
use nix::sys::termios::{self, LocalFlags, SetArg};
use nix::unistd::{self, Pid, SysconfVar};
use pty_process::blocking::Command;

use super::{ENVIRONMENT, Exit, KeyWait, Launch, Load, SEES_READING, WINDOW};

/// The name under which the second `life` is started.
const LAUNCHER: &str = "life-grade-launcher";

const MOST_FILE_MEBIBYTES: u64 = 64;

/// A program's memory is watched, but not while `life` itself is stopped. Then this limit holds.
/// It is far higher, since it also counts memory that is set aside and never used.
const MOST_RESERVED_BYTES: u64 = 4 << 30;

/// Output is taken in pieces of this size, so that a flood can be stopped early.
const PIECE: u64 = 8 << 10;

pub struct Process {
    child: Child,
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

/// `life grade` starts each program by way of a second `life`, which sets the limits and then turns
/// into the program. Only `unsafe` code could do that between `fork` and `exec`.
///
/// Returns whether this process is such a `life`, and has failed.
pub fn become_program_if_asked() -> bool {
    let mut words = env::args_os();
    if words.next().is_none_or(|name| name != LAUNCHER) {
        return false;
    }
    let _ = become_program(words);
    true
}

/// The number of an error goes back to the first `life` through standard error.
fn become_program(words: env::ArgsOs) -> io::Result<()> {
    let words = words.map(|word| CString::new(word.as_bytes()));
    let words = words.collect::<Result<Vec<CString>, _>>()?;
    let command = words.first().ok_or(ErrorKind::NotFound)?;
    for (resource, most) in [
        (Resource::RLIMIT_DATA, MOST_RESERVED_BYTES),
        (Resource::RLIMIT_FSIZE, MOST_FILE_MEBIBYTES << 20),
        (Resource::RLIMIT_CORE, 0),
    ] {
        // This fails only where the limit is lower already.
        let _ = setrlimit(resource, most, most);
    }
    SigSet::all().thread_unblock()?;
    let mut to_parent = File::from(io::stderr().as_fd().try_clone_to_owned()?);
    unistd::dup2_stderr(io::stdout())?;
    // `execvp` searches the PATH, but would also hand a file that it cannot run to the shell.
    let has_folder = command.as_bytes().contains(&b'/');
    let Err(cause) =
        if has_folder { unistd::execv(command, &words) } else { unistd::execvp(command, &words) };
    write!(to_parent, "{}", cause as i32)
}

impl Process {
    /// The process keeps its temporary files in `temporary`.
    pub fn start(launch: &Launch, folder: &Path, temporary: &Path) -> io::Result<Process> {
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

        let command = Command::new(env::current_exe()?).arg0(LAUNCHER);
        let command = command.args(&launch.words).current_dir(folder).stderr(Stdio::piped());
        let command = command.envs(ENVIRONMENT).envs(launch.environment.iter().cloned());
        let command = command.env("TMPDIR", temporary).env_remove("LINES").env_remove("COLUMNS");
        let child = command.spawn(terminal).map_err(io::Error::other)?;
        Ok(Process { child, ours, theirs, untyped: VecDeque::new() })
    }

    /// Waits until the command runs, or returns the system's reason why it cannot.
    pub fn confirm(&mut self) -> io::Result<()> {
        let report = self.child.stderr.take().map_or(Ok(String::new()), io::read_to_string)?;
        match report.parse() {
            Ok(number) => Err(io::Error::from_raw_os_error(number)),
            Err(_) if report.is_empty() => Ok(()),
            Err(_) => Err(io::Error::other(report)),
        }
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

    /// A keyboard sends a carriage return. The terminal makes a line feed of it, if it is asked to.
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

    /// Adds what has been printed to `output`, without waiting for more.
    pub fn receive(&mut self, output: &mut Vec<u8>) {
        self.deliver_keys();
        // Reading ends in an error once all is read, and keeps what it has read until then.
        let _ = (&self.ours).take(PIECE).read_to_end(output);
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
            return KeyWait::Ignored;
        }
        if self.theirs.read(&mut []).is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock) {
            return KeyWait::Awaited;
        }
        let is_polling = || {
            let sleeps_in = fs::read_to_string(self.about().join("wchan")).unwrap_or_default();
            sleeps_in.contains("poll") || sleeps_in.contains("select")
        };
        if self.takes_single_keys() && is_polling() { KeyWait::Watched } else { KeyWait::Ignored }
    }

    pub fn exit(&mut self) -> Option<Exit> {
        let status = self.child.try_wait().ok()??;
        let Some(signal) = status.signal() else {
            return Some(Exit::Status(status.code()? as u32));
        };
        Some(Exit::Killed(match Signal::try_from(signal) {
            Ok(Signal::SIGSEGV) => "a segmentation fault".to_owned(),
            Ok(Signal::SIGABRT) => "an abort".to_owned(),
            Ok(Signal::SIGFPE) => "an arithmetic error, such as a division by zero".to_owned(),
            Ok(Signal::SIGXFSZ) => format!("a file of more than {MOST_FILE_MEBIBYTES} MiB"),
            Ok(other) => format!("the signal {other}"),
            Err(_) => format!("the signal {signal}"),
        }))
    }

    pub fn load(&self) -> Option<Load> {
        load_of(&self.about())
    }

    fn about(&self) -> PathBuf {
        Path::new("/proc").join(self.id().to_string())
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

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The fields after the name in `1234 (life) S 1 ...`. `man proc_pid_stat` lists them.
fn status_fields(process: &Path) -> Option<Vec<String>> {
    let status = fs::read_to_string(process.join("stat")).ok()?;
    Some(status.rsplit_once(')')?.1.split_whitespace().map(str::to_owned).collect())
}

fn load_of(process: &Path) -> Option<Load> {
    let fields = status_fields(process)?;
    let number = |at: usize| fields.get(at).and_then(|it| it.parse::<u64>().ok()).unwrap_or(0);
    // These are its own times and those of its finished children, in hundredths of a second.
    let worked = Duration::from_millis(10 * (11..15).map(number).sum::<u64>());
    let page = unistd::sysconf(SysconfVar::PAGE_SIZE).ok()?? as u64;
    let mut load = Load { is_asleep: true, worked, mebibytes: (number(21) * page) >> 20 };
    for thread in entries(&process.join("task")) {
        let state = status_fields(&thread).and_then(|fields| fields.into_iter().next());
        load.is_asleep &= !matches!(state.as_deref(), Some("R" | "D"));
        let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
        for child in
            children.split_whitespace().filter_map(|id| load_of(&Path::new("/proc").join(id)))
        {
            load.is_asleep &= child.is_asleep;
            load.worked += child.worked;
            load.mebibytes += child.mebibytes;
        }
    }
    Some(load)
}

/// Removes the folder for temporary files, and ends every process that still has it as its
/// `TMPDIR`. Those are the ones that left their group.
pub fn remove_all(temporary: &Path) -> io::Result<()> {
    let mark = [b"TMPDIR=", temporary.as_os_str().as_bytes()].concat();
    for process in entries(Path::new("/proc")) {
        let environment = fs::read(process.join("environ")).unwrap_or_default();
        if environment.split(|&byte| byte == 0).any(|variable| variable == mark)
            && let Ok(id) = crate::files::name(&process).parse()
        {
            let _ = kill(Pid::from_raw(id), Signal::SIGKILL);
        }
    }
    fs::remove_dir_all(temporary).inspect_err(|_| {
        // A program may have locked its folders, or nested them very deeply. These tools can cope.
        for [tool, options @ ..] in [["chmod", "-R", "u+rwx"], ["rm", "-r", "-f"]] {
            let _ = process::Command::new(tool).args(options).arg(temporary).output();
        }
    })
}

/// Each process takes two of our open files, of which macOS allows only 256 unless it is asked.
pub fn allow_many() {
    if let Ok((_, most)) = getrlimit(Resource::RLIMIT_NOFILE) {
        let _ = setrlimit(Resource::RLIMIT_NOFILE, most.min(2048), most);
    }
}

pub fn create_runnable(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(true).mode(0o700).open(path)
}
