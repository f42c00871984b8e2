//! Plays a run, for the menu game and for `animate`.
//!
//! [`play_until_stopped`] is the one loop of a run. It shows the run through [`on_screen`] or
//! [`pipe`]. The [`Player`] holds the run's state, and never touches the terminal, a file or a
//! clock. More of its methods are in [`keys`], [`scene`] and [`comparison`].

mod comparison;
mod forecast;
mod keys;
mod on_screen;
mod pipe;
mod scene;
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

/// No key can end a run in a pipe. So a seed from the pattern library that never settles ends at
/// this generation or this population.
const LAST_GENERATION_IN_A_PIPE: u64 = 20_000;
const MOST_CELLS_IN_A_PIPE: usize = 4000;

/// Where a run is shown: on a screen, or as plain lines in a pipe.
trait Viewer {
    fn show(&mut self, player: &Player) -> io::Result<()>;

    /// Waits for the next generation to be due, and returns `false` if a key came first.
    fn wait(&mut self, player: &mut Player) -> io::Result<bool>;
}

/// Shows a generation, waits, steps and asks the stop rule, until the run has stopped.
fn play_until_stopped(mut viewer: impl Viewer, player: &mut Player) -> io::Result<()> {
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

/// Plays until the run stops. It uses the dialogue's screen if there is one, a new screen if the
/// output is a terminal, and plain lines otherwise.
pub fn play(
    player: &mut Player,
    dialogue: Option<&mut Dialogue>,
    editor: &mut Editor,
) -> io::Result<()> {
    match dialogue.filter(|dialogue| dialogue.has_screen()) {
        Some(dialogue) => play_until_stopped(OnScreen::new(player, dialogue, editor), player),
        None if terminal::can_draw() => {
            let mut dialogue = Dialogue::on(Screen::open()?);
            play_until_stopped(OnScreen::new(player, &mut dialogue, editor), player)
        }
        None => play_until_stopped(Pipe::new(player), player),
    }
}

/// A mode that suspends normal play. The next key goes to it, and is not taken as a command.
enum Interruption {
    ListingKeys,
    /// The digits that have been typed after `g`.
    AskingForGeneration(String),
    /// The run steps with no delay until it reaches this generation.
    FastForwardTo(u64),
}

/// A run as it is being watched: its generation, its view, and whether it is paused.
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
    /// A message about the last key, such as "Saved". It stays until the next key.
    notice: Option<(String, Tone)>,
    /// The run is printed as plain lines, and no key can pause or end it.
    is_piped: bool,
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
            is_piped: false,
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

    fn run(&self) -> &Run {
        &self.timeline.now().run
    }

    fn universe(&self) -> &Universe {
        self.timeline.universe()
    }

    fn is_fast_forwarding(&self) -> bool {
        matches!(self.interruption, Some(Interruption::FastForwardTo(_)))
    }

    /// How long until the next generation is due. With `None`, only a key moves things on.
    fn delay(&self) -> Option<Duration> {
        match (&self.interruption, self.status) {
            (Some(Interruption::FastForwardTo(_)), _) => Some(Duration::ZERO),
            (None, Status::Playing) => Some(self.setup.pace.delay()),
            _ => None,
        }
    }

    /// The run's own timeline, and that of a comparison.
    fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        iter::once(&self.timeline).chain(self.comparison.as_ref().map(|second| &second.timeline))
    }

    /// Makes the same change to both timelines, so that a comparison stays at the same generation.
    fn change_timelines(&mut self, change: impl Fn(&mut Timeline)) {
        change(&mut self.timeline);
        if let Some(comparison) = &mut self.comparison {
            change(&mut comparison.timeline);
            comparison.look_for_difference(self.timeline.universe());
        }
    }

    /// Moves on one generation, unless the run is over. A run can be paused at its last generation,
    /// since `g` pauses wherever it arrives.
    fn step(&mut self) {
        if !self.is_over() {
            let step =
                if self.is_piped { Timeline::step_without_history } else { Timeline::step_on };
            self.change_timelines(step);
        }
    }

    fn stop_if_over(&mut self) {
        match self.interruption {
            Some(Interruption::FastForwardTo(wanted)) => self.end_fast_forward_if_done(wanted),
            _ if self.is_over() => self.stop(),
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        let needs_a_cap = self.setup.length == Length::UntilSettled && self.is_piped;
        let is_past_cap = || {
            self.universe().generation() >= LAST_GENERATION_IN_A_PIPE
                || self.universe().population() > MOST_CELLS_IN_A_PIPE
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
