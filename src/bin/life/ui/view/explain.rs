//! The explain view: how many live neighbours each cell has, and which rule applies to it.

use life::{Area, Edges, Position, RuleSet, Size};

use super::layout::{ScreenLayout, Surroundings};
use super::picture::{Camera, Face, Framing, Look, Painter, Scale, State, clipped, with_rulers};
use super::snapshot::{Context, Message, Side};
use super::{run, too_small};
use crate::text::{Line, Neighbourhood, Outcome, Tone, indented, paragraph};

const LEGEND_WIDTH: usize = 16;
const SMALLEST: Size = Size::new(39, 15);

/// The length of the longest sentence about a cell of the assignment's board.
const SENTENCE_WIDTH: usize = 72;

/// The data that the explain view draws.
pub struct Explanation<'a> {
    pub board: Side<'a>,
    /// The board is one of two, so the heading names it and Tab leads to the other.
    pub is_compared: bool,
    pub camera: Camera,
    pub framing: Framing,
    /// If there is a message, it replaces the line of keys.
    pub message: Option<Message>,
    pub context: Context,
}

/// The area of every cell that can change: the live cells, and one more cell all round.
pub fn close_up(board: Side) -> Area {
    let universe = board.universe;
    let frame = universe.frame();
    let around = universe.live_area().map(|live| live.with_margin(1));
    let area = match (around, universe.edges()) {
        (Some(around), Edges::Open) => around,
        (Some(around), Edges::Dead) => clipped(around, frame),
        (Some(around), _) if frame.covers(around) => around,
        // A cell at a wrapped edge has neighbours on the far side of the board.
        _ => frame,
    };
    area.size().at(area.corner() + board.corner)
}

/// The legend stands beside the picture. If the cells would then not all fit, but do fit in the
/// whole width, it becomes one line under the picture.
pub fn layout(explanation: &Explanation, window: Size) -> ScreenLayout {
    let Explanation { camera, framing, context, .. } = explanation;
    let text_height = sentence_height(window) + usize::from(*context != Context::Lesson);
    let legend_beside = Surroundings {
        has_rulers: true,
        panel: LEGEND_WIDTH,
        below: Size::new(SENTENCE_WIDTH, text_height),
    };
    let legend_below = Surroundings {
        has_rulers: true,
        panel: 0,
        below: Size::new(SENTENCE_WIDTH, text_height + 1),
    };

    // The automatic view decides this, so that the legend stays put while the user zooms.
    let shown_with =
        |around| ScreenLayout::new(&Camera::default(), framing, around, window).viewport.shown;
    let narrow = shown_with(legend_beside);
    let wide = shown_with(legend_below);
    let fits_only_wide = |cells: Area| wide.covers(cells) && !narrow.covers(cells);
    let needs_width =
        fits_only_wide(framing.focus.action) || framing.close_up.is_some_and(fits_only_wide);
    let around = if needs_width { legend_below } else { legend_beside };
    ScreenLayout::new(camera, framing, around, window)
}

/// The sentence about the cell under the cursor takes two lines in a narrow window.
fn sentence_height(window: Size) -> usize {
    if window.width < 80 { 2 } else { 1 }
}

pub fn screen(explanation: &Explanation, window: Size) -> Vec<Line> {
    let Explanation { board, camera, framing, context, .. } = explanation;
    // A lesson checks the size of the whole window itself, and has its own line of keys.
    let is_in_lesson = *context == Context::Lesson;
    if !is_in_lesson && !window.holds(SMALLEST) {
        return too_small(SMALLEST, window);
    }
    let layout = layout(explanation, window);
    let viewport = layout.viewport;
    let look = framing.look;
    let cursor = camera.cursor_in(viewport);
    let picture = Painter::with_border(viewport, look, cursor).lines(board.live_cells(), |cell| {
        match neighbourhood(*board, cell) {
            Some(cell) => face(&cell, viewport.scale, look),
            None => State::OffBoard.into(),
        }
    });

    let mut heading = Line::new(&run::heading(board.universe), Tone::Strong);
    if explanation.is_compared {
        heading.push(&format!("  {}", board.name), Tone::Strong);
    }
    heading.push("  Live neighbours of each cell", Tone::Plain);

    let rules = board.universe.rules();
    let mut beside = Vec::new();
    let mut below = Vec::new();
    if layout.beside.is_some() {
        beside = legend(rules, look);
        beside.truncate(layout.room_beside().height);
    } else {
        below = layout.at_left_edge(vec![legend_in_one_line(rules, look)]);
    }
    let sentence = match neighbourhood(*board, cursor.unwrap_or_default()) {
        Some(cell) => cell.to_string(),
        None => "This cell is outside the board.".to_owned(),
    };
    let lines_taken = below.len() + usize::from(!is_in_lesson);
    let height = layout.room_below().height.saturating_sub(lines_taken);
    below.extend(layout.text(&[sentence], height, Tone::Strong));
    match &explanation.message {
        _ if is_in_lesson => {}
        Some(message) => below.extend(layout.text(&[&message.text], 1, message.tone)),
        None => below.push(layout.keys(&key_hints(explanation))),
    }
    layout.lines(heading, with_rulers(picture, viewport), beside, below)
}

/// A cell with its neighbours counted, or `None` if it lies beyond the board's edges.
fn neighbourhood(board: Side, cell: Position) -> Option<Neighbourhood> {
    let mut neighbourhood = Neighbourhood::of(board.universe, cell - board.corner);
    // The sentence has to agree with the rulers, which number the left board of a comparison.
    neighbourhood.cell = cell;
    board.contains(cell).then_some(neighbourhood)
}

/// The line of keys, in a long and a short version.
fn key_hints(explanation: &Explanation) -> [String; 2] {
    if explanation.is_compared {
        return [
            "Arrows move   b/n step   Tab other board   e close   q end   ? all keys".to_owned(),
            "Tab other board  e close  ? keys".to_owned(),
        ];
    }
    let middle = if explanation.framing.can_move() { "z/x zoom" } else { "Space resume" };
    [
        format!("Arrows move   b/n step   {middle}   e close   q end   ? all keys"),
        "Arrows move  e close  ? keys".to_owned(),
    ]
}

/// The letter, the word and the colour for an outcome. Either of the first two is enough without
/// the colour. The letter is a capital if the cell is alive now.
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

/// A large tile shows its count and a word. A small one shows a letter and its count.
fn face(cell: &Neighbourhood, scale: Scale, look: Look) -> Face {
    let (letter, word, state) = marks(cell.outcome());
    let count = cell.neighbours;
    let room = scale.label_width();
    if state == State::Dead && (count == 0 || room < 2) {
        state.into()
    } else if scale.has_numerals(look) {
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
        lines.push(legend_entry(outcome, look));
        let condition = match outcome {
            Outcome::Birth => format!("dead, with {counts}"),
            Outcome::Survival => format!("{counts}: lives"),
            _ => format!("{counts}: dies"),
        };
        lines.extend(indented(paragraph(&condition, LEGEND_WIDTH - 3, Tone::Plain), 3));
    }
    lines.push(Line::plain("any other:"));
    lines.push(Line::plain("   stays dead"));
    lines
}

fn legend_in_one_line(rules: RuleSet, look: Look) -> Line {
    let mut line = Line::default();
    for outcome in Outcome::EVENTS {
        let Some(counts) = outcome.counts(rules) else { continue };
        line.append(legend_entry(outcome, look));
        line.push(&format!(": {counts}  "), Tone::Plain);
    }
    line
}

/// A sample of an outcome's tile or letter, followed by its word.
fn legend_entry(outcome: Outcome, look: Look) -> Line {
    let (letter, word, state) = marks(outcome);
    if look.is_solid() && look.has_colour {
        let tile = Line::new(&format!("{letter} "), state.tone_on(state.colour()));
        tile.and(&format!(" {word}"), Tone::Strong)
    } else {
        Line::new(&format!("{letter} {word}"), state.tone())
    }
}
