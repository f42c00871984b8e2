//! Doing many things at once, but not too many.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Shares out something scarce, such as memory or processors.
pub struct Semaphore {
    free: Mutex<usize>,
    returned: Condvar,
}

/// A share that has been taken. It goes back to the semaphore when this is dropped.
pub struct Permit<'a> {
    semaphore: &'a Semaphore,
    count: usize,
}

impl Semaphore {
    pub fn new(count: usize) -> Semaphore {
        Semaphore { free: Mutex::new(count), returned: Condvar::new() }
    }

    /// Waits until `count` units are free, and takes them.
    pub fn acquire(&self, count: usize) -> Permit<'_> {
        let free = self.returned.wait_while(lock(&self.free), |free| *free < count);
        *free.unwrap_or_else(PoisonError::into_inner) -= count;
        Permit { semaphore: self, count }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        *lock(&self.semaphore.free) += self.count;
        self.semaphore.returned.notify_all();
    }
}

/// Locks a mutex, even if another thread panicked while it held the lock.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does `work` for each of `jobs` on up to `most` threads, and returns the results in order.
///
/// These jobs mostly wait for a program, so `most` may be far more than there are processors.
pub fn concurrently<'a, J: Sync, R: Send>(
    jobs: &'a [J],
    most: usize,
    work: impl Fn(&'a J) -> R + Sync,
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
