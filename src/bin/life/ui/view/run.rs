//! A generation of a run: the board in the middle, the panel beside it, and the lines under it.

use life::{Size, Universe};

use super::layout::{ScreenLayout, Surroundings};
use super::picture::{Painter, Scale, State};
use super::snapshot::{Context, Message, Snapshot, Status};
use super::{comparison, panel, too_small};
use crate::seeds::BOARD;
use crate::text::{Line, Tone, paragraph};

/// The first word of the line that says why a run has stopped.
pub const STOPPED: &str = "Stopped:";

/// Under the board there is one line for a message, and one for the keys or a prompt.
const LINES_BELOW: usize = 2;

/// The columns that the keys and the usual `Stopped` lines need.
const TEXT_WIDTH: usize = 60;

/// In a smaller window, the captions of a comparison would not fit.
const SMALLEST_FOR_TWO: Size = Size::new(60, 12);

/// Two of the assignment's boards need a window of this size.
const SMALLEST_FOR_TWO_ASSIGNMENTS: Size = Size::new(80, 24);

pub fn heading(universe: &Universe) -> String {
    format!("Generation {}  Population {}", universe.generation(), universe.population())
}

pub fn screen(snapshot: &Snapshot, window: Size) -> Vec<Line> {
    let message = snapshot.message.clone();
    let Some(compared) = &snapshot.compared else {
        return one_board(snapshot, message, window);
    };
    let needed = needed_for_two(snapshot);
    if !window.holds(needed) {
        let warning = format!("Window too small for two boards: need {needed}, have {window}.");
        return one_board(snapshot, message.or(Some(Message::warning(warning))), window);
    }
    let layout = layout(snapshot, window);
    let below = lines_below(snapshot, message, &layout, window);
    comparison::screen(compared, snapshot.framing.look, &layout, below)
}

pub fn layout(snapshot: &Snapshot, window: Size) -> ScreenLayout {
    if snapshot.compared.is_none() || !window.holds(needed_for_two(snapshot)) {
        return layout_for_one(snapshot, window);
    }
    let below = if snapshot.context == Context::Lesson { 0 } else { LINES_BELOW };
    ScreenLayout::of_two(&snapshot.camera, &snapshot.framing, below, window)
}

fn needed_for_two(snapshot: &Snapshot) -> Size {
    let framing = &snapshot.framing;
    if snapshot.context == Context::Lesson {
        // A lesson checks the size of the whole window itself.
        Size::default()
    } else if framing.is_small_board() && framing.frame == Some(BOARD.into()) {
        SMALLEST_FOR_TWO_ASSIGNMENTS
    } else {
        SMALLEST_FOR_TWO
    }
}

fn layout_for_one(snapshot: &Snapshot, window: Size) -> ScreenLayout {
    let Snapshot { camera, framing, .. } = snapshot;
    if snapshot.context == Context::Lesson {
        return ScreenLayout::new(camera, framing, Surroundings::default(), window);
    }
    let mut below = Size::new(TEXT_WIDTH, LINES_BELOW);
    // The picture of a large board fills the window, so lines have to be set aside for a census.
    if framing.frame.is_none_or(|frame| !BOARD.holds(frame.size())) {
        let for_census = (window.height / 15).clamp(1, 3);
        below.height += for_census - usize::from(snapshot.status != Status::Stopped);
    }
    let layout_with = |panel| {
        ScreenLayout::new(camera, framing, Surroundings { has_rulers: false, panel, below }, window)
    };
    let with_panel = layout_with(panel::NARROWEST);
    let without_panel = layout_with(0);
    let narrow = with_panel.viewport;
    let wide = without_panel.viewport;

    // The panel is hidden if that gives larger cells where they matter most: on a board that is
    // shown whole, in a drawing that keeps its view, or where cells would otherwise be dots.
    let gives_larger_cells = camera.is_automatic() && wide.scale != narrow.scale;
    let size_matters = framing.frame == Some(wide.shown)
        || camera.kept.is_some_and(|kept| kept.scale == wide.scale)
        || matches!(narrow.scale, Scale::Dots { .. });
    let is_cramped = window.width < 3 * panel::NARROWEST && framing.frame != Some(narrow.shown);
    if (gives_larger_cells && size_matters) || is_cramped { without_panel } else { with_panel }
}

fn one_board(snapshot: &Snapshot, mut message: Option<Message>, window: Size) -> Vec<Line> {
    let layout = layout_for_one(snapshot, window);
    let universe = snapshot.run.universe();
    let look = snapshot.framing.look;

    let mut heading = Line::new(&heading(universe), Tone::Strong);
    let mut panel = Vec::new();
    if snapshot.context == Context::Lesson {
        heading.push(&panel::for_lesson(snapshot, &layout), Tone::Plain);
    } else if layout.beside.is_some() {
        panel = panel::lines(snapshot, &layout);
    } else {
        heading.push(&format!("  {}", snapshot.name), Tone::Plain);
        if message.is_none() && snapshot.census.is_none() {
            message = Some(Message { text: panel::in_one_line(snapshot), tone: Tone::Plain });
        }
    }
    let below = lines_below(snapshot, message, &layout, window);

    // The assignment's board is never squeezed. If it does not fit, the window has to grow.
    let usual = Scale::usual(look);
    let is_assignment = snapshot.context == Context::Menu
        && snapshot.framing.is_small_board()
        && universe.frame().size() == BOARD;
    if is_assignment && layout.viewport.scale.density() > usual.density() {
        let board = usual.characters_for(BOARD);
        let needed = Size::new(board.width, 1 + board.height + LINES_BELOW);
        let mut lines = layout.at_left_edge(vec![heading]);
        lines.extend(layout.at_left_edge(too_small(needed, window)));
        lines.extend(below);
        return lines;
    }

    let before = snapshot.before.unwrap_or(universe);
    let picture = Painter::new(layout.viewport, look).lines(universe.live_cells(), |cell| {
        match (before[cell], universe[cell]) {
            (false, true) if look.is_solid() => State::Newborn.into(),
            (true, false) if look.is_solid() => State::JustDied.into(),
            (_, alive) => State::of(alive).into(),
        }
    });
    layout.lines(heading, picture, panel, below)
}

/// The lines under the board: the message, the census if there is room, and then the keys. A
/// stopped run lists no keys, which leaves the last line for the prompt.
fn lines_below(
    snapshot: &Snapshot,
    message: Option<Message>,
    layout: &ScreenLayout,
    window: Size,
) -> Vec<Line> {
    if snapshot.context == Context::Lesson {
        return Vec::new();
    }
    let height = layout.room_below().height.saturating_sub(1).max(1);
    let paused = if snapshot.status == Status::Paused { "Paused. " } else { "" };
    let mut lines = match message {
        // People look for the `Stopped` line, so it is wrapped only if the window is too narrow.
        Some(Message { text, tone }) if snapshot.status == Status::Stopped => {
            layout.at_left_edge(paragraph(&text, window.width, tone))
        }
        Some(Message { text, tone }) => layout.text(&[format!("{paused}{text}")], height, tone),
        None if snapshot.census.is_none() => layout.text(&[paused], 1, Tone::Strong),
        None => Vec::new(),
    };
    let has_room = lines.is_empty() || (paused.is_empty() && lines.len() < height);
    if has_room && let Some(census) = &snapshot.census {
        lines.extend(layout.text(&census.wordings(paused), height - lines.len(), Tone::Plain));
    }
    // Even with nothing to say there is one line, so that the keys stay in their place.
    lines.resize(lines.len().clamp(1, height), Line::default());
    if snapshot.status != Status::Stopped {
        lines.push(layout.keys(&key_hints(snapshot)));
    }
    lines
}

/// The line of keys, in versions from the longest to the shortest.
fn key_hints(snapshot: &Snapshot) -> [String; 3] {
    let space = if snapshot.status == Status::Playing { "Space pause " } else { "Space resume" };
    let zoom = if snapshot.framing.can_move() { "z/x zoom   " } else { "" };
    let step_or_zoom = if snapshot.framing.is_small_board() { "b/n step" } else { "z/x zoom" };
    let compare = if snapshot.compared.is_some() { "c close" } else { "c compare" };
    [
        format!("{space}   Left/Right step   {zoom}e explain   {compare}   q end   ? all keys"),
        format!("{space}  {step_or_zoom}  e explain  {compare}  q end  ? keys"),
        format!("{space}  e explain  q end  ? keys"),
    ]
}
