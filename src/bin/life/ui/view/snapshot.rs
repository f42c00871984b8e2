//! A snapshot of a run: the data that the player hands to the views, for one screen.

use life::{Edges, Fate, Position, Run, Universe};

use super::Chart;
use super::picture::{Camera, Framing};
use crate::text::{Tone, counted};

pub struct Snapshot<'a> {
    pub name: &'a str,
    pub run: &'a Run,
    /// The previous generation, which shows which cells were just born or have just died.
    pub before: Option<&'a Universe>,
    pub camera: Camera,
    pub framing: Framing,
    pub chart: &'a Chart,
    pub status: Status,
    /// Why the run stopped, what the last key did, or a warning.
    pub message: Option<Message>,
    pub census: Option<Census<'a>>,
    /// In a comparison, two boards take the place of the board and its panel.
    pub compared: Option<Compared<'a>>,
    pub context: Context,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    Stopped,
}

/// Which part of the program is showing the run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    /// The menu game on a screen. The replay question follows the run.
    Menu,
    /// `life animate`, or the menu game with piped answers. No key can reopen a stopped run.
    Standalone,
    /// A scene of a lesson. The run pauses at its last generation instead of stopping, and its
    /// view has no panel and no line of keys, because the lesson needs that room for its text.
    Lesson,
}

#[derive(Clone)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

impl Message {
    pub fn notice(text: String) -> Message {
        Message { text, tone: Tone::Strong }
    }

    pub fn warning(text: String) -> Message {
        Message { text, tone: Tone::Warning }
    }
}

/// The objects that a seed has settled into.
pub struct Census<'a> {
    /// Such as "Settled since generation 16".
    pub lead: String,
    /// Such as "4 beehives", with the most common first.
    pub kinds: &'a [String],
}

impl Census<'_> {
    /// The whole sentence, followed by shorter versions that say how many kinds they leave out.
    pub fn wordings(&self, prefix: &str) -> Vec<String> {
        let Census { lead, kinds } = self;
        if kinds.is_empty() {
            return vec![format!("{prefix}{lead}.")];
        }
        let mut wordings = vec![format!("{prefix}{lead}: {}.", kinds.join(", "))];
        for named in (1..kinds.len()).rev() {
            let list = kinds[..named].join(", ");
            let left_out = counted(kinds.len() - named, "more kind");
            wordings.push(format!("{prefix}{lead}: {list} and {left_out}."));
        }
        wordings
    }
}

/// The two boards of a comparison.
pub struct Compared<'a> {
    pub left: Side<'a>,
    pub right: Side<'a>,
    /// The generation at which they first differed, once the run has reached it.
    pub first_difference: Option<u64>,
}

/// One board of a comparison. Its methods use the left board's rows and columns, so that a
/// position means the same place on both.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub name: &'a str,
    pub universe: &'a Universe,
    /// Where this board's top left cell lies on the left board.
    pub corner: Position,
    /// What it is doing, unless the `Stopped` line already says so.
    pub fate: Option<Fate>,
}

impl Side<'_> {
    pub fn live_cells(&self) -> impl Iterator<Item = Position> {
        self.universe.live_cells().map(|cell| cell + self.corner)
    }

    pub fn is_alive(&self, cell: Position) -> bool {
        self.contains(cell) && self.universe[cell - self.corner]
    }

    /// Whether the cell is within this board's edges.
    pub fn contains(&self, cell: Position) -> bool {
        self.universe.edges() == Edges::Open || self.universe.frame().contains(cell - self.corner)
    }
}
