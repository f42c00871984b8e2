//! Finds the boards in what a program printed.
//!
//! No two students print alike. Any two characters may be the cells, and menus, captions and frames
//! come between the boards:
//!
//! ```text
//! Generation 0      Generation 1
//! | - # - |         | - - - |
//! | - # - |         | # # # |
//! | - # - |         | - - - |
//! ```
//!
//! So this module guesses, and tests each guess against Life's rules. Is `#` alive and `-` dead, or
//! the other way round? Are the bars cells? With the true guess, each board follows from the one
//! before, or nearly so if the program has a bug. With a false guess, it hardly ever does.
//!
//! One guess about the whole file is an [`Interpretation`]. It is called "right" if it finds every
//! step right, and "wrong" if it finds a wrong step. That is about the student's program, and does
//! not say whether the guess is true.
//!
//! An interpretation gains points for the cells that Life predicts, and loses points for what it has
//! to assume. The best one is used only if it is clearly ahead. Otherwise the output is
//! [`Unreadable`], since a false verdict is worse than none.
//!
//! The work has five stages, and each uses only those before it:
//!
//! 1. [`screens`] turns the bytes into pages: lines of characters, as a terminal would show them.
//! 2. [`layout`] guesses how a live and a dead cell are written, and finds the rows.
//! 3. [`boards`] guesses where each board begins and ends.
//! 4. [`search`] makes an [`interpretation`] of each guess, with points for its [`evidence`].
//! 5. [`doubt`] looks for signs that even the best guess is a misreading.

mod boards;
mod doubt;
mod evidence;
mod interpretation;
mod layout;
mod screens;
mod search;

use std::cmp::Reverse;

use super::Printout;
use super::task::Task;
use super::unreadable::Unreadable;
use evidence::{Assumption, CLEAR_LEAD};
pub use interpretation::Interpretation;
pub use layout::CellNames;
use search::Shortlist;

/// The one interpretation of an output that can be trusted. The numbered comments are the five
/// reasons why there may be none.
pub fn interpret(printout: Printout, task: &Task) -> Result<Interpretation, Unreadable> {
    let Shortlist { right, wrong, mut unverified } = search::shortlist(printout, task)?;
    let right = right.filter(|right| {
        let is_only_a_part = wrong.first().is_some_and(|wrong| right.is_much_smaller_than(wrong));
        !is_only_a_part
    });
    let wrong = best_explained(wrong, right.as_ref(), task);
    unverified.sort_by_key(|boards| Reverse((boards.is_plain, boards.lines)));

    // 1. No boards with a step between them were found.
    let (mut best, rival) = match (right, wrong) {
        (Some(right), Some(wrong)) if wrong.lead_over(&right) > 0 => (wrong, Some(right)),
        (Some(right), wrong) => (right, wrong),
        (None, Some(wrong)) => (wrong, None),
        (None, None) if life::format::decode(printout.bytes).contains('\0') => {
            return Err(Unreadable::Binary);
        }
        (None, None) => {
            let likeliest = unverified.into_iter().next();
            return Err(likeliest.map_or(Unreadable::NoBoards, |boards| boards.cause));
        }
    };

    // 2. The file is more likely boards with no step, such as a seed by itself.
    if let Some(boards) = unverified.into_iter().find(|boards| boards.is_likelier_than(&best)) {
        return Err(boards.cause);
    }
    // 3. The best is not clearly ahead of "this is not Life".
    if best.points() < CLEAR_LEAD {
        return Err(Unreadable::NoEvidence);
    }
    // 4. It is not clearly ahead of the other verdict.
    if rival.is_some_and(|rival| best.lead_over(&rival) < CLEAR_LEAD) {
        return Err(Unreadable::Ambiguous);
    }
    // 5. It shows a sign of a misreading.
    match doubt::about(&mut best, task) {
        Some(doubt) => Err(doubt),
        None => Ok(best),
    }
}

/// Looks for known mistakes, since one that fits adds points. Returns the wrong interpretation that
/// then has the most points.
fn best_explained(
    mut wrong: Vec<Interpretation>,
    right: Option<&Interpretation>,
    task: &Task,
) -> Option<Interpretation> {
    // Looking for a mistake is slow. So an interpretation is skipped if another wrong one is far
    // ahead. It is also skipped if the right one is ahead, unless that one leaves cells out.
    let most_saved = wrong.first()?.evidence.saved_cells;
    let is_worth_it = |wrong: &&mut Interpretation| {
        2 * wrong.evidence.saved_cells >= most_saved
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
    // A tie goes to the first, since the likeliest proposals are tried first.
    wrong.into_iter().min_by_key(|wrong| Reverse(wrong.points()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::task::Demands;

    const BLINKER: &str = ".X.\n.X.\n.X.\n\n...\nXXX\n...\n";

    fn read(text: &str) -> Result<Interpretation, Unreadable> {
        interpret(
            Printout::of(text.as_bytes()),
            &Task::new(Vec::new(), Demands::default()).unwrap(),
        )
    }

    #[test]
    fn a_step_of_a_blinker_saves_three_cells_and_assumes_nothing() {
        let evidence = read(BLINKER).unwrap().evidence;
        assert_eq!(evidence.saved_cells, 3);
        assert_eq!(evidence.rows, 3);
        assert_eq!(evidence.assumptions, []);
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
