//! Windows: the console's keys, and Ctrl-C.
//!
//! Windows echoes and edits lines only while a program reads the console as text. This file and the
//! `console` crate both read key events instead, so only the cursor and the mouse need restoring.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, mem};

use console::Term;
use crossterm::ExecutableCommand;
use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use life::Position;

use super::{Key, codes};
use crate::interrupt;
use crate::ui::view::Font;

static HOLDING_SCREEN: AtomicBool = AtomicBool::new(false);
static REPORTING_MOUSE: AtomicBool = AtomicBool::new(false);

/// Windows Terminal starts a program with escape codes on, and the older console does not. For a
/// console, `is_msys_tty` reports exactly that, despite its name.
static IS_MODERN: LazyLock<bool> = LazyLock::new(|| Term::stdout().features().is_msys_tty());

/// This also switches escape codes on. An MSYS window, such as Git Bash, is really a pipe. It has
/// no size and no key events, so it gets plain lines.
pub fn obeys_escape_codes() -> bool {
    LazyLock::force(&IS_MODERN);
    Term::stdout().size_checked().is_some() && crossterm::ansi_support::supports_ansi()
}

pub fn font() -> Font {
    if *IS_MODERN { Font::Full } else { Font::Basic }
}

/// Unix needs a workaround for a window that is one column wide. A Windows console never is.
pub fn for_prompts() -> Term {
    Term::stdout()
}

pub fn discard_typing() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}

/// Restores the screen when dropped, or on Ctrl-C.
pub struct Keyboard {
    _on_control_c: interrupt::Guard,
}

impl Keyboard {
    pub fn open() -> io::Result<Keyboard> {
        let _on_control_c = interrupt::on_interrupt(|| {
            // Standard output is held to the end, so that the main thread cannot paint again.
            mem::forget(io::stdout().lock());
            restore();
        });
        HOLDING_SCREEN.store(true, Ordering::Relaxed);
        Ok(Keyboard { _on_control_c })
    }

    pub fn read_key(&mut self, timeout: Duration) -> io::Result<Option<Key>> {
        if !event::poll(timeout)? {
            return Ok(None);
        }
        // Windows reports releases, focus and resizes too. They become `Key::Other`, since
        // `None` would mean that the time is up.
        Ok(Some(match event::read()? {
            // While the mouse is reported, Ctrl-C is a key like any other.
            Event::Key(KeyEvent {
                code: KeyCode::Char('c'),
                modifiers: KeyModifiers::CONTROL,
                ..
            }) => {
                return Err(io::ErrorKind::Interrupted.into());
            }
            Event::Key(event) if event.kind != KeyEventKind::Release => key(event),
            Event::Mouse(event) => mouse(event),
            _ => Key::Other,
        }))
    }

    pub fn report_mouse(&self, on: bool) -> io::Result<()> {
        report_mouse(on)
    }

    /// Windows has no Ctrl-Z to come back from.
    pub fn take_resumed(&self) -> bool {
        false
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if HOLDING_SCREEN.swap(false, Ordering::Relaxed) {
        let _ = report_mouse(false).and(codes::write(codes::LEAVE));
    }
}

fn report_mouse(on: bool) -> io::Result<()> {
    match (REPORTING_MOUSE.swap(on, Ordering::Relaxed), on) {
        (false, true) => io::stdout().execute(EnableMouseCapture).map(drop),
        (true, false) => io::stdout().execute(DisableMouseCapture).map(drop),
        _ => Ok(()),
    }
}

fn mouse(event: MouseEvent) -> Key {
    let place = Position::new(event.row.into(), event.column.into());
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Key::Click(place),
        MouseEventKind::Drag(MouseButton::Left) => Key::Drag(place),
        MouseEventKind::ScrollUp => Key::WheelUp(place),
        MouseEventKind::ScrollDown => Key::WheelDown(place),
        _ => Key::Other,
    }
}

fn key(event: KeyEvent) -> Key {
    // AltGr arrives as Ctrl with Alt, and types an ordinary character.
    let control = event.modifiers == KeyModifiers::CONTROL;
    match event.code {
        KeyCode::Char('d' | 'z') if control => Key::EndOfInput,
        KeyCode::Char(character) if !control => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::Other,
    }
}
