//! Shares out slow work among the processor's cores.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Calls `work` on every item, with one thread for each core but no more than `most_threads`.
pub fn for_each<T: Send>(items: &mut [T], most_threads: usize, work: impl Fn(&mut T) + Sync) {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = cores.min(most_threads).min(items.len());

    let queue = Mutex::new(items.iter_mut());
    let take_item = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work_through_queue = || {
        while let Some(item) = take_item() {
            work(item);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses to start a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work_through_queue);
        }
        work_through_queue();
    });
}
