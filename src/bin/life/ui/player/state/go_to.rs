//! `g`: asking for a generation, and travelling to it a step at a time, so that a key can end that.

use super::{Aside, Player};
use crate::text::Tone;
use crate::ui::terminal::Key;

/// A number of this many digits always fits in a `u64`.
const MOST_DIGITS: usize = 18;

impl Player {
    pub fn is_travelling(&self) -> bool {
        matches!(self.aside, Some(Aside::TravellingTo(_)))
    }

    /// Takes one key of the answer. Esc, or Enter with no number, leaves the run as it was.
    pub(super) fn type_generation(&mut self, mut digits: String, key: Key) {
        match key {
            Key::Char(digit @ '0'..='9') if digits.len() < MOST_DIGITS => digits.push(digit),
            Key::Backspace => _ = digits.pop(),
            Key::Escape => return,
            Key::Enter => {
                if let Ok(generation) = digits.parse() {
                    self.set_out_for(generation);
                }
                return;
            }
            _ => {}
        }
        self.aside = Some(Aside::AskingForGeneration(digits));
    }

    fn set_out_for(&mut self, generation: u64) {
        self.pause();
        if generation < self.universe().generation() {
            self.timeline.go_back_before(generation);
        }
        self.aside = Some(Aside::TravellingTo(generation));
    }

    pub(super) fn travel_towards(&mut self, wanted: u64) {
        let generation = self.universe().generation();
        if generation >= wanted {
            self.aside = None;
        } else if self.outgrown.is_some() {
            self.aside = None;
            self.stop();
        } else if self.is_over() {
            self.aside = None;
            let notice =
                format!("The run stops here, at generation {generation}, before {wanted}.");
            self.notice = Some((notice, Tone::Strong));
        } else {
            self.step_on();
        }
    }
}
