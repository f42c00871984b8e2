//! The explain view: every cell's neighbours, and the rule that applies to it.

use life::{Position, RuleSet, Size, Universe};

use super::layout::{ScreenLayout, Surroundings};
use super::picture::{Camera, Face, Framing, Look, Painter, State, with_rulers};
use super::run::heading;
use super::{first_that_fits, text_width, too_small};
use crate::text::{Line, Neighbourhood, Outcome, Tone, excerpt, indented, paragraph};

const LEGEND_WIDTH: usize = 16;
const SMALLEST: Size = Size::new(39, 15);

const KEYS: [&str; 2] = [
    "Arrows move   b/n step   Space resume   e close   q end   ? all keys",
    "Arrows move  e close  ? keys",
];

pub fn layout(camera: &Camera, framing: &Framing, window: Size) -> ScreenLayout {
    // Below are the sentence, which wraps in a narrow window, and the keys.
    let below = if window.width < 80 { 3 } else { 2 };
    ScreenLayout::new(
        camera,
        framing,
        Surroundings { has_rulers: true, panel: LEGEND_WIDTH, below },
        window,
    )
}

/// A notice takes the place of the keys.
pub fn screen(
    universe: &Universe,
    camera: &Camera,
    framing: &Framing,
    notice: Option<(String, Tone)>,
    window: Size,
) -> Vec<Line> {
    if !window.holds(SMALLEST) {
        return too_small(SMALLEST, window);
    }
    let (layout, look, cursor) = (layout(camera, framing, window), framing.look, camera.cursor);
    let painter = Painter { viewport: layout.viewport, look, cursor, rim: 1 };
    let room = layout.viewport.scale.label_width();
    let picture =
        painter.lines(universe.live_cells(), |cell| face(&Neighbourhood::of(universe, cell), room));

    let heading = Line::new(&heading(universe), Tone::Strong)
        .and("  Live neighbours of each cell", Tone::Plain);
    let mut legend = legend(universe.rules(), look);
    legend.truncate(layout.panel_room().height);
    let cell = Neighbourhood::of(universe, cursor.unwrap_or(Position::ORIGIN));
    let mut below = paragraph(&cell.to_string(), text_width(window), Tone::Strong);
    match notice {
        Some((text, tone)) => {
            below.extend(excerpt(&text, Size::new(layout.room_below().width, 1), tone))
        }
        None => below.push(first_that_fits(&KEYS, text_width(window), Tone::Faint)),
    }
    layout.lines(heading, with_rulers(picture, layout.viewport), legend, below)
}

/// The marks say everything, so that the colours need not.
fn mark(outcome: Outcome) -> (char, State) {
    match outcome {
        Outcome::Loneliness | Outcome::Death => ('-', State::Dying),
        Outcome::Survival => ('o', State::Alive),
        Outcome::Overcrowding => ('x', State::Dying),
        Outcome::Birth => ('+', State::ToBeBorn),
        Outcome::StaysDead => (' ', State::Dead),
    }
}

/// `room` is the number of letters that fit on a cell.
fn face(cell: &Neighbourhood, room: usize) -> Face {
    let (mark, state) = mark(cell.outcome());
    let has_something_to_say = state != State::Dead || (cell.neighbours > 0 && room > 1);
    Face { state, label: has_something_to_say.then(|| format!("{mark}{}", cell.neighbours)) }
}

fn legend(rules: RuleSet, look: Look) -> Vec<Line> {
    let rule_name = if rules == RuleSet::LIFE { String::new() } else { rules.to_string() };
    let mut lines = vec![Line::new(&rule_name, Tone::Strong)];
    for outcome in Outcome::EVENTS {
        let Some(counts) = outcome.counts(rules) else { continue };
        let (mark, state) = mark(outcome);
        let name = format!(" {}", outcome.name().to_lowercase());
        lines.push(if look.is_solid() && look.has_colour {
            Line::new(&format!("{mark} "), state.tone_on(state.colours()[0]))
                .and(&name, Tone::Strong)
        } else {
            Line::new(&format!("{mark}{name}"), state.tone())
        });
        let condition = match outcome {
            Outcome::Birth => format!("dead, with {counts}"),
            Outcome::Survival => format!("{counts}: lives"),
            _ => format!("{counts}: dies"),
        };
        lines.extend(indented(paragraph(&condition, LEGEND_WIDTH - 3, Tone::Plain), 3));
    }
    lines.extend(["no mark:", "   stays dead"].map(Line::plain));
    lines
}
