//! Windows: a process on pipes, in a job that holds all that it starts.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::windows::io::AsRawHandle;
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use win32job::{ExtendedLimitInfo, Job};

use super::access::Access;
use super::process::{Exit, KeyWait, Load};
use crate::grade::parallel::lock;

/// An exit status from here on is the code of an exception, such as an access violation.
const FIRST_EXCEPTION: u32 = 0xc000_0000;

/// A pipe blocks its reader and its writer, so each has a thread, and a channel leads to it.
pub struct Process {
    child: Child,
    group: Group,
    printed: Receiver<Vec<u8>>,
    typing: Option<Sender<String>>,
}

/// A process and all that it started. Windows ends them when their job is closed, and it closes the
/// job however `life` ends.
#[derive(Clone)]
pub struct Group(Arc<Mutex<Option<Job>>>);

impl Group {
    pub fn kill(&self) {
        *lock(&self.0) = None;
    }
}

impl Process {
    /// Windows has no sandbox, so a process that has to be confined is not started.
    pub fn start(
        words: &[OsString],
        folder: &Path,
        variables: Vec<(OsString, OsString)>,
        access: Option<&Access>,
    ) -> io::Result<Process> {
        if access.is_some() {
            return Err(ErrorKind::Unsupported.into());
        }
        let (program, arguments) = words.split_first().ok_or(ErrorKind::NotFound)?;
        let (mut output, their_output) = io::pipe()?;
        let mut command = Command::new(folder.join(program));
        command.args(arguments).current_dir(folder).env_clear().envs(variables);
        command.stdin(Stdio::piped()).stderr(their_output.try_clone()?).stdout(their_output);

        let (heard, printed) = mpsc::sync_channel(16);
        thread::Builder::new().spawn(move || {
            let mut piece = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut piece)
                && heard.send(piece[..length].to_vec()).is_ok()
            {}
        })?;
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        // This fails for a process that has ended already, and that one needs no job.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        let mut input = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        let (typing, typed) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || typed.iter().try_for_each(|keys| input.write_all(keys.as_bytes())))?;
        let group = Group(Arc::new(Mutex::new(Some(job))));
        Ok(Process { child, group, printed, typing: Some(typing) })
    }

    /// There is nothing to wait for: if the command cannot run, `start` has returned the error.
    pub fn confirm(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn group(&self) -> Group {
        self.group.clone()
    }

    pub fn type_keys(&mut self, keys: &str) {
        if let Some(typing) = &self.typing {
            let _ = typing.send(keys.to_owned());
        }
    }

    pub fn press_enter(&mut self) {
        self.type_keys("\n");
    }

    pub fn end_input(&mut self) {
        self.typing = None;
    }

    /// Adds what has been printed to `output` without waiting, and returns how many bytes it was.
    pub fn receive(&mut self, output: &mut Vec<u8>) -> usize {
        let before = output.len();
        output.extend(self.printed.try_iter().take(16).flatten());
        output.len() - before
    }

    pub fn takes_single_keys(&self) -> bool {
        false
    }

    /// A pipe does not tell whether a program is waiting on it.
    pub fn keyboard(&mut self) -> KeyWait {
        KeyWait::NotReading
    }

    pub fn exit(&mut self) -> Option<Exit> {
        Some(match self.child.try_wait().ok()??.code()? as u32 {
            status @ FIRST_EXCEPTION.. => Exit::Killed(format!("the exception {status:#x}")),
            status => Exit::Status(status),
        })
    }

    pub fn load(&self) -> Option<Load> {
        None
    }

    pub fn kibibytes_counting_shared_once(&self) -> u64 {
        0
    }
}

pub fn remove_all(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
}

/// Following the links would give a path that starts with `\\?\`, which many compilers refuse.
pub fn real_path(path: PathBuf) -> io::Result<PathBuf> {
    path::absolute(path)
}

/// Windows has no low limit on open files.
pub fn allow_many_open_files() {}

pub fn create_runnable(path: &Path) -> io::Result<File> {
    File::create(path)
}
