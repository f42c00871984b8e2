//! All that the screen of a run has to know.

use life::{Area, Run};

use super::Look;
use super::board::Fit;
use super::chart::Chart;
use crate::text::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    Stopped,
}

pub struct Scene<'a> {
    pub name: &'a str,
    pub run: &'a Run,
    /// The cells that have to be in view.
    pub stage: Area,
    pub fit: Fit,
    pub chart: &'a Chart,
    pub look: Look,
    pub status: Status,
    pub delay_ms: u32,
    /// What to say under the board, a paragraph each, the most important first.
    pub news: Vec<(String, Tone)>,
    /// Whether a key leads back into the run once it has stopped.
    pub can_reopen: bool,
}
