//! Handing the terminal back before a signal ends the program, or Ctrl-Z suspends it.
//!
//! As in [`interrupt`], there is no signal handler: the signal is blocked, and a thread waits for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, mem, thread};

use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios;

use super::mode;
use crate::interrupt;

/// How long an interrupt waits for a terminal that takes no output.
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
    // This clean-up is never withdrawn, since it does nothing while the terminal is as we found it.
    mem::forget(interrupt::on_interrupt(hand_back_for_good));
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
    let found = mode::found();
    let ours = termios::tcgetattr(io::stdout());
    if let Some(found) = &*found {
        mode::hand_back(found);
    }
    let _ = control_z.thread_unblock().and(raise(Signal::SIGTSTP));

    // The program gets here after `fg` or `bg`.
    mode::wait_for_foreground();
    let _ = control_z.thread_block();
    if let (Some(_), Ok(ours)) = (&*found, ours) {
        mode::set(&ours);
        RESUMED.store(true, Ordering::Relaxed);
    }
}

/// A stalled terminal blocks every write, and must not make the program immortal. So another thread
/// does the writing, and if that takes too long, only the mode is restored.
fn hand_back_for_good() {
    if !mode::in_foreground() {
        return;
    }
    let found = mode::FOUND.try_lock().ok().and_then(|found| found.clone());
    let (done, finished) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        // Both locks are kept to the end, so that the main thread cannot take the terminal again.
        let locks = (io::stdout().lock(), mode::found());
        locks.1.iter().for_each(mode::hand_back);
        mem::forget(locks);
        done.send(())
    });
    if finished.recv_timeout(STUCK).is_err() {
        found.iter().for_each(mode::set);
    }
}
