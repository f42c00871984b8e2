//! Right, wrong or unreadable. A program is accused only when the reading is sure.

use life::{Board, Size, Stop, StopOn, Universe};

use super::Printout;
use super::diagnose::{Finding, clues};
use super::read::{self, CellNames, Interpretation};
use super::stopping::{self, Stopping};
use super::task::Task;
use super::unreadable::Unreadable;

pub const WRONG_SIZE: &str = "wrong-size";

/// The first board that is not what it should be.
pub struct WrongStep {
    /// Counted from 1.
    pub run: usize,
    pub generation: u64,
    /// `None` when the board at fault should have been the seed, or the one before shown again.
    pub before: Option<Universe>,
    /// The board at fault is the first that was printed, and was compared with a given seed.
    pub is_after_given_seed: bool,
    pub expected: Board,
    pub printed: Board,
}

pub struct Verdict {
    pub(super) reading: Interpretation,
    pub wrong_step: Option<WrongStep>,
    /// The named mistakes: first those in the steps, then those against the assignment.
    pub findings: Vec<Finding>,
    /// What the wrong cells share, if no mistake has a name.
    pub clues: Vec<String>,
    /// Mistakes that would have given the same, right, steps.
    pub unseen: Vec<Finding>,
    /// Dead cells are blanks, and nothing says how large the board is.
    hides_edges: bool,
    pub stopping: Stopping,
    /// The task demands the stop rule, so that a run has to stop rightly to be right.
    pub(super) tests_stopping: bool,
    pub allows_any_edges: bool,
    stop_on: Option<StopOn>,
}

/// What the output showed, as plain data.
impl Verdict {
    /// The size of the boards in the first run.
    pub fn size(&self) -> Size {
        self.reading.size
    }

    pub fn cells(&self) -> &CellNames {
        &self.reading.cells
    }

    /// The boards of all runs, in order. Set-up boards and repeats are left out, and a given seed
    /// that was not printed is put in.
    pub fn boards(&self) -> Vec<&Board> {
        let runs = self.reading.runs.runs.iter();
        runs.flat_map(|run| &run.boards).map(|printed| &printed.board).collect()
    }

    /// The last board's generation, as the program numbered it, or else counted from 0.
    pub fn last_generation(&self) -> u64 {
        self.reading.runs.steps().last().map_or(0, |(_, step)| step.generation)
    }

    /// Whether any step started with a live cell in an outermost row or column.
    pub fn reaches_an_edge(&self) -> bool {
        let touches = |board: &Board| {
            board.live_area().is_some_and(|it| !board.area().covers(it.with_margin(1)))
        };
        !self.hides_edges && self.reading.runs.steps().any(|(before, _)| touches(&before.board))
    }

    /// Whether the program only starts from other cells than the given seed, and is then seen to
    /// play Life rightly.
    pub fn only_misses_the_seed(&self) -> bool {
        let mut own_steps = self.reading.runs.steps().skip(1);
        self.wrong_step.as_ref().is_some_and(|step| step.is_after_given_seed)
            && self.findings.is_empty()
            && own_steps.clone().all(|(_, step)| step.expected.is_none())
            && own_steps
                .any(|(before, step)| step.board != before.board && step.board.population() > 0)
    }

    /// For each run, the stop rule that should end it, whether or not the program stopped there.
    pub fn stops_tested(&self) -> Vec<Stop> {
        let Interpretation { runs, world, .. } = &self.reading;
        runs.runs.iter().map(|run| stopping::tested_by(run, self.stop_on, *world)).collect()
    }
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.wrong_step.is_none() && self.findings.is_empty()
    }

    pub(super) fn on(printout: Printout, task: &Task) -> Result<Verdict, Unreadable> {
        let mut reading = read::interpret(printout, task)?;
        let mut findings = std::mem::take(&mut reading.findings);
        if !task.names_edges {
            findings.iter_mut().for_each(Finding::allow_for_no_edge_rule);
        }
        let allows_any_edges = task.worlds.len() > 1;
        let hides_edges = reading.cells.has_blanks && task.likely_size().is_none();
        let unseen = if reading.is_life() {
            reading.diagnosis(task).unseen(hides_edges)
        } else {
            Vec::new()
        };
        let wrong_step = first_wrong_step(&reading);
        let has_no_name =
            findings.is_empty() && wrong_step.as_ref().is_some_and(|step| step.before.is_some());
        let clues =
            if has_no_name { clues::sentences(&reading.runs, reading.world) } else { Vec::new() };
        let mut verdict = Verdict {
            stopping: Stopping::of(&reading, printout.end, task.stop_on),
            tests_stopping: task.assignment || task.stop_on.is_some(),
            reading,
            wrong_step,
            findings,
            clues,
            unseen,
            hides_edges,
            allows_any_edges,
            stop_on: task.stop_on,
        };
        verdict.check_assignment(task)?;
        Ok(verdict)
    }

    /// Adds what `--assignment` demands: the size of the board, and the stop rule.
    fn check_assignment(&mut self, task: &Task) -> Result<(), Unreadable> {
        let last_boards = self.reading.runs.runs.iter().filter_map(|run| run.boards.last());
        let mut sizes = last_boards.map(|printed| printed.board.size());
        if let Some(wanted) = task.likely_size().filter(|_| task.assignment)
            && let Some(found) = sizes.find(|&size| size != wanted)
        {
            let advice = format!("The board is {found}. Make it {wanted}.");
            self.findings.push(Finding::new(WRONG_SIZE, advice));
        }
        if self.tests_stopping {
            self.findings.extend(self.stopping.finding());
            if let (Stopping::Unseen(why), true) = (&self.stopping, self.is_right()) {
                return Err(Unreadable::NoEnd(why));
            }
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
            is_after_given_seed: run.seed_added && at == 1,
            expected,
            printed,
        })
    })
}
