//! For a mistake with no name: what the wrong cells have in common.

use life::{Board, Position};

use crate::marking::task::World;
use crate::marking::verify::{Runs, differences};
use crate::text::{Neighbourhood, counted, listed};

/// This many wrong cells are enough to show what they have in common.
const MOST_CELLS: usize = 5000;

/// Fewer wrong cells than this could have something in common by chance.
const MANY: usize = 8;

const SIDES: [&str; 4] = ["top row", "bottom row", "left column", "right column"];

struct WrongCell {
    was_alive: bool,
    should_live: bool,
    neighbours: usize,
    /// It was printed as it had been two boards before.
    is_stale: bool,
    row: i64,
    /// How far it is from each of the [`SIDES`].
    depths: [i64; 4],
}

pub fn sentences(runs: &Runs, world: World) -> Vec<String> {
    let wrong_steps = runs.steps().filter(|(_, step)| step.is_wrong()).count();
    let mut sentences = vec![format!(
        "No known mistake reproduces every step. Wrong steps: {wrong_steps} of {}.",
        runs.steps().count()
    )];
    let cells = wrong_cells(runs, world);
    if let Some(advice) = about_whole_boards(runs) {
        sentences.push(advice.to_owned());
    } else if cells.len() < 2 {
        let advice = "Start from the wrong cell: count its neighbours by hand, and print what the program counts.";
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

fn about_whole_boards(runs: &Runs) -> Option<&'static str> {
    let steps = || runs.steps().map(|(before, step)| (&before.board, &step.board));
    let has_equal_rows = |board: &Board| {
        board.area().positions().all(|cell| board[cell] == board[Position { row: 0, ..cell }])
    };
    if steps().all(|(_, board)| board.population() == 0) {
        Some(
            "Every cell dies in the first step. Print the count of neighbours for one cell, and \
             check that the new board is filled before it is printed.",
        )
    } else if steps().all(|(_, board)| has_equal_rows(board)) {
        Some(
            "All the rows of each board are the same, so they may be a single row that is used many \
             times. In Python, [[0] * width] * height does that. Make each row by itself.",
        )
    } else if steps().count() > 1 && steps().skip(1).all(|(before, board)| before == board) {
        Some(
            "The board changes once and never again. Check that each step starts from the last \
             one's result, and not from the seed.",
        )
    } else {
        None
    }
}

/// Each step is judged from the board that was printed before it, so no fault is counted twice.
fn wrong_cells(runs: &Runs, world: World) -> Vec<WrongCell> {
    let mut cells = Vec::new();
    let two_back = runs.runs.iter().flat_map(|run| {
        [None].into_iter().chain(run.boards.iter().map(Some)).take(run.boards.len() - 1)
    });
    for ((before, step), two_back) in runs.steps().zip(two_back) {
        let is_plain_step = step.steps == 1 && before.board.size() == step.board.size();
        let Some(expected) = step.expected.as_ref().filter(|_| is_plain_step) else { continue };
        let universe = world.start(&before.board);
        let board = step.board.area();
        for cell in differences(expected, &step.board).take(MOST_CELLS - cells.len()) {
            let Neighbourhood { alive, neighbours, .. } = Neighbourhood::of(&universe, cell);
            let Position { row, column } = cell;
            cells.push(WrongCell {
                was_alive: alive,
                should_live: world.rules.lives(alive, neighbours),
                neighbours,
                is_stale: two_back.is_some_and(|old| old.board[cell] == step.board[cell]),
                row,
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
            let sides = listed(sides_of(cells), "and");
            format!(
                "{all} are on the border ({sides}), so look at how neighbours beyond the edge \
                 are handled."
            )
        }
        Some(1) => format!(
            "{all} are on the border or next to it, so look at the bounds of the loops and of \
             the neighbours."
        ),
        _ => {
            let rows = || cells.iter().map(|cell| cell.row + 1);
            let top = rows().min().unwrap_or(1);
            let bottom = rows().max().unwrap_or(1);
            format!(
                "{all} lie from row {top} to row {bottom}, some far from the border, so the edges \
                 are not the only cause."
            )
        }
    }
}

/// The fewest sides that hold all the cells. A corner lies on two sides, but blames only one.
fn sides_of(cells: &[WrongCell]) -> Vec<&'static str> {
    let mut sides = vec![0, 1, 2, 3];
    for side in (0..SIDES.len()).rev() {
        let is_on_another =
            |cell: &WrongCell| sides.iter().any(|&it| it != side && cell.depths[it] == 0);
        if cells.iter().all(is_on_another) {
            sides.retain(|&it| it != side);
        }
    }
    sides.into_iter().map(|side| SIDES[side]).collect()
}

fn kind(cells: &[WrongCell]) -> &'static str {
    let holds_for_many =
        |test: fn(&WrongCell) -> bool| cells.len() >= MANY && cells.iter().all(test);
    match (shared(cells, |cell| cell.was_alive), shared(cells, |cell| cell.should_live)) {
        _ if holds_for_many(|cell| cell.is_stale) => {
            "Each is as it was two boards before, so the board that is used again still holds \
             old cells. Write every cell in every step, the dead ones too."
        }
        (None, None) if holds_for_many(|cell| cell.was_alive != cell.should_live) => {
            "Each should have changed and did not, so check that the loops, and the copy of the \
             new board, cover all of it."
        }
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
            "Births and deaths both go wrong. Print the count of neighbours for one wrong cell: if it \
             is right, look at the rules, and at which board they read and write."
        }
    }
}
