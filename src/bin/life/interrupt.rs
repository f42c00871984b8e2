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

/// The clean-ups, numbered in the order in which they were registered.
type CleanUps = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CLEAN_UPS: Mutex<CleanUps> = Mutex::new(BTreeMap::new());
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

/// Dropping this cancels its clean-up, without running it.
#[must_use]
pub struct Guard(u64);

/// Registers `clean_up`. It runs on another thread, if the program is interrupted while the guard
/// is alive.
///
/// After an interrupt, any thread that calls this function or drops a guard is blocked until the
/// program ends. So a clean-up must do neither of those, and must not wait for a lock that such a
/// thread may hold.
pub fn on_interrupt(clean_up: impl FnOnce() + Send + 'static) -> Guard {
    let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
    clean_ups().insert(number, Box::new(clean_up));
    Guard(number)
}

impl Drop for Guard {
    fn drop(&mut self) {
        // The clean-up may own other guards, which need the lock when they are dropped. Naming it
        // keeps it alive until the lock has been released.
        let _cancelled = clean_ups().remove(&self.0);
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

/// This installs no signal handler. A handler would interrupt the `console` crate's `read_key`,
/// which then raises SIGINT. Instead the signals are blocked, and one thread waits for them.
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

    /// Starts to watch for interrupts. `main` must call this before it starts any thread, because a
    /// new thread inherits the set of blocked signals.
    pub fn watch() {
        // SIGXFSZ ends a program that passes the system's limit on the size of a file. With the
        // signal blocked, the write returns an error instead, and the unfinished file is removed.
        let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
        let signals = SigSet::from_iter(ENDING);
        let _ = signals.thread_block();
        let watcher = thread::Builder::new().spawn(move || {
            // Leave all other signals, such as the one for Ctrl-Z, to the other threads.
            let _ = SigSet::all().thread_block();
            while let Ok(signal) = signals.wait() {
                if !is_ignored(signal) {
                    super::clean_up_and(|| die_of(signal));
                }
            }
        });
        if watcher.is_err() {
            let _ = signals.thread_unblock();
        }
    }

    /// Raises the signal again with its default action, so that the shell sees the true cause.
    fn die_of(signal: Signal) {
        let _ = SigSet::from(signal).thread_unblock().and(raise(signal));
    }

    /// `nohup` sets SIGHUP to be ignored, but Linux still delivers it to a thread that waits for
    /// it. So this looks the signal up in the process's mask of ignored signals.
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
