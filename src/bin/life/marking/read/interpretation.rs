//! One way to read a whole file, with the evidence for it.

use life::Size;

use super::boards::Proposal;
use super::evidence::{Assumption, CLEAR_LEAD, Evidence};
use super::layout::{CellNames, Margins};
use crate::marking::diagnose::{self, Finding, Steps, WRONG_RULE};
use crate::marking::task::{Task, World};
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::{self, End, Runs};

pub struct Interpretation {
    pub runs: Runs,
    /// The edges and the rules that the steps were verified under.
    pub world: World,
    pub cells: CellNames,
    /// How many boards were read, whether or not they are steps.
    pub boards: usize,
    /// The size of the boards in the first run.
    pub size: Size,
    pub is_drawn: bool,
    pub wrong_cells: usize,
    /// The known mistakes that would give every step. Empty until `name_mistakes` is called.
    pub findings: Vec<Finding>,
    pub(super) evidence: Evidence,
    pub(super) margins: Margins,
    /// How many lines of the file its boards take up.
    pub(super) lines: usize,
    /// The live cells of all its boards.
    pub(super) live_cells: usize,
}

impl Interpretation {
    /// Verifies some boards, and weighs the evidence. `assumed` is what was assumed to find them.
    pub(super) fn of(
        proposal: &Proposal,
        cells: &CellNames,
        assumed: &[Assumption],
        task: &Task,
        world: World,
    ) -> Result<Interpretation, Unreadable> {
        let transcript = &proposal.transcript;
        let runs = verify::verified_runs(transcript, task, world)?;
        let wrong_cells = runs.wrong_cells();

        let further = Assumption::that_hold([
            (proposal.margins == Margins::Unseen && !transcript.is_drawn, Assumption::UnseenEdges),
            (!proposal.is_separated, Assumption::GuessedHeight),
            (proposal.is_narrowed, Assumption::NarrowedEdges),
            (runs.end == End::Damaged, Assumption::Damage),
            (proposal.leaves_cells_out, Assumption::CellsLeftOut),
            (wrong_cells > 0, Assumption::Fault),
        ]);
        let assumptions = [assumed, &further].concat();
        let mut rows = runs.steps().map(|(_, step)| step.board.height()).sum();
        if proposal.margins == Margins::Unseen {
            // An empty line is read as a dead row, but it is not evidence of a board.
            rows = proposal.lines.min(rows);
        }
        let mut evidence =
            Evidence { saved_cells: 0, rows, other_lines: proposal.other_lines, assumptions };
        evidence.credit_life(&runs);

        // Verifying drops a last board that is only half drawn, and then calls the output cut off.
        let dropped_a_board = runs.end != transcript.end;
        let last = runs.runs[0].boards.last();
        Ok(Interpretation {
            world,
            cells: cells.clone(),
            boards: transcript.boards.len() - usize::from(dropped_a_board),
            size: last.map(|printed| printed.board.size()).unwrap_or_default(),
            is_drawn: transcript.is_drawn,
            wrong_cells,
            findings: Vec::new(),
            evidence,
            margins: proposal.margins,
            lines: proposal.lines,
            live_cells: proposal.live_cells(),
            runs,
        })
    }

    /// Whether every step that it found is right.
    pub fn is_life(&self) -> bool {
        self.wrong_cells == 0
    }

    pub(super) fn assumes(&self, assumption: Assumption) -> bool {
        self.evidence.assumes(assumption)
    }

    pub(super) fn points(&self) -> i64 {
        self.evidence.points()
    }

    /// Whether another interpretation is believable, and covers more than twice as many lines. If
    /// so, this one has probably mistaken something such as a banner for the boards.
    pub(super) fn is_much_smaller_than(&self, other: &Interpretation) -> bool {
        2 * self.lines < other.lines
            && other.evidence.has_plain_shape()
            && other.points() >= CLEAR_LEAD
    }

    /// By how many points it is ahead of an interpretation with the other verdict.
    pub(super) fn lead_over(&self, rival: &Interpretation) -> i64 {
        self.evidence.points_for_verdict() - rival.evidence.points_for_verdict()
    }

    pub fn steps(&self, task: &Task) -> Steps<'_> {
        Steps::new(&self.runs, self.world, task.worlds.len() > 1, self.is_drawn)
    }

    /// Looks for known mistakes. A mistake that predicts every step is as good evidence as Life is.
    pub(super) fn name_mistakes(&mut self, task: &Task) {
        self.findings = diagnose::findings(&self.steps(task));
        if let Some(last) = self.findings.last() {
            self.evidence.credit_mistake(&self.runs, last.name == WRONG_RULE);
        }
    }
}
