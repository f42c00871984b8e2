//! Right, wrong or unreadable. A program is accused only when the reading is sure.

use life::{Board, Universe};

use super::assignment;
use super::boards::End;
use super::diagnosis::{Diagnosis, Finding, clues, differences};
use super::layout::Margins;
use super::reading::Reading;
use super::search::best_readings;
use super::task::Task;
use super::unreadable::Unreadable;

/// Boards that are this much like Life were surely cut out rightly.
const SURE_LIKENESS: f64 = 0.7;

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
    pub reading: Reading,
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
        let (mut readings, allows_any_edges) = (best_readings(bytes, task)?, task.worlds.len() > 1);
        let (mut chosen, mut findings, mut unseen) = (0, Vec::new(), Vec::new());
        if readings[0].wrong_cells == 0 {
            unseen = diagnose(&readings[0], allows_any_edges).unseen();
        } else {
            // A mistake that gives every step also shows which reading is meant.
            let rivals = readings.iter().enumerate().filter(|(_, rival)| {
                rival.wrong_cells > 0
                    && 5 * rival.lines >= 4 * readings[0].lines
                    && 2.0 * rival.likeness >= readings[0].likeness
            });
            let named =
                rivals.map(|(index, rival)| (index, diagnose(rival, allows_any_edges).findings()));
            let is_proof = |(index, findings): &(usize, Vec<Finding>)| {
                findings.last().is_some_and(|last| {
                    *index == 0 || !["wrong-rule", "never-changes"].contains(&last.name)
                })
            };
            (chosen, findings) = named.into_iter().find(is_proof).unwrap_or_default();
        }
        let mut reading = readings.swap_remove(chosen);
        let suspicion = reading.runs.doubt.take();
        if let Some(doubt) = doubt(&reading, suspicion, !findings.is_empty()) {
            return Err(doubt);
        }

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
                self.stopping = Some(stopping)
            }
            Ok(_) if !self.is_right() => {}
            Ok(_) => {
                return Err(Unreadable::NoEnd(if self.reading.is_drawn {
                    "drawn by cursor movement"
                } else {
                    "cut off"
                }));
            }
        }
        Ok(())
    }
}

fn diagnose(reading: &Reading, allows_any_edges: bool) -> Diagnosis<'_> {
    Diagnosis::new(&reading.runs, reading.world, allows_any_edges, reading.is_drawn)
}

/// Why the file can be called neither right nor wrong, if it cannot.
fn doubt(
    reading: &Reading,
    suspicion: Option<Unreadable>,
    is_explained: bool,
) -> Option<Unreadable> {
    let is_damaged = reading.is_damaged();
    if reading.is_partial && !(is_damaged && reading.wrong_cells == 0) {
        return Some(Unreadable::Unsure);
    } else if reading.wrong_cells == 0 {
        return if is_damaged {
            Some(Unreadable::Misshapen(reading.boards + 1))
        } else {
            suspicion
        };
    } else if is_explained && (reading.is_plain || reading.runs.steps().count() > 2) {
        return None;
    }
    let steps = reading.runs.steps();
    let resized = steps.clone().position(|(before, step)| before.board.size() != step.board.size());
    let keeps_growing = steps.clone().count() > 1
        && steps.clone().all(|(before, step)| !before.board.size().holds(step.board.size()));
    // A board that is right but for its place among blanks was more likely cut out wrongly. So were
    // boards with nothing between them, if they are wrong only where they meet.
    let wrong = steps.filter_map(|(_, step)| Some((step.expected.as_ref()?, &step.board)));
    let is_shifted = |(expected, printed): (&Board, &Board)| {
        printed.population() > 2 && expected.cropped() == printed.cropped()
    };
    let is_at_seam = |(expected, printed): (&Board, &Board)| {
        differences(expected, printed)
            .all(|cell| !(2..printed.area().rows().end - 2).contains(&cell.row))
    };
    let is_misplaced = (reading.margins >= Margins::Padded && wrong.clone().any(is_shifted))
        || (!reading.is_plain && wrong.clone().count() > 2 && wrong.clone().all(is_at_seam));
    let is_sure = reading.likeness >= SURE_LIKENESS
        || (reading.is_plain
            && !is_damaged
            && (reading.margins < Margins::Unseen || reading.likeness > 0.2));
    match resized {
        Some(step) if !keeps_growing => Some(Unreadable::Misshapen(step + 2)),
        _ if is_misplaced || !is_sure => Some(Unreadable::Unsure),
        _ => suspicion,
    }
}

fn first_wrong_step(reading: &Reading) -> Option<WrongStep> {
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
