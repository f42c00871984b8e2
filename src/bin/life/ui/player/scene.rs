//! Turns the player's state into the scene that `ui::view` draws, and into the `Stopped` line.

use life::{Edges, Run, Size, Stop};

use super::comparison::Comparison;
use super::keys::{OTHER_KEYS, TIME_KEYS, VIEW_KEYS};
use super::timeline::Timeline;
use super::{Interruption, Player};
use crate::text::{Line, Tone};
use crate::ui::view::comparison::Compared;
use crate::ui::view::picture::{Camera, Framing, Purpose, Viewport};
use crate::ui::view::run::{self, STOPPED, Scene, Status};
use crate::ui::view::{explain, menu};

impl Player {
    pub fn view(&self, window: Size) -> Vec<Line> {
        let framing = self.framing(window);
        match (&self.interruption, self.explaining) {
            (Some(Interruption::ListingKeys), _) => {
                menu::keys_page(&[TIME_KEYS, OTHER_KEYS, VIEW_KEYS], framing.can_move(), window)
            }
            (_, Some(camera)) => {
                explain::screen(self.universe(), &camera, &framing, self.prompt_or_notice(), window)
            }
            (_, None) => run::screen(&self.scene(window), window),
        }
    }

    pub(super) fn camera(&self) -> Camera {
        self.explaining.unwrap_or(self.camera)
    }

    /// The mouse moves the view, and puts the explain view's cursor on a cell.
    pub(super) fn uses_mouse(&self) -> bool {
        let takes_keys = self.status != Status::Stopped && self.interruption.is_none();
        takes_keys && self.framing(Size::default()).can_move()
    }

    pub(super) fn framing(&self, window: Size) -> Framing {
        let (seed, look) = (&self.setup.seed, self.setup.look.for_picture(window));
        let (mut focus, is_explaining) = (self.timeline.now().focus, self.explaining.is_some());
        if let Some(second) = self.comparison.as_ref().filter(|_| !is_explaining) {
            let action = second.timeline.now().focus.action;
            focus.action = focus.action.union(action.size().at(action.corner() + second.corner));
        }
        Framing {
            focus,
            frame: (!self.setup.boundless).then_some(seed.frame()),
            has_edges: seed.edges() != Edges::Open,
            look,
            purpose: if is_explaining { Purpose::Explaining } else { Purpose::Watching },
            close_up: (is_explaining && look.is_solid())
                .then(|| explain::close_up(self.universe())),
        }
    }

    pub(super) fn viewport(&self, window: Size) -> Viewport {
        match &self.explaining {
            Some(camera) => explain::layout(camera, &self.framing(window), window).viewport,
            None => run::layout(&self.scene(window), window).viewport,
        }
    }

    fn scene(&self, window: Size) -> Scene<'_> {
        let (now, has_stopped) = (self.timeline.now(), self.status == Status::Stopped);
        let remark = self.setup.remark.clone().map(|remark| (remark, Tone::Warning));
        let forecast = self.timeline.forecast.as_ref().filter(|_| self.comparison.is_none());
        Scene {
            name: &self.setup.name,
            run: &now.run,
            before: self.timeline.before(),
            camera: self.camera,
            framing: self.framing(window),
            chart: &now.chart,
            status: self.status,
            message: match has_stopped {
                true => Some((self.why_stopped_on_screen(window), Tone::Strong)),
                false => self.prompt_or_notice().or(remark.filter(|_| self.comparison.is_none())),
            },
            census: forecast.and_then(|forecast| forecast.census_at(now.generation(), has_stopped)),
            compared: self.comparison.as_ref().map(|comparison| self.compared(comparison)),
            is_in_menu: self.setup.is_in_menu,
        }
    }

    fn compared<'a>(&'a self, comparison: &'a Comparison) -> Compared<'a> {
        let mut sides = comparison.sides(self.universe());
        let told = self.last_to_stop().now().run.fate().filter(|_| self.status == Status::Stopped);
        for (side, timeline) in sides.iter_mut().zip(self.timelines()) {
            side.fate = timeline.now().run.fate().filter(|&fate| Some(fate) != told);
        }
        let has_come = |&generation: &u64| generation <= self.universe().generation();
        Compared { sides, first_difference: comparison.first_difference.filter(has_come) }
    }

    /// A verdict that holds for only one of two boards says which, if there is room.
    fn why_stopped_on_screen(&self, window: Size) -> String {
        let (line, verdict) = (self.why_stopped(), self.last_to_stop().now().run.fate());
        let holds = |timeline: &Timeline| verdict.is_none() || timeline.now().run.fate() == verdict;
        let board = match self.comparison.as_ref().map(|second| holds(&second.timeline)) {
            Some(false) => " (left board)",
            Some(true) if !holds(&self.timeline) => " (right board)",
            _ => "",
        };
        if line.len() + board.len() <= window.width { line + board } else { line }
    }

    /// Scripts read this line.
    pub(super) fn why_stopped(&self) -> String {
        let timeline = self.last_to_stop();
        let (run, generation) = (&timeline.now().run, timeline.now().generation());
        let reason = match (run.stop(), &timeline.outgrown) {
            _ if !self.is_over() => "you ended the run".to_owned(),
            (_, Some(outgrown)) => outgrown.to_string(),
            (Some(Stop::SameCells), _) => {
                format!("the same population {} times in a row", Run::REPEATS)
            }
            (Some(Stop::SameCount), _) => format!("same count {} times in a row", Run::REPEATS),
            _ if timeline.has_shown_all() => "nothing new will happen".to_owned(),
            _ => format!("reached generation {generation}"),
        };
        match run.fate() {
            Some(fate) => format!("{STOPPED} {reason}; {fate}."),
            None => format!("{STOPPED} {reason}."),
        }
    }

    /// The prompt or the progress of `g`, or else the notice about the last key.
    fn prompt_or_notice(&self) -> Option<(String, Tone)> {
        let text = match &self.interruption {
            Some(Interruption::AskingForGeneration(digits)) => {
                format!("Go to generation: {digits}_   Enter goes, Esc cancels")
            }
            Some(Interruption::FastForwardTo(generation)) => {
                format!("On the way to generation {generation}. Any key stops here.")
            }
            _ => return self.notice.clone(),
        };
        Some((text, Tone::Strong))
    }
}
