//! Plays a run, for the menu game and for `animate`.
//!
//! [`play_to`] is the one loop of a run, in a pipe and on a screen alike. The [`Player`] holds the
//! run's state, and never touches the terminal, a file or a clock.

mod comparison;
mod forecast;
mod keys;
mod on_screen;
mod pipe;
mod present;
mod setup;
mod timeline;

use std::time::Duration;
use std::{io, iter};

use comparison::Comparison;
pub use keys::REOPENING_KEYS;
use life::{Outgrown, Run, Universe};
use on_screen::OnScreen;
use pipe::Pipe;
pub use setup::{Length, Pace, Setup};
use timeline::Timeline;

use crate::text::Tone;
use crate::ui::editor::Editor;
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
    /// A second board, which is kept at the same generation as the first.
    comparison: Option<Comparison>,
    status: Status,
    camera: Camera,
    /// While the explain view is open it has a camera of its own, since it needs larger cells.
    explaining: Option<Camera>,
    interruption: Option<Interruption>,
    /// What came of the last key. It stays until the next.
    notice: Option<(String, Tone)>,
    has_keys: bool,
    /// The seed was drawn in the middle of a run.
    pub was_redrawn: bool,
}

impl Player {
    pub fn new(setup: Setup) -> Player {
        let mut player = Player {
            timeline: Timeline::new(setup.seed.clone(), setup.length),
            comparison: None,
            status: if setup.starts_paused { Status::Paused } else { Status::Playing },
            camera: setup.camera,
            explaining: None,
            interruption: None,
            notice: None,
            has_keys: true,
            was_redrawn: false,
            setup,
        };
        player.stop_if_over();
        player
    }

    /// Why the seed could be played no further, if it grew too large.
    pub fn outgrown(&self) -> Option<&Outgrown> {
        self.timeline.outgrown.as_ref()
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
        self.timeline.universe()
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

    /// The run's own timeline, and that of a comparison.
    fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        iter::once(&self.timeline).chain(self.comparison.as_ref().map(|second| &second.timeline))
    }

    fn change_timelines(&mut self, change: impl Fn(&mut Timeline)) {
        change(&mut self.timeline);
        if let Some(comparison) = &mut self.comparison {
            change(&mut comparison.timeline);
            comparison.look_for_difference(self.timeline.universe());
        }
    }

    /// Moves on one generation. `g` can pause at the very last one, and then there is no step left.
    fn step(&mut self) {
        if !self.is_over() {
            self.change_timelines(if self.has_keys {
                Timeline::step_on
            } else {
                Timeline::step_run_alone
            });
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
        self.timelines().all(Timeline::has_stopped)
            || self.has_outgrown()
            || (needs_a_cap && is_past_cap())
    }

    fn has_outgrown(&self) -> bool {
        self.timelines().any(|timeline| timeline.outgrown.is_some())
    }

    fn pause(&mut self) {
        self.status = Status::Paused;
    }

    fn stop(&mut self) {
        (self.status, self.explaining, self.notice) = (Status::Stopped, None, None);
    }
}

#[cfg(test)]
mod tests;
