//! The one measure of how far an interpretation can be trusted: evidence less assumptions.
//!
//! Without Life, the shortest way to pass a board on is to list its live cells, or the cells that
//! changed if those are fewer. With Life, only the wrong cells have to be listed. Every cell that
//! Life saves from the list is evidence, because text that is not Life saves none:
//!
//! ```text
//! .X.      ...      Without Life: 3 live cells, or 4 changes.
//! .X.  ->  XXX      With Life: no wrong cell.
//! .X.      ...      So Life saves 3 cells.
//! ```
//!
//! All the weights are in this file, in points. Only their ratios matter.

use crate::marking::verify::{Printed, Runs, distance};

/// The evidence of one cell that Life, or a named mistake, saves from the list.
const PER_CELL: i64 = 4;

/// A wrong cell counts as this many. Text that is cut up at random gets about as many cells wrong
/// as it would take to list, and must not come out ahead by luck.
pub const WRONG_CELL_WEIGHT: usize = 2;

/// The evidence of one row, where the text plainly has the shape of boards. This is all that a
/// program has to show if its steps are nothing like Life.
const PER_ROW: i64 = 4;

/// Any table has rows, and any pattern can be printed twice. So more rows than this add nothing, and
/// nor do more cells of a still life.
const MOST_REPEATED: usize = 15;

/// The cost of a line that is no row. A line that comes with every board counts once, so a program's
/// captions cost next to nothing, and the lines of a source file or an essay cost much.
const PER_OTHER_LINE: i64 = 1;

/// Fewer steps than this can fit a guess by luck.
pub const SEVERAL_STEPS: usize = 3;

/// How far an interpretation has to be ahead, both of "this is not Life", which has 0 points, and
/// of every interpretation with the other verdict.
pub const CLEAR_LEAD: i64 = 4;

/// Something that an interpretation takes for granted, and that the text does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// The cells are not the likeliest: others had already given plain boards, or these are not
    /// what people expect, as with `-` alive and `#` dead.
    SecondChoice,
    /// There are more than two kinds of cell, as in `. 1 3 . 2`. Any table of digits has those.
    FurtherCells,
    /// The escape codes are taken in an unlikely way, such as ignoring where the cursor moves.
    OddView,
    /// Dead cells are blanks, and nothing shows where a row or a board ends.
    UnseenEdges,
    /// Nothing stands between the boards, so their height is a guess.
    GuessedSeams,
    /// Something that is no whole board follows the boards, and the rest was not read.
    Damage,
    /// The board ends just beyond its live cells, although more blanks were printed.
    DrawnInEdges,
    /// Something that was printed as cells is no part of the boards.
    CellsLeftOut,
    /// The program has a fault.
    Fault,
}

impl Assumption {
    fn cost(self) -> i64 {
        match self {
            // A birth that is missing beside the life may show an edge, or a fault with one wrong
            // cell. Neither is likelier, so this costs what those two do together.
            Assumption::DrawnInEdges => {
                Assumption::Fault.cost() + PER_CELL * WRONG_CELL_WEIGHT as i64
            }
            // Other cells cannot make a program right without any evidence.
            Assumption::SecondChoice => Assumption::Fault.cost() + CLEAR_LEAD,
            Assumption::Fault => 2 * PER_CELL,
            _ => PER_CELL,
        }
    }

    /// Whether almost any text can be cut into rows and boards, once this is granted.
    fn forces_a_shape(self) -> bool {
        !matches!(self, Assumption::Fault | Assumption::DrawnInEdges | Assumption::SecondChoice)
    }
}

/// What speaks for an interpretation, and what against it.
#[derive(Clone, Debug, Default)]
pub struct Balance {
    /// The cells that Life saves from the list.
    pub saved_cells: usize,
    /// The rows of all the boards that come after another.
    pub rows: usize,
    /// The lines that are no rows.
    pub other_lines: usize,
    pub assumptions: Vec<Assumption>,
}

impl Balance {
    pub fn points(&self) -> i64 {
        let rows = if self.has_plain_shape() { self.rows.min(MOST_REPEATED) } else { 0 };
        self.points_for_verdict() + PER_ROW * rows as i64
    }

    /// The points without those for the shape, which shows that there are boards, but not whether
    /// they are right.
    pub fn points_for_verdict(&self) -> i64 {
        let assumed: i64 = self.assumptions.iter().map(|assumption| assumption.cost()).sum();
        PER_CELL * self.saved_cells as i64 - assumed - PER_OTHER_LINE * self.other_lines as i64
    }

    pub fn assumes(&self, assumption: Assumption) -> bool {
        self.assumptions.contains(&assumption)
    }

    /// Whether the text has the shape of boards by itself, with no help from a guess.
    pub fn has_plain_shape(&self) -> bool {
        !self.assumptions.iter().any(|assumption| assumption.forces_a_shape())
    }

    /// Counts the cells that Life saves in some runs.
    pub fn credit_life(&mut self, runs: &Runs) {
        let wrong_cells: usize = runs.whole_steps().map(|(_, step)| step.wrong_cells()).sum();
        self.saved_cells = cells_to_list(runs).saturating_sub(WRONG_CELL_WEIGHT * wrong_cells);
        // A still life has no changes to list. It is evidence all the same, since few pictures are
        // stable, but only once. Two or three copies may come from cutting up one board.
        if let Some((seed, step)) = runs.steps().next()
            && seed.board == step.board
            && step.expected.is_none()
            && !(self.assumes(Assumption::GuessedSeams) && runs.steps().count() < SEVERAL_STEPS)
        {
            self.saved_cells += seed.board.population().min(MOST_REPEATED);
        }
    }

    /// Counts them again for a named mistake that gives every step, and so leaves no wrong cell.
    ///
    /// There are hundreds of mistakes to choose from, so one may fit a step or two by luck, if the
    /// boards are a guess as well. And "another rule" fits any regular pattern, such as the blanks
    /// between dead cells.
    pub fn credit_mistake(&mut self, runs: &Runs, is_another_rule: bool) {
        let has_several_steps = runs.steps().count() >= SEVERAL_STEPS;
        let is_no_luck = match is_another_rule {
            true => has_several_steps && !self.assumes(Assumption::UnseenEdges),
            false => has_several_steps || self.has_plain_shape(),
        };
        if is_no_luck || self.saved_cells > 0 {
            self.saved_cells = self.saved_cells.max(cells_to_list(runs));
        }
    }
}

/// How many cells have to be listed to pass all the boards on without Life.
fn cells_to_list(runs: &Runs) -> usize {
    let shorter_list = |(before, step): (&Printed, &Printed)| {
        step.board.population().min(distance(&before.board, &step.board))
    };
    runs.whole_steps().map(shorter_list).sum()
}
