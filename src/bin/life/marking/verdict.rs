//! Right, wrong or unreadable. A program is accused only when the reading is sure.

use life::{Board, Edges, Size, Stop, StopOn, Universe};

use super::Printout;
use super::diagnose::coverage::{self, Sample};
use super::diagnose::{Finding, Steps, clues};
use super::read::{self, CellNames, Interpretation};
use super::stopping::{self, Stopping};
use super::task::{Task, World};
use super::unreadable::Unreadable;

pub const WRONG_SIZE: &str = "wrong-size";

/// The first board that is not what it should be.
pub struct WrongStep {
    /// Counted from 1.
    pub run: usize,
    pub generation: u64,
    /// The board that the step starts from. There is none if the wrong board should have been the
    /// seed, or a second copy of the board before.
    pub before: Option<Universe>,
    /// The wrong board is the first that was printed, and was compared with the teacher's seed.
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
    /// Dead cells are blanks, and nothing says how large the board is.
    pub hides_edges: bool,
    pub stopping: Stopping,
    /// Whether a run also has to stop in the right place to be right.
    pub(super) tests_stopping: bool,
    pub allows_any_edges: bool,
    stop_on: Option<StopOn>,
}

/// What some outputs of one program did not put to the test.
pub struct Untested {
    /// The rules that decided no cell, such as "overcrowding".
    pub rules: Vec<&'static str>,
    /// The usual mistakes that would have given the same boards, apart from those at the edges.
    pub mistakes: Vec<&'static str>,
    pub edge_mistakes: Vec<&'static str>,
}

impl Untested {
    /// Every output is taken to have these edges.
    pub fn by(verdicts: &[&Verdict], edges: Edges) -> Untested {
        let samples: Vec<Sample> = verdicts.iter().map(|verdict| verdict.sample(edges)).collect();
        Untested {
            rules: coverage::unused_rules(&samples),
            mistakes: coverage::unseen_mistakes(&samples, false),
            edge_mistakes: coverage::unseen_mistakes(&samples, true),
        }
    }

    pub fn all_mistakes(&self) -> Vec<&'static str> {
        [&self.mistakes[..], &self.edge_mistakes].concat()
    }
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

    /// The edges that fit the output best.
    pub fn edges(&self) -> Edges {
        self.reading.world.edges
    }

    /// Whether every step is right under these edges.
    pub fn is_right_with(&self, edges: Edges) -> bool {
        self.steps(edges).are_life_with(edges)
    }

    /// Whether every wrong cell is in the two outermost rows or columns.
    pub fn is_right_inside(&self) -> bool {
        let is_a_step = self.wrong_step.as_ref().is_none_or(|step| step.before.is_some());
        is_a_step && self.steps(self.edges()).all.iter().all(|step| step.is_right_inside())
    }

    /// Whether the program plays Life rightly, but from cells of its own and not from the seed.
    pub fn only_misses_the_seed(&self) -> bool {
        let Some(first) = self.wrong_step.as_ref().filter(|step| step.is_after_given_seed) else {
            return false;
        };
        let own_steps: Vec<_> = self.reading.runs.steps().skip(1).collect();
        // A single board shows no step of its own, unless it is a still life.
        let shows_life =
            !own_steps.is_empty() || self.reading.world.next(&first.printed) == first.printed;
        self.findings.is_empty()
            && first.printed.population() > 0
            && shows_life
            && own_steps.iter().all(|(_, step)| step.is_right())
    }

    fn steps(&self, edges: Edges) -> Steps<'_> {
        let Interpretation { runs, world, is_drawn, .. } = &self.reading;
        Steps::new(runs, World { edges, ..*world }, self.allows_any_edges, *is_drawn)
    }

    fn sample(&self, edges: Edges) -> Sample<'_> {
        // Wrong steps were measured against the output's own edges, so those have to be kept.
        let steps = self.steps(if self.wrong_step.is_some() { self.edges() } else { edges });
        // The findings are either the parts of one explanation, or several that each fit alone.
        let mut flaws: Vec<_> = self.findings.iter().flat_map(|it| it.flaws.clone()).collect();
        if !flaws.is_empty() && !steps.are_given_by(&flaws) {
            flaws.clone_from(&self.findings[0].flaws);
        }
        Sample { steps, flaws, hides_edges: self.hides_edges }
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
        let mut reading =
            with_the_programs_own_edges(read::interpret(printout, task)?, printout, task);
        let mut findings = std::mem::take(&mut reading.findings);
        if !task.names_edges {
            findings.iter_mut().for_each(Finding::allow_for_no_edge_rule);
        }
        let allows_any_edges = task.worlds.len() > 1;
        let hides_edges = reading.cells.has_blanks && task.likely_size().is_none();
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
            if let Stopping::Unseen(why) = &self.stopping
                && self.is_right()
            {
                return Err(Unreadable::NoEnd(why));
            }
        }
        Ok(())
    }
}

/// A program whose rows overflow is closer to wrapped edges than to dead ones, although it means to
/// have dead ones. Judged by wrapped edges, it would be shown a cell that it got right. So such an
/// output is read again, with dead edges.
fn with_the_programs_own_edges(
    reading: Interpretation,
    printout: Printout,
    task: &Task,
) -> Interpretation {
    let implies_dead_edges = reading.findings.iter().any(Finding::implies_dead_edges);
    if !implies_dead_edges || reading.world.edges == Edges::Dead || task.worlds.len() == 1 {
        return reading;
    }
    let names =
        |reading: &Interpretation| Vec::from_iter(reading.findings.iter().map(|it| it.name));
    match read::interpret(printout, &task.with_edges(Edges::Dead)) {
        Ok(again) if names(&again) == names(&reading) => again,
        _ => reading,
    }
}

fn first_wrong_step(reading: &Interpretation) -> Option<WrongStep> {
    reading.runs.runs.iter().zip(1..).find_map(|(run, number)| {
        let at = run.boards.iter().position(|printed| printed.is_wrong())?;
        let step = &run.boards[at];
        let mut before = reading.world.start(&run.boards[0].board);
        let steps: u64 = run.boards[1..=at].iter().map(|printed| printed.steps).sum();
        let _ = before.advance(steps.saturating_sub(1), |_| {});
        Some(WrongStep {
            run: number,
            generation: step.generation,
            before: (step.steps > 0).then_some(before),
            is_after_given_seed: run.seed_added && at == 1,
            expected: step.expected.clone()?,
            printed: step.board.clone(),
        })
    })
}
