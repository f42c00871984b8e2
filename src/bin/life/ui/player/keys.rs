//! What each key does to a run. There is no terminal in here.

use life::{Position, Size};

use super::timeline::Timeline;
use super::{Interruption, Pace, Player};
use crate::text::Tone;
use crate::ui::terminal::Key;
use crate::ui::view::comparison::Side;
use crate::ui::view::explain;
use crate::ui::view::menu::Keys;
use crate::ui::view::picture::{Camera, Move, Purpose, Scale, Viewport};
use crate::ui::view::run::Status;

/// At the replay question, these keys go back into the stopped run. Their letters, `b` and `r`, do
/// not, since a letter there counts as a bad answer.
pub const REOPENING_KEYS: [Key; 3] = [Key::Left, Key::PageUp, Key::Home];

pub const TIME_KEYS: Keys = &[
    ("Space", "Pause or resume"),
    ("Right, PageDown, n", "Step on"),
    ("Left, PageUp, b", "Step back"),
    ("Home, r", "Back to the seed"),
    ("g", "Go to a generation: type its number, and Enter"),
    ("+, -", "Faster or slower"),
];
pub const OTHER_KEYS: Keys = &[
    ("e", "Explain each cell; there, the arrows move the cursor"),
    ("c", "Compare with other edges, another rule or no drawing"),
    ("d", "Draw on this generation"),
    ("s", "Save this generation"),
    ("q, Esc", "End the run"),
];
pub const VIEW_KEYS: Keys = &[
    ("z, x, wheel", "Zoom in and out"),
    ("h, j, k, l, drag", "Move the view left, down, up and right"),
    ("f", "Back to the automatic view"),
];

/// A number of this many digits always fits in a `u64`.
const MOST_DIGITS: usize = 18;

/// A key can ask for these, which need the terminal or a file. `on_screen.rs` carries them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Compare,
    Draw,
    Save,
}

impl Player {
    pub fn press(&mut self, key: Key, window: Size) -> Option<Request> {
        // An unknown key, or the release of a key or a button, must not clear the notice.
        if key == Key::Other {
            return None;
        }
        self.notice = None;
        // The explain camera remembers its view before the key acts. A step then moves the view
        // only if the live cells no longer fit in it.
        if let Some(camera) = self.explaining {
            let now = self.viewport(window);
            self.explaining =
                camera.cursor_in(now).map(|cursor| camera.keeping(now).with_cursor(cursor));
        }
        match (self.interruption.take(), key.direction()) {
            (Some(Interruption::AskingForGeneration(digits)), _) => {
                self.type_generation(digits, key)
            }
            (Some(Interruption::ListingKeys), _) => {}
            (Some(Interruption::FastForwardTo(_)), _) => self.pause(),
            (None, Some(direction)) if self.explaining.is_some() => {
                self.move_cursor(direction, window)
            }
            (None, _) => return self.do_command(key.lower_case(), window),
        }
        None
    }

    fn do_command(&mut self, key: Key, window: Size) -> Option<Request> {
        match key {
            Key::Char(' ') if self.status == Status::Playing => self.pause(),
            Key::Char(' ') => (self.status, self.explaining) = (Status::Playing, None),
            Key::Right | Key::PageDown | Key::Char('n') => {
                self.pause();
                self.step();
                self.stop_if_over();
            }
            Key::Left | Key::PageUp | Key::Char('b') => {
                self.pause();
                self.change_timelines(Timeline::step_back);
            }
            Key::Home | Key::Char('r') => self.go_to(0),
            Key::Char('g') => {
                self.interruption = Some(Interruption::AskingForGeneration(String::new()))
            }
            // `=` is `+` without Shift.
            Key::Char('+' | '=') => self.change_pace(self.setup.pace.faster()),
            Key::Char('-') => self.change_pace(self.setup.pace.slower()),
            Key::Char('e') | Key::Escape if self.explaining.is_some() => self.explaining = None,
            Key::Char('e') => self.open_explain(window),
            Key::Char('c') if self.comparison.is_some() => self.close_comparison(),
            Key::Char('c') => return Some(Request::Compare),
            Key::Char('d') => {
                self.pause();
                return Some(Request::Draw);
            }
            Key::Char('s') => return Some(Request::Save),
            Key::Char('?') => self.interruption = Some(Interruption::ListingKeys),
            Key::Char('q') | Key::Escape => self.stop(),
            other => self.move_view(other.movement()?, window),
        }
        None
    }

    fn change_pace(&mut self, pace: Pace) {
        self.setup.pace = pace;
        self.notice = Some((format!("{} ms a generation.", pace.delay_ms), Tone::Strong));
    }

    /// Takes one key of the answer to `g`. Esc, or Enter with no number, leaves the run as it was.
    fn type_generation(&mut self, mut digits: String, key: Key) {
        match key {
            Key::Char(digit @ '0'..='9') if digits.len() < MOST_DIGITS => digits.push(digit),
            Key::Backspace => _ = digits.pop(),
            Key::Escape => return,
            Key::Enter => {
                if let Ok(generation) = digits.parse() {
                    self.go_to(generation);
                }
                return;
            }
            _ => {}
        }
        self.interruption = Some(Interruption::AskingForGeneration(digits));
    }

    /// Starts a fast-forward to a generation, from a bookmark if it lies in the past. The main loop
    /// takes the steps one at a time, so that a key can end a long wait.
    pub(super) fn go_to(&mut self, generation: u64) {
        self.pause();
        if generation < self.universe().generation() {
            self.change_timelines(|timeline| timeline.go_back_before(generation));
        }
        if generation > self.universe().generation() {
            self.interruption = Some(Interruption::FastForwardTo(generation));
        }
    }

    /// A fast-forward ends at the wanted generation, or at the run's stop if that comes first.
    pub(super) fn end_fast_forward_if_done(&mut self, wanted: u64) {
        let generation = self.universe().generation();
        if generation >= wanted {
            self.interruption = None;
        } else if self.has_outgrown() {
            self.interruption = None;
            self.stop();
        } else if self.is_over() {
            self.interruption = None;
            let notice =
                format!("The run stops here, at generation {generation}, before {wanted}.");
            self.notice = Some((notice, Tone::Strong));
        }
    }

    fn move_view(&mut self, movement: Move, window: Size) {
        let (now, framing) = (self.viewport(window), self.framing(window));
        let second = self.comparison.as_ref().filter(|_| self.explaining.is_none());
        let second = second.map(|second| second.sides(self.timeline.universe())[1]);
        let live_cells =
            self.timeline.universe().live_cells().chain(second.iter().flat_map(Side::live_cells));
        let camera = self.explaining.as_mut().unwrap_or(&mut self.camera);
        camera.steer(movement, now, &framing, live_cells);
    }

    fn move_cursor(&mut self, direction: Position, window: Size) {
        let (now, framing) = (self.viewport(window), self.framing(window));
        if let Some(camera) = &mut self.explaining {
            camera.move_cursor(camera.cursor.unwrap_or_default() + direction, now, &framing);
        }
    }

    /// The explain view opens on a close-up of the live cells, with the cursor on one of them.
    /// If they do not all fit, it opens where the run's view had been moved to.
    fn open_explain(&mut self, window: Size) {
        self.pause();
        let watched = self.viewport(window);
        self.explaining = Some(Camera::default());
        let (framing, mut camera) = (self.framing(window), Camera::default());
        let fits = framing.close_up.is_some_and(|cells| self.viewport(window).shown.covers(cells));
        if !fits && !self.camera.is_automatic() {
            let scales = Scale::automatic(framing.look, Purpose::Explaining);
            let scale = scales.into_iter().find(|scale| scale.density() >= watched.scale.density());
            camera = Camera::aimed_at(watched.centre(), scale.unwrap_or(Scale::Letters(3)));
        }
        let view = explain::layout(&camera, &framing, window).viewport;
        let first_in = |view: Viewport| {
            self.universe().live_cells().filter(|&cell| view.shown.contains(cell)).min()
        };
        let cursor = first_in(view).or_else(|| first_in(watched)).unwrap_or(view.centre());
        self.explaining = Some(camera.with_cursor(cursor));
    }
}
