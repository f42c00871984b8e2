//! Right, wrong or unreadable. A program is accused only when the reading is sure.

use life::{Board, Universe};

use super::assignment;
use super::diagnose::{Diagnosis, Finding, clues};
use super::read::{self, Interpretation};
use super::task::Task;
use super::unreadable::Unreadable;
use super::verify::End;

/// The first board that is not what it should be.
pub struct WrongStep {
    /// Counted from 1.
    pub run: usize,
    pub generation: u64,
    /// `None` when the board at fault should have been the seed, or the one before shown again.
    pub before: Option<Universe>,
    pub expected: Board,
    pub printed: Board,
}

pub struct Verdict {
    pub reading: Interpretation,
    pub wrong_step: Option<WrongStep>,
    pub findings: Vec<Finding>,
    /// What the wrong cells share, if no mistake has a name.
    pub clues: Vec<String>,
    /// Mistakes that would have given the same, right, steps.
    pub unseen: Vec<&'static str>,
    /// How the runs stop, if that was checked and is right.
    pub stopping: Option<&'static str>,
    pub allows_any_edges: bool,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.wrong_step.is_none() && self.findings.is_empty()
    }

    pub fn on(bytes: &[u8], task: &Task) -> Result<Verdict, Unreadable> {
        let (reading, findings) = read::interpret(bytes, task)?;
        let allows_any_edges = task.worlds.len() > 1;
        let diagnosis =
            Diagnosis::new(&reading.runs, reading.world, allows_any_edges, reading.is_drawn);
        let unseen = if reading.wrong_cells == 0 { diagnosis.unseen() } else { Vec::new() };
        let wrong_step = first_wrong_step(&reading);
        let has_no_name =
            findings.is_empty() && wrong_step.as_ref().is_some_and(|step| step.before.is_some());
        let clues =
            if has_no_name { clues::sentences(&reading.runs, reading.world) } else { Vec::new() };
        let mut verdict = Verdict {
            reading,
            wrong_step,
            findings,
            clues,
            unseen,
            stopping: None,
            allows_any_edges,
        };
        verdict.check_assignment(task)?;
        Ok(verdict)
    }

    fn check_assignment(&mut self, task: &Task) -> Result<(), Unreadable> {
        if let Some(wanted) = task.likely_size().filter(|_| task.assignment) {
            self.findings.extend(assignment::wrong_size(&self.reading, wanted));
        }
        if !task.assignment && task.stop_on.is_none() {
            return Ok(());
        }
        match assignment::stop_rule(&self.reading, task.stop_on) {
            Err(finding) => self.findings.push(finding),
            Ok(stopping) if self.reading.runs.end == End::Whole && !self.reading.is_drawn => {
                self.stopping = Some(stopping);
            }
            Ok(_) if !self.is_right() => {}
            Ok(_) if self.reading.is_drawn => {
                return Err(Unreadable::NoEnd("drawn by cursor movement"));
            }
            Ok(_) => return Err(Unreadable::NoEnd("cut off")),
        }
        Ok(())
    }
}

fn first_wrong_step(reading: &Interpretation) -> Option<WrongStep> {
    reading.runs.runs.iter().zip(1..).find_map(|(run, number)| {
        let at = run.boards.iter().position(|printed| printed.expected.is_some())?;
        let (step, mut before) = (&run.boards[at], reading.world.start(&run.boards[0].board));
        let steps: u64 = run.boards[1..=at].iter().map(|printed| printed.steps).sum();
        let _ = before.advance(steps.saturating_sub(1), |_| {});
        let (expected, printed) = (step.expected.clone()?, step.board.clone());
        Some(WrongStep {
            run: number,
            generation: step.generation,
            before: (step.steps > 0).then_some(before),
            expected,
            printed,
        })
    })
}
