//! Stage 4: trying the proposals of the stages before, and keeping those that are most like Life.

use std::ops::ControlFlow;

use life::Board;

use super::boards::{self, Found};
use super::interpretation::{Interpretation, Proposal};
use super::layout;
use super::screens::{self, Page};
use crate::marking::tally::{is_at_least, tally};
use crate::marking::task::{Task, World};
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::End;

/// The best few are kept, since a mistake may explain one that Life does not.
const MOST_KEPT: usize = 4;

/// Below this likeness to Life, moving the edges cannot save a reading.
const HOPELESS: f64 = 0.15;
/// Above this, a plain reading needs no rival.
const GOOD_ENOUGH: f64 = 0.25;
/// Above this, an odd reading is taken seriously.
const SERIOUS: f64 = 0.3;
/// Above this, it may accuse, although a plainer one found no step to verify.
const CONVINCING: f64 = 0.5;

/// Enough boards, and the fewest rows, to tell grid lines from cells.
const SAMPLE_BOARDS: usize = 12;
const FEWEST_ROWS: usize = 9;

/// The best readings of a file, best first. Never empty.
pub fn best_readings(bytes: &[u8], task: &Task) -> Result<Vec<Interpretation>, Unreadable> {
    let mut search =
        Search { task, kept: Vec::new(), most_lines: 0, failure: None, is_cut_too_soon: false };
    for page in screens::pages(bytes)? {
        if search.read(&page).is_break() {
            break;
        }
    }
    match (search.kept.first(), search.failure) {
        (Some(best), _) if search.is_cut_too_soon && best.boards == 2 && !best.is_right() => {
            Err(Unreadable::NoStep)
        }
        (Some(best), Some(failure)) if failure.goes_before(best) => Err(failure.cause),
        (Some(_), _) => Ok(search.kept),
        (None, _) if life::format::decode(bytes).contains('\0') => Err(Unreadable::Binary),
        (None, failure) => Err(failure.map_or(Unreadable::NoBoards, |failure| failure.cause)),
    }
}

struct Search<'a> {
    task: &'a Task,
    kept: Vec<Interpretation>,
    /// The most lines that any serious reading accounts for.
    most_lines: usize,
    failure: Option<Failure>,
    /// By the likeliest proposal of all, the file ends before its first step does.
    is_cut_too_soon: bool,
}

/// The best proposal that had nothing to verify.
struct Failure {
    is_plain: bool,
    lines: usize,
    cause: Unreadable,
}

impl Failure {
    /// The plain truth that nothing can be verified is better than a far-fetched reading.
    fn goes_before(&self, best: &Interpretation) -> bool {
        let has_more_lines = self.lines >= best.lines * if best.is_plain { 2 } else { 1 };
        let is_broken = matches!(self.cause, Unreadable::Misshapen(_));
        let is_unconvincing = match best.is_right() {
            true => !best.is_plain && !is_at_least(80, best.lines, self.lines),
            false => has_more_lines && best.likeness < CONVINCING,
        };
        self.is_plain && (is_unconvincing || (is_broken && best.is_partial))
    }
}

impl Search<'_> {
    /// Tries each proposal for one view of the file. Breaks when no other view is needed.
    fn read(&mut self, page: &Page) -> ControlFlow<()> {
        for notation in layout::propose(page, self.task.live) {
            let cells = &notation.names(page);
            let has_usual_cells =
                notation.is_usual(page) && !notation.has_others() && !page.is_far_fetched;
            for rows in notation.rows(page) {
                for found in boards::propose(page, rows, self.task) {
                    self.consider(found, Proposal { cells, has_usual_cells, is_trimmed: false });
                    if self.best_of(page).is_some_and(|best| best.is_right() && !best.is_partial) {
                        return ControlFlow::Break(());
                    }
                }
            }
        }
        // No other view could make Life of what is whole and already much like it.
        let is_good = |best: &Interpretation| {
            best.is_plain && !best.is_damaged() && best.likeness > GOOD_ENOUGH
        };
        match self.best_of(page).is_some_and(is_good) && !page.has_colour() && !page.is_drawn {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    /// The best reading so far, if it accounts for most of a page.
    fn best_of(&self, page: &Page) -> Option<&Interpretation> {
        self.kept.first().filter(|best| 2 * best.lines > page.filled_lines)
    }

    /// Reads some boards with their edges in each likely place, until one reading is right.
    fn consider(&mut self, found: Found, proposal: Proposal) {
        let is_empty = found.boards.iter().all(|board| board.population() == 0);
        if (is_empty && self.task.seeds.is_empty()) || are_grid_lines(&found.boards) {
            return;
        }
        let mut wrong_as_printed = usize::MAX;
        for (window, is_trimmed) in boards::windows(found, self.task) {
            let proposal = Proposal { is_trimmed, ..proposal };
            for &world in &self.task.worlds {
                let Some(mut reading) = self.try_reading(&window, proposal, world) else {
                    continue;
                };
                if reading.is_right() {
                    // One missing birth is as likely a slip as an edge.
                    let may_hide_a_slip = is_trimmed && wrong_as_printed == 1;
                    reading.runs.doubt = may_hide_a_slip.then_some(Unreadable::Unsure);
                }
                if !is_trimmed {
                    wrong_as_printed = wrong_as_printed.min(reading.wrong_cells);
                }
                let is_hopeless =
                    is_trimmed && reading.likeness < HOPELESS && self.task.size.is_none();
                let is_done = reading.is_right() || is_hopeless;
                self.keep(reading);
                if is_done {
                    return;
                }
            }
        }
    }

    /// `None` if there is nothing to verify, or if it is right only by leaving cells out.
    fn try_reading(
        &mut self,
        found: &Found,
        proposal: Proposal,
        world: World,
    ) -> Option<Interpretation> {
        match Interpretation::of(found, proposal, self.task, world) {
            Ok(reading) => {
                let leaves_cells_out = reading.is_right()
                    && self.kept.iter().any(|rival| rival.sees_more_than(&reading));
                (!leaves_cells_out).then_some(reading)
            }
            Err(cause) => {
                let is_plain = proposal.is_plain(found);
                let is_first = self.kept.is_empty() && self.failure.is_none();
                self.is_cut_too_soon |= is_first && is_plain && found.end == End::Cut;
                self.note(Failure { is_plain, lines: found.lines, cause });
                None
            }
        }
    }

    fn keep(&mut self, reading: Interpretation) {
        if !reading.is_partial && (reading.is_plain || reading.likeness > SERIOUS) {
            self.most_lines = self.most_lines.max(reading.lines);
        }
        self.kept.push(reading);
        self.kept.sort_by(|a, b| b.merit(self.most_lines).total_cmp(&a.merit(self.most_lines)));
        self.kept.truncate(MOST_KEPT);
    }

    fn note(&mut self, failure: Failure) {
        let rank = |failure: &Failure| (failure.is_plain, failure.lines);
        if self.failure.as_ref().is_none_or(|best| rank(&failure) > rank(best)) {
            self.failure = Some(failure);
        }
    }
}

/// Grid lines and separators make a column that is always alive, or rows that are all of one state.
fn are_grid_lines(boards: &[Board]) -> bool {
    let boards = &boards[..boards.len().min(SAMPLE_BOARDS)];
    let (rows, cells) = (
        boards.iter().map(Board::height).sum::<usize>(),
        boards.iter().flat_map(Board::live_cells),
    );
    let columns = tally(cells.map(|cell| cell.column));
    let is_striped = |board: &Board| {
        let rows = tally(board.live_cells().map(|cell| cell.row));
        !rows.is_empty() && rows.iter().all(|&(_, live)| live == board.width())
    };
    let has_a_line_down = columns.first().is_some_and(|&(_, live)| is_at_least(95, live, rows));
    rows >= FEWEST_ROWS && (has_a_line_down || boards.iter().all(is_striped))
}
