//! For a mistake with no name: what the wrong cells have in common.

use life::{Area, Position};

use super::differences;
use crate::check::steps::Runs;
use crate::check::task::World;
use crate::neighbourhood::Neighbourhood;
use crate::words::{counted, listed};

/// Plenty to see a pattern in.
const MOST_CELLS: usize = 5000;

/// Each step is judged from the board that was printed before it, so no fault is counted twice.
pub fn sentences(runs: &Runs, world: World) -> Vec<String> {
    let wrong_steps =
        runs.steps().filter_map(|(before, step)| Some((before, step, step.expected.as_ref()?)));
    let mut sentences = vec![format!(
        "No known mistake reproduces every step. Wrong steps: {} of {}.",
        wrong_steps.clone().count(),
        runs.steps().count()
    )];
    let mut cells: Vec<(Area, Neighbourhood)> = Vec::new();
    for (before, step, expected) in wrong_steps
        .filter(|(before, step, _)| step.steps == 1 && before.board.size() == step.board.size())
    {
        let universe = world.start(&before.board);
        let wrong = differences(expected, &step.board).take(MOST_CELLS - cells.len());
        cells.extend(wrong.map(|cell| (step.board.area(), Neighbourhood::of(&universe, cell))));
    }
    let Some((_, first)) = cells.first().filter(|_| cells.len() > 1) else {
        return [sentences, vec!["Start from that cell: count its neighbours by hand, and print what the program counts.".to_owned()]].concat();
    };

    let all = |holds: &dyn Fn(Area, &Neighbourhood) -> bool| {
        cells.iter().all(|(board, cell)| holds(*board, cell))
    };
    let depths = |board: Area, Position { row, column }| {
        [row, board.rows().end - 1 - row, column, board.columns().end - 1 - column]
    };
    let within = |depth: i64| {
        all(&|board, cell| depths(board, cell.cell).iter().any(|&from_side| from_side < depth))
    };
    let sides = ["top row", "bottom row", "left column", "right column"].into_iter().enumerate();
    let sides = sides.filter(|&(side, _)| {
        cells.iter().any(|(board, cell)| depths(*board, cell.cell)[side] == 0)
    });
    let wrong = format!("All {}", counted(cells.len(), "wrong cell"));
    sentences.push(match (within(1), within(2)) {
        (true, _) => format!("{wrong} are on the border ({}), so look at how neighbours beyond the edge are handled.", listed(sides.map(|(_, name)| name), "and")),
        (_, true) => format!("{wrong} are on the border or next to it, so look at the bounds of the loops and of the neighbours."),
        _ => "Cells in the middle of the board are wrong too, so the edges are not the only cause.".to_owned(),
    });

    let should_live = |cell: &Neighbourhood| world.rules.lives(cell.alive, cell.neighbours);
    sentences.push(match (all(&|_, cell| cell.alive == first.alive), all(&|_, cell| should_live(cell) == should_live(first)), first.alive, should_live(first)) {
        (true, true, false, true) => "All are births that did not happen, so look at the test for a birth.",
        (true, true, false, false) => "All are births that should not have happened, so look at the test for a birth, and for a neighbour too many.",
        (true, true, true, true) => "All are deaths that should not have happened, so look at the test for survival.",
        (true, true, true, false) => "All are cells that should have died, so look at the tests for dying, and check that the new board starts empty.",
        (true, false, false, _) => "All were dead before the step, so births go wrong and survival does not.",
        (true, false, true, _) => "All were alive before the step, so survival goes wrong and births do not.",
        (false, true, _, true) => "All should be alive and are dead, so some cells may never be written.",
        (false, true, _, false) => "All should be dead and are alive, so check that the new board starts empty.",
        (false, false, ..) => "Births and deaths both go wrong, which points to the count of neighbours and not to the rules. Print the count for that cell.",
    }.to_owned());
    if all(&|_, cell| cell.neighbours == first.neighbours) {
        sentences.push(format!("Each has {}.", counted(first.neighbours, "live neighbour")));
    }
    sentences
}
