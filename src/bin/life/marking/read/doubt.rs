//! Stage 5: asks whether the interpretation with the most points could still be a misreading.
//!
//! The points only compare the interpretations that were proposed, and the true one may not be
//! among them. Each doubt is a function that looks for one sign of that. If any finds its sign,
//! there is no verdict. The doubts are in three lists, by how much has to be true before they apply.

mod any_verdict;
mod unexplained;
mod wrong_verdict;

use super::interpretation::Interpretation;
use crate::marking::task::Task;
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::CELLS_OF_A_MISPRINT;

type Doubt = fn(&Interpretation, &Task) -> Option<Unreadable>;

/// Signs that these may not be the program's boards at all.
const ABOUT_ANY_VERDICT: &[Doubt] = &[
    any_verdict::too_thin,
    any_verdict::stray_marks,
    any_verdict::swapped_states,
    any_verdict::stacked_boards,
    any_verdict::cells_left_out,
    any_verdict::broken_board,
];

/// Signs that a right program only looks wrong, even if a known mistake seems to fit.
const ABOUT_A_WRONG_VERDICT: &[Doubt] = &[
    wrong_verdict::window_on_a_larger_world,
    wrong_verdict::boards_side_by_side,
    wrong_verdict::died_out_between_boards,
    wrong_verdict::padded_boards,
    wrong_verdict::pairs_of_cells,
    wrong_verdict::mistakes_at_narrowed_edges,
];

/// Weaker signs, which count only if no known mistake explains the wrong steps.
const ABOUT_AN_UNEXPLAINED_FAULT: &[Doubt] = &[
    unexplained::board_of_another_size,
    unexplained::shifted_board,
    unexplained::third_kind_of_cell,
    unexplained::unseen_edges,
    unexplained::cut_a_row_off,
    unexplained::divider_as_a_row,
];

/// The first reason not to trust an interpretation, if there is one.
pub fn about(best: &mut Interpretation, task: &Task) -> Option<Unreadable> {
    let raised_by_verify = best.runs.doubt.take();
    let first_of = |doubts: &[Doubt]| doubts.iter().find_map(|doubt| doubt(best, task));

    if let Some(doubt) = first_of(ABOUT_ANY_VERDICT) {
        return Some(doubt);
    }
    let is_slightly_overdrawn = matches!(raised_by_verify, Some(Unreadable::MayBeOverdrawn))
        && best.wrong_cells <= CELLS_OF_A_MISPRINT;
    if best.is_life() || is_slightly_overdrawn {
        return raised_by_verify;
    }
    if let Some(doubt) = first_of(ABOUT_A_WRONG_VERDICT) {
        return Some(doubt);
    }
    // A misreading is very unlikely to match a known mistake in every step.
    if !best.findings.is_empty() {
        return None;
    }
    first_of(ABOUT_AN_UNEXPLAINED_FAULT).or(raised_by_verify)
}
