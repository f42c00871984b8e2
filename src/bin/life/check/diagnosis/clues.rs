//! For a mistake with no name: what the wrong cells have in common.

use life::Position;

use crate::check::steps::{Runs, differences};
use crate::check::task::World;
use crate::neighbourhood::Neighbourhood;
use crate::words::{counted, listed};

/// Plenty to see a pattern in.
const MOST_CELLS: usize = 5000;

const SIDES: [&str; 4] = ["top row", "bottom row", "left column", "right column"];

struct WrongCell {
    was_alive: bool,
    should_live: bool,
    neighbours: usize,
    /// How far it is from each of the [`SIDES`].
    depths: [i64; 4],
}

pub fn sentences(runs: &Runs, world: World) -> Vec<String> {
    let wrong_steps = runs.steps().filter(|(_, step)| step.expected.is_some()).count();
    let mut sentences = vec![format!(
        "No known mistake reproduces every step. Wrong steps: {wrong_steps} of {}.",
        runs.steps().count()
    )];
    let cells = wrong_cells(runs, world);
    if cells.len() < 2 {
        let advice = "Start from that cell: count its neighbours by hand, and print what the program counts.";
        sentences.push(advice.to_owned());
    } else {
        sentences.extend([place(&cells), kind(&cells).to_owned()]);
        let neighbours = shared(&cells, |cell| cell.neighbours);
        sentences.extend(
            neighbours.map(|count| format!("Each has {}.", counted(count, "live neighbour"))),
        );
    }
    sentences
}

/// Each step is judged from the board that was printed before it, so no fault is counted twice.
fn wrong_cells(runs: &Runs, world: World) -> Vec<WrongCell> {
    let mut cells = Vec::new();
    for (before, step) in runs.steps() {
        let is_plain_step = step.steps == 1 && before.board.size() == step.board.size();
        let Some(expected) = step.expected.as_ref().filter(|_| is_plain_step) else { continue };
        let (universe, board) = (world.start(&before.board), step.board.area());
        for cell in differences(expected, &step.board).take(MOST_CELLS - cells.len()) {
            let Neighbourhood { alive, neighbours, .. } = Neighbourhood::of(&universe, cell);
            let Position { row, column } = cell;
            cells.push(WrongCell {
                was_alive: alive,
                should_live: world.rules.lives(alive, neighbours),
                neighbours,
                depths: [row, board.rows().end - 1 - row, column, board.columns().end - 1 - column],
            });
        }
    }
    cells
}

/// The value, if it is the same for all.
fn shared<T: PartialEq>(cells: &[WrongCell], value: impl Fn(&WrongCell) -> T) -> Option<T> {
    cells.first().map(&value).filter(|first| cells.iter().all(|cell| value(cell) == *first))
}

fn place(cells: &[WrongCell]) -> String {
    let all = format!("All {}", counted(cells.len(), "wrong cell"));
    match cells.iter().filter_map(|cell| cell.depths.into_iter().min()).max() {
        Some(0) => {
            let sides = (0..4).filter(|&side| cells.iter().any(|cell| cell.depths[side] == 0));
            let sides = listed(sides.map(|side| SIDES[side]), "and");
            format!(
                "{all} are on the border ({sides}), so look at how neighbours beyond the edge \
                 are handled."
            )
        }
        Some(1) => format!(
            "{all} are on the border or next to it, so look at the bounds of the loops and of \
             the neighbours."
        ),
        _ => "Cells in the middle of the board are wrong too, so the edges are not the only cause."
            .to_owned(),
    }
}

fn kind(cells: &[WrongCell]) -> &'static str {
    match (shared(cells, |cell| cell.was_alive), shared(cells, |cell| cell.should_live)) {
        (Some(false), Some(true)) => {
            "All are births that did not happen, so look at the test for a birth."
        }
        (Some(false), Some(false)) => {
            "All are births that should not have happened, so look at the test for a birth, and \
             for a neighbour too many."
        }
        (Some(true), Some(true)) => {
            "All are deaths that should not have happened, so look at the test for survival."
        }
        (Some(true), Some(false)) => {
            "All are cells that should have died, so look at the tests for dying, and check that \
             the new board starts empty."
        }
        (Some(false), None) => {
            "All were dead before the step, so births go wrong and survival does not."
        }
        (Some(true), None) => {
            "All were alive before the step, so survival goes wrong and births do not."
        }
        (None, Some(true)) => {
            "All should be alive and are dead, so some cells may never be written."
        }
        (None, Some(false)) => {
            "All should be dead and are alive, so check that the new board starts empty."
        }
        (None, None) => {
            "Births and deaths both go wrong, which points to the count of neighbours and not to \
             the rules. Print the count for that cell."
        }
    }
}
