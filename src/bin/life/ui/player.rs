//! Plays a run, for the menu game, `life animate` and `life lesson`.
//!
//! [`play_until_stopped`] is the main loop of a run. It shows the run through [`on_screen`] or
//! [`pipe`]. The [`Player`] holds the run's state, and never touches the terminal, a file or a
//! clock. More of its methods are in [`keys`], [`explain`], [`comparison`] and [`display`].

mod comparison;
mod display;
mod explain;
mod forecast;
mod keys;
mod on_screen;
mod pipe;
mod setup;
mod timeline;

use std::time::Duration;
use std::{io, iter, mem};

use comparison::Comparison;
pub use comparison::SecondBoard;
pub use keys::REOPENING_KEYS;
use life::{Outgrown, Run, Size, Universe};
pub use on_screen::OnScreen;
use pipe::Pipe;
pub use setup::{Length, Pace, Setup};
use timeline::Timeline;

use crate::ui::editor::Editor;
use crate::ui::terminal::{self, Dialogue, Screen};
use crate::ui::view::picture::Camera;
use crate::ui::view::snapshot::{Context, Message, Status};

/// No key can end a run in a pipe. So there, a seed from the pattern library that never settles
/// ends at this generation or at this population.
const LAST_GENERATION_IN_A_PIPE: u64 = 20_000;
const MOST_CELLS_IN_A_PIPE: usize = 4000;

/// Where a run is shown: on a screen, or as plain lines in a pipe.
trait Viewer {
    fn show(&mut self, player: &Player) -> io::Result<()>;

    /// Waits for one event, such as a key, and handles it. Returns whether the next step is due.
    fn wait(&mut self, player: &mut Player) -> io::Result<bool>;
}

/// Shows a generation, waits, steps and asks the stop rule, until the run has stopped.
fn play_until_stopped(mut viewer: impl Viewer, player: &mut Player) -> io::Result<()> {
    viewer.show(player)?;
    while player.status != Status::Stopped {
        if viewer.wait(player)? {
            player.advance();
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
    match dialogue {
        Some(dialogue) if dialogue.has_screen() => play_on_screen(player, dialogue, editor),
        _ if terminal::can_draw() => {
            play_on_screen(player, &mut Dialogue::on(Screen::open()?), editor)
        }
        _ => print_frames(player),
    }
}

fn play_on_screen(
    player: &mut Player,
    dialogue: &mut Dialogue,
    editor: &mut Editor,
) -> io::Result<()> {
    player.prepare_for_screen(dialogue.window());
    play_until_stopped(OnScreen::new(dialogue, editor), player)
}

/// Plays until the run stops, and prints each generation as plain lines.
pub fn print_frames(player: &mut Player) -> io::Result<()> {
    play_until_stopped(Pipe::new(player), player)
}

/// A mode that suspends normal play. The next key goes to it, and is not taken as a command.
enum Interruption {
    ListingKeys,
    /// Holds the digits that have been typed after `g`.
    AskingForGeneration(String),
    /// The run steps with no delay until it reaches this generation.
    FastForwardTo(u64),
    /// The run steps with no delay until it is over.
    FastForwardToEnd,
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
    notice: Option<Message>,
    /// The run is printed as plain lines, so no key can pause or end it.
    is_piped: bool,
    /// The seed was drawn in the middle of another run.
    pub was_redrawn: bool,
}

impl Player {
    pub fn new(setup: Setup) -> Player {
        let mut player = Player {
            timeline: Timeline::new(setup.seed.clone(), &setup),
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

    /// Starts the forecast that a screen shows, and opens the explain view if the setup asks for it.
    pub fn prepare_for_screen(&mut self, window: Size) {
        // A lesson has its own answer, so it shows no forecast.
        if self.setup.context != Context::Lesson {
            self.timeline.start_forecast();
        }
        if mem::take(&mut self.setup.starts_explaining) {
            self.open_explain(window);
        }
    }

    /// Why the seed could be played no further, if it grew too large.
    pub fn outgrown(&self) -> Option<&Outgrown> {
        self.timeline.outgrown.as_ref()
    }

    pub fn generation(&self) -> u64 {
        self.universe().generation()
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    pub fn is_fast_forwarding(&self) -> bool {
        matches!(self.interruption, Some(Interruption::FastForwardTo(_))) || self.is_going_to_end()
    }

    pub fn is_going_to_end(&self) -> bool {
        matches!(self.interruption, Some(Interruption::FastForwardToEnd))
    }

    /// Whether the run is at its last generation.
    pub fn is_over(&self) -> bool {
        let needs_a_cap = self.setup.length == Length::UntilSettled && self.is_piped;
        let is_past_cap = || {
            self.generation() >= LAST_GENERATION_IN_A_PIPE
                || self.universe().population() > MOST_CELLS_IN_A_PIPE
        };
        self.timelines().all(Timeline::has_stopped)
            || self.has_outgrown()
            || (needs_a_cap && is_past_cap())
    }

    /// Moves on one generation, and stops there if the run is over.
    pub fn advance(&mut self) {
        // A run can be paused at its last generation, since `g` pauses wherever it arrives.
        if !self.is_over() {
            let step =
                if self.is_piped { Timeline::step_without_history } else { Timeline::step_on };
            self.change_timelines(step);
        }
        self.stop_if_over();
    }

    pub fn resume(&mut self) {
        self.set_state(Status::Playing, None);
    }

    pub fn pause(&mut self) {
        self.set_state(Status::Paused, None);
    }

    /// Starts a fast-forward to the last generation.
    pub fn go_to_end(&mut self) {
        let interruption = (!self.is_over()).then_some(Interruption::FastForwardToEnd);
        self.set_state(Status::Paused, interruption);
    }

    /// Starts a fast-forward to a generation, from a bookmark if that generation has passed. The
    /// main loop takes the steps one at a time, so that a key can end a long wait.
    pub fn go_to(&mut self, generation: u64) {
        self.pause();
        if generation < self.generation() {
            self.change_timelines(|timeline| timeline.go_back_before(generation));
        }
        if generation > self.generation() {
            self.interruption = Some(Interruption::FastForwardTo(generation));
        }
    }

    fn set_state(&mut self, status: Status, interruption: Option<Interruption>) {
        self.status = status;
        self.interruption = interruption;
        self.notice = None;
    }

    fn run(&self) -> &Run {
        &self.timeline.now().run
    }

    fn universe(&self) -> &Universe {
        self.timeline.universe()
    }

    /// How long until the next generation is due. With `None`, only a key moves the run on.
    fn delay(&self) -> Option<Duration> {
        if self.is_fast_forwarding() {
            Some(Duration::ZERO)
        } else if self.is_playing() && self.interruption.is_none() {
            Some(self.setup.pace.delay())
        } else {
            None
        }
    }

    /// The run's own timeline, followed by that of the second board if there is one.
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

    fn has_outgrown(&self) -> bool {
        self.timelines().any(|timeline| timeline.outgrown.is_some())
    }

    fn stop_if_over(&mut self) {
        let generation = self.generation();
        match self.interruption {
            Some(Interruption::FastForwardTo(wanted)) if generation >= wanted => {
                self.interruption = None;
            }
            _ if !self.is_over() => {}
            Some(Interruption::FastForwardTo(wanted)) if !self.has_outgrown() => {
                let text =
                    format!("The run stops here, at generation {generation}, before {wanted}.");
                self.interruption = None;
                self.notice = Some(Message::notice(text));
            }
            _ => self.stop(),
        }
    }

    fn stop(&mut self) {
        if self.setup.context == Context::Lesson {
            return self.pause();
        }
        self.set_state(Status::Stopped, None);
        self.explaining = None;
    }
}

#[cfg(test)]
mod tests;
