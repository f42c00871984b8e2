//! The state of a run, and how each key changes it. There is no terminal in here.

mod go_to;
mod present;
mod viewing;

use std::time::Duration;

use life::{Outgrown, Position, Run, Size, Universe};

use super::action::Action;
use super::forecast::Forecast;
use super::timeline::Timeline;
use super::{Length, Show};
use crate::text::Tone;
use crate::ui::editor::{Drawn, NotSaved};
use crate::ui::terminal::Key;
use crate::ui::view::picture::Camera;
use crate::ui::view::run::Status;

/// In a pipe, a library pattern that never settles ends at this generation or this population.
const LAST_WITHOUT_KEYS: u64 = 20_000;
const MOST_WITHOUT_KEYS: usize = 4000;

/// What a key asks for that takes more than the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Draw,
    Save,
}

/// Something that holds up the run, and takes the next key.
enum Aside {
    ListingKeys,
    /// The digits that have been typed after `g`.
    AskingForGeneration(String),
    TravellingTo(u64),
}

/// The explain view has a camera of its own, since it needs larger cells.
#[derive(Clone, Copy)]
struct Explaining {
    cursor: Position,
    camera: Camera,
}

pub struct Player {
    show: Show,
    timeline: Timeline,
    /// `None` while nobody needs it.
    forecast: Option<Forecast>,
    status: Status,
    camera: Camera,
    explaining: Option<Explaining>,
    aside: Option<Aside>,
    /// What came of the last key. It stays until the next.
    notice: Option<(String, Tone)>,
    outgrown: Option<Outgrown>,
    has_keys: bool,
    /// The seed was drawn in the middle of the show.
    pub was_redrawn: bool,
}

impl Player {
    pub fn new(show: Show) -> Player {
        let (stop_on, limit) = match show.length {
            Length::ByStopRules { stop_on, limit } => (stop_on, limit),
            Length::UntilSettled => (None, None),
        };
        let run = Run::new(show.seed.clone()).with_stop_on(stop_on).with_limit(limit);
        let mut player = Player {
            timeline: Timeline::new(run),
            forecast: (show.length == Length::UntilSettled).then(Forecast::default),
            status: if show.starts_paused { Status::Paused } else { Status::Playing },
            camera: Camera::default(),
            explaining: None,
            aside: None,
            notice: None,
            outgrown: None,
            has_keys: true,
            was_redrawn: false,
            show,
        };
        player.look_ahead();
        player.stop_if_over();
        player
    }

    /// Starts again from a drawing.
    pub fn start_from(&mut self, Drawn { seed, boundless }: Drawn) {
        let name = "Your drawing".to_owned();
        let show = Show { name, seed, boundless, remark: None, ..self.show.clone() };
        *self = Player { was_redrawn: true, ..Player::new(show) };
        self.watch_for_settling();
    }

    pub fn watch_for_settling(&mut self) {
        self.forecast.get_or_insert_default();
        self.look_ahead();
    }

    pub fn go_without_keys(&mut self) {
        self.has_keys = false;
        if self.status == Status::Paused {
            self.status = Status::Playing;
        }
    }

    pub fn show(&self) -> &Show {
        &self.show
    }

    pub fn run(&self) -> &Run {
        &self.timeline.now().run
    }

    pub fn universe(&self) -> &Universe {
        self.run().universe()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn outgrown(&self) -> Option<&Outgrown> {
        self.outgrown.as_ref()
    }

    /// How long until [`Player::tick`] is due. With `None`, only a key moves things on.
    pub fn wait_before_tick(&self) -> Option<Duration> {
        match (&self.aside, self.status) {
            (Some(Aside::TravellingTo(_)), _) => Some(Duration::ZERO),
            (None, Status::Playing) => Some(self.show.pace.delay()),
            _ => None,
        }
    }

    /// Moves on one generation, because its time has come.
    pub fn tick(&mut self) {
        match self.aside {
            Some(Aside::TravellingTo(generation)) => self.travel_towards(generation),
            _ => self.step_on_or_stop(),
        }
    }

    pub fn press(&mut self, key: Key, window: Size) -> Option<Request> {
        // Letting go of a key or a button is no new key.
        if key == Key::Other {
            return None;
        }
        self.notice = None;
        match self.aside.take() {
            Some(Aside::AskingForGeneration(digits)) => self.type_generation(digits, key),
            Some(Aside::ListingKeys | Aside::TravellingTo(_)) => {}
            None => return self.obey(Action::of(key, self.explaining.is_some())?, window),
        }
        None
    }

    pub fn tell_of_save(&mut self, outcome: Result<String, NotSaved>) {
        let generation = self.universe().generation();
        self.notice = Some(match outcome {
            Ok(name) => (format!("Saved as {name}: generation {generation}."), Tone::Strong),
            Err(cause) => (format!("Not saved. {cause}"), Tone::Warning),
        });
    }

    fn obey(&mut self, action: Action, window: Size) -> Option<Request> {
        match action {
            Action::PauseOrResume if self.status == Status::Playing => self.pause(),
            Action::PauseOrResume => (self.status, self.explaining) = (Status::Playing, None),
            Action::StepOn => {
                self.pause();
                self.step_on_or_stop();
            }
            Action::StepBack => {
                self.pause();
                self.timeline.step_back();
            }
            Action::BackToSeed => {
                self.pause();
                self.timeline.go_back_before(0);
            }
            Action::AskForGeneration => {
                self.aside = Some(Aside::AskingForGeneration(String::new()))
            }
            Action::Faster => {
                self.show.pace.hurry();
                self.tell_of_pace();
            }
            Action::Slower => {
                self.show.pace.slow_down();
                self.tell_of_pace();
            }
            Action::MoveView(movement) => self.move_view(movement, window),
            Action::OpenOrCloseExplain => {
                self.pause();
                self.open_or_close_explain(window);
            }
            Action::MoveCursor(way) => self.move_cursor(way, window),
            Action::Draw => {
                self.pause();
                return Some(Request::Draw);
            }
            Action::Save => return Some(Request::Save),
            Action::ListKeys => self.aside = Some(Aside::ListingKeys),
            Action::End => self.stop(),
        }
        None
    }

    fn tell_of_pace(&mut self) {
        self.notice = Some((format!("{} ms a generation.", self.show.pace.delay_ms), Tone::Strong));
    }

    fn pause(&mut self) {
        (self.status, self.outgrown) = (Status::Paused, None);
    }

    fn stop(&mut self) {
        (self.status, self.explaining, self.notice) = (Status::Stopped, None, None);
    }

    /// `g` can pause at the very last generation, and then there is no step left to take.
    fn step_on_or_stop(&mut self) {
        if !self.is_over() {
            self.step_on();
        }
        self.stop_if_over();
    }

    fn step_on(&mut self) {
        let timeline = &mut self.timeline;
        self.outgrown =
            if self.has_keys { timeline.step_on() } else { timeline.step_run_alone() }.err();
        self.look_ahead();
    }

    fn look_ahead(&mut self) {
        if let Some(forecast) = &mut self.forecast {
            forecast.keep_ahead(&self.show.seed, self.timeline.now().run.universe());
        }
    }

    fn stop_if_over(&mut self) {
        if self.is_over() {
            self.stop();
        }
    }

    fn is_over(&self) -> bool {
        let needs_a_cap = self.show.length == Length::UntilSettled && !self.has_keys;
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
        self.show.length == Length::UntilSettled
            && last.is_some_and(|last| self.universe().generation() >= last)
    }
}

#[cfg(test)]
mod tests;
