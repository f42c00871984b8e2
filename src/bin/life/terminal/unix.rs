//! Linux and macOS: the terminal's mode, its keys, and signals.
//!
//! There are no signal handlers, because any handler interrupts console's `read_key`, which then
//! raises SIGINT. Instead the signals are blocked, and one thread waits for them.

#[path = "unix/decode.rs"]
mod decode;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios::{self, FlushArg, LocalFlags, SetArg, SpecialCharacterIndices, Termios};
use nix::sys::time::{TimeVal, TimeValLike};

use super::{Key, screen};

/// The bytes of one key arrive together; a longer silence after Esc means the Esc key itself.
const REST_OF_KEY: Duration = Duration::from_millis(30);

/// How long a signal waits for a terminal that takes no output.
const STUCK: Duration = Duration::from_secs(1);

/// The terminal's mode as we found it, for as long as we have changed it.
static FOUND: Mutex<Option<Termios>> = Mutex::new(None);
static WATCHING_SIGNALS: AtomicBool = AtomicBool::new(false);
static RESUMED: AtomicBool = AtomicBool::new(false);

pub fn obeys_escape_codes() -> bool {
    true
}

pub fn discard_typing() {
    let _ = termios::tcflush(io::stdin(), FlushArg::TCIFLUSH);
}

/// Keeps echo and line mode off, and puts them back when dropped or on a signal.
pub struct Keyboard {
    /// Unbuffered, so that no key meant for a prompt is taken. `None` if it cannot be read.
    input: Option<File>,
}

impl Keyboard {
    pub fn open() -> io::Result<Keyboard> {
        // When the seed or the answers are piped in, keys come from the terminal that we draw on.
        let mut input = File::from(match io::stdin().is_terminal() {
            true => io::stdin().as_fd().try_clone_to_owned()?,
            false => io::stdout().as_fd().try_clone_to_owned()?,
        });
        let readable = input.read(&mut []).is_ok();

        watch_signals()?;
        let mut found = found();
        let mode = termios::tcgetattr(io::stdout())?;
        let mut quiet = mode.clone();
        quiet.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
        quiet.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
        quiet.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
        termios::tcsetattr(io::stdout(), SetArg::TCSANOW, &quiet)?;
        *found = Some(mode);
        Ok(Keyboard { input: readable.then_some(input) })
    }

    pub fn read_key(&mut self, patience: Duration) -> io::Result<Option<Key>> {
        let Some(first) = self.read_byte(patience)? else {
            return Ok(None);
        };
        Ok(Some(decode::key(first, || self.read_byte(REST_OF_KEY).ok().flatten())))
    }

    /// Whether the program was suspended since this was last asked.
    pub fn take_resumed(&self) -> bool {
        RESUMED.swap(false, Ordering::Relaxed)
    }

    fn read_byte(&self, patience: Duration) -> io::Result<Option<u8>> {
        let Some(mut input) = self.input.as_ref() else {
            thread::sleep(patience);
            return Ok(None);
        };
        // `select`, because `poll` does not work on a macOS terminal.
        let mut ready = FdSet::new();
        ready.insert(input.as_fd());
        let mut timeout = TimeVal::microseconds(patience.as_micros() as i64);
        match select(None, &mut ready, None, None, &mut timeout) {
            Ok(0) | Err(Errno::EINTR) => return Ok(None),
            outcome => outcome?,
        };
        let mut byte = [0];
        // A terminal that is ready and yet has nothing to give was closed.
        input.read_exact(&mut byte).map_err(|_| ErrorKind::UnexpectedEof)?;
        Ok(Some(byte[0]))
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _stdout = io::stdout().lock();
        if let Some(mode) = found().take() {
            restore(&mode);
        }
    }
}

fn found() -> MutexGuard<'static, Option<Termios>> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Failures are ignored: they mean that the terminal is gone.
fn restore(mode: &Termios) {
    let _ = screen::write(screen::LEAVE);
    let _ = termios::tcsetattr(io::stdout(), SetArg::TCSANOW, mode);
}

fn watch_signals() -> io::Result<()> {
    if WATCHING_SIGNALS.swap(true, Ordering::Relaxed) {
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

/// Restores the terminal and lets the signal take its usual course.
fn obey(signal: Signal, watched: &SigSet) {
    let _still_trying = (signal != Signal::SIGTSTP).then(|| force_if_stuck(signal));
    // Holding standard output keeps the main thread from painting meanwhile.
    let _stdout = io::stdout().lock();
    let found = found();
    let ours = termios::tcgetattr(io::stdout());
    if let Some(mode) = &*found {
        restore(mode);
    }
    // All are unblocked, so that a suspended program can still be killed.
    let _ = watched.thread_unblock().and(raise(signal)).and(watched.thread_block());

    // Still here: that was Ctrl-Z, and this is `fg`.
    if let (Some(_), Ok(ours)) = (&*found, ours) {
        let _ = termios::tcsetattr(io::stdout(), SetArg::TCSANOW, &ours);
        RESUMED.store(true, Ordering::Relaxed);
    }
}

/// A stalled terminal blocks every write, and must not make the program immortal. Unless the
/// result is dropped soon, the signal goes ahead with only the mode restored.
fn force_if_stuck(signal: Signal) -> Sender<()> {
    let (sender, finished) = mpsc::channel();
    let mode = FOUND.try_lock().ok().and_then(|found| found.clone());
    let _ = thread::Builder::new().spawn(move || {
        if finished.recv_timeout(STUCK) == Err(RecvTimeoutError::Timeout) {
            let _ = mode.map(|mode| termios::tcsetattr(io::stdout(), SetArg::TCSANOW, &mode));
            let _ = SigSet::from(signal).thread_unblock().and(raise(signal));
        }
    });
    sender
}
