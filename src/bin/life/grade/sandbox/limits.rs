//! The limits on what a run uses in all: memory, processes and files.
//!
//! The system can limit one file or one process. It needs root to limit a whole group of them, so
//! we measure the totals ourselves, several times a second.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::platform::Process;
use super::process::Load;

const MOST_PROCESSES: usize = 256;
const MOST_FILES: usize = 10_000;
const MOST_MEBIBYTES_IN_ALL: u64 = 256;

/// The shortest time between two counts of a run's files.
const COUNTING_INTERVAL: Duration = Duration::from_millis(100);

pub struct Limits {
    most_mebibytes: u64,
    folder: PathBuf,
    next_count: Instant,
}

impl Limits {
    pub fn new(most_mebibytes: u64, folder: &Path) -> Limits {
        let next_count = Instant::now() + COUNTING_INTERVAL;
        Limits { most_mebibytes, folder: folder.to_owned(), next_count }
    }

    /// The limit that a running process has exceeded, such as "more than 256 processes".
    pub fn exceeded(&mut self, process: &Process, load: Option<Load>) -> Option<String> {
        let load = load.unwrap_or_default();
        if load.processes > MOST_PROCESSES {
            return Some(format!("more than {MOST_PROCESSES} processes"));
        }
        // The exact figure is slow to get, so it is only asked for when the quick one is too high.
        let most = self.most_mebibytes << 10;
        if load.kibibytes > most && process.kibibytes_counting_shared_once() > most {
            return Some(format!("more than {} MiB of memory in use", self.most_mebibytes));
        }
        if Instant::now() < self.next_count {
            return None;
        }
        let started = Instant::now();
        let exceeded = self.exceeded_by_files();
        // A folder that takes long to count is counted less often.
        self.next_count = Instant::now() + COUNTING_INTERVAL.max(4 * started.elapsed());
        exceeded
    }

    pub fn exceeded_by_files(&self) -> Option<String> {
        let mut files = 0;
        let mut bytes: u64 = 0;
        for entry in WalkDir::new(&self.folder).min_depth(2).into_iter().flatten() {
            files += 1;
            if entry.file_type().is_file() {
                bytes = bytes.saturating_add(entry.metadata().map_or(0, |file| file.len()));
            }
            if files > MOST_FILES {
                return Some(format!("more than {MOST_FILES} files"));
            }
        }
        let is_too_much = bytes > MOST_MEBIBYTES_IN_ALL << 20;
        is_too_much.then(|| format!("more than {MOST_MEBIBYTES_IN_ALL} MiB in files"))
    }
}
