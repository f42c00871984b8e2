//! What a program printed, as runs of verified steps.

use life::{Area, Board, Change, Position};

use crate::marking::unreadable::Unreadable;

/// A board with at most this many wrong cells is taken for a wrong step, and not for a new seed.
pub const NEAR_MISS: usize = 2;

/// A misprint is a single cell that was printed wrongly. It makes two steps wrong. The step to its
/// board is wrong in that one cell, and the step from its board in at most the nine that it touches.
pub const STEPS_OF_A_MISPRINT: usize = 2;
pub const CELLS_OF_A_MISPRINT: usize = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Whole,
    /// The file stops in the middle of a board.
    Cut,
    /// The next board is broken, and nothing after it was read.
    Damaged,
}

pub struct Printed {
    pub board: Board,
    /// The number that the program printed. If it printed none, boards are counted from 0.
    pub generation: u64,
    /// The steps since the board before: usually 1, and 0 for the same generation shown again.
    pub steps: u64,
    /// What it should have been, if it is wrong.
    pub expected: Option<Board>,
}

impl Printed {
    pub fn seed(board: Board) -> Printed {
        Printed { board, generation: 0, steps: 0, expected: None }
    }

    pub fn is_right(&self) -> bool {
        self.expected.is_none()
    }

    pub fn is_wrong(&self) -> bool {
        self.expected.is_some()
    }

    /// How many cells are wrong. A board of the wrong size counts as one, even if its cells match.
    pub fn wrong_cells(&self) -> usize {
        self.expected.as_ref().map_or(0, |expected| distance(expected, &self.board).max(1))
    }
}

#[derive(Default)]
pub struct PrintedRun {
    /// A run has at least one board.
    pub boards: Vec<Printed>,
    pub is_numbered: bool,
    /// Each board after the first has a caption such as `Generation 3`, and not only `Board 3`.
    pub states_generations: bool,
    /// The first board is the teacher's seed, which the program did not print.
    pub seed_added: bool,
}

impl PrintedRun {
    pub fn wrong_steps(&self) -> usize {
        self.boards.iter().filter(|printed| printed.is_wrong()).count()
    }
}

#[derive(Default)]
pub struct Runs {
    pub runs: Vec<PrintedRun>,
    /// The number of boards that are not steps: set-up, previews, and repeats.
    pub others: usize,
    pub seed_name: Option<String>,
    pub end: End,
    /// Nothing shows whether the last board is whole.
    pub may_be_cut: bool,
    /// The last board is followed by something other than the usual captions, such as "Goodbye".
    pub has_closing_words: bool,
    /// Why the result, right or wrong, is not sure.
    pub doubt: Option<Unreadable>,
}

impl Runs {
    /// Each board after a seed, with the one before it.
    pub fn steps(&self) -> impl Iterator<Item = (&Printed, &Printed)> + Clone {
        self.runs.iter().flat_map(|run| run.boards.iter().zip(&run.boards[1..]))
    }

    /// The steps, without a last one that may be wrong only because its board was never finished.
    pub fn whole_steps(&self) -> impl Iterator<Item = (&Printed, &Printed)> {
        let count = self.steps().count();
        let is_last_wrong = self.steps().last().is_some_and(|(_, step)| step.is_wrong());
        self.steps().take(count - usize::from(self.may_be_cut && is_last_wrong && count > 1))
    }

    pub fn wrong_cells(&self) -> usize {
        self.steps().map(|(_, step)| step.wrong_cells()).sum()
    }

    /// The box around every cell that is ever alive.
    pub fn live_area(&self) -> Option<Area> {
        let boards = self.runs.iter().flat_map(|run| &run.boards);
        boards.filter_map(|printed| printed.board.live_area()).reduce(Area::union)
    }
}

/// The number of cells in which two boards differ.
pub fn distance(a: &Board, b: &Board) -> usize {
    let Change { births, deaths } = Change::between(a, b);
    births + deaths
}

/// The cells in which two boards differ, in reading order.
pub fn differences<'a>(a: &'a Board, b: &'a Board) -> impl Iterator<Item = Position> + 'a {
    a.area().union(b.area()).positions().filter(|&cell| a[cell] != b[cell])
}
