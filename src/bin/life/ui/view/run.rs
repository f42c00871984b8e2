//! A generation of a run: the board in the middle, the panel beside it, and the lines under it.

use life::{Run, Size, Universe};

use super::layout::{ScreenLayout, Surroundings};
use super::picture::{Camera, Framing, Painter, Scale, State};
use super::{Chart, first_that_fits, panel, text_width, too_small};
use crate::seeds::BOARD;
use crate::text::{Line, Tone, excerpt};

/// The news, and the keys or a prompt.
const LINES_BELOW: usize = 2;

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
    /// The generation before, which shows who is newborn.
    pub before: Option<&'a Universe>,
    pub camera: Camera,
    pub framing: Framing,
    pub chart: &'a Chart,
    pub status: Status,
    /// What to say under the board, a paragraph each, the most important first.
    pub news: Vec<(String, Tone)>,
    /// In the menu game, the board keeps its look, and a key leads back into a stopped run.
    pub is_in_menu: bool,
}

/// The panel gives way if that lets a whole board be drawn larger.
pub fn layout(scene: &Scene, window: Size) -> ScreenLayout {
    let Scene { camera, framing, .. } = scene;
    let is_large = framing.frame.is_none_or(|frame| !BOARD.holds(frame.size()));
    // A picture that fills the window would leave a long census only one line.
    let for_census =
        (window.height / 15).clamp(1, 3) - usize::from(scene.status != Status::Stopped);
    let below = LINES_BELOW + if is_large { for_census } else { 0 };
    let with = |panel| {
        ScreenLayout::new(camera, framing, Surroundings { has_rulers: false, panel, below }, window)
    };

    let (with_panel, without) = (with(panel::NARROWEST), with(0));
    let shows_larger_board = camera.is_automatic()
        && framing.frame == Some(without.viewport.shown)
        && without.viewport.scale != with_panel.viewport.scale;
    let is_narrow =
        window.width < 3 * panel::NARROWEST && framing.frame != Some(with_panel.viewport.shown);
    if shows_larger_board || is_narrow { without } else { with_panel }
}

pub fn screen(scene: &Scene, window: Size) -> Vec<Line> {
    let (layout, universe, look) =
        (layout(scene, window), scene.run.universe(), scene.framing.look);
    let mut heading = Line::new(&heading(universe), Tone::Strong);
    let has_panel = layout.surroundings.panel > 0;
    if !has_panel {
        heading.push(&format!("  {}", scene.name), Tone::Plain);
    }
    let mut below = news(scene, has_panel, layout.room_below());
    below.extend(keys(scene, text_width(window)));

    let usual = Scale::usual(look);
    let is_assignment =
        scene.is_in_menu && universe.frame().size() == BOARD && !scene.framing.can_move();
    if is_assignment && layout.viewport.scale.density() > usual.density() {
        let board = usual.characters_for(BOARD);
        let needed = Size::new(board.width, 1 + board.height + LINES_BELOW);
        return [vec![heading], too_small(needed, window), below].concat();
    }

    let picture = Painter::new(layout.viewport, look).lines(universe.live_cells(), |cell| {
        let was_alive = scene.before.unwrap_or(universe)[cell];
        match (was_alive, universe[cell]) {
            (false, true) if look.is_solid() => State::Newborn.into(),
            (true, false) if look.is_solid() => State::JustDied.into(),
            (_, alive) => State::of(alive).into(),
        }
    });
    let panel = if has_panel { panel::lines(scene, &layout) } else { Vec::new() };
    layout.lines(heading, picture, panel, below)
}

pub fn heading(universe: &Universe) -> String {
    format!("Generation {}  Population {}", universe.generation(), universe.population())
}

/// At least one line, so that the keys stay in their place. The last line of the room is theirs.
fn news(scene: &Scene, has_panel: bool, room: Size) -> Vec<Line> {
    let mut news = scene.news.clone();
    if !has_panel && news.is_empty() {
        news.push((panel::in_one_line(scene), Tone::Plain));
    }
    if scene.status == Status::Paused {
        let (first, tone) = news.first().cloned().unwrap_or((String::new(), Tone::Strong));
        news = vec![(format!("Paused. {first}"), tone)];
    }
    let (mut lines, height) = (Vec::new(), room.height.saturating_sub(1).max(1));
    for (text, tone) in news {
        if lines.len() < height {
            lines.extend(excerpt(&text, Size::new(room.width, height - lines.len()), tone));
        }
    }
    lines.resize(lines.len().max(1), Line::default());
    lines
}

fn keys(scene: &Scene, width: usize) -> Option<Line> {
    let space = match scene.status {
        Status::Playing => "Space pause ",
        Status::Paused => "Space resume",
        Status::Stopped => return None,
    };
    let zoom = if scene.framing.can_move() { "z/x zoom   " } else { "" };
    let wordings = [
        format!("{space}   Left/Right step   {zoom}e explain   q end   ? all keys"),
        format!("{space}  e explain  q end  ? keys"),
    ];
    Some(first_that_fits(&wordings, width, Tone::Faint))
}
