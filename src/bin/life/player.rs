//! Plays a run, for the menu game and for `animate`: on a screen with keys, or as plain frames.

mod timeline;

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::{Duration, Instant};

use life::Run;

use crate::error::Error;
use crate::terminal::{self, Event, Key, Screen};
use crate::view::board::Look;
use crate::view::run::{Scene, Status};
use crate::view::{self, Cursor, Line, Size};
use timeline::Timeline;

/// The delays that `+` and `-` move between, in milliseconds.
const DELAYS: [u32; 8] = [10, 25, 50, 100, 200, 500, 1000, 2000];

/// What to play, and how.
pub struct Show {
    pub name: String,
    pub seed: Run,
    pub look: Look,
    pub pace: Pace,
    /// A warning to keep in view.
    pub remark: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub delay_ms: u32,
    /// Only a delay from the command line slows a pipe.
    slows_pipes: bool,
}

impl Pace {
    pub fn new(given_ms: Option<u32>, usual_ms: u32) -> Pace {
        Pace { delay_ms: given_ms.unwrap_or(usual_ms), slows_pipes: given_ms.is_some() }
    }

    fn delay(self) -> Duration {
        Duration::from_millis(self.delay_ms.into())
    }
}

pub struct Player {
    name: String,
    look: Look,
    pace: Pace,
    remark: Option<String>,
    timeline: Timeline,
    status: Status,
    /// Where the cursor is, while the explain view is open.
    explaining: Option<Cursor>,
}

/// Plays to the end, on the screen that the caller holds or else in the best way there is.
pub fn play(show: Show, held: Option<&mut Screen>) -> Result<Player, Error> {
    let Show { name, seed, look, pace, remark } = show;
    let (timeline, look) = (Timeline::new(seed), look.within(terminal::font()));
    let mut player =
        Player { name, look, pace, remark, timeline, status: Status::Playing, explaining: None };
    match held {
        Some(screen) => player.play_on(screen)?,
        None if terminal::can_draw() => player.play_on(&mut Screen::open()?)?,
        None => player.print_frames()?,
    }
    Ok(player)
}

impl Player {
    pub fn view(&self, size: Size) -> Vec<Line> {
        let run = self.timeline.run();
        if let Some(cursor) = self.explaining {
            return view::explain::screen(run.universe(), cursor, size);
        }
        let scene = Scene {
            name: &self.name,
            run,
            chart: self.timeline.chart(),
            look: self.look,
            status: self.status,
            delay_ms: self.pace.delay_ms,
            remark: self.remark.as_deref(),
        };
        view::run::screen(&scene, size)
    }

    fn print_frames(&mut self) -> Result<(), Error> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let sleeps = self.pace.slows_pipes || io::stdout().is_terminal();
        loop {
            for line in view::run::plain_frame(self.timeline.run(), self.look) {
                writeln!(out, "{line}")?;
            }
            out.flush()?;
            if self.timeline.run().stop().is_some() {
                terminal::discard_typing();
                writeln!(out, "{}", view::run::stopped(self.timeline.run()))?;
                return Ok(out.flush()?);
            }
            if sleeps {
                thread::sleep(self.pace.delay());
            }
            self.step_on()?;
        }
    }

    fn play_on(&mut self, screen: &mut Screen) -> Result<(), Error> {
        let mut shown_at = Instant::now();
        while self.status != Status::Stopped && self.timeline.run().stop().is_none() {
            screen.paint(|size| self.view(size))?;
            let playing = self.status == Status::Playing;
            match screen.wait(playing.then(|| shown_at + self.pace.delay()))? {
                Event::Key(key) => self.press(key)?,
                Event::Redraw => {}
                Event::Timeout => {
                    shown_at = Instant::now();
                    self.step_on()?;
                }
            }
            if !playing {
                shown_at = Instant::now();
            }
        }
        screen.discard_typing()?;
        (self.status, self.explaining) = (Status::Stopped, None);
        Ok(screen.paint(|size| self.view(size))?)
    }

    fn press(&mut self, key: Key) -> Result<(), Error> {
        let frame = self.timeline.run().universe().frame();
        if let Some(cursor) =
            self.explaining.and_then(|cursor| key.moves(cursor, frame.width, frame.height))
        {
            self.explaining = Some(cursor);
            return Ok(());
        }
        let delay = self.pace.delay_ms;
        match key.lower_case() {
            Key::Char(' ') if self.status == Status::Playing => self.status = Status::Paused,
            Key::Char(' ') => (self.status, self.explaining) = (Status::Playing, None),
            Key::Right | Key::PageDown | Key::Char('n') => {
                self.status = Status::Paused;
                self.step_on()?;
            }
            Key::Left | Key::PageUp | Key::Char('b') => {
                self.status = Status::Paused;
                self.timeline
                    .step_back()
                    .map_err(|cause| Error::Outgrown(self.name.clone(), cause))?;
            }
            // `=` is `+` without Shift.
            Key::Char('+' | '=') => {
                self.pace.delay_ms = DELAYS.into_iter().rfind(|&ms| ms < delay).unwrap_or(delay)
            }
            Key::Char('-') => {
                self.pace.delay_ms = DELAYS.into_iter().find(|&ms| ms > delay).unwrap_or(delay)
            }
            Key::Char('e') => {
                self.status = Status::Paused;
                self.explaining = self.explaining.is_none().then(|| self.first_live_cell());
            }
            Key::Char('q') | Key::Escape => self.status = Status::Stopped,
            _ => {}
        }
        Ok(())
    }

    fn step_on(&mut self) -> Result<(), Error> {
        self.timeline.step_on().map_err(|cause| Error::Outgrown(self.name.clone(), cause))
    }

    fn first_live_cell(&self) -> Cursor {
        let board = self.timeline.run().universe().window();
        let row = board.live_area().map_or(0, |area| area.top as usize);
        let column = (0..board.width()).find(|&column| board.is_alive(row, column));
        Cursor { row, column: column.unwrap_or_default() }
    }
}
