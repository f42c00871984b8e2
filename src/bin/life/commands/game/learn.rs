//! Entry 19 of the menu: what a neighbour is, a page for each of Conway's four rules, and a quiz.

use std::io;

use life::{Area, Board, Edges, Size, SizeError, Universe};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::error::Error;
use crate::seeds::random;
use crate::text::{Line, Neighbourhood, Outcome, counted};
use crate::ui::terminal::{self, Answer, Dialogue, Key, Question};
use crate::ui::view::menu::{self, MenuItem};
use crate::ui::view::rules::{self, Correction, MIDDLE, RulePage};
use crate::ui::view::{ENDLESS, Look};

const PICTURE: Size = Size::new(3, 3);

/// Each rule, and the number of neighbours in its picture.
const RULES: [(Outcome, usize); 4] = [
    (Outcome::Loneliness, 1),
    (Outcome::Survival, 2),
    (Outcome::Overcrowding, 4),
    (Outcome::Birth, 3),
];

/// For each question, whether the middle cell is alive and how many live neighbours it has. They
/// cover every rule, and the counts that students often get wrong.
const QUESTIONS: [(bool, usize); 10] = [
    (true, 0),
    (true, 1),
    (true, 2),
    (true, 3),
    (true, 4),
    (true, 6),
    (false, 2),
    (false, 3),
    (false, 3),
    (false, 4),
];

const ANSWERS: [Outcome; 5] = [
    Outcome::Loneliness,
    Outcome::Survival,
    Outcome::Overcrowding,
    Outcome::Birth,
    Outcome::StaysDead,
];

/// The keys that turn a page, as a presenter's clicker sends them.
const CLICKER: [Key; 4] = [Key::Left, Key::PageUp, Key::Right, Key::PageDown];

/// The keys that go on from the answer to a question.
const ONWARD: [Key; 4] = [Key::Right, Key::PageDown, Key::Enter, Key::Char(' ')];

/// The random number decides the order of the questions, and where the neighbours lie.
pub fn run(dialogue: &mut Dialogue, look: Look, random_number: u64) -> Result<(), Error> {
    let mut generator = random::generator(random_number);
    let pages = rule_pages(&mut generator)?;
    if !turn_pages(dialogue, &pages, look)? {
        return Ok(());
    }
    let mut boards = Vec::new();
    for (alive, neighbours) in shuffled(QUESTIONS, &mut generator) {
        boards.push(picture(alive, neighbours, &mut generator)?);
    }
    Ok(quiz(dialogue, &boards, look)?)
}

/// The page about neighbours, followed by a page for each rule.
pub fn rule_pages(generator: &mut Pcg32) -> Result<Vec<RulePage>, SizeError> {
    let all_alive = Board::with_cells(PICTURE, Area::from(PICTURE).positions())?;
    let mut pages = vec![RulePage::Neighbours(all_alive)];
    for ((outcome, neighbours), number) in RULES.into_iter().zip(1..) {
        let board = picture(outcome.starts_alive(), neighbours, generator)?;
        pages.push(RulePage::Rule { number, outcome, board });
    }
    Ok(pages)
}

/// Returns `false` if the user goes back to the menu before the last page is turned.
fn turn_pages(dialogue: &mut Dialogue, pages: &[RulePage], look: Look) -> io::Result<bool> {
    let mut index = 0;
    // A script answers once for each of the four rules, so the first page asks it nothing.
    if !dialogue.has_screen() {
        terminal::print(&rules::menu_page(&pages[0], &[], look, ENDLESS))?;
        index = 1;
    }
    let choices = next_or_back();
    while let Some(page) = pages.get(index) {
        let question = |window| Question::choice(rules::menu_page(page, &choices, look, window), 1);
        index = match dialogue.ask_unless(&CLICKER, question)? {
            Answer::Number(0) => return Ok(false),
            Answer::Key(Key::Left | Key::PageUp) => index.saturating_sub(1),
            _ => index + 1,
        };
    }
    Ok(true)
}

fn next_or_back() -> [MenuItem; 2] {
    [MenuItem::new(1, "Next", ""), MenuItem::new(0, "Back to the menu", "")]
}

fn quiz(dialogue: &mut Dialogue, boards: &[Board], look: Look) -> io::Result<()> {
    let numbered = ANSWERS.iter().zip(1..);
    let mut answers: Vec<MenuItem> = numbered
        .map(|(outcome, number)| MenuItem::new(number, &format!("It {}", outcome.verb()), ""))
        .collect();
    answers.push(MenuItem::new(0, "Back to the menu", ""));

    let count = boards.len();
    let mut score = 0;
    for (board, number) in boards.iter().zip(1..) {
        let title = format!("Question {number} of {count}");
        let page = |window| rules::question(&title, board, &answers, look, window);
        let given = dialogue.ask(|window| Question::choice(page(window), ANSWERS.len()))?;
        let Some(index) = given.checked_sub(1) else { return Ok(()) };

        let cell = Neighbourhood::of(&Universe::new(board.clone(), Edges::Dead), MIDDLE);
        let was_right = ANSWERS[index] == cell.outcome();
        score += usize::from(was_right);
        let correction = Correction { board, was_right, reason: reason(&cell) };
        if !show_answer(dialogue, &title, &correction, look)? {
            return Ok(());
        }
    }
    let title = format!("Your score: {score} of {count}");
    let question = |window| Question {
        page: menu::titled(&title, vec![Line::default()], window),
        prompt: "Type 0 to go back:".to_owned(),
        valid: 0..=ANSWERS.len(),
    };
    dialogue.ask(question).map(drop)
}

fn reason(cell: &Neighbourhood) -> String {
    let state = if cell.alive { "alive" } else { "dead" };
    let neighbours = counted(cell.neighbours, "live neighbour");
    format!("The middle cell is {state} with {neighbours}: it {}.", cell.outcome().verb())
}

/// Returns whether to go on. It waits only on a screen, since a script has no answer for it.
fn show_answer(
    dialogue: &mut Dialogue,
    title: &str,
    correction: &Correction,
    look: Look,
) -> io::Result<bool> {
    if !dialogue.has_screen() {
        terminal::print(&rules::answer(title, correction, &[], look, ENDLESS))?;
        return Ok(true);
    }
    let choices = next_or_back();
    let page = |window| rules::answer(title, correction, &choices, look, window);
    let answer = dialogue.ask_unless(&ONWARD, |window| Question::choice(page(window), 1))?;
    Ok(!matches!(answer, Answer::Number(0)))
}

/// A 3×3 board whose middle cell has this many live neighbours, in random places.
fn picture(alive: bool, neighbours: usize, generator: &mut Pcg32) -> Result<Board, SizeError> {
    let around = shuffled(MIDDLE.neighbours(), generator).into_iter().take(neighbours);
    Board::with_cells(PICTURE, around.chain(alive.then_some(MIDDLE)))
}

fn shuffled<T, const N: usize>(mut things: [T; N], generator: &mut Pcg32) -> [T; N] {
    things.sort_by_cached_key(|_| generator.next_u32());
    things
}
