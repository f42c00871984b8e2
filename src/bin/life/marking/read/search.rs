//! Stage 4: tries each page, notation and way to cut boards that stages 1 to 3 propose. It keeps
//! the interpretations with the most points.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::boards::{self, Proposal};
use super::evidence::{Assumption, CLEAR_LEAD, SEVERAL_STEPS};
use super::interpretation::Interpretation;
use super::layout::{self, CellNames, CellNotation};
use super::screens::{self, Page};
use crate::marking::Printout;
use crate::marking::task::Task;
use crate::marking::unreadable::Unreadable;

/// Looking for a known mistake is slow, so only the best few wrong interpretations are kept for it.
const MOST_WRONG: usize = 4;

/// The search gives up on a layout if this many guesses at the boards' edges look nothing like Life.
/// The left and right edges are varied first, since they decide the most.
const FIRST_EDGES: usize = 4;

/// The best interpretations so far, for each verdict.
#[derive(Default)]
pub struct Shortlist {
    /// In this interpretation, every step of the program is right.
    pub right: Option<Interpretation>,
    /// In these, the program has wrong steps. The one with the most points comes first.
    pub wrong: Vec<Interpretation>,
    pub unverified: Vec<Unverified>,
}

/// Boards in which there was nothing to verify, such as a seed by itself.
pub struct Unverified {
    pub cause: Unreadable,
    /// Nothing had to be assumed about the cells, and the dead ones are not blanks.
    pub is_plain: bool,
    /// How many lines of the file the boards take up.
    pub lines: usize,
    /// What a live cell looks like, and how many the boards have in all.
    pub live: String,
    pub live_cells: usize,
}

impl Unverified {
    /// Whether the file is more likely these boards than what the best interpretation found. For
    /// example, a seed by itself passes for one wrong step if it is cut in two.
    pub fn is_likelier_than(&self, best: &Interpretation) -> bool {
        let explains_as_much = self.is_plain && self.lines >= best.lines;
        // There is no verdict either way, and "it has no step" helps more than "it is not Life".
        if explains_as_much && best.points() < CLEAR_LEAD {
            return true;
        }
        // If these boards have far more live cells, the interpretation has overlooked some rows.
        let sees_more = matches!(self.cause, Unreadable::NoStep)
            && self.live == best.cells.live
            && 2 * self.live_cells > 3 * best.live_cells;
        // Or the interpretation found a step only by choosing unlikely cells, such as `.` for live.
        let has_likelier_cells = explains_as_much && best.assumes(Assumption::SecondChoice);
        let is_weak = best.evidence.saved_cells == 0 || best.runs.steps().count() < SEVERAL_STEPS;
        (sees_more || has_likelier_cells) && is_weak && !best.is_life()
    }
}

pub fn shortlist(printout: Printout, task: &Task) -> Result<Shortlist, Unreadable> {
    let mut shortlist = Shortlist::default();
    for page in screens::pages(printout)? {
        if shortlist.try_page(&page, task).is_break() {
            break;
        }
    }
    Ok(shortlist)
}

impl Shortlist {
    /// Tries each proposal for one page. It returns `Break` if no other page needs to be tried.
    fn try_page(&mut self, page: &Page, task: &Task) -> ControlFlow<()> {
        for notation in layout::propose(page, task.live) {
            let cells = notation.names(page);
            let assumed = self.assumed_by(&notation, page);
            for rows in notation.rows(page) {
                for proposal in boards::propose(page, rows, task) {
                    // A seed may die out, but boards can also look empty because their colours were
                    // left out.
                    let may_be_empty = !task.seeds.is_empty() && !page.has_colour();
                    let is_empty = proposal.live_cells() == 0 && !may_be_empty;
                    if is_empty || proposal.are_grid_lines(task) || proposal.are_spaced_out() {
                        continue;
                    }
                    self.try_edges(proposal, &cells, &assumed, task);
                    if self.best_for(page).is_some_and(Interpretation::is_life) {
                        return ControlFlow::Break(());
                    }
                }
            }
        }
        // If plain boards are nearly Life, they are the program's boards, and their wrong cells are
        // real. Another page could do better only by adding colours, or another order of drawing.
        let is_much_like_life = |best: &Interpretation| {
            best.evidence.has_plain_shape() && best.evidence.saved_cells > best.wrong_cells
        };
        if self.best_for(page).is_some_and(is_much_like_life)
            && !page.has_colour()
            && !page.is_drawn
        {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// What has to be assumed to read a page in some notation.
    fn assumed_by(&self, notation: &CellNotation, page: &Page) -> Vec<Assumption> {
        let has_boards = self.best_for(page).is_some_and(|best| best.evidence.has_plain_shape());
        Assumption::that_hold([
            (has_boards || !notation.is_usual(page), Assumption::SecondChoice),
            (notation.has_others(), Assumption::FurtherCells),
            (page.is_unlikely, Assumption::OddView),
        ])
    }

    /// The best interpretation so far, if it is believable and accounts for most of a page.
    fn best_for(&self, page: &Page) -> Option<&Interpretation> {
        let best =
            self.wrong.first().into_iter().chain(&self.right).max_by_key(|it| it.points())?;
        let is_whole = !best.assumes(Assumption::Damage) && !best.assumes(Assumption::CellsLeftOut);
        let is_believable = best.points() >= CLEAR_LEAD;
        let covers_most = 2 * best.lines > page.filled_lines;
        (is_believable && is_whole && covers_most).then_some(best)
    }

    /// Verifies some boards with their edges in each likely place, and stops once every step is
    /// right.
    fn try_edges(
        &mut self,
        proposal: Proposal,
        cells: &CellNames,
        assumed: &[Assumption],
        task: &Task,
    ) {
        let mut is_like_life = task.size.is_some() || proposal.transcript.is_drawn;
        for (tried, proposal) in boards::with_likely_edges(proposal, task).enumerate() {
            if tried >= FIRST_EDGES && !is_like_life {
                return;
            }
            for &world in &task.worlds {
                match Interpretation::of(&proposal, cells, assumed, task, world) {
                    Ok(right) if right.is_life() => return self.keep_right(right),
                    Ok(wrong) => {
                        is_like_life |= wrong.evidence.saved_cells > 0;
                        self.keep_wrong(wrong);
                    }
                    Err(cause) => self.unverified.push(Unverified {
                        cause,
                        is_plain: assumed.is_empty() && !proposal.margins.are_blanks(),
                        lines: proposal.lines,
                        live: cells.live.clone(),
                        live_cells: proposal.live_cells(),
                    }),
                }
            }
        }
    }

    fn keep_right(&mut self, right: Interpretation) {
        // A few lone cells that die are right Life. Enough guessing finds that in any text.
        let has_evidence = right.evidence.saved_cells > 0 || right.evidence.has_plain_shape();
        if has_evidence && self.right.as_ref().is_none_or(|best| right.points() > best.points()) {
            self.right = Some(right);
        }
    }

    fn keep_wrong(&mut self, wrong: Interpretation) {
        let rank = |wrong: &Interpretation| (Reverse(wrong.points()), wrong.wrong_cells);
        let place = self.wrong.partition_point(|kept| rank(kept) <= rank(&wrong));
        self.wrong.insert(place, wrong);
        self.wrong.truncate(MOST_WRONG);
    }
}
