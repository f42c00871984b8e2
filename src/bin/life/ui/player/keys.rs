//! What each key does to a run. Nothing here touches the terminal.

use life::Size;

use super::timeline::Timeline;
use super::{Interruption, Pace, Player};
use crate::ui::terminal::Key;
use crate::ui::view::menu::Keys;
use crate::ui::view::picture::Move;
use crate::ui::view::snapshot::{Context, Message};

/// At the replay question, these keys go back into the stopped run. The letters `b` and `r` do
/// not, because a letter there counts as a bad answer.
pub const REOPENING_KEYS: [Key; 3] = [Key::Left, Key::PageUp, Key::Home];

const RUN_KEYS: Keys = &[
    ("q, Esc", "End the run"),
    ("Right, PageDown, n", "Step on"),
    ("Left, PageUp, b", "Step back"),
];
const LESSON_KEYS: Keys = &[
    ("q", "Leave the lesson"),
    ("PageDown, PageUp", "Go on with the lesson, or go back"),
    ("Right, n; Left, b", "Step on or back"),
];
const TIME_KEYS: Keys = &[
    ("Space", "Pause or resume"),
    ("Home, r", "Back to the seed"),
    ("g", "Go to a generation: type its number, and Enter"),
    ("+, -", "Faster or slower"),
];
const TOOL_KEYS: Keys = &[
    ("e", "Explain each cell; there, the arrows move the cursor"),
    ("c", "Compare with other edges, another rule or no drawing"),
    ("Tab", "Explain the other board of a comparison"),
    ("d, s", "Draw on this generation; save it"),
];
const VIEW_KEYS: Keys = &[
    ("z, x, wheel", "Zoom in and out"),
    ("h, j, k, l, drag", "Move the view left, down, up and right"),
    ("f", "Back to the automatic view"),
];

/// A number of this many digits always fits in a `u64`.
const MOST_DIGITS: usize = 18;

/// Work that a key asks for, and that needs the terminal or a file. `on_screen.rs` carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Compare,
    Draw,
    Save,
}

/// The groups of keys that `?` lists.
pub fn groups(context: Context) -> [Keys; 4] {
    let first = if context == Context::Lesson { LESSON_KEYS } else { RUN_KEYS };
    [first, TIME_KEYS, TOOL_KEYS, VIEW_KEYS]
}

impl Player {
    pub fn press(&mut self, key: Key, window: Size) -> Option<Request> {
        // An unknown key, or the release of a key or a button, must not clear the notice.
        if key == Key::Other {
            return None;
        }
        self.notice = None;
        self.remember_explain_view(window);
        match self.interruption.take() {
            Some(Interruption::AskingForGeneration(digits)) => self.type_generation(digits, key),
            Some(Interruption::ListingKeys) => {}
            Some(Interruption::FastForwardTo(_) | Interruption::FastForwardToEnd) => self.pause(),
            None => match key.direction() {
                Some(direction) if self.is_explaining() => self.move_cursor(direction, window),
                _ => return self.do_command(key.lower_case(), window),
            },
        }
        None
    }

    pub fn is_listing_keys(&self) -> bool {
        matches!(self.interruption, Some(Interruption::ListingKeys))
    }

    fn do_command(&mut self, key: Key, window: Size) -> Option<Request> {
        match key {
            Key::Char(' ') if self.is_playing() => self.pause(),
            Key::Char(' ') => {
                self.resume();
                self.explaining = None;
            }
            Key::Right | Key::PageDown | Key::Char('n') => {
                self.pause();
                self.advance();
            }
            Key::Left | Key::PageUp | Key::Char('b') => {
                self.pause();
                self.change_timelines(Timeline::step_back);
            }
            Key::Home | Key::Char('r') => self.go_to(0),
            Key::Char('g') => {
                self.interruption = Some(Interruption::AskingForGeneration(String::new()));
            }
            // `=` is `+` without Shift.
            Key::Char('+' | '=') => self.change_pace(self.setup.pace.faster()),
            Key::Char('-') => self.change_pace(self.setup.pace.slower()),
            Key::Char('e') | Key::Escape if self.is_explaining() => self.explaining = None,
            Key::Char('e') => self.open_explain(window),
            Key::Tab if self.is_explaining() => self.explain_other_board(),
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
        self.notice = Some(Message::notice(format!("{} ms a generation.", pace.delay_ms)));
    }

    /// Takes one key of the answer to `g`. Esc, or Enter with no number, leaves the run as it was.
    fn type_generation(&mut self, mut digits: String, key: Key) {
        match key {
            Key::Char(digit @ '0'..='9') if digits.len() < MOST_DIGITS => digits.push(digit),
            Key::Backspace => {
                digits.pop();
            }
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

    fn move_view(&mut self, movement: Move, window: Size) {
        let mut camera = self.camera();
        let sides = self.sides();
        let live_cells = sides.iter().flat_map(|side| side.live_cells());
        camera.steer(movement, self.viewport(window), &self.framing(window), live_cells);
        match &mut self.explaining {
            Some(explain_camera) => *explain_camera = camera,
            None => self.camera = camera,
        }
    }
}
