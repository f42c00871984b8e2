//! Cleaning up before Ctrl-C, `kill` or a closed window ends the program.
//!
//! No destructor runs when a signal ends a program. So whatever must not be left behind, such as a
//! temporary file or a hidden cursor, is registered with [`on_interrupt`].

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use platform::watch;

/// The exit status after Ctrl-C, as a Unix shell reports it.
pub const INTERRUPTED: u8 = 130;

/// The clean-ups, by the order in which they were registered.
type CleanUps = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CLEAN_UPS: Mutex<CleanUps> = Mutex::new(BTreeMap::new());
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

/// Withdraws a clean-up when it is dropped, without running it.
#[must_use]
pub struct Guard(u64);

/// Has `clean_up` run, on another thread, if the program is interrupted while the guard lives.
///
/// From the interrupt on, a thread that calls this function or drops a guard waits there until the
/// program has ended. So a clean-up must do neither, and must not wait for a lock that is held
/// there.
pub fn on_interrupt(clean_up: impl FnOnce() + Send + 'static) -> Guard {
    let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
    clean_ups().insert(number, Box::new(clean_up));
    Guard(number)
}

impl Drop for Guard {
    fn drop(&mut self) {
        // The clean-up may own other guards, so it is dropped only once the lock is free.
        let _withdrawn = clean_ups().remove(&self.0);
    }
}

fn clean_ups() -> MutexGuard<'static, CleanUps> {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs the clean-ups, newest first as destructors would, and then `end`.
fn clean_up_and(end: impl FnOnce()) {
    let mut clean_ups = clean_ups();
    while let Some((_, clean_up)) = clean_ups.pop_last() {
        clean_up();
    }
    end();
}

/// There are no signal handlers, because any handler interrupts console's `read_key`, which then
/// raises SIGINT. Instead the signals are blocked, and one thread waits for them.
#[cfg(unix)]
mod platform {
    use std::{fs, thread};

    use nix::sys::signal::{SigSet, Signal, raise};

    /// The signals that a person or another program sends, and that would end this one.
    const ENDING: [Signal; 8] = [
        Signal::SIGINT,
        Signal::SIGTERM,
        Signal::SIGHUP,
        Signal::SIGQUIT,
        Signal::SIGUSR1,
        Signal::SIGUSR2,
        Signal::SIGALRM,
        Signal::SIGXCPU,
    ];

    /// Starts to watch for interrupts. `main` calls this first, since a thread blocks only the
    /// signals that were blocked when it started.
    pub fn watch() {
        // This signal would end the program when a file passes the system's limit on size. While it
        // is blocked, the write fails like any other, and the unfinished file is removed.
        let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
        let signals = SigSet::from_iter(ENDING);
        let _ = signals.thread_block();
        let watcher = thread::Builder::new().spawn(move || {
            // Other signals, such as that of Ctrl-Z, are for other threads.
            let _ = SigSet::all().thread_block();
            while let Ok(signal) = signals.wait() {
                if !is_ignored(signal) {
                    super::clean_up_and(|| obey(signal));
                }
            }
        });
        if watcher.is_err() {
            let _ = signals.thread_unblock();
        }
    }

    fn obey(signal: Signal) {
        let _ = SigSet::from(signal).thread_unblock().and(raise(signal));
    }

    /// Under `nohup` a signal is to be ignored, but Linux delivers it to a thread that waits for
    /// it.
    fn is_ignored(signal: Signal) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let ignored = mask.and_then(|digits| u64::from_str_radix(digits.trim(), 16).ok());
        ignored.is_some_and(|bits| bits & (1 << (signal as u32 - 1)) != 0)
    }
}

#[cfg(windows)]
mod platform {
    use std::process;

    /// Starts to watch for interrupts.
    pub fn watch() {
        // Without a handler, Ctrl-C still ends the program; only the clean-ups are lost.
        let _ = ctrlc::set_handler(|| {
            super::clean_up_and(|| process::exit(super::INTERRUPTED.into()));
        });
    }
}
