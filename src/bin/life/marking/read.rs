//! Finds the boards in what a program printed.
//!
//! No two programs print alike, so no layout is built in. Several interpretations of a file are
//! proposed, and Life itself says which is meant. Each stage uses only those before it:
//!
//! 1. [`screens`] turns bytes into lines of tokens.
//! 2. [`layout`] proposes which tokens are cells, and finds the rows.
//! 3. [`boards`] proposes where the boards begin and end.
//! 4. [`search`] makes an [`interpretation`] of each proposal, and keeps those most like Life.
//! 5. [`doubt`] says when the best of them is not to be trusted.

mod boards;
mod doubt;
mod interpretation;
mod layout;
mod screens;
mod search;

use super::diagnose::{Diagnosis, Finding, NEVER_CHANGES, WRONG_RULE};
use super::tally::is_at_least;
use super::task::Task;
use super::unreadable::Unreadable;
pub use interpretation::Interpretation;
pub use layout::CellNames;

/// What an output shows, and the known mistakes that would give it.
pub fn interpret(bytes: &[u8], task: &Task) -> Result<(Interpretation, Vec<Finding>), Unreadable> {
    let mut readings = search::best_readings(bytes, task)?;
    let is_life = readings[0].wrong_cells == 0;
    let explained = if is_life { None } else { explain(&readings, task.worlds.len() > 1) };
    let (chosen, findings) = explained.unwrap_or_default();
    let mut reading = readings.swap_remove(chosen);
    match doubt::about(&mut reading, &findings) {
        Some(doubt) => Err(doubt),
        None => Ok((reading, findings)),
    }
}

fn diagnose(reading: &Interpretation, allows_any_edges: bool) -> Diagnosis<'_> {
    Diagnosis::new(&reading.runs, reading.world, allows_any_edges, reading.is_drawn)
}

/// A mistake that gives every step also shows which of the likely readings is meant.
fn explain(readings: &[Interpretation], allows_any_edges: bool) -> Option<(usize, Vec<Finding>)> {
    let best = &readings[0];
    let is_close = |rival: &Interpretation| {
        is_at_least(80, rival.lines, best.lines) && 2.0 * rival.likeness >= best.likeness
    };
    let rivals =
        readings.iter().enumerate().filter(|(_, rival)| rival.wrong_cells > 0 && is_close(rival));
    rivals.map(|(rank, rival)| (rank, diagnose(rival, allows_any_edges).findings())).find(
        |(rank, findings)| {
            // These two also fit many a misreading.
            let is_proof = |finding: &Finding| ![WRONG_RULE, NEVER_CHANGES].contains(&finding.name);
            findings.last().is_some_and(|last| *rank == 0 || is_proof(last))
        },
    )
}
