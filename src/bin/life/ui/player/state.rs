//! The state of a run, and how each action changes it. There is no terminal in here.

mod present;

use life::{Board, Edges, Outgrown, Position, Run, Size, Universe};

use super::forecast::Forecast;
use super::timeline::Timeline;
use super::{Action, Length, Pace, Show};
use crate::seeds::{self, BOARD};
use crate::ui::view::board::Fit;
use crate::ui::view::scene::Status;
use crate::ui::view::{self, Look};

/// In a pipe, a library pattern that never settles ends at this generation or this population.
const LAST_WITHOUT_KEYS: u64 = 20_000;
const MOST_WITHOUT_KEYS: usize = 4000;

pub struct Player {
    show: Show,
    timeline: Timeline,
    /// `None` while nobody needs it.
    forecast: Option<Forecast>,
    status: Status,
    /// Where the cursor is, while the explain view is open.
    explaining: Option<Position>,
    /// Why the last key did nothing.
    refusal: Option<String>,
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
            timeline: Timeline::new(run, show.fit == Fit::Filling),
            forecast: (show.length == Length::UntilSettled).then(Forecast::default),
            status: if show.starts_paused { Status::Paused } else { Status::Playing },
            explaining: None,
            refusal: None,
            outgrown: None,
            has_keys: true,
            was_redrawn: false,
            show,
        };
        player.arrive();
        player
    }

    /// Starts again from a drawing, under the same edges and rules.
    pub fn start_from(&mut self, drawing: Board) {
        let seed =
            Universe::new(drawing, self.show.seed.edges()).with_rules(self.show.seed.rules());
        let show =
            Show { name: "Your drawing".to_owned(), seed, remark: None, ..self.show.clone() };
        *self = Player { was_redrawn: true, ..Player::new(show) };
        self.watch_for_settling();
    }

    pub fn watch_for_settling(&mut self) {
        self.forecast
            .get_or_insert_default()
            .keep_ahead(&self.show.seed, self.timeline.now().run.universe());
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

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn pace(&self) -> Pace {
        self.show.pace
    }

    pub fn look(&self) -> Look {
        self.show.look
    }

    pub fn is_explaining(&self) -> bool {
        self.explaining.is_some()
    }

    pub fn outgrown(&self) -> Option<&Outgrown> {
        self.outgrown.as_ref()
    }

    /// Returns a board if the editor is to be opened on it.
    pub fn update(&mut self, action: Action) -> Option<Board> {
        self.refusal = None;
        let was_playing = self.status == Status::Playing;
        if !matches!(action, Action::Tick | Action::Faster | Action::Slower) {
            (self.status, self.outgrown) = (Status::Paused, None);
        }
        match action {
            Action::Tick | Action::StepOn => {
                self.outgrown = self.timeline.step_on().err();
                self.arrive();
            }
            Action::PauseOrResume if was_playing => {}
            Action::PauseOrResume => (self.status, self.explaining) = (Status::Playing, None),
            Action::StepBack => self.timeline.step_back(),
            Action::BackToSeed => self.timeline.go_back_to(0),
            Action::Faster => self.show.pace.hurry(),
            Action::Slower => self.show.pace.slow_down(),
            Action::OpenOrCloseExplain => {
                self.explaining = (!self.is_explaining()).then(|| self.first_live_cell())
            }
            Action::MoveCursor(way) => self.explaining = self.explaining.map(|cursor| cursor + way),
            Action::Draw => return self.board_to_draw_on(),
            Action::End => (self.status, self.explaining) = (Status::Stopped, None),
        }
        let stage = self.timeline.now().stage;
        self.explaining = self
            .explaining
            .map(|cursor| view::kept_inside(Size::new(1, 1).at(cursor), stage).corner());
        None
    }

    /// Takes stock at a generation that has just been reached.
    fn arrive(&mut self) {
        if let Some(forecast) = &mut self.forecast {
            forecast.keep_ahead(&self.show.seed, self.timeline.now().run.universe());
        }
        if self.is_over() {
            (self.status, self.explaining) = (Status::Stopped, None);
        }
    }

    fn is_over(&self) -> bool {
        let now = self.timeline.now();
        let needs_a_cap = self.show.length == Length::UntilSettled && !self.has_keys;
        now.run.stop().is_some()
            || self.outgrown.is_some()
            || self.has_shown_all()
            || (needs_a_cap
                && (now.generation() >= LAST_WITHOUT_KEYS
                    || now.run.universe().population() > MOST_WITHOUT_KEYS))
    }

    fn has_shown_all(&self) -> bool {
        let last = self.forecast.as_ref().and_then(Forecast::last_of_interest);
        self.show.length == Length::UntilSettled
            && last.is_some_and(|last| self.timeline.now().generation() >= last)
    }

    fn first_live_cell(&self) -> Position {
        let now = self.timeline.now();
        let in_view = now.run.universe().live_cells().filter(|&cell| now.stage.contains(cell));
        in_view.min().unwrap_or(now.stage.corner())
    }

    fn board_to_draw_on(&mut self) -> Option<Board> {
        let universe = self.timeline.now().run.universe();
        // A small board with edges keeps its size, since they are part of what it does.
        if universe.edges() != Edges::Open && BOARD.holds(universe.frame().size()) {
            return Some(universe.window());
        }
        let board = seeds::on_the_board(universe);
        self.explaining = None;
        board
            .map_err(|size| {
                self.refusal =
                    Some(format!("These cells span {size}, and the editor has only {BOARD}."))
            })
            .ok()
    }
}

#[cfg(test)]
mod tests;
