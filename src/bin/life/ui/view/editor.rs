//! The screen on which a seed is drawn.

use life::{Position, Size};

use super::layout::{ScreenLayout, Surroundings};
use super::picture::{Camera, Face, Framing, Painter, State, with_rulers};
use super::too_small;
use crate::text::{Line, Tone};

const SMALLEST: Size = Size::new(20, 8);

const KEYS: [&str; 3] = [
    "Space/click toggle  c clear  u undo  p stamp  s save  Enter play  q back  ? keys",
    "Space toggle  c clear  u undo  p stamp  s save  Enter play  q back  ? keys",
    "s save  Enter play  q back  ? keys",
];
const STAMP_KEYS: [&str; 2] = [
    "Arrows move   t turn   m mirror   Space or click stamps   q cancel",
    "t turn m mirror Space stamp q cancel",
];

/// The data that the editor's screen draws.
pub struct EditorSnapshot<'a> {
    pub camera: Camera,
    pub framing: Framing,
    pub is_alive: &'a dyn Fn(Position) -> bool,
    pub population: usize,
    /// The live cells of a pattern that is about to be stamped, in reading order.
    pub stamp: Option<Vec<Position>>,
    pub message: &'a str,
}

pub fn layout(camera: &Camera, framing: &Framing, window: Size) -> ScreenLayout {
    let around = Surroundings { has_rulers: true, panel: 0, below: Size::new(KEYS[1].len(), 2) };
    ScreenLayout::new(camera, framing, around, window)
}

pub fn screen(
    snapshot: &EditorSnapshot,
    live_cells: impl Iterator<Item = Position>,
    window: Size,
) -> Vec<Line> {
    if !window.holds(SMALLEST) {
        return too_small(SMALLEST, window);
    }
    let EditorSnapshot { camera, framing, is_alive, population, .. } = snapshot;
    let layout = layout(camera, framing, window);
    let look = framing.look;
    let stamp = snapshot.stamp.as_deref().unwrap_or_default();
    let cursor = camera.cursor.filter(|_| stamp.is_empty());
    let painter = Painter::with_border(layout.viewport, look, cursor);
    let picture = painter.lines(live_cells.chain(stamp.iter().copied()), |cell| {
        if stamp.binary_search(&cell).is_err() {
            return State::of(is_alive(cell)).into();
        }
        let is_tinted = look.is_solid() && look.has_colour;
        Face::labelled(State::Newborn, (!is_tinted).then(|| "#".to_owned()))
    });

    let cell = camera.cursor.unwrap_or_default();
    let row = cell.row + 1;
    let column = cell.column + 1;
    let state = if is_alive(cell) { "alive" } else { "dead" };
    let place =
        format!("  Row {row}, column {column}  Population {population}  This cell is {state}");
    let heading = Line::new("Draw a seed", Tone::Strong).and(&place, Tone::Plain);

    // The keys come last, so if a long message leaves no room for both, the keys are left out.
    let mut below = layout.text(&[snapshot.message], 2, Tone::Strong);
    below.resize(below.len().max(1), Line::default());
    below.push(layout.keys(if stamp.is_empty() { &KEYS } else { &STAMP_KEYS }));
    layout.lines(heading, with_rulers(picture, layout.viewport), Vec::new(), below)
}
