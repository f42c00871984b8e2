//! Windows: a process on pipes, in a job that holds all that it starts.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use win32job::{ExtendedLimitInfo, Job};

use super::{ENVIRONMENT, Exit, KeyWait, Launch, Load};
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

/// Only Unix starts programs by way of a second `life`.
pub fn become_program_if_asked() -> bool {
    false
}

impl Process {
    /// The process keeps its temporary files in `temporary`.
    pub fn start(launch: &Launch, folder: &Path, temporary: &Path) -> io::Result<Process> {
        let (program, arguments) = launch.words.split_first().ok_or(ErrorKind::NotFound)?;
        let (mut output, their_output) = io::pipe()?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder);
        command.envs(ENVIRONMENT).envs(launch.environment.iter().cloned());
        command.env("TMP", temporary).env("PYTHONUNBUFFERED", "1");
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

    /// A command that cannot run has failed to start already.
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

    /// Adds what has been printed to `output`, without waiting for more.
    pub fn receive(&mut self, output: &mut Vec<u8>) {
        output.extend(self.printed.try_iter().take(16).flatten());
    }

    pub fn takes_single_keys(&self) -> bool {
        false
    }

    /// A pipe does not tell whether a program is waiting on it.
    pub fn keyboard(&mut self) -> KeyWait {
        KeyWait::Ignored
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
}

/// No process can leave its job, so there is only the folder to remove.
pub fn remove_all(temporary: &Path) -> io::Result<()> {
    fs::remove_dir_all(temporary)
}

/// Windows has no low limit on open files.
pub fn allow_many() {}

pub fn create_runnable(path: &Path) -> io::Result<File> {
    File::create(path)
}
