//! Restoring the terminal before a signal ends the program, or Ctrl-Z suspends it.
//!
//! As in [`interrupt`], there is no signal handler: the signal is blocked, and a thread waits for
//! it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, mem, thread};

use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios;

use super::mode;
use crate::interrupt;

/// How long an interrupt waits for a terminal that takes no output.
const WRITE_TIMEOUT: Duration = Duration::from_secs(1);

static WATCHING: AtomicBool = AtomicBool::new(false);
static RESUMED: AtomicBool = AtomicBool::new(false);

pub fn take_resumed() -> bool {
    RESUMED.swap(false, Ordering::Relaxed)
}

pub fn watch() -> io::Result<()> {
    if WATCHING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    // This clean-up stays registered for good, since it does nothing while the terminal is
    // unchanged.
    mem::forget(interrupt::on_interrupt(restore_before_exit));
    let control_z = SigSet::from(Signal::SIGTSTP);
    control_z.thread_block()?;
    thread::Builder::new().spawn(move || {
        while control_z.wait().is_ok() {
            suspend(&control_z);
        }
    })?;
    Ok(())
}

fn suspend(control_z: &SigSet) {
    // Holding standard output keeps the main thread from painting meanwhile.
    let _stdout = io::stdout().lock();
    let original = mode::original();
    let ours = termios::tcgetattr(io::stdout());
    if let Some(original) = &*original {
        mode::restore(original);
    }
    let _ = control_z.thread_unblock().and(raise(Signal::SIGTSTP));

    // The program gets here after `fg` or `bg`.
    mode::wait_for_foreground();
    let _ = control_z.thread_block();
    if let (Some(_), Ok(ours)) = (&*original, ours) {
        mode::set(&ours);
        RESUMED.store(true, Ordering::Relaxed);
    }
}

/// A stalled terminal blocks every write, and the program must still be able to exit. So another
/// thread does the writing, and if that takes too long, only the mode is restored.
fn restore_before_exit() {
    if !mode::in_foreground() {
        return;
    }
    let original = mode::ORIGINAL.try_lock().ok().and_then(|original| original.clone());
    let (done, finished) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        // Both locks are kept to the end, so that the main thread cannot take the terminal again.
        let stdout = io::stdout().lock();
        let original = mode::original();
        if let Some(original) = &*original {
            mode::restore(original);
        }
        mem::forget(stdout);
        mem::forget(original);
        done.send(())
    });
    if finished.recv_timeout(WRITE_TIMEOUT).is_err()
        && let Some(original) = original
    {
        mode::set(&original);
    }
}
