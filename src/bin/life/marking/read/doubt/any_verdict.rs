//! Signs that what was read may not be the program's boards at all.

use life::Board;

use crate::marking::read::evidence::{Assumption, SEVERAL_STEPS};
use crate::marking::read::interpretation::Interpretation;
use crate::marking::task::Task;
use crate::marking::unreadable::Unreadable;

/// A board needs this many rows and columns, or else a line of text could pass for one.
const THINNEST: usize = 3;

/// A board with no more live cells than this may be only a few marks in other text.
const MOST_STRAY_MARKS: usize = 10;

/// Live cells that are more rows apart than this may belong to two boards.
const LONGEST_GAP_IN_A_BOARD: i64 = 3;

/// The boards are thinner than [`THINNEST`], and the teacher did not ask for that size.
pub fn too_thin(best: &Interpretation, task: &Task) -> Option<Unreadable> {
    if best.size.width.min(best.size.height) >= THINNEST || task.size.is_some() {
        None
    } else if best.is_life() && best.evidence.has_plain_shape() {
        Some(Unreadable::TooThin(best.size))
    } else {
        Some(Unreadable::NoEvidence)
    }
}

/// The "live cells" may be only a few marks in other text, with blanks for "dead cells". If such
/// marks vanish, they look like right Life. If they stay, they fit several mistakes at once. So Life
/// has to predict some cells, or else exactly one mistake has to fit.
pub fn stray_marks(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let is_sparse = first_board(best).population() <= MOST_STRAY_MARKS;
    let proves_nothing = best.evidence.saved_cells == 0
        && (best.is_life() || (is_sparse && best.findings.len() != 1));
    // A single mark on each board may be a row number, which would fit "never changes".
    let is_one_mark = best.live_cells <= best.boards && !best.is_life();
    (best.margins.are_blanks() && (proves_nothing || is_one_mark)).then_some(Unreadable::NoEvidence)
}

/// The live and dead cells may have been swapped, which makes any board wrong.
pub fn swapped_states(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let has_no_support = best.evidence.saved_cells == 0 && best.findings.is_empty();
    (best.assumes(Assumption::SecondChoice) && has_no_support).then_some(Unreadable::NoEvidence)
}

/// If no edge can be seen, a gap between two boards looks like empty rows inside one board. Two
/// boards that are read as one may then be right by luck, for a step or two.
pub fn stacked_boards(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let rows: Vec<i64> = first_board(best).live_cells().map(|cell| cell.row).collect();
    let has_a_gap = rows.windows(2).any(|pair| pair[1] - pair[0] > LONGEST_GAP_IN_A_BOARD);
    let may_be_luck = best.is_life() && best.runs.steps().count() < SEVERAL_STEPS;
    (best.assumes(Assumption::UnseenEdges) && has_a_gap && may_be_luck)
        .then_some(Unreadable::NoEvidence)
}

/// Some of what the program printed as cells is on no board.
pub fn cells_left_out(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    best.assumes(Assumption::CellsLeftOut).then_some(Unreadable::LeavesCellsOut)
}

/// The steps are right up to a broken board, but a wrong step may come after it.
pub fn broken_board(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    (best.is_life() && best.assumes(Assumption::Damage))
        .then_some(Unreadable::Misshapen(best.boards + 1))
}

fn first_board(best: &Interpretation) -> &Board {
    &best.runs.runs[0].boards[0].board
}
