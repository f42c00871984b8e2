//! The temporary folder in which programs are built and run, and the processes that run there.
//! Both are gone when the scratch is dropped, and after Ctrl-C.

use std::collections::HashMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io, mem, thread};

use tempfile::TempDir;

use super::process::{self, Group, Process};
use super::slots::{Slots, lock};
use crate::interrupt::{self, Guard};

/// How many small programs may run at once. A system has only so many pseudo-terminals.
const PROCESSES_AT_ONCE: usize = 240;

type Running = HashMap<u32, Group>;

pub struct Scratch {
    root: PathBuf,
    /// The lock is also held to copy a file or start a process. So an interrupt misses nothing, and
    /// no new process inherits an executable that is open for writing, which Linux would not run.
    running: Arc<Mutex<Running>>,
    pub memory: Slots,
    pub processors: Slots,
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

/// Ends its process, with all that it started, when it is dropped.
pub struct Started<'a> {
    pub process: Process,
    scratch: &'a Scratch,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        process::allow_many();
        let root = tempfile::Builder::new().prefix("life-grade-").tempdir()?.keep();
        let running = Arc::new(Mutex::new(Running::new()));
        let (root_to_clear, to_end) = (root.clone(), running.clone());
        let _on_interrupt = interrupt::on_interrupt(move || {
            let running = lock(&to_end);
            running.values().for_each(Group::kill);
            clear(&root_to_clear);
            // The lock is never released, so that nothing more starts before the program ends.
            mem::forget(running);
        });
        let processors =
            Slots::new(thread::available_parallelism().map_or(2, NonZeroUsize::get).max(2));
        Ok(Scratch {
            root,
            running,
            memory: Slots::new(PROCESSES_AT_ONCE),
            processors,
            _on_interrupt,
        })
    }

    /// A new folder with copies of some files.
    pub fn folder_with(&self, copies: &[FileCopy]) -> io::Result<TempDir> {
        let _running = lock(&self.running);
        let folder = tempfile::tempdir_in(&self.root)?;
        for FileCopy { from, name } in copies {
            let to = folder.path().join(name);
            fs::create_dir_all(to.parent().unwrap_or(folder.path()))?;
            // The copy gets new permissions, since those in a class's folder may be anything.
            io::copy(&mut fs::File::open(from)?, &mut process::create_runnable(&to)?)?;
        }
        Ok(folder)
    }

    pub fn start(&self, command: &[OsString], folder: &Path) -> io::Result<Started<'_>> {
        let mut running = lock(&self.running);
        let process = Process::start(command, folder, &self.root)?;
        running.insert(process.id(), process.group());
        Ok(Started { process, scratch: self })
    }
}

impl Drop for Started<'_> {
    fn drop(&mut self) {
        self.process.group().kill();
        lock(&self.scratch.running).remove(&self.process.id());
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        clear(&self.root);
    }
}

fn clear(root: &Path) {
    process::kill_strays(root);
    // A process that was just killed may need a moment to let go of its files.
    for _ in 0..20 {
        if fs::remove_dir_all(root).is_ok() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
}
