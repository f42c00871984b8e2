//! Works out whether a program follows other birth and survival counts than Life's.

use life::{Edges, Universe};

use super::runs::PrintedRun;
use super::size_of;
use crate::neighbourhood::Neighbourhood;
use crate::pairs::{cells, lives};

/// One odd cell fits some rule by chance too often to accuse anyone of it.
const FEWEST_ODD_CELLS: usize = 2;

/// A sentence on the rule that gives every printed step, if one does.
pub fn advice(runs: &[PrintedRun], edges: Edges) -> Option<String> {
    // What became of dead cells, and of live ones, by their number of neighbours.
    let mut outcomes = [[None; 9]; 2];
    let mut odd_cells = 0;
    for pair in runs.iter().flat_map(|run| run.boards.windows(2)) {
        let (before, printed) = (&pair[0].board, &pair[1].board);
        (pair[1].steps == 1 && size_of(before) == size_of(printed)).then_some(())?;
        let universe = Universe::new(before.clone(), edges);
        for (row, column) in cells(before.width(), before.height()) {
            let (cell, lived) = (
                Neighbourhood::of(&universe, life::Position::at(row, column)),
                printed.is_alive(row, column),
            );
            if *outcomes[usize::from(cell.alive)][cell.neighbours].get_or_insert(lived) != lived {
                return None;
            }
            odd_cells += usize::from(lived != lives(cell.alive, cell.neighbours));
        }
    }

    // A count that never came up gets the benefit of the doubt.
    let counts = |alive: bool| -> Vec<String> {
        let lived = |&n: &usize| outcomes[usize::from(alive)][n].unwrap_or(lives(alive, n));
        (0..=8).filter(lived).map(|n| n.to_string()).collect()
    };
    let (births, survivals) = (counts(false), counts(true));
    let in_words = |counts: &[String], verb: &str| match counts {
        [] => format!("never {verb}"),
        [only] => format!("{verb} with {only} neighbours"),
        [most @ .., last] => format!("{verb} with {} or {last} neighbours", most.join(", ")),
    };
    (odd_cells >= FEWEST_ODD_CELLS).then(|| {
        format!(
            "The program follows B{}/S{}: a dead cell {}, and a live one {}. Life is B3/S23, so check \
             the comparisons: a birth needs exactly 3, and survival 2 or 3.",
            births.concat(),
            survivals.concat(),
            in_words(&births, "comes alive"),
            in_words(&survivals, "survives"),
        )
    })
}
