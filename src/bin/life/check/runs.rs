//! Sorts printed boards into runs, and gives each its generation.

mod numbers;

use std::collections::HashMap;

use life::{Board, Edges, Universe};

use super::find::NEW_SCREEN;

/// A longer jump between two printed generation numbers begins a new run.
const MOST_STEPS_AT_ONCE: u64 = 1000;

pub struct Printed {
    pub board: Board,
    /// The number that the program printed, or else counted from 0.
    pub generation: u64,
    /// The steps since the board before: 1, unless the program skips some.
    pub steps: u64,
}

pub struct PrintedRun {
    /// Never empty.
    pub boards: Vec<Printed>,
    pub numbered: bool,
    /// The first board is the teacher's seed, which the program did not print.
    pub seed_added: bool,
}

/// `between` is the text before each board, and then after the last.
pub fn split(boards: Vec<Board>, between: &[String], edges: Edges) -> Vec<PrintedRun> {
    let numbers = numbers::of_generations(between);
    let separators: Vec<String> = between.iter().map(|text| wording(text)).collect();
    let inner = 1..boards.len();
    let usual = most_common(separators.get(inner).unwrap_or_default());
    let usual_lines = separators
        .iter()
        .position(|wording| Some(wording) == usual)
        .map(|at| text_lines(&between[at]));

    let mut runs: Vec<PrintedRun> = Vec::new();
    for (index, board) in boards.into_iter().enumerate() {
        let number = numbers.as_ref().and_then(|numbers| numbers[index]);
        let steps = runs.last().and_then(|run| {
            let last = run.last();
            let follows = || after(&last.board, 1, edges).as_ref() == Some(&board);
            match (number, run.numbered) {
                (Some(number), true) => number
                    .checked_sub(last.generation)
                    .filter(|n| (1..=MOST_STEPS_AT_ONCE).contains(n)),
                // "Initial board", then "Generation 1"; unless that is the seed once more.
                (Some(number), false) => {
                    (number == 1 && run.boards.len() == 1 && (board != last.board || follows()))
                        .then_some(1)
                }
                (None, _) if numbers.is_some() => None,
                (None, _) if Some(&separators[index]) == usual => Some(1),
                // "1 cell" and "2 cells" differ, but are no menu.
                (None, _) => {
                    (Some(text_lines(&between[index])) <= usual_lines && follows()).then_some(1)
                }
            }
        });
        match runs.last_mut().zip(steps) {
            Some((run, steps)) => {
                run.boards.push(Printed {
                    board,
                    generation: run.last().generation + steps,
                    steps,
                });
                run.numbered |= number.is_some();
            }
            None => {
                let first = Printed { board, generation: number.unwrap_or(0), steps: 0 };
                runs.push(PrintedRun {
                    boards: vec![first],
                    numbered: number.is_some(),
                    seed_added: false,
                });
            }
        }
    }
    runs
}

impl PrintedRun {
    pub fn first(&self) -> &Printed {
        &self.boards[0]
    }

    pub fn last(&self) -> &Printed {
        &self.boards[self.boards.len() - 1]
    }

    /// Puts the seed in front, unless the program printed it.
    pub fn start_from(&mut self, seed: &Board, edges: Edges) {
        let first = self.first();
        // A still life printed once is its own generation 1.
        let is_answer = self.boards.len() == 1 && !(self.numbered && first.generation == 0);
        if first.board == *seed && !(is_answer && after(seed, 1, edges).as_ref() == Some(seed)) {
            return;
        }
        if !self.numbered {
            self.boards.iter_mut().for_each(|printed| printed.generation += 1);
        }
        self.boards[0].steps = self.boards[0].generation.clamp(1, MOST_STEPS_AT_ONCE);
        self.boards.insert(0, Printed { board: seed.clone(), generation: 0, steps: 0 });
        self.seed_added = true;
    }
}

/// What a board becomes.
pub fn after(board: &Board, steps: u64, edges: Edges) -> Option<Board> {
    let mut universe = Universe::new(board.clone(), edges);
    universe.advance(steps, |_| {}).ok().map(|()| universe.window())
}

/// A separator without what may change from one board to the next: numbers and lengths.
fn wording(text: &str) -> String {
    let mut marks: Vec<char> = text
        .chars()
        .filter(|&c| !c.is_ascii_digit() && !c.is_whitespace() && c != NEW_SCREEN)
        .collect();
    marks.dedup();
    marks.into_iter().collect()
}

fn text_lines(text: &str) -> usize {
    text.lines().filter(|line| line.contains(char::is_alphabetic)).count()
}

/// Of two that are as common, a menu is the longer.
fn most_common(wordings: &[String]) -> Option<&String> {
    let mut counts: HashMap<&String, usize> = HashMap::new();
    wordings.iter().for_each(|wording| *counts.entry(wording).or_default() += 1);
    wordings.iter().min_by_key(|wording| (usize::MAX - counts[wording], wording.len()))
}
