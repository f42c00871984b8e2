//! The pages that teach the rules, and the quiz. Each has pictures of one cell and its neighbours.

use life::{Board, Position, RuleSet, Size};

use super::menu::{self, MenuItem};
use super::picture::{Face, Look, Painter, Purpose, Scale, State, Viewport};
use super::{ENDLESS, text_width, widest};
use crate::text::{Line, Outcome, Tone, paragraph, side_by_side};

/// The cell that a picture is about. Each picture is 3×3.
pub const MIDDLE: Position = Position::new(1, 1);

/// The lines that a rule's page needs besides its picture.
const AROUND_A_RULE: usize = 11;

/// The lines that a question's page needs besides its picture.
const AROUND_A_QUESTION: usize = 6;

/// The lines of text beside a question's picture.
const QUESTION_HEIGHT: usize = 8;

/// The columns for the text beside a picture.
const WORDS_WIDTH: usize = 30;
const GAP: usize = 4;

const ABOUT_NEIGHBOURS: [&str; 3] = [
    "A cell is alive or dead. Its neighbours are the eight cells that touch it, diagonals \
     included.",
    "Its future depends only on how many of them are alive.",
    "All cells change at once: first count for every cell, and then make the next generation.",
];

/// A page about the rules. Both the menu and the built-in lesson show these.
pub enum RulePage {
    /// What a neighbour is. All nine cells of the board are alive.
    Neighbours(Board),
    /// One of the four rules, numbered from 1, with a board on which it applies to the middle cell.
    Rule { number: usize, outcome: Outcome, board: Board },
}

impl RulePage {
    pub fn title(&self) -> String {
        match self {
            RulePage::Neighbours(_) => "Every cell has eight neighbours".to_owned(),
            RulePage::Rule { number, outcome, .. } => {
                format!("Conway's rule {number} of 4: {}", outcome.name())
            }
        }
    }

    /// The page without its title. It leaves room in the window for a title and a prompt.
    pub fn body(&self, look: Look, window: Size) -> Vec<Line> {
        match self {
            RulePage::Neighbours(board) => neighbours(board, look, window),
            RulePage::Rule { outcome, board, .. } => rule(*outcome, board, look, window),
        }
    }
}

fn neighbours(board: &Board, look: Look, window: Size) -> Vec<Line> {
    let room = Size::new(
        window.width.saturating_sub(WORDS_WIDTH + 2 * GAP),
        window.height.saturating_sub(AROUND_A_QUESTION + 1),
    );
    let picture = picture(board, &MIDDLE.neighbours(), look, room, window);
    let width = text_width(window).saturating_sub(widest(&picture) + GAP).max(WORDS_WIDTH);
    let mut words = Vec::new();
    for sentence in ABOUT_NEIGHBOURS {
        words.push(Line::default());
        words.extend(paragraph(sentence, width, Tone::Strong));
    }
    let mut body = beside(picture, words.split_off(1));
    body.push(Line::default());
    body
}

/// A rule, with pictures of the middle cell before and after it applies.
fn rule(outcome: Outcome, before: &Board, look: Look, window: Size) -> Vec<Line> {
    let mut after = before.clone();
    after.step();
    let room = Size::new(
        window.width.saturating_sub(2 * GAP) / 2,
        window.height.saturating_sub(AROUND_A_RULE),
    );
    let captioned = |caption: &str, board: &Board| {
        let mut lines = vec![Line::new(caption, Tone::Strong)];
        lines.extend(picture(board, &[], look, room, window));
        lines
    };
    let sentence = outcome.sentence(RuleSet::LIFE).unwrap_or_default();
    let hint = "Watch the middle cell. The others change too, each by its own count.";

    let mut body = paragraph(&sentence, text_width(window), Tone::Strong);
    body.push(Line::default());
    body.extend(beside(captioned("Now", before), captioned("Next", &after)));
    body.push(Line::default());
    body.extend(paragraph(hint, text_width(window), Tone::Plain));
    body
}

/// A rule's page as the menu game shows it, with numbered choices at the end.
pub fn menu_page(page: &RulePage, choices: &[MenuItem], look: Look, window: Size) -> Vec<Line> {
    let mut body = page.body(look, window);
    body.extend(menu::several_to_a_line(choices, text_width(window)));
    body.push(Line::default());
    menu::titled(&page.title(), body, window)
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

/// The result of one question of the quiz.
pub struct Correction<'a> {
    pub board: &'a Board,
    pub was_right: bool,
    /// What happens to the cell, and why.
    pub reason: String,
}

/// The question's picture again, in the same place, with the live neighbours numbered.
pub fn answer(
    title: &str,
    correction: &Correction,
    choices: &[MenuItem],
    look: Look,
    window: Size,
) -> Vec<Line> {
    let Correction { board, was_right, reason } = correction;
    let verdict = if *was_right {
        Line::new("Your answer was right.", Tone::Live)
    } else {
        Line::new("Your answer was wrong.", Tone::Warning)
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
    // An answer is made as high as its question, so that the picture does not move between them.
    body.resize(body.len().max(QUESTION_HEIGHT) + 1, Line::default());
    menu::titled(title, body, window)
}

/// Draws a 3×3 board with its middle cell marked, and with 1, 2, 3... on the `numbered` cells.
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
    Painter::with_border(viewport, look, Some(MIDDLE)).lines(board.live_cells(), |cell| {
        let state = State::of(board[cell]);
        let number = numbered.iter().position(|&other| other == cell).map(|index| index + 1);
        if viewport.scale.has_numerals(look) {
            Face { state, label: None, numeral: number }
        } else {
            Face::labelled(state, number.map(|number| number.to_string()))
        }
    })
}

fn beside(left: Vec<Line>, right: Vec<Line>) -> Vec<Line> {
    let column = widest(&left) + GAP;
    side_by_side(left, column, right)
}
