//! The temporary folder in which programs are built and run, and the processes that run there.
//! Both are gone when the scratch is dropped, and after Ctrl-C.

use std::collections::HashMap;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, mem, thread};

use tempfile::TempDir;

use crate::grade::parallel::{Slots, lock};
use crate::grade::sandbox::process::{self, Group, Launch, Process};
use crate::interrupt::{self, Guard};

/// How many small programs may run at once. A system has only so many pseudo-terminals.
pub const PROCESSES_AT_ONCE: usize = 240;

type Running = HashMap<u32, Group>;

pub struct Scratch {
    pub root: PathBuf,
    /// The lock is also held to write a file or start a process. So an interrupt misses nothing,
    /// and no new process inherits an executable that is open for writing, which Linux would not
    /// run.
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
        let processors = thread::available_parallelism().map_or(2, NonZeroUsize::get).max(2);
        let (memory, processors) = (Slots::new(PROCESSES_AT_ONCE), Slots::new(processors));
        Ok(Scratch { root, running, memory, processors, _on_interrupt })
    }

    /// A new folder with copies of some files.
    pub fn folder_with(&self, copies: &[FileCopy]) -> io::Result<TempDir> {
        let folder = self.exclusively(|| tempfile::tempdir_in(&self.root))?;
        for FileCopy { from, name } in copies {
            self.write(&folder.path().join(name), fs::File::open(from)?)?;
        }
        Ok(folder)
    }

    pub fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.exclusively(|| fs::create_dir_all(path))
    }

    /// Returns the file's length. It gets new permissions, since those of a hand-in may be
    /// anything.
    pub fn write(&self, path: &Path, mut content: impl Read) -> io::Result<u64> {
        self.create_folder(path.parent().unwrap_or(path))?;
        self.exclusively(|| io::copy(&mut content, &mut process::create_runnable(path)?))
    }

    fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        let _running = lock(&self.running);
        work()
    }

    pub fn start(&self, launch: &Launch, folder: &Path) -> io::Result<Started<'_>> {
        let mut running = lock(&self.running);
        let process = Process::start(launch, folder, &self.root)?;
        running.insert(process.id(), process.group());
        drop(running);
        let mut started = Started { process, scratch: self };
        started.process.confirm()?;
        Ok(started)
    }
}

/// Makes `life.c` of `/tmp/life-grade-a1/.tmpb2/life.c`, since a report should not name our
/// folders.
pub fn without_folders(line: &str, root: &Path) -> String {
    let root = format!("{}{}", root.display(), path::MAIN_SEPARATOR);
    let mut pieces = line.split(&root);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |line, path| {
        line + path.split_once(path::is_separator).unzip().1.unwrap_or(".")
    })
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
    // A process that was just killed may need a moment to let go of its files.
    for _ in 0..20 {
        if process::remove_all(root).is_ok() || !root.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
}
