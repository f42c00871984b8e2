//! One way to read a whole file, with the balance of what speaks for it and against it.

use life::Size;

use super::balance::{Assumption, Balance, CLEAR_LEAD};
use super::boards::Found;
use super::layout::{CellNames, Margins};
use crate::marking::diagnose::{Diagnosis, Finding, WRONG_RULE};
use crate::marking::task::{Task, World};
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::{self, End, Runs};

pub struct Interpretation {
    pub runs: Runs,
    pub world: World,
    pub cells: CellNames,
    /// How many boards were read, whether or not they are steps.
    pub boards: usize,
    /// The size of the boards in the first run.
    pub size: Size,
    pub is_drawn: bool,
    pub wrong_cells: usize,
    /// The known mistakes that give every step, once they have been looked for.
    pub findings: Vec<Finding>,
    pub(super) balance: Balance,
    pub(super) margins: Margins,
    /// The lines of the file that its boards account for.
    pub(super) lines: usize,
    /// The live cells of all its boards.
    pub(super) live_cells: usize,
}

impl Interpretation {
    /// Verifies some boards, and weighs the result. `assumed` is what it took to find them.
    pub(super) fn of(
        found: &Found,
        cells: &CellNames,
        assumed: &[Assumption],
        task: &Task,
        world: World,
    ) -> Result<Interpretation, Unreadable> {
        let runs = verify::verified_runs(found.transcript(), task, world)?;
        let wrong_cells = runs.wrong_cells();

        let mut assumptions = assumed.to_vec();
        for (holds, assumption) in [
            (found.margins == Margins::Unseen && !found.is_drawn, Assumption::UnseenEdges),
            (!found.is_separated, Assumption::GuessedSeams),
            (found.is_drawn_in, Assumption::DrawnInEdges),
            (runs.end == End::Damaged, Assumption::Damage),
            (found.leaves_cells_out, Assumption::CellsLeftOut),
            (wrong_cells > 0, Assumption::Fault),
        ] {
            if holds {
                assumptions.push(assumption);
            }
        }
        let mut rows = runs.steps().map(|(_, step)| step.board.height()).sum();
        if found.margins == Margins::Unseen {
            // An empty line of a screen has no shape.
            rows = found.lines.min(rows);
        }
        let mut balance =
            Balance { saved_cells: 0, rows, other_lines: found.other_lines, assumptions };
        balance.credit_life(&runs);

        let last = runs.runs[0].boards.last();
        Ok(Interpretation {
            world,
            cells: cells.clone(),
            boards: found.boards.len() - usize::from(runs.end != found.end),
            size: last.map(|printed| printed.board.size()).unwrap_or_default(),
            is_drawn: found.is_drawn,
            wrong_cells,
            findings: Vec::new(),
            balance,
            margins: found.margins,
            lines: found.lines,
            live_cells: found.live_cells(),
            runs,
        })
    }

    /// Whether every step that it found is right.
    pub fn is_life(&self) -> bool {
        self.wrong_cells == 0
    }

    pub(super) fn assumes(&self, assumption: Assumption) -> bool {
        self.balance.assumes(assumption)
    }

    pub(super) fn points(&self) -> i64 {
        self.balance.points()
    }

    /// Whether it accounts for so few of the lines that another does, that it is about other text.
    pub(super) fn is_a_scrap_of(&self, other: &Interpretation) -> bool {
        2 * self.lines < other.lines
            && other.balance.has_plain_shape()
            && other.points() >= CLEAR_LEAD
    }

    /// How much better it says whether the program is right than a rival does.
    pub(super) fn lead_over(&self, rival: &Interpretation) -> i64 {
        self.balance.points_for_verdict() - rival.balance.points_for_verdict()
    }

    pub fn diagnosis(&self, task: &Task) -> Diagnosis<'_> {
        Diagnosis::new(&self.runs, self.world, task.worlds.len() > 1, self.is_drawn)
    }

    /// Looks for known mistakes. One that gives every step is as good evidence as Life would be.
    pub(super) fn name_mistakes(&mut self, task: &Task) {
        self.findings = self.diagnosis(task).findings();
        if let Some(last) = self.findings.last() {
            self.balance.credit_mistake(&self.runs, last.name == WRONG_RULE);
        }
    }
}
