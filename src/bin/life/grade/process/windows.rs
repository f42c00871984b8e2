//! Windows: a process on pipes, in a job that holds all that it starts.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use super::{ENVIRONMENT, Exit, Load};
use crate::grade::slots::lock;

/// An exit status from here on is the code of an exception, such as an access violation.
const FIRST_EXCEPTION: u32 = 0xc000_0000;

/// A pipe blocks its reader and its writer, so each has a thread, and a channel leads to it.
pub struct Process {
    group: Group,
    printed: Receiver<Vec<u8>>,
    typing: Option<Sender<Vec<u8>>>,
}

/// A process and all that it started.
#[derive(Clone)]
pub struct Group(Arc<Mutex<Box<dyn ChildWrapper>>>);

impl Group {
    pub fn kill(&self) {
        let _ = lock(&self.0).start_kill();
    }
}

impl Process {
    /// The process keeps its temporary files in `temporary`.
    pub fn start(command: &[OsString], folder: &Path, temporary: &Path) -> io::Result<Process> {
        let (program, arguments) = command.split_first().ok_or(ErrorKind::NotFound)?;
        let (mut output, their_output) = io::pipe()?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder).envs(ENVIRONMENT);
        command.env("TMP", temporary).env("PYTHONUNBUFFERED", "1");
        command.stdin(Stdio::piped()).stderr(their_output.try_clone()?).stdout(their_output);

        let (heard, printed) = mpsc::sync_channel(16);
        thread::Builder::new().spawn(move || {
            let mut piece = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut piece)
                && heard.send(piece[..length].to_vec()).is_ok()
            {}
        })?;
        let mut child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let mut input = child.stdin().take().ok_or(ErrorKind::BrokenPipe)?;
        let (typing, typed) = mpsc::channel::<Vec<u8>>();
        thread::Builder::new()
            .spawn(move || typed.iter().try_for_each(|keys| input.write_all(&keys)))?;
        Ok(Process { group: Group(Arc::new(Mutex::new(child))), printed, typing: Some(typing) })
    }

    pub fn id(&self) -> u32 {
        lock(&self.group.0).id()
    }

    pub fn group(&self) -> Group {
        self.group.clone()
    }

    pub fn send(&mut self, keys: &[u8]) {
        if let Some(typing) = &self.typing {
            let _ = typing.send(keys.to_vec());
        }
    }

    pub fn end_input(&mut self) {
        self.typing = None;
    }

    /// Waits up to `wait` for output, and returns whether there was any.
    pub fn receive(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool {
        let piece = self.printed.recv_timeout(wait);
        if piece == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(wait);
        }
        piece.map(|piece| output.extend(piece)).is_ok()
    }

    /// A pipe does not tell whether a program is waiting on it.
    pub fn is_reading(&mut self) -> bool {
        false
    }

    pub fn exit(&mut self) -> Option<Exit> {
        let status = lock(&self.group.0).inner_mut().try_wait().ok()??.code()? as u32;
        Some(match status {
            FIRST_EXCEPTION.. => Exit::Killed(format!("exception {status:#x}")),
            _ => Exit::Status(status),
        })
    }

    /// The load is needed only to time an animation, which a pipe does not show.
    pub fn load(&self) -> Option<Load> {
        None
    }
}

/// No process can leave its job, so there are no strays.
pub fn kill_strays(_temporary: &Path) {}

/// Windows has no low limit on open files.
pub fn allow_many() {}

pub fn create_runnable(path: &Path) -> io::Result<File> {
    File::create(path)
}
