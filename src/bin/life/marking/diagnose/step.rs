//! One printed step, and whether a program would have printed it.

use life::{Board, Position, Size};

use super::program::Program;
use crate::marking::verify::Printed;

/// The most cells to work out for one mistake between two printed boards.
const MOST_WORK: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub before: &'a Board,
    pub after: &'a Printed,
    /// A wrong cell, if the step is wrong. Most programs are ruled out by it alone.
    suspect: Option<Position>,
}

impl<'a> Step<'a> {
    pub fn new((before, after): (&'a Printed, &'a Printed)) -> Step<'a> {
        Step { before: &before.board, after, suspect: suspect(after) }
    }

    /// With `slips_only_at_edges`, the program is known to be right farther in.
    pub fn is_given_by(&self, program: &Program, slips_only_at_edges: bool) -> bool {
        let Step { before, after, suspect } = *self;
        if after.steps != 1 {
            let work = after.steps.saturating_mul((before.width() * before.height()) as u64);
            return work <= MOST_WORK
                && (0..after.steps).fold(before.clone(), |board, _| program.step(&board))
                    == after.board;
        }
        let cells = suspect.into_iter().chain(before.area().positions());
        let is_near = |&cell: &Position| is_near_edge(cell, before);
        if !slips_only_at_edges {
            program.gives(before, &after.board, cells)
        } else if suspect.iter().all(is_near) && before.live_cells().any(|cell| is_near(&cell)) {
            program.gives(before, &after.board, cells.filter(is_near))
        } else {
            after.expected.is_none()
        }
    }
}

/// Farther in, a slip at the edges gives just what Life does.
fn is_near_edge(cell: Position, board: &Board) -> bool {
    !board.area().covers(Size::new(1, 1).at(cell).with_margin(2))
}

/// A wrong cell, away from the edges if there is one there.
fn suspect(step: &Printed) -> Option<Position> {
    let (due, printed) = (step.expected.as_ref()?, &step.board);
    let wrong =
        due.live_cells().chain(printed.live_cells()).filter(|&cell| due[cell] != printed[cell]);
    wrong.filter(|&cell| due.area().contains(cell)).min_by_key(|&cell| is_near_edge(cell, due))
}
