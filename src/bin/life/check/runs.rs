//! Sorts printed boards into runs, and gives each its generation.

mod numbers;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;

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

/// What the text before a board says about it.
#[derive(Clone, Copy)]
enum Cue {
    Number(u64),
    /// The usual separator.
    Continues,
    /// Other words, but no more lines of them: "1 cell" for "2 cells", perhaps.
    Unsure,
    /// A menu, or no number where the other boards have one.
    Restarts,
}

/// `between` is the text before each board, and then after the last.
pub fn split(boards: Vec<Board>, between: &[String], edges: Edges) -> Vec<PrintedRun> {
    let mut runs: Vec<PrintedRun> = Vec::new();
    for (board, cue) in boards.into_iter().zip(cues(between)) {
        let number = if let Cue::Number(number) = cue { Some(number) } else { None };
        let steps = runs.last().and_then(|run| run.steps_to(&board, cue, edges));
        if let Some((run, steps)) = runs.last_mut().zip(steps) {
            let generation = number.unwrap_or(run.last().generation + steps);
            run.boards.push(Printed { board, generation, steps });
            run.numbered = number.is_some();
        } else {
            let boards = vec![Printed { board, generation: number.unwrap_or(0), steps: 0 }];
            runs.push(PrintedRun { boards, numbered: number.is_some(), seed_added: false });
        }
    }
    runs
}

fn cues(between: &[String]) -> Vec<Cue> {
    if let Some(numbers) = numbers::of_generations(between) {
        return numbers
            .into_iter()
            .map(|number| number.map_or(Cue::Restarts, Cue::Number))
            .collect();
    }
    let separators = between.get(1..between.len().saturating_sub(1)).unwrap_or_default();
    let wordings: Vec<String> = separators.iter().map(|text| wording(text)).collect();
    let usual = most_common(&wordings);
    let cue = |(text, wording): (&String, &String)| match usual {
        Some(usual) if *wording == wordings[usual] => Cue::Continues,
        Some(usual) if text_lines(text) <= text_lines(&separators[usual]) => Cue::Unsure,
        _ => Cue::Restarts,
    };
    iter::once(Cue::Restarts).chain(separators.iter().zip(&wordings).map(cue)).collect()
}

impl PrintedRun {
    pub fn first(&self) -> &Printed {
        &self.boards[0]
    }

    pub fn last(&self) -> &Printed {
        &self.boards[self.boards.len() - 1]
    }

    /// The steps from this run's last board to the next, unless that begins a new run.
    fn steps_to(&self, board: &Board, cue: Cue, edges: Edges) -> Option<u64> {
        let last = self.last();
        let (changed, right) = (*board != last.board, || follows(&last.board, board, edges));
        let goes_on = match cue {
            Cue::Number(number) if self.numbered => {
                let steps = number.checked_sub(last.generation)?;
                return (1..=MOST_STEPS_AT_ONCE).contains(&steps).then_some(steps);
            }
            // After a seed with no number comes the first step, or else the seed once more.
            Cue::Number(0) => changed && right(),
            Cue::Number(1) => changed || right(),
            Cue::Number(_) | Cue::Restarts => false,
            Cue::Continues => true,
            Cue::Unsure => right(),
        };
        goes_on.then_some(1)
    }

    /// Puts the seed in front, unless the program printed it.
    pub fn start_from(&mut self, seed: &Board, edges: Edges) {
        let first = self.first();
        // A still life printed once is its own generation 1.
        let is_answer = self.boards.len() == 1 && !(self.numbered && first.generation == 0);
        if first.board == *seed && !(is_answer && follows(seed, seed, edges)) {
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

/// What a board becomes in one step.
pub fn next(board: &Board, edges: Edges) -> Option<Board> {
    let mut universe = Universe::new(board.clone(), edges);
    universe.step().ok().map(|()| universe.window())
}

pub fn follows(before: &Board, after: &Board, edges: Edges) -> bool {
    next(before, edges).as_ref() == Some(after)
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

/// The index of the commonest. Of two that are as common, a menu is the longer.
fn most_common(wordings: &[String]) -> Option<usize> {
    let mut counts: HashMap<&String, usize> = HashMap::new();
    wordings.iter().for_each(|wording| *counts.entry(wording).or_default() += 1);
    (0..wordings.len()).min_by_key(|&at| (Reverse(counts[&wordings[at]]), wordings[at].len()))
}
