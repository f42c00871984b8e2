//! Finds the boards in what a program printed.
//!
//! No two programs print alike, so no layout is built in. Several interpretations of a file are
//! proposed, and Life itself says which is meant. Each stage uses only those before it:
//!
//! 1. [`screens`] turns bytes into lines of tokens.
//! 2. [`layout`] proposes which tokens are cells, and finds the rows.
//! 3. [`boards`] proposes where the boards begin and end.
//! 4. [`search`] makes an [`interpretation`] of each proposal, and weighs it in the [`balance`].
//! 5. [`doubt`] asks whether the best of them could still be a misreading.
//!
//! To learn why a file is unreadable, look its message up in [`Unreadable`], which says where each
//! is raised. [`interpret`] has the order in which they are tested.

mod balance;
mod boards;
mod doubt;
mod interpretation;
mod layout;
mod screens;
mod search;

use std::cmp::Reverse;

use super::task::Task;
use super::unreadable::Unreadable;
use balance::{Assumption, CLEAR_LEAD};
pub use interpretation::Interpretation;
pub use layout::CellNames;
use search::Shortlist;

/// The one interpretation of an output that can be trusted, or why there is none.
pub fn interpret(bytes: &[u8], task: &Task) -> Result<Interpretation, Unreadable> {
    let Shortlist { right, wrong, mut failures } = search::shortlist(bytes, task)?;
    let right = right.filter(|right| !wrong.first().is_some_and(|it| right.is_a_scrap_of(it)));
    let wrong = best_explained(wrong, right.as_ref(), task);
    failures.sort_by_key(|failure| Reverse((failure.is_plain, failure.lines)));

    // 1. No boards with a step between them were found.
    let (mut best, rival) = match (right, wrong) {
        (Some(right), Some(wrong)) if wrong.lead_over(&right) > 0 => (wrong, Some(right)),
        (Some(right), wrong) => (right, wrong),
        (None, Some(wrong)) => (wrong, None),
        (None, None) if life::format::decode(bytes).contains('\0') => {
            return Err(Unreadable::Binary);
        }
        (None, None) => {
            return Err(failures.into_iter().next().map_or(Unreadable::NoBoards, |it| it.cause));
        }
    };

    // 2. Boards with no step are a better account of the file.
    if let Some(failure) = failures.into_iter().find(|failure| failure.goes_before(&best)) {
        return Err(failure.cause);
    }
    // 3. The best is not clearly ahead of "this is not Life".
    if best.points() < CLEAR_LEAD {
        return Err(Unreadable::NoEvidence);
    }
    // 4. It is not clearly ahead of the other verdict.
    if rival.is_some_and(|rival| best.lead_over(&rival) < CLEAR_LEAD) {
        return Err(Unreadable::Ambiguous);
    }
    // 5. It bears the traces of a misreading.
    match doubt::about(&mut best, task) {
        Some(doubt) => Err(doubt),
        None => Ok(best),
    }
}

/// The wrong interpretation that weighs most, once a known mistake has had its chance to explain it.
fn best_explained(
    mut wrong: Vec<Interpretation>,
    right: Option<&Interpretation>,
    task: &Task,
) -> Option<Interpretation> {
    // Looking is slow, so it is left out where Life does better, or another wrong one does far better.
    let most_saved = wrong.first()?.balance.saved_cells;
    let is_worth_it = |wrong: &&mut Interpretation| {
        2 * wrong.balance.saved_cells >= most_saved
            && right.is_none_or(|right| {
                right.assumes(Assumption::CellsLeftOut) || wrong.lead_over(right) > 0
            })
    };
    for candidate in wrong.iter_mut().filter(is_worth_it) {
        candidate.name_mistakes(task);
        if !candidate.findings.is_empty() {
            break;
        }
    }
    // Of equals, the first is taken, since the likeliest proposals are tried first.
    wrong.into_iter().min_by_key(|wrong| Reverse(wrong.points()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::task::Demands;

    const BLINKER: &str = ".X.\n.X.\n.X.\n\n...\nXXX\n...\n";

    fn read(text: &str) -> Result<Interpretation, Unreadable> {
        interpret(text.as_bytes(), &Task::new(Vec::new(), Demands::default()).unwrap())
    }

    #[test]
    fn a_step_of_a_blinker_saves_three_cells_and_assumes_nothing() {
        let balance = read(BLINKER).unwrap().balance;
        assert_eq!((balance.saved_cells, balance.rows, balance.assumptions), (3, 3, Vec::new()));
    }

    #[test]
    fn a_thin_board_is_named_as_the_cause() {
        let cause = read("XX..\nXX..\n\nXX..\nXX..\n").err();
        assert!(matches!(cause, Some(Unreadable::TooThin(size)) if size.height == 2), "{cause:?}");
    }

    #[test]
    fn the_same_step_in_an_essay_is_too_little() {
        let essay: String =
            ('a'..='z').map(|letter| format!("Now we turn to point {letter}\n")).collect();
        assert!(read(&(essay + BLINKER)).is_err());
    }
}
