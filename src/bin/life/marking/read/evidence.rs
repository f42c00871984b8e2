//! How far an interpretation can be trusted. It gains points for the cells that Life predicts, and
//! loses points for each thing that it has to assume.
//!
//! Think of telling the next board to a friend who has the last one. You would list its live cells,
//! or the cells that changed if those are fewer. If the friend knows Life, you need only list the
//! wrong cells. Each cell that Life saves from the list is evidence, since other text saves none:
//!
//! ```text
//! .X.      ...      Without Life: 3 live cells, or 4 changes.
//! .X.  ->  XXX      With Life: no wrong cell.
//! .X.      ...      So Life saves 3 cells.
//! ```
//!
//! Every weight that adds or costs points is in this file. Only their ratios matter.

use crate::marking::verify::{Printed, Runs, distance};

/// The evidence of one cell that Life, or a named mistake, saves from the list.
const PER_CELL: i64 = 4;

/// Each wrong cell cancels this many saved cells. Text that is cut up at random gets about as many
/// cells wrong as it would take to list, and must not come out ahead by luck.
pub const WRONG_CELL_WEIGHT: usize = 2;

/// The evidence of one row, if the text plainly has the shape of boards. Thanks to these points, a
/// program whose steps are nothing like Life is found to be wrong, and not unreadable.
const PER_ROW: i64 = 4;

/// At most this many rows, or cells of a still life, earn points. More prove nothing, since any
/// table has rows and any pattern can be printed twice.
const MOST_REPEATED: usize = 15;

/// The cost of a line that is not a row. A line that comes with every board counts only once. So a
/// program's captions cost almost nothing, while a source file or an essay costs a lot.
const PER_OTHER_LINE: i64 = 1;

/// Fewer steps than this can fit a guess by luck.
pub const SEVERAL_STEPS: usize = 3;

/// How far an interpretation has to be ahead, both of "this is not Life", which has 0 points, and
/// of every interpretation with the other verdict.
pub const CLEAR_LEAD: i64 = 4;

/// Something that an interpretation has to assume, because the text does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// These cells are not the likeliest ones. Either other cells have already given plain boards,
    /// or these are not what people expect, as with `-` alive and `#` dead.
    SecondChoice,
    /// There are more than two kinds of cell, as in `. 1 3 . 2`. Any table of digits has those.
    FurtherCells,
    /// The escape codes are read in an unlikely way, such as by ignoring where the cursor moves.
    OddView,
    /// Dead cells are blanks, and nothing shows where a row or a board ends.
    UnseenEdges,
    /// Nothing is printed between the boards, so their height is a guess.
    GuessedHeight,
    /// The boards are followed by a broken one, and the rest was not read.
    Damage,
    /// The board ends just beyond its live cells, although more blanks were printed.
    NarrowedEdges,
    /// Something that was printed as cells is not part of any board.
    CellsLeftOut,
    /// The program has a fault.
    Fault,
}

impl Assumption {
    /// The assumptions whose condition is true.
    pub fn that_hold(all: impl IntoIterator<Item = (bool, Assumption)>) -> Vec<Assumption> {
        all.into_iter().filter(|&(holds, _)| holds).map(|(_, assumption)| assumption).collect()
    }

    fn cost(self) -> i64 {
        match self {
            // A blinker among blanks should become three cells in a row:
            //
            //      #
            //      #    ->    ##
            //      #
            //
            // Either the board ends at its left, or the program has got one cell wrong. Neither is
            // likelier, so narrowing the board costs as much as a fault with one wrong cell.
            Assumption::NarrowedEdges => {
                Assumption::Fault.cost() + PER_CELL * WRONG_CELL_WEIGHT as i64
            }
            // Unlikely cells might make a wrong program look right. They cost more than a fault, so
            // they win only if Life predicts more with them.
            Assumption::SecondChoice => Assumption::Fault.cost() + CLEAR_LEAD,
            Assumption::Fault => 2 * PER_CELL,
            _ => PER_CELL,
        }
    }

    /// Whether, with this assumption, almost any text could be cut into rows and boards.
    fn forces_a_shape(self) -> bool {
        !matches!(self, Assumption::Fault | Assumption::NarrowedEdges | Assumption::SecondChoice)
    }
}

/// The counts from which the points of an interpretation are worked out.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The cells that Life saves from the list.
    pub saved_cells: usize,
    /// The rows of all the boards that come after another.
    pub rows: usize,
    /// The lines that are not rows.
    pub other_lines: usize,
    pub assumptions: Vec<Assumption>,
}

impl Evidence {
    pub fn points(&self) -> i64 {
        let rows = if self.has_plain_shape() { self.rows.min(MOST_REPEATED) } else { 0 };
        self.points_for_verdict() + PER_ROW * rows as i64
    }

    /// The points without those for the rows. Rows show that there are boards, but not whether the
    /// boards are right.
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
        // A still life has no changes to list, so Life saves nothing. But few shapes stay the same
        // by chance, so its cells count once. The exception is a few boards whose height is a
        // guess: they could be one board with two blocks in it, cut in half.
        if let Some((seed, step)) = runs.steps().next()
            && seed.board == step.board
            && step.is_right()
            && !(self.assumes(Assumption::GuessedHeight) && runs.steps().count() < SEVERAL_STEPS)
        {
            self.saved_cells += seed.board.population().min(MOST_REPEATED);
        }
    }

    /// Counts the saved cells again, now that a known mistake predicts every step.
    ///
    /// The mistake has to fit by more than luck. There are hundreds of mistakes to choose from, so
    /// one may well fit a step or two of boards that are themselves a guess. And "another rule"
    /// fits any regular pattern, such as the blanks between dead cells.
    pub fn credit_mistake(&mut self, runs: &Runs, is_another_rule: bool) {
        let has_several_steps = runs.steps().count() >= SEVERAL_STEPS;
        let is_more_than_luck = if is_another_rule {
            has_several_steps && !self.assumes(Assumption::UnseenEdges)
        } else {
            has_several_steps || self.has_plain_shape()
        };
        if is_more_than_luck || self.saved_cells > 0 {
            self.saved_cells = self.saved_cells.max(cells_to_list(runs));
        }
    }
}

/// How many cells have to be listed for a friend who does not know Life.
fn cells_to_list(runs: &Runs) -> usize {
    let shorter_list = |(before, step): (&Printed, &Printed)| {
        step.board.population().min(distance(&before.board, &step.board))
    };
    runs.whole_steps().map(shorter_list).sum()
}
