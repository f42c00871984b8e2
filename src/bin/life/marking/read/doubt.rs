//! When a file can be called neither right nor wrong.

use life::Board;

use super::interpretation::Interpretation;
use super::layout::Margins;
use crate::marking::diagnose::{Finding, NEVER_CHANGES};
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::{Runs, differences};

/// Boards that are this much like Life were surely cut out rightly.
const SURE_LIKENESS: f64 = 0.7;

/// If only blanks are round them, plain boards still have to be this much like it.
const LIKENESS_AMONG_BLANKS: f64 = 0.2;

/// `findings` are the known mistakes that give every step.
pub fn about(reading: &mut Interpretation, findings: &[Finding]) -> Option<Unreadable> {
    let suspicion = reading.runs.doubt.take();
    if reading.wrong_cells == 0 && reading.is_damaged() {
        Some(Unreadable::Misshapen(reading.boards + 1))
    } else if reading.is_partial {
        Some(Unreadable::Unsure)
    } else if reading.wrong_cells == 0 {
        suspicion
    } else if reading.size.width.min(reading.size.height) < 3 {
        // A line of text can pass for so thin a board.
        Some(Unreadable::Unsure)
    } else if is_proved_by(findings, reading) {
        None
    } else if let Some(board) = oddly_sized_board(&reading.runs) {
        Some(Unreadable::Misshapen(board))
    } else if is_misplaced(reading) || !is_sure(reading) {
        Some(Unreadable::Unsure)
    } else {
        suspicion
    }
}

fn is_proved_by(findings: &[Finding], reading: &Interpretation) -> bool {
    // Rulers and frames never change either.
    let is_telling =
        |finding: &Finding| finding.name != NEVER_CHANGES && reading.runs.steps().count() > 2;
    findings.iter().any(|finding| reading.is_plain || is_telling(finding))
}

/// Its number. A board that grows with every step is the program's own doing.
fn oddly_sized_board(runs: &Runs) -> Option<usize> {
    let mut sizes = runs.steps().map(|(before, step)| (before.board.size(), step.board.size()));
    if sizes.clone().count() > 1 && sizes.clone().all(|(before, after)| !before.holds(after)) {
        return None;
    }
    sizes.position(|(before, after)| before != after).map(|step| step + 2)
}

/// A board that is right but for its place among blanks was more likely cut out wrongly. So were
/// boards with nothing between them, if they are wrong only where they meet.
fn is_misplaced(reading: &Interpretation) -> bool {
    let mut wrong =
        reading.runs.steps().filter_map(|(_, step)| Some((step.expected.as_ref()?, &step.board)));
    let is_shifted = |(expected, printed): (&Board, &Board)| {
        printed.population() > 2 && expected.cropped() == printed.cropped()
    };
    let is_at_seam = |(expected, printed): (&Board, &Board)| {
        let middle = 2..printed.area().rows().end - 2;
        differences(expected, printed).all(|cell| !middle.contains(&cell.row))
    };
    (reading.margins >= Margins::Padded && wrong.clone().any(is_shifted))
        || (!reading.is_plain && wrong.clone().count() > 2 && wrong.all(is_at_seam))
}

fn is_sure(reading: &Interpretation) -> bool {
    let is_placed = reading.margins < Margins::Unseen || reading.likeness > LIKENESS_AMONG_BLANKS;
    reading.likeness >= SURE_LIKENESS || (reading.is_plain && is_placed && !reading.is_damaged())
}
