//! The explain view: every cell's neighbours, and the rule that applies to it.

use life::{Area, Edges, Position, RuleSet, Size, Universe};

use super::layout::{ScreenLayout, Surroundings};
use super::picture::{Camera, Face, Framing, Look, Painter, Scale, State, nearest_in, with_rulers};
use super::run::heading;
use super::too_small;
use crate::text::{Line, Neighbourhood, Outcome, Tone, indented, paragraph};

const LEGEND_WIDTH: usize = 16;
const SMALLEST: Size = Size::new(39, 15);

/// The longest sentence about a cell of the assignment's board.
const SENTENCE_WIDTH: usize = 72;

/// The live cells and one more all round, which is every cell that can change.
pub fn close_up(universe: &Universe) -> Area {
    let (board, around) = (universe.frame(), universe.live_area().map(|live| live.with_margin(1)));
    match (around, universe.edges()) {
        (Some(around), edges) if edges == Edges::Open || board.covers(around) => around,
        (Some(around), Edges::Dead) => {
            let last = around.corner() + Position::at(around.height - 1, around.width - 1);
            Area::around([around.corner(), last].map(|cell| nearest_in(board, cell)))
                .unwrap_or(board)
        }
        // A cell at a wrapped edge has neighbours on the far side of the board.
        _ => board,
    }
}

pub fn layout(camera: &Camera, framing: &Framing, window: Size) -> ScreenLayout {
    // Below are the sentence, which wraps in a narrow window, and the keys.
    let below = Size::new(SENTENCE_WIDTH, if window.width < 80 { 3 } else { 2 });
    let around = Surroundings { has_rulers: true, panel: LEGEND_WIDTH, below };
    ScreenLayout::new(camera, framing, around, window)
}

/// Draws the explain view. A notice, if there is one, replaces the line that lists the keys.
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
    let (layout, look) = (layout(camera, framing, window), framing.look);
    let (viewport, cursor) = (layout.viewport, camera.cursor_in(layout.viewport));
    let picture = Painter::with_rim(viewport, look, cursor).lines(universe.live_cells(), |cell| {
        face(&Neighbourhood::of(universe, cell), viewport.scale, look)
    });

    let heading = Line::new(&heading(universe), Tone::Strong)
        .and("  Live neighbours of each cell", Tone::Plain);
    let mut legend = legend(universe.rules(), look);
    legend.truncate(layout.room_beside().height);
    let cell = Neighbourhood::of(universe, cursor.unwrap_or_default());
    let mut below = layout.text(&[cell.to_string()], layout.room_below().height - 1, Tone::Strong);
    let middle = if framing.can_move() { "z/x zoom" } else { "Space resume" };
    let keys = [
        format!("Arrows move   b/n step   {middle}   e close   q end   ? all keys"),
        "Arrows move  e close  ? keys".to_owned(),
    ];
    match notice {
        Some((text, tone)) => below.extend(layout.text(&[text], 1, tone)),
        None => below.push(layout.keys(&keys)),
    }
    layout.lines(heading, with_rulers(picture, viewport), legend, below)
}

/// The letter, the word and the colour for an outcome. The letter and the word are enough without
/// the colour. A small cell has only the letter, which is a capital if the cell is alive now.
fn marks(outcome: Outcome) -> (char, &'static str, State) {
    match outcome {
        Outcome::Loneliness => ('L', "lonely", State::Dying),
        Outcome::Survival => ('S', "survives", State::Alive),
        Outcome::Overcrowding => ('C', "crowded", State::Dying),
        Outcome::Death => ('D', "dies", State::Dying),
        Outcome::Birth => ('b', "born", State::ToBeBorn),
        Outcome::StaysDead => (' ', "", State::Dead),
    }
}

/// A cell has its count and its word, or as much of them as fits.
fn face(cell: &Neighbourhood, scale: Scale, look: Look) -> Face {
    let ((letter, word, state), count) = (marks(cell.outcome()), cell.neighbours);
    let room = scale.label_width();
    if state == State::Dead && (count == 0 || room < 2) {
        state.into()
    } else if look.has_numerals_at(scale) {
        Face { state, label: Some(word.to_owned()), numeral: Some(count) }
    } else if room >= "2 survives".len() {
        Face::labelled(state, Some(format!("{count} {word}").trim().to_owned()))
    } else {
        Face::labelled(state, Some(format!("{letter}{count}")))
    }
}

fn legend(rules: RuleSet, look: Look) -> Vec<Line> {
    let rule_name = if rules == RuleSet::LIFE { String::new() } else { rules.to_string() };
    let mut lines = vec![Line::new(&rule_name, Tone::Strong)];
    for outcome in Outcome::EVENTS {
        let Some(counts) = outcome.counts(rules) else { continue };
        let (mark, word, state) = marks(outcome);
        let name = format!(" {word}");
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
    lines.extend(["any other:", "   stays dead"].map(Line::plain));
    lines
}
