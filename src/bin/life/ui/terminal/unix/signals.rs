//! Handing the terminal back before a signal takes its course.
//!
//! There are no signal handlers, because any handler interrupts console's `read_key`, which then
//! raises SIGINT. Instead the signals are blocked, and one thread waits for them.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios;

use super::mode;

/// How long a signal waits for a terminal that takes no output.
const STUCK: Duration = Duration::from_secs(1);

static WATCHING: AtomicBool = AtomicBool::new(false);
static RESUMED: AtomicBool = AtomicBool::new(false);

pub fn take_resumed() -> bool {
    RESUMED.swap(false, Ordering::Relaxed)
}

pub fn watch() -> io::Result<()> {
    if WATCHING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let signals =
        [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT, Signal::SIGTSTP];
    let signals = SigSet::from_iter(signals);
    signals.thread_block()?;
    thread::Builder::new().spawn(move || {
        while let Ok(signal) = signals.wait() {
            obey(signal, &signals);
        }
    })?;
    Ok(())
}

fn obey(signal: Signal, watched: &SigSet) {
    let _still_trying = (signal != Signal::SIGTSTP).then(|| force_if_stuck(signal));
    // Holding standard output keeps the main thread from painting meanwhile.
    let _stdout = io::stdout().lock();
    let found = mode::found();
    let ours = termios::tcgetattr(io::stdout());
    if let Some(found) = &*found {
        mode::hand_back(found);
    }
    // All stay unblocked until the terminal is ours again, so that `kill` works meanwhile.
    let _ = watched.thread_unblock().and(raise(signal));

    // Still here: that was Ctrl-Z, and this is `fg` or `bg`.
    mode::wait_for_foreground();
    let _ = watched.thread_block();
    if let (Some(_), Ok(ours)) = (&*found, ours) {
        mode::set(&ours);
        RESUMED.store(true, Ordering::Relaxed);
    }
}

/// A stalled terminal blocks every write, and must not make the program immortal. Unless the
/// result is dropped soon, the signal goes ahead with only the mode restored.
fn force_if_stuck(signal: Signal) -> Sender<()> {
    let (sender, finished) = mpsc::channel();
    let found = mode::FOUND.try_lock().ok().and_then(|found| found.clone());
    let _ = thread::Builder::new().spawn(move || {
        if finished.recv_timeout(STUCK) == Err(RecvTimeoutError::Timeout) {
            found.iter().for_each(mode::set);
            let _ = SigSet::from(signal).thread_unblock().and(raise(signal));
        }
    });
    sender
}
