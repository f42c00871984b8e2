//! Signs that a right program only looks wrong because of how it shows its boards.

use std::ops::Range;

use life::{Area, Board, Edges, Position, Size, Universe};

use crate::marking::read::evidence::{Assumption, WRONG_CELL_WEIGHT};
use crate::marking::read::interpretation::Interpretation;
use crate::marking::task::{Task, World};
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::{PrintedRun, distance, steps_between};

/// A window may stay the same, or empty, for this many steps while life goes on outside it.
const MOST_UNSEEN_STEPS: usize = 100;

/// No terminal shows more cells side by side than this.
const WIDEST: usize = 400;

/// This many boards are enough to show how they are laid out.
const SAMPLE_BOARDS: usize = 4;

/// A ring of blanks around a board is at most this many cells thick.
const THICKEST_PADDING: i64 = 3;

/// A program that draws by moving the cursor may show only a window on a larger world. Life then
/// goes on out of sight, and a generation that changes nothing in the window is never drawn. So this
/// plays the first board on an open plane, and checks whether each picture comes up in order.
pub fn window_on_a_larger_world(best: &Interpretation, task: &Task) -> Option<Unreadable> {
    let allows_open_edges = task.worlds.iter().any(|world| world.edges == Edges::Open);
    if !best.is_drawn || (task.names_edges && !allows_open_edges) {
        return None;
    }
    let window = best.runs.live_area()?;
    let open_plane = World { edges: Edges::Open, ..best.world };
    let visible = |universe: &Universe| universe.view(window).unwrap_or_default();

    let mut has_left_the_window = false;
    for run in &best.runs.runs {
        let mut universe = open_plane.start(&run.boards[0].board);
        // An empty picture may be the screen after it was wiped for the next board.
        for printed in run.boards.iter().filter(|printed| printed.board.population() > 0) {
            let picture = visible(&open_plane.start(&printed.board));
            let mut unseen_steps = 0;
            while visible(&universe) != picture {
                unseen_steps += 1;
                if unseen_steps > MOST_UNSEEN_STEPS || universe.step().is_err() {
                    return None;
                }
                has_left_the_window |= universe.live_area().is_some_and(|it| !window.covers(it));
            }
        }
    }
    has_left_the_window.then_some(Unreadable::MayBeAWindow)
}

/// What was read as one board may be several, each a step after the one to its left.
///
/// ```text
///  #     ->
///  #     ->    ###
///  #     ->
/// ```
pub fn boards_side_by_side(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let Size { width, height } = best.size;
    if width > WIDEST {
        return None;
    }
    let mut samples = Vec::new();
    for printed in best.runs.runs[0].boards.iter().take(SAMPLE_BOARDS) {
        let next = best.world.next(&printed.board);
        samples.push([printed.board.clone(), next].map(|board| Universe::new(board, Edges::Dead)));
    }
    let next_step_is_at = |shift: usize| {
        let part = |of: &Universe, column| {
            let area = Size::new(width - shift, height).at(Position::at(0, column));
            of.view(area).unwrap_or_default()
        };
        let mut changed = 0;
        let mut wrong = 0;
        for [printed, stepped] in &samples {
            let on_the_right = part(printed, shift);
            changed += on_the_right.population().min(distance(&part(printed, 0), &on_the_right));
            wrong += distance(&part(stepped, 0), &on_the_right);
        }
        changed > WRONG_CELL_WEIGHT * (wrong + 1)
    };
    // These shifts allow for two, three or four boards.
    (width / 4..=2 * width / 3).any(next_step_is_at).then_some(Unreadable::LeavesCellsOut)
}

/// A program may print only its seed and its last board. If the seed dies out in between, that looks
/// like one step in which every cell wrongly dies. So there is a doubt if each wrong board is empty,
/// and would be right some generations later. Boards that state their generation leave no doubt.
pub fn died_out_between_boards(best: &Interpretation, task: &Task) -> Option<Unreadable> {
    let mut most_steps = None;
    for run in &best.runs.runs {
        let steps = run.boards.iter().zip(&run.boards[1..]);
        for (before, step) in steps.filter(|(_, step)| step.is_wrong()) {
            // If the task allows several kinds of edge, the step may be right with another kind.
            if task.worlds.iter().any(|world| world.next(&before.board) == step.board) {
                continue;
            }
            if run.states_generations || step.board.population() > 0 {
                return None;
            }
            let steps_to_die_out =
                |&world: &World| steps_between(&before.board, &step.board, world);
            most_steps = most_steps.max(Some(task.worlds.iter().find_map(steps_to_die_out)?));
        }
    }
    most_steps.map(Unreadable::MaySkip)
}

/// Many programs keep a ring of dead cells around the board, so that every cell has eight
/// neighbours. If that ring is printed as blanks, it looks like a border in which no cell is ever
/// born. So this checks whether every step would be right on a smaller board.
pub fn padded_boards(best: &Interpretation, task: &Task) -> Option<Unreadable> {
    let has_the_given_size = task.likely_size() == Some(best.size);
    if !best.margins.are_blanks() || has_the_given_size {
        return None;
    }
    let printed = Area::from(best.size);
    let live = best.runs.live_area()?;
    for rows in spans_inside_padding(printed.rows(), live.rows()) {
        for columns in spans_inside_padding(printed.columns(), live.columns()) {
            let area = Area::spanning(rows.clone(), columns);
            let is_right =
                |&world: &World| best.runs.runs.iter().all(|run| is_life_within(area, run, world));
            if area != printed && area.covers(live) && task.worlds.iter().any(is_right) {
                return Some(Unreadable::MayBePadded);
            }
        }
    }
    None
}

/// The rows, or the columns, that the true board may have. With dead edges, the span of the live
/// cells is as good as the true one. But wrapped edges have to be in exactly the right place, so
/// each thickness of padding is tried too.
fn spans_inside_padding(printed: Range<i64>, live: Range<i64>) -> impl Iterator<Item = Range<i64>> {
    (0..=THICKEST_PADDING).map(move |ring| printed.start + ring..printed.end - ring).chain([live])
}

/// Whether every step of a run is right, if its boards are cut down to an area.
fn is_life_within(area: Area, run: &PrintedRun, world: World) -> bool {
    let within = |board: &Board| world.start(board).view(area).unwrap_or_default();
    let mut universe = world.start(&within(&run.boards[0].board));
    run.boards[1..].iter().all(|step| {
        universe.advance(step.steps, |_| {}).is_ok() && universe.window() == within(&step.board)
    })
}

/// In a still life of blocks, every `**` is two cells. If it is read as one wide cell, the board
/// should change, and seems to be stuck.
pub fn pairs_of_cells(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let live: Vec<char> = best.cells.live.chars().collect();
    let is_doubled = live.len() == 2 && live[0] == live[1];
    let repeats = best.runs.steps().filter(|(before, step)| before.board == step.board).count();
    (is_doubled && 2 * repeats > best.runs.steps().count()).then_some(Unreadable::MayBeMiscut)
}

/// If the edges were put in the wrong place, some pair of mistakes at the edges is likely to fit.
pub fn mistakes_at_narrowed_edges(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    (best.assumes(Assumption::NarrowedEdges) && best.findings.len() > 1)
        .then_some(Unreadable::MayBeMiscut)
}
