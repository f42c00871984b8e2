//! Plays a run, for the menu game and for `animate`.
//!
//! [`play_to`] is the one loop of a run, in a pipe and on a screen alike. The [`Player`] holds the
//! run's state, and never touches the terminal, a file or a clock.

mod forecast;
mod keys;
mod on_screen;
mod pipe;
mod present;
mod setup;
mod timeline;

use std::io;
use std::time::Duration;

use forecast::Forecast;
pub use keys::REOPENING_KEYS;
use life::{Outgrown, Run, Universe};
use on_screen::OnScreen;
use pipe::Pipe;
pub use setup::{Length, Pace, Setup};
use timeline::Timeline;

use crate::text::Tone;
use crate::ui::editor::{Drawn, Editor};
use crate::ui::terminal::{self, Dialogue, Screen};
use crate::ui::view::picture::Camera;
use crate::ui::view::run::Status;

/// In a pipe, a library pattern that never settles ends at this generation or this population.
const LAST_WITHOUT_KEYS: u64 = 20_000;
const MOST_WITHOUT_KEYS: usize = 4000;

/// Where a run is shown: on a screen, or as plain lines in a pipe.
trait Viewer {
    fn show(&mut self, player: &Player) -> io::Result<()>;

    /// Waits, and returns whether the next generation is due. It is not if a key came first.
    fn wait(&mut self, player: &mut Player) -> io::Result<bool>;
}

/// Shows a generation, waits, steps and asks the stop rule, until the run has stopped.
fn play_to(mut viewer: impl Viewer, player: &mut Player) -> io::Result<()> {
    viewer.show(player)?;
    while player.status != Status::Stopped {
        if viewer.wait(player)? {
            player.step();
            player.stop_if_over();
        }
        viewer.show(player)?;
    }
    Ok(())
}

/// Plays until the run stops: on the dialogue's screen, or else in the best way there is.
pub fn play(
    player: &mut Player,
    dialogue: Option<&mut Dialogue>,
    editor: &mut Editor,
) -> io::Result<()> {
    match dialogue.filter(|dialogue| dialogue.has_screen()) {
        Some(dialogue) => play_to(OnScreen::new(player, dialogue, editor), player),
        None if terminal::can_draw() => {
            let mut dialogue = Dialogue::on(Screen::open()?);
            play_to(OnScreen::new(player, &mut dialogue, editor), player)
        }
        None => play_to(Pipe::new(player), player),
    }
}

/// Something that holds up the run, and takes the next key.
enum Interruption {
    ListingKeys,
    /// The digits that have been typed after `g`.
    AskingForGeneration(String),
    /// The run steps as fast as it can to this generation.
    TravellingTo(u64),
}

pub struct Player {
    pub setup: Setup,
    timeline: Timeline,
    /// `None` while nobody needs it.
    forecast: Option<Forecast>,
    status: Status,
    camera: Camera,
    /// While the explain view is open it has a camera of its own, since it needs larger cells.
    explaining: Option<Camera>,
    interruption: Option<Interruption>,
    /// What came of the last key. It stays until the next.
    notice: Option<(String, Tone)>,
    pub outgrown: Option<Outgrown>,
    has_keys: bool,
    /// The seed was drawn in the middle of a run.
    pub was_redrawn: bool,
}

impl Player {
    pub fn new(setup: Setup) -> Player {
        let (stop_on, limit) = match setup.length {
            Length::ByStopRules { stop_on, limit } => (stop_on, limit),
            Length::UntilSettled => (None, None),
        };
        let run = Run::new(setup.seed.clone()).with_stop_on(stop_on).with_limit(limit);
        let mut player = Player {
            timeline: Timeline::new(run),
            forecast: (setup.length == Length::UntilSettled).then(Forecast::default),
            status: if setup.starts_paused { Status::Paused } else { Status::Playing },
            camera: Camera::default(),
            explaining: None,
            interruption: None,
            notice: None,
            outgrown: None,
            has_keys: true,
            was_redrawn: false,
            setup,
        };
        player.look_ahead();
        player.stop_if_over();
        player
    }

    /// Starts again from a drawing.
    fn start_from(&mut self, Drawn { seed, boundless }: Drawn) {
        let name = "Your drawing".to_owned();
        let setup = Setup { name, seed, boundless, remark: None, ..self.setup.clone() };
        *self = Player { was_redrawn: true, ..Player::new(setup) };
        self.watch_for_settling();
    }

    fn watch_for_settling(&mut self) {
        self.forecast.get_or_insert_default();
        self.look_ahead();
    }

    fn go_without_keys(&mut self) {
        self.has_keys = false;
        if self.status == Status::Paused {
            self.status = Status::Playing;
        }
    }

    fn run(&self) -> &Run {
        &self.timeline.now().run
    }

    fn universe(&self) -> &Universe {
        self.run().universe()
    }

    fn is_travelling(&self) -> bool {
        matches!(self.interruption, Some(Interruption::TravellingTo(_)))
    }

    /// How long until the next generation is due. With `None`, only a key moves things on.
    fn delay(&self) -> Option<Duration> {
        match (&self.interruption, self.status) {
            (Some(Interruption::TravellingTo(_)), _) => Some(Duration::ZERO),
            (None, Status::Playing) => Some(self.setup.pace.delay()),
            _ => None,
        }
    }

    /// Moves on one generation. `g` can pause at the very last one, and then there is no step left.
    fn step(&mut self) {
        if !self.is_over() {
            let timeline = &mut self.timeline;
            self.outgrown =
                if self.has_keys { timeline.step_on() } else { timeline.step_run_alone() }.err();
            self.look_ahead();
        }
    }

    fn stop_if_over(&mut self) {
        match self.interruption {
            Some(Interruption::TravellingTo(wanted)) => self.end_travel_if_there(wanted),
            _ if self.is_over() => self.stop(),
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        let needs_a_cap = self.setup.length == Length::UntilSettled && !self.has_keys;
        let is_past_cap = || {
            self.universe().generation() >= LAST_WITHOUT_KEYS
                || self.universe().population() > MOST_WITHOUT_KEYS
        };
        self.run().stop().is_some()
            || self.outgrown.is_some()
            || self.has_shown_all()
            || (needs_a_cap && is_past_cap())
    }

    fn has_shown_all(&self) -> bool {
        let last = self.forecast.as_ref().and_then(Forecast::last_of_interest);
        self.setup.length == Length::UntilSettled
            && last.is_some_and(|last| self.universe().generation() >= last)
    }

    fn look_ahead(&mut self) {
        if let Some(forecast) = &mut self.forecast {
            forecast.keep_ahead(&self.setup.seed, self.timeline.now().run.universe());
        }
    }

    fn pause(&mut self) {
        (self.status, self.outgrown) = (Status::Paused, None);
    }

    fn stop(&mut self) {
        (self.status, self.explaining, self.notice) = (Status::Stopped, None, None);
    }
}

#[cfg(test)]
mod tests;
