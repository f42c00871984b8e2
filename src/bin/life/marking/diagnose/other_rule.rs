//! Finds out whether a program plays by other counts for birth and survival.

use super::program::FlawedProgram;
use super::steps::Step;
use crate::text::listed;

/// What became of the cells with each number of neighbours: `Some(true)` if they lived.
type Fates = [Option<bool>; 9];

/// If one set of counts gives every printed step, this says what they are. It has to explain at
/// least `fewest` wrong cells, since fewer could fit it by chance.
pub fn advice(program: &FlawedProgram, steps: &[Step], fewest: usize) -> Option<String> {
    let rules = program.rules;
    let mut of_dead: Fates = [None; 9];
    let mut of_live: Fates = [None; 9];
    let mut wrong_cells = 0;
    for Step { before, after, .. } in steps {
        if after.steps != 1 || before.size() != after.board.size() {
            return None;
        }
        for cell in before.area().positions() {
            let count = program.count(before, &after.board, cell);
            let lives = after.board[cell];
            let fates = if before[cell] { &mut of_live } else { &mut of_dead };
            if *fates.get_mut(count)?.get_or_insert(lives) != lives {
                return None;
            }
            wrong_cells += usize::from(lives != rules.lives(before[cell], count));
        }
    }
    if wrong_cells < fewest {
        return None;
    }

    // A count that never came up is taken to be handled rightly.
    let counts = |fates: Fates, alive: bool| -> Vec<usize> {
        (0..=8).filter(|&count| fates[count].unwrap_or(rules.lives(alive, count))).collect()
    };
    let birth = counts(of_dead, false);
    let survival = counts(of_live, true);
    let digits = |counts: &[usize]| counts.iter().map(usize::to_string).collect::<String>();
    Some(format!(
        "The program follows B{}/S{}: {}. Check the comparisons: under {rules}, {}.",
        digits(&birth),
        digits(&survival),
        in_words(&birth, &survival),
        in_words(&counts([None; 9], false), &counts([None; 9], true)),
    ))
}

fn in_words(birth: &[usize], survival: &[usize]) -> String {
    let when = |verb: &str, counts: &[usize]| match counts {
        [] => format!("never {verb}"),
        _ => format!("{verb} with {} neighbours", listed(counts, "or")),
    };
    let birth = when("comes alive", birth);
    let survival = when("survives", survival);
    format!("a dead cell {birth}, and a live one {survival}")
}
