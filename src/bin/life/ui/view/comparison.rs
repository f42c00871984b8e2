//! Two boards side by side, at one generation and under one view.

use life::{Edges, Fate, Position, Size, Universe};

use super::layout::ScreenLayout;
use super::picture::{Look, Painter, State};
use super::run::{LINES_BELOW, Scene};
use crate::seeds::BOARD;
use crate::text::{Line, Tone, excerpt, side_by_side};

/// In a smaller window the captions would not fit.
const SMALLEST: Size = Size::new(60, 12);

/// Two of the assignment's boards need this much.
const FOR_THE_ASSIGNMENT: Size = Size::new(80, 24);

/// One of the two boards. Cells are asked for by their place on the first.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub name: &'a str,
    pub universe: &'a Universe,
    /// Where its own top left cell lies on the first board.
    pub corner: Position,
    /// What it is doing, unless the `Stopped` line says that.
    pub fate: Option<Fate>,
}

impl Side<'_> {
    pub fn live_cells(&self) -> impl Iterator<Item = Position> {
        self.universe.live_cells().map(|cell| cell + self.corner)
    }

    pub fn is_alive(&self, cell: Position) -> bool {
        self.has(cell) && self.universe[cell - self.corner]
    }

    fn has(&self, cell: Position) -> bool {
        self.universe.edges() == Edges::Open || self.universe.frame().contains(cell - self.corner)
    }

    /// If the caption is too wide, the fate is left out first, and then the name is shortened.
    fn caption(&self, width: usize) -> Line {
        let population = format!("  Population {}", self.universe.population());
        let room = Size::new(width.saturating_sub(population.len()), 1);
        let caption =
            Line::from_iter(excerpt(self.name, room, Tone::Strong)).and(&population, Tone::Plain);
        let fate = self.fate.map(|fate| format!("  {fate:#}")).unwrap_or_default();
        if caption.width() + fate.len() <= width {
            caption.and(&fate, Tone::Plain)
        } else {
            caption
        }
    }
}

pub struct Compared<'a> {
    pub sides: [Side<'a>; 2],
    /// The first generation at which they differed, if that has come.
    pub first_difference: Option<u64>,
}

/// Places the two boards. If the window is too small, the error is the size that they need.
pub fn layout(scene: &Scene, window: Size) -> Result<ScreenLayout, Size> {
    let is_assignment = scene.framing.frame == Some(BOARD.into()) && !scene.framing.can_move();
    let needed = if is_assignment { FOR_THE_ASSIGNMENT } else { SMALLEST };
    match window.holds(needed) {
        true => Ok(ScreenLayout::of_two(&scene.camera, &scene.framing, LINES_BELOW, window)),
        false => Err(needed),
    }
}

pub fn screen(
    scene: &Scene,
    compared: &Compared,
    layout: &ScreenLayout,
    below: Vec<Line>,
) -> Vec<Line> {
    let ([first, second], viewport) = (compared.sides, layout.viewport);
    let painter = Painter::comparing(viewport, scene.framing.look);
    let picture = |side: Side, other: Side| {
        let mut lines = vec![side.caption(layout.width_of_each())];
        lines.extend(painter.lines(side.live_cells(), |cell| match side.is_alive(cell) {
            true if other.is_alive(cell) => State::Alive.into(),
            true => State::OnlyHere.into(),
            false if side.has(cell) => State::Dead.into(),
            false => State::OffBoard.into(),
        }));
        lines
    };

    let mut heading =
        Line::new(&format!("Generation {}", first.universe.generation()), Tone::Strong);
    match compared.first_difference {
        Some(generation) => {
            heading.push(&format!("  They first differ at generation {generation}"), Tone::Strong);
            let legend = Line::from_iter([Line::plain("  "), painter.sample_of_mark()])
                .and(" alive on one only", Tone::Plain);
            if heading.width() + legend.width() <= layout.room_for_heading() {
                heading.append(legend);
            }
        }
        None => heading.push("  They are the same so far", Tone::Plain),
    }
    let left = with_divider(picture(first, second), scene.framing.look, layout);
    layout.lines(heading, left, picture(second, first), below)
}

/// The two boards would look like one, so a line stands between them.
fn with_divider(picture: Vec<Line>, look: Look, layout: &ScreenLayout) -> Vec<Line> {
    // An even gap has no middle column, so its line takes the two beside the middle.
    let (gap, has_middle) = (layout.gap, layout.gap % 2 == 1);
    let (bar, tone) = match (look.is_solid(), has_middle) {
        (true, true) => ("█".to_owned(), Tone::Plain),
        (true, false) => ("▐▌".to_owned(), Tone::Plain),
        (false, _) => (look.font.upright_line().repeat(2 - gap % 2), Tone::Faint),
    };
    let divider = Line::new(&format!("{bar:^gap$}"), tone);
    let height = picture.len();
    side_by_side(picture, layout.width_of_each(), vec![divider; height])
}
