//! Signs that the boards were cut out wrongly. They are too weak to outweigh a known mistake.

use life::{Board, Size};

use crate::marking::read::evidence::Assumption;
use crate::marking::read::interpretation::Interpretation;
use crate::marking::read::layout::Margins;
use crate::marking::task::Task;
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::{CELLS_OF_A_MISPRINT, STEPS_OF_A_MISPRINT, differences, distance};

/// A board has another size than the one before it. Boards that grow with every step do not count,
/// since the program must be doing that itself.
pub fn board_of_another_size(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let mut sizes =
        best.runs.steps().map(|(before, step)| (before.board.size(), step.board.size()));
    let goes_by_ones = best.runs.steps().all(|(_, step)| step.steps == 1);
    let keeps_growing =
        sizes.clone().count() > 1 && sizes.clone().all(|(before, after)| !before.holds(after));
    if goes_by_ones && keeps_growing {
        return None;
    }
    let step = sizes.position(|(before, after)| before != after)?;
    // Step 0 leads to board 2.
    Some(Unreadable::Misshapen(step + 2))
}

/// A board has the right shape in the wrong place. If dead cells are blanks, it was probably cut out
/// wrongly, because an empty top row looks just like an empty line between boards.
pub fn shifted_board(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let is_shifted = |(expected, printed): (&Board, &Board)| {
        printed.population() > 2 && expected.cropped() == printed.cropped()
    };
    (best.margins.are_blanks() && wrong_steps(best).any(is_shifted))
        .then_some(Unreadable::MayBeMiscut)
}

/// A third kind of cell may not be a cell at all, like the bar in `.X. | .X.`. Reading it as a cell
/// makes many cells wrong, so only a single misprint is surely the program's fault.
pub fn third_kind_of_cell(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    (best.assumes(Assumption::FurtherCells) && !is_one_misprint(best))
        .then_some(Unreadable::MayBeMiscut)
}

/// If a program leaves the blanks off the ends of its lines, a row or a column is easily lost or
/// moved in reading. A lost one makes some of the outermost live cells wrong, and a moved one makes
/// many cells wrong. So only a single misprint that lies farther in is surely the program's fault.
pub fn unseen_edges(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    if best.margins != Margins::Unseen || best.is_drawn {
        return None;
    }
    let live = best.runs.live_area();
    let is_inside =
        |cell| live.is_some_and(|live| live.covers(Size::new(1, 1).at(cell).with_margin(1)));
    let is_misprint_inside = is_one_misprint(best)
        && wrong_steps(best)
            .any(|(expected, printed)| differences(expected, printed).any(is_inside));
    (!is_misprint_inside).then_some(Unreadable::MayBeMiscut)
}

/// Boards with nothing between them may have been cut a row too high or too low. The sign is that
/// many steps are wrong, and only in the rows where two boards meet.
pub fn cut_a_row_off(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let is_at_top_or_bottom = |(expected, printed): (&Board, &Board)| {
        let middle = 2..printed.area().rows().end - 2;
        differences(expected, printed).all(|cell| !middle.contains(&cell.row))
    };
    let shows_the_sign = best.assumes(Assumption::GuessedHeight)
        && wrong_steps(best).count() > STEPS_OF_A_MISPRINT
        && wrong_steps(best).all(is_at_top_or_bottom);
    shows_the_sign.then_some(Unreadable::MayBeMiscut)
}

/// A top row that is all alive in every board is more likely a line of `*` between the boards.
pub fn divider_as_a_row(best: &Interpretation, _: &Task) -> Option<Unreadable> {
    let has_full_top = |board: &Board| {
        board.live_cells().take_while(|cell| cell.row == 0).count() == board.width()
    };
    let mut boards = best.runs.steps().flat_map(|(before, step)| [&before.board, &step.board]);
    boards.all(has_full_top).then_some(Unreadable::MayBeMiscut)
}

/// Whether one misprinted cell would account for all that is wrong.
fn is_one_misprint(best: &Interpretation) -> bool {
    let first_wrong = wrong_steps(best).next();
    wrong_steps(best).count() <= STEPS_OF_A_MISPRINT
        && best.wrong_cells <= CELLS_OF_A_MISPRINT
        && first_wrong.is_some_and(|(expected, printed)| distance(expected, printed) == 1)
}

/// The expected and the printed board of each wrong step.
fn wrong_steps(best: &Interpretation) -> impl Iterator<Item = (&Board, &Board)> {
    best.runs.steps().filter_map(|(_, step)| Some((step.expected.as_ref()?, &step.board)))
}
