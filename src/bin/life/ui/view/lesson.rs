//! The pages that teach the rules, and the quiz.

use life::{Board, Position, Size};

use super::grid::{Cells, Face, Grid};
use super::menu::{self, Entry};
use super::{Look, text_width};
use crate::text::{Line, Tone, paragraph, side_by_side};

/// The cell in question, in a picture of 3×3.
pub const MIDDLE: Position = Position::new(1, 1);

/// The lines of a page that are not its large picture.
const OTHER_LINES: usize = 17;
const GAP: usize = 4;

/// A rule, with the middle cell before and after it applies.
pub fn rule(title: &str, sentence: &str, before: &Board, look: Look, window: Size) -> Vec<Line> {
    let mut after = before.clone();
    after.step();
    let captioned = |caption: &str, board: &Board| {
        [Line::plain(caption)]
            .into_iter()
            .chain(picture(board, look, scale(look, window)))
            .collect::<Vec<Line>>()
    };
    let (before, after) = (captioned("Now", before), captioned("Next", &after));
    let mut body = paragraph(sentence, text_width(window), Tone::Strong);
    body.push(Line::default());
    body.extend(beside(before, after));
    body.push(Line::default());
    let hint =
        "Watch the cell in brackets. The others change at the same time, each by its own count.";
    body.extend(paragraph(hint, text_width(window), Tone::Plain));
    body.push(Line::default());
    body.extend(menu::run_together(
        &[Entry::new(1, "Next", ""), Entry::new(0, "Back to the menu", "")],
        text_width(window),
    ));
    body.push(Line::default());
    menu::titled(title, body, window)
}

/// How the last question went.
pub struct Feedback {
    pub number: usize,
    pub board: Board,
    pub was_right: bool,
    pub sentence: String,
}

/// A question, or with no board the score, under what there is to say about the last answer.
pub fn quiz(
    title: &str,
    last: Option<&Feedback>,
    board: Option<&Board>,
    answers: &[Entry],
    look: Look,
    window: Size,
) -> Vec<Line> {
    let mut body = Vec::new();
    if let Some(Feedback { number, board, was_right, sentence }) = last {
        let (verdict, tone) =
            if *was_right { ("right", Tone::Birth) } else { ("wrong", Tone::Warning) };
        let verdict = format!("Your answer to question {number} was {verdict}.");
        let mut words = vec![Line::default(), Line::new(&verdict, tone)];
        words.extend(paragraph(sentence, text_width(window).saturating_sub(16), Tone::Plain));
        body.extend(beside(picture(board, look, 1), words));
        body.push(Line::default());
    }
    if let Some(board) = board {
        body.push(Line::new("What happens to the cell in brackets?", Tone::Strong));
        body.extend(picture(board, look, scale(look, window)));
        body.push(Line::default());
    }
    body.extend(menu::one_to_a_line(answers, text_width(window)));
    body.push(Line::default());
    menu::titled(title, body, window)
}

fn scale(look: Look, window: Size) -> usize {
    let room =
        Size::new(text_width(window) / 2 - GAP, window.height.saturating_sub(OTHER_LINES + 4));
    if window == super::ENDLESS { 1 } else { look.scale(Size::new(3, 3), room) }
}

fn picture(board: &Board, look: Look, scale: usize) -> Vec<Line> {
    // Brackets would hide the smallest square.
    let cells = if scale > 1 {
        Cells::Squares(scale)
    } else {
        Cells::Spaced(1 + usize::from(look.is_solid()))
    };
    let face = |cell| {
        let label = if scale > 1 {
            look.cell(board[cell]).to_string()
        } else {
            look.spaced([board[cell]].into_iter())
        };
        let width = if look.is_solid() && scale == 1 { 2 } else { 1 };
        Face { label: Line::plain(&format!("{label:width$}")), is_solid: board[cell] }
    };
    Grid { whole: board.area(), shown: board.area(), cells }.lines(Some(MIDDLE), face)
}

fn beside(left: Vec<Line>, right: Vec<Line>) -> Vec<Line> {
    let width = left.iter().map(Line::width).max().unwrap_or_default();
    side_by_side(left, width + GAP, right)
}
