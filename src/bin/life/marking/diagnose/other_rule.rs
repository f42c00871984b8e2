//! Works out whether a program follows other birth and survival counts than it should.

use super::program::Program;
use super::step::Step;
use crate::marking::verify::Printed;
use crate::text::listed;

/// One odd cell fits some rule by chance, and on top of another mistake a few do.
const FEWEST_ODD_CELLS: [usize; 2] = [2, 10];

/// A sentence on the rule that gives every printed step, if one does.
pub fn advice(program: &Program, steps: &[Step], has_a_slip: bool) -> Option<String> {
    // What became of dead cells, and of live ones, by their number of neighbours.
    let (mut outcomes, mut odd_cells, rules) = ([[None; 9]; 2], 0, program.rules);
    for &Step { before, after: Printed { board: after, steps, .. }, .. } in steps {
        if *steps != 1 || before.size() != after.size() {
            return None;
        }
        for cell in before.area().positions() {
            let count = program.count(before, after, cell);
            let outcome = outcomes[usize::from(before[cell])].get_mut(count)?;
            if *outcome.get_or_insert(after[cell]) != after[cell] {
                return None;
            }
            odd_cells += usize::from(after[cell] != rules.lives(before[cell], count));
        }
    }

    // A count that never came up gets the benefit of the doubt.
    let found = |alive: bool| {
        (0..=8).filter(move |&n| outcomes[usize::from(alive)][n].unwrap_or(rules.lives(alive, n)))
    };
    let digits = |alive| found(alive).map(|count| count.to_string()).collect::<String>();
    let in_words = |counts: String, verb: &str| {
        if counts.is_empty() {
            format!("never {verb}")
        } else {
            format!("{verb} with {counts} neighbours")
        }
    };
    let both = |[birth, survival]: [String; 2]| {
        format!(
            "a dead cell {}, and a live one {}",
            in_words(birth, "comes alive"),
            in_words(survival, "survives")
        )
    };
    (odd_cells >= FEWEST_ODD_CELLS[usize::from(has_a_slip)]).then(|| {
        format!(
            "The program follows B{}/S{}: {}. Check the comparisons: under {rules}, {}.",
            digits(false),
            digits(true),
            both([false, true].map(|alive| listed(found(alive), "or"))),
            both([false, true].map(|alive| listed(rules.counts(alive), "or"))),
        )
    })
}
