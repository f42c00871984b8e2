//! The pages that teach the rules, and the quiz. Each has pictures of one cell and its neighbours.

use life::{Board, Position, Size};

use super::menu::{self, MenuItem};
use super::picture::{Face, Look, Painter, Purpose, Scale, State, Viewport};
use super::{ENDLESS, text_width};
use crate::text::{Line, Tone, paragraph, side_by_side};

/// The cell in question, in a picture of 3×3.
pub const MIDDLE: Position = Position::new(1, 1);

/// The lines of a rule's page, and of a question's, that are not the picture.
const AROUND_A_RULE: usize = 11;
const AROUND_A_QUESTION: usize = 6;

/// The columns for the words beside a question's picture.
const WORDS_WIDTH: usize = 30;
const GAP: usize = 4;

/// A rule, with the middle cell before and after it applies.
pub fn rule(title: &str, sentence: &str, before: &Board, look: Look, window: Size) -> Vec<Line> {
    let mut after = before.clone();
    after.step();
    let width = text_width(window);
    let room = Size::new(
        window.width.saturating_sub(2 * GAP) / 2,
        window.height.saturating_sub(AROUND_A_RULE),
    );
    let captioned = |caption: &str, board: &Board| {
        [vec![Line::new(caption, Tone::Strong)], picture(board, &[], look, room, window)].concat()
    };
    let hint = "Watch the middle cell. The others change too, each by its own count.";
    let choices = [MenuItem::new(1, "Next", ""), MenuItem::new(0, "Back to the menu", "")];
    let parts = [
        paragraph(sentence, width, Tone::Strong),
        beside(captioned("Now", before), captioned("Next", &after)),
        [paragraph(hint, width, Tone::Plain), menu::run_together(&choices, width)].concat(),
    ];
    let body = parts.into_iter().flat_map(|part| part.into_iter().chain([Line::default()]));
    menu::titled(title, body.collect(), window)
}

pub fn question(
    title: &str,
    board: &Board,
    answers: &[MenuItem],
    look: Look,
    window: Size,
) -> Vec<Line> {
    let mut words = paragraph("What happens to the middle cell?", WORDS_WIDTH + GAP, Tone::Strong);
    words.push(Line::default());
    words.extend(menu::one_to_a_line(answers, WORDS_WIDTH));
    quiz_page(title, board, &[], words, look, window)
}

/// How a question went.
pub struct Correction<'a> {
    pub board: &'a Board,
    pub was_right: bool,
    /// What happens to the cell, and why.
    pub reason: String,
}

/// The picture that was asked about, in the same place, with the live neighbours numbered.
pub fn answer(
    title: &str,
    correction: &Correction,
    choices: &[MenuItem],
    look: Look,
    window: Size,
) -> Vec<Line> {
    let Correction { board, was_right, reason } = correction;
    let verdict = match was_right {
        true => Line::new("Your answer was right.", Tone::Live),
        false => Line::new("Your answer was wrong.", Tone::Warning),
    };
    let mut words = vec![verdict, Line::default()];
    words.extend(paragraph(reason, WORDS_WIDTH, Tone::Strong));
    words.push(Line::default());
    words.extend(menu::one_to_a_line(choices, WORDS_WIDTH));
    let neighbours: Vec<Position> = board.live_cells().filter(|&cell| cell != MIDDLE).collect();
    quiz_page(title, board, &neighbours, words, look, window)
}

fn quiz_page(
    title: &str,
    board: &Board,
    numbered: &[Position],
    words: Vec<Line>,
    look: Look,
    window: Size,
) -> Vec<Line> {
    let room = Size::new(
        window.width.saturating_sub(WORDS_WIDTH + 2 * GAP),
        window.height.saturating_sub(AROUND_A_QUESTION),
    );
    let mut body = beside(picture(board, numbered, look, room, window), words);
    // A question has eight lines of words. Its answer gets as many, so that the picture stays put.
    body.resize(body.len().max(8) + 1, Line::default());
    menu::titled(title, body, window)
}

fn picture(
    board: &Board,
    numbered: &[Position],
    look: Look,
    room: Size,
    window: Size,
) -> Vec<Line> {
    let look = look.for_picture(window);
    let smallest = Scale::Letters(if look.is_solid() { 3 } else { 2 });
    let mut viewport =
        Viewport { shown: board.area(), scale: smallest, room, corner: Position::ORIGIN };
    if look.is_solid() && window != ENDLESS {
        let scales = Scale::automatic(look, Purpose::Explaining);
        viewport = Viewport::whole(board.area(), &scales, room).unwrap_or(viewport);
    }
    let painter = Painter::with_rim(viewport, look, Some(MIDDLE));
    painter.lines(board.live_cells(), |cell| {
        let number = numbered.iter().position(|&neighbour| neighbour == cell);
        let (state, number) = (State::of(board[cell]), number.map(|index| index + 1));
        match look.has_numerals_at(viewport.scale) {
            true => Face { state, label: None, numeral: number },
            false => Face::labelled(state, number.map(|number| number.to_string())),
        }
    })
}

fn beside(left: Vec<Line>, right: Vec<Line>) -> Vec<Line> {
    let width = left.iter().map(Line::width).max().unwrap_or_default();
    side_by_side(left, width + GAP, right)
}
