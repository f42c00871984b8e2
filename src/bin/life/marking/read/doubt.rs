//! Stage 5: asks whether the interpretation with the most points could still be a misreading.
//!
//! The points only compare the interpretations that were proposed, and the true one may not be
//! among them. Each function here knows one sign of that. If any sign shows, there is no verdict.

use std::ops::Range;

use life::{Area, Board, Edges, Position, Size, Universe};

use super::evidence::{Assumption, SEVERAL_STEPS, WRONG_CELL_WEIGHT};
use super::interpretation::Interpretation;
use super::layout::Margins;
use crate::marking::task::{Task, World};
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::{PrintedRun, Runs, differences, distance, steps_between};

/// A board needs this many rows and columns, or else a line of text could pass for one.
const THINNEST: usize = 3;

/// A slip is a single cell that was printed wrongly. It makes two steps wrong: the step to its
/// board by that one cell, and the step from its board by at most the nine cells that it touches.
const STEPS_OF_A_SLIP: usize = 2;
const CELLS_OF_A_SLIP: usize = 10;

/// A ring of blanks round a board is at most this many cells thick.
const THICKEST_PADDING: i64 = 3;

/// No terminal shows more cells side by side than this.
const WIDEST: usize = 400;

/// This many boards are enough to show how they are laid out.
const SAMPLE_BOARDS: usize = 4;

/// A window may stay the same, or empty, for this many steps while life goes on outside it.
const MOST_UNSEEN_STEPS: usize = 100;

/// The first reason not to trust an interpretation, if there is one.
pub fn about(best: &mut Interpretation, task: &Task) -> Option<Unreadable> {
    let raised_by_verify = best.runs.doubt.take();
    let is_thin = best.size.width.min(best.size.height) < THINNEST && task.size.is_none();
    // With the live and dead cells swapped, any board is wrong.
    let may_be_other_cells = best.assumes(Assumption::SecondChoice)
        && best.evidence.saved_cells == 0
        && best.findings.is_empty();
    let may_be_overdrawn = matches!(raised_by_verify, Some(Unreadable::MayBeOverdrawn));
    if is_thin && best.is_life() && best.evidence.has_plain_shape() {
        Some(Unreadable::TooThin(best.size))
    } else if is_thin || may_be_stray_marks(best) || may_be_other_cells || may_be_stacked(best) {
        Some(Unreadable::NoEvidence)
    } else if best.assumes(Assumption::CellsLeftOut) {
        Some(Unreadable::LeavesCellsOut)
    } else if best.is_life() && best.assumes(Assumption::Damage) {
        Some(Unreadable::Misshapen(best.boards + 1))
    } else if best.is_life() || (may_be_overdrawn && best.wrong_cells <= CELLS_OF_A_SLIP) {
        raised_by_verify
    } else if may_be_a_window(best, task) {
        Some(Unreadable::MayBeAWindow)
    } else if stand_side_by_side(best) {
        Some(Unreadable::LeavesCellsOut)
    } else if let Some(steps) = steps_to_die_out(best, task) {
        Some(Unreadable::MaySkip(steps))
    } else if may_be_padded(best, task) {
        Some(Unreadable::MayBePadded)
    } else if may_be_pairs_of_cells(best) {
        Some(Unreadable::MayBeMiscut)
    } else if best.assumes(Assumption::NarrowedEdges) && best.findings.len() > 1 {
        // With the edges in the wrong place, some pair of mistakes at the edges is likely to fit.
        Some(Unreadable::MayBeMiscut)
    } else if !best.findings.is_empty() {
        // A misreading would hardly give just what a known mistake does, in every step.
        None
    } else if let Some(board) = oddly_sized_board(&best.runs) {
        Some(Unreadable::Misshapen(board))
    } else if may_be_misplaced(best)
        || may_have_other_cells(best)
        || may_have_other_edges(best)
        || may_be_cut_a_row_off(best)
        || may_hold_a_divider(best)
    {
        Some(Unreadable::MayBeMiscut)
    } else {
        raised_by_verify
    }
}

fn first_board(best: &Interpretation) -> &Board {
    &best.runs.runs[0].boards[0].board
}

/// The expected and the printed board of each wrong step.
fn wrong_steps(runs: &Runs) -> impl Iterator<Item = (&Board, &Board)> + Clone {
    runs.steps().filter_map(|(_, step)| Some((step.expected.as_ref()?, &step.board)))
}

/// Whether the "live cells" may be only a few marks in other text, with blanks for "dead cells".
/// Such marks pass for right Life if they vanish, and for several mistakes at once if they do not.
/// So Life has to predict some cells, or else just one mistake has to fit.
fn may_be_stray_marks(best: &Interpretation) -> bool {
    let is_sparse = first_board(best).population() <= CELLS_OF_A_SLIP;
    let proves_nothing = best.evidence.saved_cells == 0
        && (best.is_life() || (is_sparse && best.findings.len() != 1));
    // One mark to a board may be a row number, which "never changes" or the like would explain.
    let is_one_mark = best.live_cells <= best.boards && !best.is_life();
    best.margins.are_blanks() && (proves_nothing || is_one_mark)
}

/// Where no edge can be seen, a gap in a board looks like one between boards. Two boards that are
/// taken for one may then be right by luck, for a step or two.
fn may_be_stacked(best: &Interpretation) -> bool {
    let rows: Vec<i64> = first_board(best).live_cells().map(|cell| cell.row).collect();
    let has_a_gap = rows.windows(2).any(|pair| pair[1] - pair[0] > THINNEST as i64);
    best.is_life()
        && best.assumes(Assumption::UnseenEdges)
        && best.runs.steps().count() < SEVERAL_STEPS
        && has_a_gap
}

/// A program that draws by moving the cursor may show only a window on a larger world. Life then
/// goes on out of sight, and a generation that changes nothing in the window is never drawn. So this
/// plays the first board on an open plane, and asks whether each picture comes up in its turn.
fn may_be_a_window(best: &Interpretation, task: &Task) -> bool {
    let allows_open_edges = task.worlds.iter().any(|world| world.edges == Edges::Open);
    if !best.is_drawn || (task.names_edges && !allows_open_edges) {
        return false;
    }
    let Some(window) = live_area(&best.runs) else { return false };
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
                    return false;
                }
                has_left_the_window |= universe.live_area().is_some_and(|it| !window.covers(it));
            }
        }
    }
    has_left_the_window
}

/// Whether each board is really several, each the step after the one to its left.
///
/// ```text
///  #     ->
///  #     ->    ###
///  #     ->
/// ```
fn stand_side_by_side(best: &Interpretation) -> bool {
    let boards = best.runs.runs[0].boards.iter().take(SAMPLE_BOARDS).map(|printed| &printed.board);
    let viewable = |board: &Board| Universe::new(board.clone(), Edges::Dead);
    let samples: Vec<[Universe; 2]> =
        boards.map(|board| [viewable(board), viewable(&best.world.next(board))]).collect();
    let Size { width, height } = best.size;
    let follows_at = |shift: usize| {
        let part = |of: &Universe, column| {
            of.view(Size::new(width - shift, height).at(Position::at(0, column)))
                .unwrap_or_default()
        };
        let (mut changed, mut wrong) = (0, 0);
        for [printed, stepped] in &samples {
            let right = part(printed, shift);
            changed += right.population().min(distance(&part(printed, 0), &right));
            wrong += distance(&part(stepped, 0), &right);
        }
        changed > WRONG_CELL_WEIGHT * (wrong + 1)
    };
    // Two, three or four boards may stand side by side.
    width <= WIDEST && (width / 4..=2 * width / 3).any(follows_at)
}

/// A program may print only its seed and its last board. If the seed dies out on the way, that
/// looks just like one step in which every cell wrongly dies. So if each wrong board is empty, and
/// would be right some generations later, this says how many. Stated generations leave no such
/// doubt.
fn steps_to_die_out(best: &Interpretation, task: &Task) -> Option<u64> {
    let mut most_steps = None;
    for run in &best.runs.runs {
        let steps = run.boards.iter().zip(&run.boards[1..]);
        for (before, step) in steps.filter(|(_, step)| step.expected.is_some()) {
            // Where any edges are allowed, a step may be wrong only under those that were chosen.
            if task.worlds.iter().any(|world| world.next(&before.board) == step.board) {
                continue;
            } else if run.states_generations || step.board.population() > 0 {
                return None;
            }
            let dies_out = |&world: &World| steps_between(&before.board, &step.board, world);
            most_steps = most_steps.max(Some(task.worlds.iter().find_map(dies_out)?));
        }
    }
    most_steps
}

/// Many programs keep a ring of dead cells round the board, so that every cell has eight
/// neighbours. If that ring is printed as blanks, it looks like a border in which no cell is ever
/// born. So this asks whether every step would be right on a smaller board.
fn may_be_padded(best: &Interpretation, task: &Task) -> bool {
    let has_the_given_size = task.likely_size() == Some(best.size);
    if !best.margins.are_blanks() || has_the_given_size {
        return false;
    }
    let (printed, Some(live)) = (Area::from(best.size), live_area(&best.runs)) else {
        return false;
    };
    // With dead edges, the box round the live cells does as well as the true board. Wrapped edges
    // have to be in just the right place, so each thickness of the ring is tried too.
    let spans = |printed: Range<i64>, live: Range<i64>| {
        (0..=THICKEST_PADDING)
            .map(move |ring| printed.start + ring..printed.end - ring)
            .chain([live])
    };
    let areas = spans(printed.rows(), live.rows()).flat_map(|rows| {
        spans(printed.columns(), live.columns())
            .map(move |columns| Area::spanning(rows.clone(), columns))
    });
    areas.filter(|&area| area != printed && area.covers(live)).any(|area| {
        let is_right =
            |&world: &World| best.runs.runs.iter().all(|run| is_life_within(area, run, world));
        task.worlds.iter().any(is_right)
    })
}

/// Whether every step of a run is right, if its boards are cut down to an area.
fn is_life_within(area: Area, run: &PrintedRun, world: World) -> bool {
    let within = |board: &Board| world.start(board).view(area).unwrap_or_default();
    let mut universe = world.start(&within(&run.boards[0].board));
    run.boards[1..].iter().all(|step| {
        universe.advance(step.steps, |_| {}).is_ok() && universe.window() == within(&step.board)
    })
}

/// The box round every cell that is ever alive.
fn live_area(runs: &Runs) -> Option<Area> {
    let boards = runs.runs.iter().flat_map(|run| &run.boards);
    boards.filter_map(|printed| printed.board.live_area()).reduce(Area::union)
}

/// The number of the first board that has another size than the one before. Boards that grow with
/// every step are the program's own doing, and do not count.
fn oddly_sized_board(runs: &Runs) -> Option<usize> {
    let mut sizes = runs.steps().map(|(before, step)| (before.board.size(), step.board.size()));
    let goes_by_ones = runs.steps().all(|(_, step)| step.steps == 1);
    if goes_by_ones
        && sizes.clone().count() > 1
        && sizes.clone().all(|(before, after)| !before.holds(after))
    {
        return None;
    }
    sizes.position(|(before, after)| before != after).map(|step| step + 2)
}

/// Among blanks, a board that is right but for its place was more likely cut out wrongly: an empty
/// top row looks just like an empty line between boards.
fn may_be_misplaced(best: &Interpretation) -> bool {
    let is_shifted = |(expected, printed): (&Board, &Board)| {
        printed.population() > 2 && expected.cropped() == printed.cropped()
    };
    best.margins.are_blanks() && wrong_steps(&best.runs).any(is_shifted)
}

/// Where a program leaves the blanks off the ends of its lines, we can easily lose a row or a
/// column, or move one. Losing one makes some of the outermost live cells wrong, and moving one
/// makes many cells wrong. So only a slip that lies farther in is surely the program's fault.
fn may_have_other_edges(best: &Interpretation) -> bool {
    if best.margins != Margins::Unseen || best.is_drawn {
        return false;
    }
    let life = live_area(&best.runs);
    let is_inside =
        |cell| life.is_some_and(|life| life.covers(Size::new(1, 1).at(cell).with_margin(1)));
    let mut wrong = wrong_steps(&best.runs);
    !is_a_slip(best)
        || !wrong.any(|(expected, printed)| differences(expected, printed).any(is_inside))
}

/// A third kind of cell may be no cell at all, like the bar in `.X. | .X.`. Reading it as one makes
/// many cells wrong, so only a slip is surely the program's fault.
fn may_have_other_cells(best: &Interpretation) -> bool {
    best.assumes(Assumption::FurtherCells) && !is_a_slip(best)
}

/// A top row that is all alive in every board is more likely a line of `*` between the boards.
fn may_hold_a_divider(best: &Interpretation) -> bool {
    let has_full_top = |board: &Board| {
        board.live_cells().take_while(|cell| cell.row == 0).count() == board.width()
    };
    best.runs.steps().all(|(before, step)| has_full_top(&before.board) && has_full_top(&step.board))
}

/// In a still life of blocks, every `**` is two cells. Read as one, they make a board that should
/// change.
fn may_be_pairs_of_cells(best: &Interpretation) -> bool {
    let is_doubled = matches!(Vec::from_iter(best.cells.live.chars())[..], [a, b] if a == b);
    let repeats = best.runs.steps().filter(|(before, step)| before.board == step.board).count();
    is_doubled && 2 * repeats > best.runs.steps().count()
}

fn is_a_slip(best: &Interpretation) -> bool {
    let mut wrong = wrong_steps(&best.runs);
    wrong.clone().count() <= STEPS_OF_A_SLIP
        && best.wrong_cells <= CELLS_OF_A_SLIP
        && wrong.next().is_some_and(|(expected, printed)| distance(expected, printed) == 1)
}

/// Boards with nothing between them may have been cut a row too high or too low, if they are wrong
/// again and again, and only where they meet.
fn may_be_cut_a_row_off(best: &Interpretation) -> bool {
    let is_at_top_or_bottom = |(expected, printed): (&Board, &Board)| {
        let middle = 2..printed.area().rows().end - 2;
        differences(expected, printed).all(|cell| !middle.contains(&cell.row))
    };
    let mut wrong = wrong_steps(&best.runs);
    best.assumes(Assumption::GuessedHeight)
        && wrong.clone().count() > STEPS_OF_A_SLIP
        && wrong.all(is_at_top_or_bottom)
}
