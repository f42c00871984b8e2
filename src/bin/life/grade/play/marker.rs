//! Reads the boards in a program's replies, and marks their steps.
//!
//! This is the slowest thing that `life grade` does itself. Many trials play the same preset and
//! get the same output, so each program's results are kept.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::thread;

use crate::grade::parallel::{Semaphore, lock};
use crate::marking::{self, OutputEnd, Printout, Task, Unreadable, Verdict};

/// Marking takes memory, so no more outputs are marked at once than there are processors.
static PROCESSORS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(thread::available_parallelism().map_or(1, NonZeroUsize::get)));

pub type Marked = Result<Arc<Verdict>, Arc<Unreadable>>;

pub struct Marker {
    pub task: Task,
    /// The results so far, by a hash of the output. While one thread marks an output, others that
    /// have the same one wait on its `OnceLock`.
    results: Mutex<HashMap<u64, Arc<OnceLock<Marked>>>>,
    hasher: RandomState,
}

impl Marker {
    pub fn new(task: Task) -> Marker {
        Marker { task, results: Mutex::default(), hasher: RandomState::new() }
    }

    pub fn mark(&self, printout: Printout) -> Marked {
        let is_cut_off = printout.end == OutputEnd::CutOff;
        let key = self.hasher.hash_one((printout.bytes, is_cut_off, printout.is_curses));
        let result = Arc::clone(lock(&self.results).entry(key).or_default());
        let mark = || {
            let _processor = PROCESSORS.acquire(1);
            marking::mark(printout, &self.task).map(Arc::new).map_err(Arc::new)
        };
        result.get_or_init(mark).clone()
    }
}
