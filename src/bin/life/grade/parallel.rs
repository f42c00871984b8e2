//! Doing many things at once, but not too many.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// A stock of something scarce, such as memory or processors.
pub struct Slots {
    free: Mutex<usize>,
    returned: Condvar,
}

/// Gives its slots back when it is dropped.
pub struct Taken<'a>(&'a Slots, usize);

impl Slots {
    pub fn new(count: usize) -> Slots {
        Slots { free: Mutex::new(count), returned: Condvar::new() }
    }

    /// Waits until so many slots are free.
    pub fn take(&self, count: usize) -> Taken<'_> {
        let free = self.returned.wait_while(lock(&self.free), |free| *free < count);
        *free.unwrap_or_else(PoisonError::into_inner) -= count;
        Taken(self, count)
    }
}

impl Drop for Taken<'_> {
    fn drop(&mut self) {
        *lock(&self.0.free) += self.1;
        self.0.returned.notify_all();
    }
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does `work` for each of `jobs` on up to `most` threads, and returns the results in order.
///
/// Rayon's pool is not used here: it has a thread for each processor, and these jobs mostly wait.
pub fn concurrently<J: Sync, R: Send>(
    jobs: &[J],
    most: usize,
    work: impl Fn(&J) -> R + Sync,
) -> Vec<R> {
    let waiting = Mutex::new(jobs.iter().enumerate());
    let results = Mutex::new(Vec::new());
    let next_job = || lock(&waiting).next();
    let worker = || {
        while let Some((place, job)) = next_job() {
            let result = work(job);
            lock(&results).push((place, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..most.min(jobs.len()) {
            // If the system has no thread to spare, the other workers do this one's share.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|(place, _)| *place);
    results.into_iter().map(|(_, result)| result).collect()
}
