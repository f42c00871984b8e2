//! What to play, and how.

use std::time::Duration;

use life::{StopOn, Universe};

use crate::ui::editor::Drawn;
use crate::ui::view::Look;
use crate::ui::view::picture::Camera;
use crate::ui::view::snapshot::Context;

/// The delays that `+` and `-` move between, in milliseconds.
const DELAYS: [u32; 9] = [1, 10, 25, 50, 100, 200, 500, 1000, 2000];

/// A seed, with all the settings for playing it.
#[derive(Clone)]
pub struct Setup {
    pub name: String,
    pub seed: Universe,
    /// The seed is a pattern on the open plane, so no frame is drawn round it.
    pub boundless: bool,
    pub length: Length,
    pub look: Look,
    pub pace: Pace,
    pub starts_paused: bool,
    /// On a screen, the run opens in the explain view.
    pub starts_explaining: bool,
    pub context: Context,
    /// A warning to keep in view.
    pub remark: Option<String>,
    /// The view to start with.
    pub camera: Camera,
    /// If the seed was drawn in the middle of a run, this is the board as it was before the
    /// drawing. Its `corner` says where it lies on the new seed.
    pub undrawn: Option<Drawn>,
}

impl Setup {
    /// Joins remarks into one. It starts with their number, since only the first may fit the line.
    pub fn remark_of(remarks: &[String]) -> Option<String> {
        match remarks {
            [] | [_] => remarks.first().cloned(),
            _ => Some(format!("{} remarks. {}", remarks.len(), remarks.join(". "))),
        }
    }
}

/// When a run ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// By the assignment's two stop rules. One that is `None` is switched off.
    ByStopRules { stop_on: Option<StopOn>, limit: Option<u64> },
    /// Until a little after the seed has settled.
    UntilSettled,
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub delay_ms: u32,
    /// Output to a pipe waits between frames only if `--delay` was given.
    pub slows_pipes: bool,
}

impl Pace {
    pub fn new(given_ms: Option<u32>, usual_ms: u32) -> Pace {
        Pace { delay_ms: given_ms.unwrap_or(usual_ms), slows_pipes: given_ms.is_some() }
    }

    pub fn delay(self) -> Duration {
        Duration::from_millis(self.delay_ms.into())
    }

    pub fn faster(self) -> Pace {
        let shorter = DELAYS.into_iter().rfind(|&ms| ms < self.delay_ms);
        Pace { delay_ms: shorter.unwrap_or(self.delay_ms), ..self }
    }

    pub fn slower(self) -> Pace {
        let longer = DELAYS.into_iter().find(|&ms| ms > self.delay_ms);
        Pace { delay_ms: longer.unwrap_or(self.delay_ms), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn several_remarks_are_counted_and_all_kept() {
        let remarks = ["short row", "blank line"].map(String::from);
        assert_eq!(Setup::remark_of(&[]), None);
        assert_eq!(Setup::remark_of(&remarks[..1]).unwrap(), "short row");
        assert_eq!(Setup::remark_of(&remarks).unwrap(), "2 remarks. short row. blank line");
    }
}
