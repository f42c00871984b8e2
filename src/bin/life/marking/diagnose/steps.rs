//! The steps that a program printed, ready to be compared with those of a [`FlawedProgram`].

use std::collections::HashSet;

use life::{Board, Edges, Position, Size};

use super::mistakes::{MISTAKES, Mistake, WRAPPED_EDGES};
use super::program::{Flaw, FlawedProgram};
use crate::marking::task::World;
use crate::marking::verify::{Printed, Runs, differences};

/// The most cells to work out for one mistake between two printed boards.
const MOST_WORK: u64 = 1_000_000;

/// A mistake at the edges can change only this many of the outermost rows and columns in one step.
const EDGE_DEPTH: usize = 2;

#[derive(Clone)]
pub struct Steps<'a> {
    pub runs: &'a Runs,
    pub world: World,
    /// Whether a program may choose its edges, so that other edges are no mistake.
    allows_any_edges: bool,
    /// Each different step once. The wrong ones come first, since they rule out most mistakes.
    pub all: Vec<Step<'a>>,
}

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub before: &'a Board,
    pub after: &'a Printed,
    /// A wrong cell, if the step is wrong. Checking it first rules out most mistakes at once.
    wrong_cell: Option<Position>,
    /// Whether a live cell is near enough to an edge for the edges to matter.
    pub touches_edges: bool,
}

impl<'a> Steps<'a> {
    /// `is_drawn` says that the boards are pictures of a screen, and not printed lines.
    pub fn new(runs: &'a Runs, world: World, allows_any_edges: bool, is_drawn: bool) -> Steps<'a> {
        let mut steps: Vec<_> = runs.steps().collect();
        // The last screen may have been cut off, so it is left out if other steps show the fault.
        if let [earlier @ .., _] = &steps[..]
            && is_drawn
            && earlier.len() > 2
            && earlier.iter().any(|(_, step)| step.is_wrong())
        {
            steps.pop();
        }
        let mut seen = HashSet::new();
        steps.retain(|(before, step)| seen.insert((&before.board, step.steps, &step.board)));
        steps.sort_by_key(|(_, step)| step.is_right());
        let all =
            steps.into_iter().map(|(before, after)| Step::new(&before.board, after)).collect();
        Steps { runs, world, allows_any_edges, all }
    }

    /// The known mistakes that count as mistakes in this task.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> + Clone {
        MISTAKES.iter().filter(|mistake| {
            let is_allowed = self.allows_any_edges && mistake.is_other_edges();
            mistake.under.contains(&self.world.edges) && !is_allowed
        })
    }

    /// A program that follows the task, apart from these flaws.
    pub fn program(&self, flaws: &[Flaw]) -> FlawedProgram {
        let mut flaws = flaws.to_vec();
        if self.world.edges == Edges::Wrap && !flaws.iter().any(Flaw::is_edges) {
            flaws.push(WRAPPED_EDGES);
        }
        flaws.sort_by_key(|flaw| !flaw.is_edges());
        FlawedProgram { rules: self.world.rules, flaws }
    }

    /// Whether a program with these flaws would have printed every step.
    pub fn are_given_by(&self, flaws: &[Flaw]) -> bool {
        let program = self.program(flaws);
        let is_only_at_edges =
            self.world.edges != Edges::Open && flaws.iter().all(Flaw::shows_only_at_edges);
        self.all.iter().all(|step| step.is_given_by(&program, is_only_at_edges))
    }

    /// Whether Life with these edges gives every board.
    pub fn are_life_with(&self, edges: Edges) -> bool {
        self.runs.runs.iter().all(|run| {
            let mut universe = World { edges, ..self.world }.start(&run.boards[0].board);
            run.boards[1..].iter().all(|step| {
                universe.advance(step.steps, |_| {}).is_ok() && universe.window() == step.board
            })
        })
    }
}

impl<'a> Step<'a> {
    fn new(before: &'a Board, after: &'a Printed) -> Step<'a> {
        // A wrong cell away from the edges rules out more than one near them.
        let wrong_cell = after.expected.as_ref().and_then(|expected| {
            let wrong = differences(expected, &after.board);
            let wrong = wrong.filter(|&cell| expected.area().contains(cell));
            wrong.min_by_key(|&cell| is_near_edge(cell, expected))
        });
        let touches_edges = before.live_cells().any(|cell| is_near_edge(cell, before));
        Step { before, after, wrong_cell, touches_edges }
    }

    /// Whether the step is right, except perhaps in the outermost rows and columns.
    pub fn is_right_inside(&self) -> bool {
        self.before.size() == self.after.board.size()
            && self.wrong_cell.is_none_or(|cell| is_near_edge(cell, self.before))
    }

    /// What a program would have printed, unless that takes too long to work out.
    pub fn played_by(&self, program: &FlawedProgram) -> Option<Board> {
        let cells = (self.before.width() * self.before.height()) as u64;
        if self.after.steps.saturating_mul(cells) > MOST_WORK {
            return None;
        }
        Some((0..self.after.steps).fold(self.before.clone(), |board, _| program.step(&board)))
    }

    /// If the program's flaws show only at the edges, the cells farther in need not be worked out.
    fn is_given_by(&self, program: &FlawedProgram, is_only_at_edges: bool) -> bool {
        let Step { before, after, wrong_cell, touches_edges } = *self;
        if after.steps != 1 {
            return self.played_by(program).is_some_and(|board| board == after.board);
        }
        // Nearly every program that we try is wrong, so the cells that may show it soonest go first.
        let telling =
            wrong_cell.into_iter().chain(before.live_cells()).chain(after.board.live_cells());
        let cells =
            telling.filter(|&cell| before.area().contains(cell)).chain(before.area().positions());
        if !is_only_at_edges {
            program.gives(before, &after.board, cells)
        } else if touches_edges && self.is_right_inside() {
            program.gives(before, &after.board, cells.filter(|&cell| is_near_edge(cell, before)))
        } else {
            after.is_right()
        }
    }
}

pub fn is_near_edge(cell: Position, board: &Board) -> bool {
    !board.area().covers(Size::new(1, 1).at(cell).with_margin(EDGE_DEPTH))
}
