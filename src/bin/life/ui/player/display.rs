//! Turns the player's state into the data that `ui::view` draws, and into the `Stopped` line.

use life::{Area, Edges, Run, Size, Stop};

use super::comparison::Comparison;
use super::timeline::Timeline;
use super::{Interruption, Player, keys};
use crate::text::Line;
use crate::ui::view::explain::{self, Explanation};
use crate::ui::view::menu;
use crate::ui::view::picture::{
    Camera, Framing, Look, Purpose, Scale, Viewport, clipped, kept_inside,
};
use crate::ui::view::run::{self, STOPPED};
use crate::ui::view::snapshot::{Compared, Context, Message, Snapshot, Status};

impl Player {
    pub fn view(&self, window: Size) -> Vec<Line> {
        if self.is_listing_keys() {
            let groups = keys::groups(self.setup.context);
            menu::keys_page(&groups, self.framing(window).can_move(), window)
        } else if self.is_explaining() {
            explain::screen(&self.explanation(window), window)
        } else {
            run::screen(&self.snapshot(window), window)
        }
    }

    /// Whether cells would be drawn smaller than usual in a window of this size.
    pub fn is_cramped_in(&self, window: Size) -> bool {
        self.viewport(window).scale.density() > Scale::usual(self.setup.look).density()
    }

    /// The mouse moves the view, and puts the explain view's cursor on a cell.
    pub fn uses_mouse(&self) -> bool {
        let takes_keys = self.status != Status::Stopped && self.interruption.is_none();
        takes_keys && self.framing(Size::default()).can_move()
    }

    /// What the line under the board should say, if anything.
    pub fn message(&self) -> Option<Message> {
        let outgrown = self.timelines().find_map(|timeline| timeline.outgrown.as_ref());
        let warning = match outgrown {
            Some(cause) => Some(format!("{STOPPED} {cause}.")),
            // A remark is about the first board's seed, so it would confuse a comparison.
            None => self.setup.remark.clone().filter(|_| self.comparison.is_none()),
        };
        self.prompt_or_notice().or(warning.map(Message::warning))
    }

    /// The camera of the view that is open.
    pub(super) fn camera(&self) -> Camera {
        self.explaining.unwrap_or(self.camera)
    }

    pub(super) fn viewport(&self, window: Size) -> Viewport {
        if self.is_explaining() {
            explain::layout(&self.explanation(window), window).viewport
        } else {
            run::layout(&self.snapshot(window), window).viewport
        }
    }

    /// What the camera should keep in view. In a comparison, that takes in both boards.
    pub(super) fn framing(&self, window: Size) -> Framing {
        let sides = self.sides();
        let mut focus = self.timeline.now().focus;
        let mut frame = self.setup.seed.frame();
        if let Some(comparison) = &self.comparison {
            let [_, right] = comparison.sides(self.universe());
            let on_left_board = |area: Area| area.size().at(area.corner() + right.corner);
            focus.action =
                focus.action.union(on_left_board(comparison.timeline.now().focus.action));
            frame = frame.union(on_left_board(right.universe.frame()));
        }

        let look = self.setup.look.for_picture(window);
        let has_edges = sides.iter().all(|side| side.universe.edges() != Edges::Open);
        let close_up = if self.is_explaining() && look.is_solid() {
            sides.iter().copied().map(explain::close_up).reduce(Area::union)
        } else if !self.is_explaining() && self.setup.context == Context::Lesson {
            let around = focus.with_shots_fired(self.universe()).with_margin(1);
            let scene = if has_edges { clipped(around, frame) } else { around };
            Some(self.cropped_for_answer(scene, look, window).unwrap_or(scene))
        } else {
            None
        };
        Framing {
            focus,
            frame: (!self.setup.boundless).then_some(frame),
            has_edges,
            look,
            purpose: if self.is_explaining() { Purpose::Explaining } else { Purpose::Watching },
            close_up,
        }
    }

    /// At the end of a scene, the answer takes some of the picture's lines. If cropping away dead
    /// cells lets the others keep their usual size, this is the part that is left.
    fn cropped_for_answer(&self, scene: Area, look: Look, window: Size) -> Option<Area> {
        if !self.is_over() {
            return None;
        }
        let sides = self.sides();
        // One board has a heading above it. Two share the width, and have captions as well.
        let room = Size::new(window.width / sides.len(), window.height.saturating_sub(sides.len()));
        let most = Scale::usual(look).cells_in(room);
        let size = Size::new(scene.width.min(most.width), scene.height.min(most.height));
        let live_cells = sides.iter().flat_map(|side| side.live_cells());
        let live = Area::around(live_cells.filter(|&cell| scene.contains(cell)))?;
        size.holds(live.size()).then(|| kept_inside(live.resized(size), scene))
    }

    fn explanation(&self, window: Size) -> Explanation<'_> {
        Explanation {
            board: self.explained_board(),
            is_compared: self.is_comparing(),
            camera: self.camera(),
            framing: self.framing(window),
            message: self.prompt_or_notice(),
            context: self.setup.context,
        }
    }

    fn snapshot(&self, window: Size) -> Snapshot<'_> {
        let now = self.timeline.now();
        let has_stopped = self.status == Status::Stopped;
        let message = if has_stopped {
            Some(Message::notice(self.why_stopped_on_screen(window)))
        } else {
            self.message()
        };
        let census = match &self.timeline.forecast {
            Some(forecast) if self.comparison.is_none() => {
                forecast.census_at(now.generation(), has_stopped, &self.setup.name)
            }
            _ => None,
        };
        Snapshot {
            name: &self.setup.name,
            run: &now.run,
            before: self.timeline.before(),
            camera: self.camera,
            framing: self.framing(window),
            chart: &now.chart,
            status: self.status,
            message,
            census,
            compared: self.comparison.as_ref().map(|comparison| self.compared(comparison)),
            context: self.setup.context,
        }
    }

    fn compared<'a>(&'a self, comparison: &'a Comparison) -> Compared<'a> {
        let [mut left, mut right] = comparison.sides(self.universe());
        // In a lesson, a fate could give the answer away.
        if self.setup.context != Context::Lesson {
            let has_stopped = self.status == Status::Stopped;
            let in_stopped_line = self.last_to_stop().fate().filter(|_| has_stopped);
            left.fate = self.timeline.fate().filter(|&fate| Some(fate) != in_stopped_line);
            right.fate = comparison.timeline.fate().filter(|&fate| Some(fate) != in_stopped_line);
        }
        let first_difference = comparison.first_difference.filter(|&at| at <= self.generation());
        Compared { left, right, first_difference }
    }

    /// If the verdict holds for only one of two boards, the line says which, where there is room.
    fn why_stopped_on_screen(&self, window: Size) -> String {
        let line = self.why_stopped();
        let verdict = self.last_to_stop().fate();
        let holds_for = |timeline: &Timeline| verdict.is_none() || timeline.fate() == verdict;
        let board = match &self.comparison {
            Some(second) if !holds_for(&second.timeline) => " (left board)",
            Some(_) if !holds_for(&self.timeline) => " (right board)",
            _ => "",
        };
        if line.len() + board.len() <= window.width { line + board } else { line }
    }

    /// Scripts read this line, so its words must not change. "Population" is the assignment's word
    /// for the cells themselves, and "count" is their number.
    pub(super) fn why_stopped(&self) -> String {
        let timeline = self.last_to_stop();
        let reason = match (timeline.now().run.stop(), &timeline.outgrown) {
            _ if !self.is_over() => "you ended the run".to_owned(),
            (_, Some(outgrown)) => outgrown.to_string(),
            (Some(Stop::SameCells), _) => {
                format!("the same population {} times in a row", Run::REPEATS)
            }
            (Some(Stop::SameCount), _) => format!("same count {} times in a row", Run::REPEATS),
            _ if timeline.has_shown_all() => "nothing new will happen".to_owned(),
            _ => format!("reached generation {}", timeline.now().generation()),
        };
        match timeline.fate() {
            Some(fate) => format!("{STOPPED} {reason}; {fate}."),
            None => format!("{STOPPED} {reason}."),
        }
    }

    /// The prompt of `g`, the progress of a fast-forward, or else the notice about the last key.
    fn prompt_or_notice(&self) -> Option<Message> {
        let text = match &self.interruption {
            Some(Interruption::AskingForGeneration(digits)) => {
                format!("Go to generation: {digits}_   Enter goes, Esc cancels")
            }
            Some(Interruption::FastForwardTo(generation)) => {
                format!("On the way to generation {generation}. Any key stops here.")
            }
            Some(Interruption::FastForwardToEnd) => {
                "On the way to the last generation. Any key stops here.".to_owned()
            }
            _ => return self.notice.clone(),
        };
        Some(Message::notice(text))
    }
}
