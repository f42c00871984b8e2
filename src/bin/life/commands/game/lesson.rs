//! Learn the rules: Conway's four, a picture each, and then a quiz.

use std::io;

use life::{Board, Edges, RuleSet, Size, Universe};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::error::Error;
use crate::seeds::random;
use crate::text::{Line, Neighbourhood, Outcome, counted};
use crate::ui::terminal::{self, Answer, Dialogue, Key, Question};
use crate::ui::view::lesson::{self, Correction, MIDDLE};
use crate::ui::view::menu::{self, MenuItem};
use crate::ui::view::{ENDLESS, Look};

/// Each rule, and the number of neighbours in its picture.
const RULES: [(Outcome, usize); 4] = [
    (Outcome::Loneliness, 1),
    (Outcome::Survival, 2),
    (Outcome::Overcrowding, 4),
    (Outcome::Birth, 3),
];

/// Whether the cell is alive, and its neighbours: every rule, and the near misses that people fall
/// for.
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
pub fn give(dialogue: &mut Dialogue, look: Look, random_number: u64) -> Result<(), Error> {
    let mut generator = random::generator(random_number);
    let pictures = RULES
        .into_iter()
        .map(|(outcome, neighbours)| picture(outcome.starts_alive(), neighbours, &mut generator));
    let (pictures, mut shown) = (pictures.collect::<Result<Vec<Board>, _>>()?, 0);
    while let Some(board) = pictures.get(shown) {
        let (outcome, _) = RULES[shown];
        let title = format!("Conway's rule {} of {}: {}", shown + 1, RULES.len(), outcome.name());
        let sentence = outcome.sentence(RuleSet::LIFE).unwrap_or_default();
        let page = |window| lesson::rule(&title, &sentence, board, look, window);
        shown = match dialogue.ask_unless(&CLICKER, |window| Question::choice(page(window), 1))? {
            Answer::Number(0) => return Ok(()),
            Answer::Key(Key::Left | Key::PageUp) => shown.saturating_sub(1),
            _ => shown + 1,
        };
    }
    let questions = shuffled(QUESTIONS, &mut generator);
    let boards =
        questions.into_iter().map(|(alive, neighbours)| picture(alive, neighbours, &mut generator));
    Ok(quiz(dialogue, boards.collect::<Result<_, _>>()?, look)?)
}

fn quiz(dialogue: &mut Dialogue, boards: Vec<Board>, look: Look) -> io::Result<()> {
    let numbered = ANSWERS.iter().zip(1..);
    let mut answers: Vec<MenuItem> = numbered
        .map(|(outcome, number)| MenuItem::new(number, &format!("It {}", outcome.verb()), ""))
        .collect();
    answers.push(MenuItem::new(0, "Back to the menu", ""));

    let (mut score, count) = (0, boards.len());
    for (board, number) in boards.iter().zip(1..) {
        let title = format!("Question {number} of {count}");
        let page = |window| lesson::question(&title, board, &answers, look, window);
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
        terminal::print(&lesson::answer(title, correction, &[], look, ENDLESS))?;
        return Ok(true);
    }
    let choices = [MenuItem::new(1, "Next", ""), MenuItem::new(0, "Back to the menu", "")];
    let page = |window| lesson::answer(title, correction, &choices, look, window);
    let answer = dialogue.ask_unless(&ONWARD, |window| Question::choice(page(window), 1))?;
    Ok(!matches!(answer, Answer::Number(0)))
}

fn picture(
    alive: bool,
    neighbours: usize,
    generator: &mut Pcg32,
) -> Result<Board, life::SizeError> {
    let around = shuffled(MIDDLE.neighbours(), generator).into_iter().take(neighbours);
    Board::with_cells(Size::new(3, 3), around.chain(alive.then_some(MIDDLE)))
}

fn shuffled<T, const N: usize>(mut things: [T; N], generator: &mut Pcg32) -> [T; N] {
    things.sort_by_cached_key(|_| generator.next_u32());
    things
}
