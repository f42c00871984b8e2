//! The temporary folder in which programs are built and run, and the list of running processes.
//! The processes are killed and the folder is removed when grading ends, also after Ctrl-C.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{mem, thread};

use tempfile::TempDir;

use super::platform::{self, Group, Process};
use crate::grade::parallel::lock;
use crate::interrupt::{self, Guard};

pub struct Scratch {
    pub root: PathBuf,
    /// The running processes, by id. This lock is also held while a file is written or a process
    /// is started, for two reasons. Nothing new can appear while Ctrl-C is cleaning up. And a new
    /// process never inherits an executable that is open for writing, which Linux refuses to run.
    running: Arc<Mutex<HashMap<u32, Group>>>,
    _on_interrupt: Guard,
}

/// A file, and the name that its copy gets.
#[derive(Clone)]
pub struct FileCopy {
    pub from: PathBuf,
    pub name: PathBuf,
}

impl FileCopy {
    pub fn under_own_name(path: &Path) -> FileCopy {
        FileCopy { from: path.to_owned(), name: path.file_name().unwrap_or_default().into() }
    }
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        platform::allow_many_open_files();
        let root = tempfile::Builder::new().prefix("life-grade-").tempdir()?.keep();
        let root = platform::real_path(root)?;
        let running = Arc::new(Mutex::new(HashMap::new()));
        let clean_up = {
            let root = root.clone();
            let running = Arc::clone(&running);
            move || {
                let running = lock(&running);
                running.values().for_each(Group::kill);
                remove(&root);
                // The lock is never released, so that nothing more starts before `life` ends.
                mem::forget(running);
            }
        };
        Ok(Scratch { root, running, _on_interrupt: interrupt::on_interrupt(clean_up) })
    }

    pub fn new_folder(&self) -> io::Result<TempDir> {
        let _lock = lock(&self.running);
        tempfile::tempdir_in(&self.root)
    }

    pub fn create_folder(&self, path: &Path) -> io::Result<()> {
        let _lock = lock(&self.running);
        fs::create_dir_all(path)
    }

    /// Writes a file that may be read, written and run, and returns its length. The permissions
    /// that a submission came with say little, so they are not kept.
    pub fn write(&self, path: &Path, mut content: impl Read) -> io::Result<u64> {
        self.create_folder(path.parent().unwrap_or(path))?;
        let _lock = lock(&self.running);
        io::copy(&mut content, &mut platform::create_runnable(path)?)
    }

    pub fn copy(&self, from: &Path, to: &Path) -> io::Result<u64> {
        self.write(to, File::open(from)?)
    }

    /// Starts a process, and lists it so that Ctrl-C can kill it.
    pub(super) fn register(
        &self,
        start: impl FnOnce() -> io::Result<Process>,
    ) -> io::Result<Process> {
        let mut running = lock(&self.running);
        let process = start()?;
        running.insert(process.id(), process.group());
        Ok(process)
    }

    pub(super) fn unregister(&self, process: &Process) {
        lock(&self.running).remove(&process.id());
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.root);
    }
}

fn remove(root: &Path) {
    // A process that was just killed may need a moment to let go of its files.
    for _ in 0..20 {
        if platform::remove_all(root).is_ok() || !root.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
}
