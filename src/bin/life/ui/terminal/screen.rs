//! Painting. The screen is cleared once; after that, each frame is one write of what changed.

use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use console::Term;
use life::Size;

use super::Key;
use super::codes::{self, CLEAR, ERASE_REST_OF_LINE, HIDE_CURSOR, SHOW_CURSOR, move_to, write};
use super::platform::Keyboard;
use crate::text::{Glyph, Line, Tone, width_of};

/// The window's size is polled, because a signal handler would make `console` abandon a prompt.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Moving the cursor costs about as many bytes as writing this many characters again.
const WORTH_A_JUMP: usize = 6;

/// For a terminal that does not know its own size.
const USUAL_SIZE: Size = Size { width: 80, height: 24 };

pub enum Event {
    Key(Key),
    /// The window was resized, or the program is back from Ctrl-Z.
    Redraw,
    Timeout,
}

/// Whether a frame shows the text cursor, listens to the mouse, or does neither.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pointer {
    None,
    Cursor,
    Mouse,
}

/// The terminal, with echo and line mode off until this is dropped.
pub struct Screen {
    keyboard: Keyboard,
    held: HeldKey,
    size: Size,
    /// The last frame. It is `None` if something else may have written on the screen since.
    shown: Option<Vec<Line>>,
    cursor_shown: bool,
}

impl Screen {
    pub fn open() -> io::Result<Screen> {
        let keyboard = Keyboard::open()?;
        write(CLEAR)?;
        Ok(Screen {
            keyboard,
            held: HeldKey::default(),
            size: window_size(),
            shown: Some(Vec::new()),
            cursor_shown: true,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn paint(&mut self, view: impl FnOnce(Size) -> Vec<Line>) -> io::Result<()> {
        self.repaint(view, Pointer::None)
    }

    /// Paints, and with `uses_mouse` also listens to the mouse until the next frame. That is
    /// optional because it stops the user from selecting text.
    pub fn paint_for_mouse(
        &mut self,
        uses_mouse: bool,
        view: impl FnOnce(Size) -> Vec<Line>,
    ) -> io::Result<()> {
        self.repaint(view, if uses_mouse { Pointer::Mouse } else { Pointer::None })
    }

    /// Paints, and shows the cursor after the last line.
    pub(super) fn paint_prompt(&mut self, view: impl FnOnce(Size) -> Vec<Line>) -> io::Result<()> {
        self.repaint(view, Pointer::Cursor)
    }

    /// Returns the last line, with the cursor at its start, for other code to write on.
    pub(super) fn hand_over_last_line(&mut self) -> io::Result<String> {
        write("\r")?;
        Ok(self.shown.take().and_then(|mut lines| lines.pop()).unwrap_or_default().to_string())
    }

    /// Waits for a key, but not past the deadline.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Event> {
        let event = self.next_event(deadline)?;
        if let Event::Key(key) = event {
            self.held.note(key, Instant::now());
        }
        Ok(event)
    }

    /// Waits for a key that was not already held down before the prompt.
    pub(super) fn wait_at_prompt(&mut self) -> io::Result<Event> {
        loop {
            match self.next_event(None)? {
                Event::Key(key) if self.held.repeats(key, Instant::now()) => {}
                event => return Ok(event),
            }
        }
    }

    /// Forgets keys that nobody has read, so that they do not answer the next prompt.
    pub fn discard_typing(&mut self) -> io::Result<()> {
        while let Some(key) = self.keyboard.read_key(Duration::ZERO)? {
            self.held.note(key, Instant::now());
        }
        Ok(())
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> io::Result<Event> {
        loop {
            let left =
                deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            if let Some(key) = self.keyboard.read_key(left.min(POLL_INTERVAL))? {
                return Ok(Event::Key(key));
            } else if left <= POLL_INTERVAL {
                return Ok(Event::Timeout);
            }
            self.notice_resize_or_resume();
            if self.shown.is_none() {
                return Ok(Event::Redraw);
            }
        }
    }

    /// Forgets what is on the screen if the window was resized or the program suspended, so that the
    /// next frame is painted in full.
    fn notice_resize_or_resume(&mut self) {
        let size = window_size();
        let resumed = self.keyboard.take_resumed();
        self.cursor_shown |= resumed;
        if resumed || size != self.size {
            self.size = size;
            self.shown = None;
        }
    }

    fn repaint(
        &mut self,
        view: impl FnOnce(Size) -> Vec<Line>,
        pointer: Pointer,
    ) -> io::Result<()> {
        self.notice_resize_or_resume();
        self.keyboard.report_mouse(pointer == Pointer::Mouse)?;
        let show_cursor = pointer == Pointer::Cursor;
        let Size { width, height } = self.size;
        let lines: Vec<Line> =
            view(self.size).into_iter().take(height).map(|line| line.cut_to(width)).collect();

        let mut frame = String::new();
        if self.cursor_shown && !show_cursor {
            frame += HIDE_CURSOR;
        }
        for row in 0..height {
            let old = self.shown.as_deref().map(|shown| glyphs(shown, row));
            frame += &change(row, old, glyphs(&lines, row), width);
        }
        if !frame.is_empty() || show_cursor {
            frame += &move_to(
                lines.len().saturating_sub(1),
                lines.last().map_or(0, Line::width).min(width - 1),
            );
        }
        if show_cursor && !self.cursor_shown {
            frame += SHOW_CURSOR;
        }
        self.shown = Some(lines);
        self.cursor_shown = show_cursor;
        write(&frame)
    }
}

fn window_size() -> Size {
    let size = Term::stdout().size_checked().filter(|&(rows, columns)| rows > 0 && columns > 0);
    size.map_or(USUAL_SIZE, |(rows, columns)| Size { width: columns.into(), height: rows.into() })
}

fn glyphs(lines: &[Line], row: usize) -> &[Glyph] {
    lines.get(row).map_or(&[], Line::glyphs)
}

/// The text and escape codes that turn the old line into the new one. Only the differences are
/// sent.
fn change(row: usize, old: Option<&[Glyph]>, new: &[Glyph], screen_width: usize) -> String {
    let old_width = old.map_or(screen_width, width_of);
    // A wide character moves all that follows it, so only lines without one are compared.
    let is_narrow = |glyphs: &[Glyph]| glyphs.iter().all(|glyph| width_of(&[*glyph]) == 1);
    let old =
        old.filter(|&old| old == new || (is_narrow(old) && is_narrow(new))).unwrap_or_default();

    let mut spans: Vec<Range<usize>> = Vec::new();
    for at in (0..new.len()).filter(|&at| old.get(at) != Some(&new[at])) {
        match spans.last_mut() {
            Some(last) if at - last.end < WORTH_A_JUMP => last.end = at + 1,
            _ => spans.push(at..at + 1),
        }
    }
    let must_erase = width_of(new) < old_width;
    if must_erase && spans.last().is_none_or(|last| last.end < new.len()) {
        spans.push(new.len()..new.len());
    }

    let mut text = String::new();
    let mut tone = Tone::Plain;
    for span in spans {
        text += &move_to(row, width_of(&new[..span.start]));
        for glyph in &new[span] {
            if glyph.tone != tone && super::has_colour() {
                tone = glyph.tone;
                text += &codes::tone(tone);
            }
            text.push(glyph.character);
        }
    }
    if tone != Tone::Plain {
        text += &codes::tone(Tone::Plain);
    }
    text + if must_erase { ERASE_REST_OF_LINE } else { "" }
}

const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// A key that may still be held down when a prompt appears, and must not be typed into it. A
/// terminal does not report the release of a key. It only repeats a held key, first after a pause
/// of up to a second, and then quickly.
#[derive(Default)]
struct HeldKey(Option<(Key, Instant)>);

impl HeldKey {
    /// Notes a key that was pressed before the prompt. A digit is always meant as an answer.
    fn note(&mut self, key: Key, now: Instant) {
        match key {
            Key::Other => {}
            Key::Char('0'..='9') => self.0 = None,
            _ => self.0 = Some((key, now)),
        }
    }

    /// Whether a key at the prompt is only a repeat.
    fn repeats(&mut self, key: Key, now: Instant) -> bool {
        // Windows reports a key's release as another key.
        if key != Key::Other {
            let still_held =
                |&(held, then): &(Key, Instant)| held == key && now - then < LONGEST_PAUSE;
            self.0 = self.0.filter(still_held).map(|_| (key, now));
        }
        self.0.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_end_with_another_key_or_a_second_of_silence() {
        let dropped = |first: char, later: &[(char, u64)]| {
            let mut held = HeldKey::default();
            let start = Instant::now();
            held.note(Key::Char(first), start);
            let at = |ms| start + Duration::from_millis(ms);
            later.iter().map(|&(key, ms)| held.repeats(Key::Char(key), at(ms))).collect::<Vec<_>>()
        };
        assert_eq!(dropped('n', &[('n', 900), ('n', 1800), ('n', 2800)]), [true, true, false]);
        assert_eq!(dropped('n', &[('n', 10), ('x', 20), ('n', 30)]), [true, false, false]);
        assert_eq!(dropped('2', &[('2', 10)]), [false]);
    }
}
