//! A generation of a run: the board in the middle, the panel beside it, and the lines under it.

use life::{Run, Size, Universe};

use super::comparison::{self, Compared};
use super::layout::{ScreenLayout, Surroundings};
use super::picture::{Camera, Framing, Painter, Scale, State};
use super::{Chart, panel, too_small};
use crate::seeds::BOARD;
use crate::text::{Line, Tone, counted, paragraph};

/// Under the board is a line for a message, and a line for the keys or a prompt.
pub const LINES_BELOW: usize = 2;

/// How the line begins that tells why a run has stopped.
pub const STOPPED: &str = "Stopped:";

/// The columns that the keys and the usual `Stopped` lines need.
const TEXT_WIDTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    Stopped,
}

/// All that the screen of a run has to know.
pub struct Scene<'a> {
    pub name: &'a str,
    pub run: &'a Run,
    /// The generation before, which shows which cells were just born or just died.
    pub before: Option<&'a Universe>,
    pub camera: Camera,
    pub framing: Framing,
    pub chart: &'a Chart,
    pub status: Status,
    /// Why the run stopped, what came of the last key, or a warning.
    pub message: Option<(String, Tone)>,
    pub census: Option<Census<'a>>,
    /// With a comparison, two boards take the place of the board and its panel.
    pub compared: Option<Compared<'a>>,
    /// In the menu game, the board keeps its look, and a key leads back into a stopped run.
    pub is_in_menu: bool,
}

/// What a seed has settled into.
pub struct Census<'a> {
    /// Such as "Settled since generation 16".
    pub lead: String,
    /// Such as "4 beehives", the most common first.
    pub kinds: &'a [String],
}

impl Census<'_> {
    /// The whole sentence, and then ever shorter ones that say how many kinds they leave out.
    fn wordings(&self, before: &str) -> Vec<String> {
        let Census { lead, kinds } = self;
        let naming = |named: usize| match (kinds[..named].join(", "), kinds.len() - named) {
            (list, 0) => format!("{before}{lead}: {list}."),
            (list, left_out) => {
                format!("{before}{lead}: {list} and {}.", counted(left_out, "more kind"))
            }
        };
        match kinds.len() {
            0 => vec![format!("{before}{lead}.")],
            all => (1..=all).rev().map(naming).collect(),
        }
    }
}

pub fn layout(scene: &Scene, window: Size) -> ScreenLayout {
    let for_two = scene.compared.as_ref().and_then(|_| comparison::layout(scene, window).ok());
    for_two.unwrap_or_else(|| layout_for_one(scene, window))
}

/// The panel is left out if that lets a whole board be drawn larger, lets a drawing keep its view,
/// or saves cells from being drawn as dots.
fn layout_for_one(scene: &Scene, window: Size) -> ScreenLayout {
    let Scene { camera, framing, .. } = scene;
    let is_large = framing.frame.is_none_or(|frame| !BOARD.holds(frame.size()));
    // A picture that fills the window would leave a long census only one line.
    let for_census =
        (window.height / 15).clamp(1, 3) - usize::from(scene.status != Status::Stopped);
    let below = Size::new(TEXT_WIDTH, LINES_BELOW + if is_large { for_census } else { 0 });
    let with = |panel| {
        ScreenLayout::new(camera, framing, Surroundings { has_rulers: false, panel, below }, window)
    };

    let (with_panel, without) = (with(panel::NARROWEST), with(0));
    let (narrow, wide) = (with_panel.viewport, without.viewport);
    let is_worth_it = framing.frame == Some(wide.shown)
        || camera.kept.is_some_and(|kept| kept.scale == wide.scale)
        || matches!(narrow.scale, Scale::Dots { .. });
    let has_larger_cells = camera.is_automatic() && wide.scale != narrow.scale;
    let is_cramped = window.width < 3 * panel::NARROWEST && framing.frame != Some(narrow.shown);
    if (has_larger_cells && is_worth_it) || is_cramped { without } else { with_panel }
}

pub fn screen(scene: &Scene, window: Size) -> Vec<Line> {
    let Some(compared) = &scene.compared else {
        return one_board(scene, scene.message.clone(), window);
    };
    match comparison::layout(scene, window) {
        Ok(layout) => comparison::screen(
            scene,
            compared,
            &layout,
            below(scene, scene.message.clone(), &layout, window),
        ),
        Err(needed) => {
            let warning = format!("Window too small for two boards: need {needed}, have {window}.");
            one_board(scene, scene.message.clone().or(Some((warning, Tone::Warning))), window)
        }
    }
}

fn one_board(scene: &Scene, mut message: Option<(String, Tone)>, window: Size) -> Vec<Line> {
    let layout = layout_for_one(scene, window);
    let (universe, look) = (scene.run.universe(), scene.framing.look);
    let mut heading = Line::new(&heading(universe), Tone::Strong);
    if layout.beside.is_none() {
        heading.push(&format!("  {}", scene.name), Tone::Plain);
        if message.is_none() && scene.census.is_none() {
            message = Some((panel::in_one_line(scene), Tone::Plain));
        }
    }
    let below = below(scene, message, &layout, window);

    let usual = Scale::usual(look);
    let is_assignment =
        scene.is_in_menu && universe.frame().size() == BOARD && !scene.framing.can_move();
    if is_assignment && layout.viewport.scale.density() > usual.density() {
        let board = usual.characters_for(BOARD);
        let needed = Size::new(board.width, 1 + board.height + LINES_BELOW);
        return [
            layout.at_left_edge(vec![heading]),
            layout.at_left_edge(too_small(needed, window)),
            below,
        ]
        .concat();
    }

    let picture = Painter::new(layout.viewport, look).lines(universe.live_cells(), |cell| {
        let was_alive = scene.before.unwrap_or(universe)[cell];
        match (was_alive, universe[cell]) {
            (false, true) if look.is_solid() => State::Newborn.into(),
            (true, false) if look.is_solid() => State::JustDied.into(),
            (_, alive) => State::of(alive).into(),
        }
    });
    let panel = if layout.beside.is_some() { panel::lines(scene, &layout) } else { Vec::new() };
    layout.lines(heading, picture, panel, below)
}

pub fn heading(universe: &Universe) -> String {
    format!("Generation {}  Population {}", universe.generation(), universe.population())
}

/// The lines under the board: the message, the census if there is room, and then the keys. A
/// stopped run has no keys, and leaves that last line for the prompt.
fn below(
    scene: &Scene,
    message: Option<(String, Tone)>,
    layout: &ScreenLayout,
    window: Size,
) -> Vec<Line> {
    let height = layout.room_below().height.saturating_sub(1).max(1);
    let paused = if scene.status == Status::Paused { "Paused. " } else { "" };
    let mut lines = match message {
        // People look for this line, so it is broken only if the window is too narrow for it.
        Some((text, tone)) if scene.status == Status::Stopped => {
            layout.at_left_edge(paragraph(&text, window.width, tone))
        }
        Some((text, tone)) => layout.text(&[format!("{paused}{text}")], height, tone),
        None if scene.census.is_none() => layout.text(&[paused], 1, Tone::Strong),
        None => Vec::new(),
    };
    let has_room = lines.is_empty() || (paused.is_empty() && lines.len() < height);
    if let Some(census) = scene.census.as_ref().filter(|_| has_room) {
        lines.extend(layout.text(&census.wordings(paused), height - lines.len(), Tone::Plain));
    }
    // There is at least one line, so that the keys stay in their place.
    lines.resize(lines.len().clamp(1, height), Line::default());
    lines.extend(keys(scene).map(|wordings| layout.keys(&wordings)));
    lines
}

fn keys(scene: &Scene) -> Option<[String; 3]> {
    let space = match scene.status {
        Status::Playing => "Space pause ",
        Status::Paused => "Space resume",
        Status::Stopped => return None,
    };
    let (zoom, step_or_zoom) =
        if scene.framing.can_move() { ("z/x zoom   ", "z/x zoom") } else { ("", "b/n step") };
    let c = if scene.compared.is_some() { "c close" } else { "c compare" };
    Some([
        format!("{space}   Left/Right step   {zoom}e explain   {c}   q end   ? all keys"),
        format!("{space}  {step_or_zoom}  e explain  {c}  q end  ? keys"),
        format!("{space}  e explain  q end  ? keys"),
    ])
}
