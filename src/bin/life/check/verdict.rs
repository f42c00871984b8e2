//! Verifies every step, and names the mistakes that explain what was printed.

use life::{Board, Edges, Universe};

use super::find::Found;
use super::runs::{self, PrintedRun};
use super::{Task, Unreadable, assignment, differences, mistakes, other_rule, size_of};

/// A named mistake, and how to fix it.
pub struct Finding {
    pub name: &'static str,
    pub advice: String,
}

impl Finding {
    pub fn new(name: &'static str, advice: impl Into<String>) -> Finding {
        Finding { name, advice: advice.into() }
    }
}

/// The first board that is not what it should be.
pub struct WrongStep {
    /// Counted from 1.
    pub run: usize,
    pub generation: u64,
    /// `None` when the board at fault should have been the seed.
    pub before: Option<Universe>,
    pub expected: Board,
    pub printed: Board,
}

impl WrongStep {
    pub fn wrong_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        differences(&self.expected, &self.printed)
    }
}

pub struct Verdict {
    pub runs: usize,
    pub steps: usize,
    pub wrong_step: Option<WrongStep>,
    pub findings: Vec<Finding>,
    /// Mistakes that would have given the same, right, steps.
    pub unseen: Vec<&'static str>,
    /// How the runs stop, if that was checked and is right.
    pub stopping: Option<&'static str>,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.wrong_step.is_none() && self.findings.is_empty()
    }

    pub fn on(found: Found, task: &Task) -> Result<Verdict, Unreadable> {
        let Found { boards, between, damage } = found;
        let mut runs = runs::split(boards, &between, task.edges);
        add_seed(&mut runs, task)?;
        // A lone board is a preview, or the last one shown again.
        runs.retain(|run| run.boards.len() > 1);
        if runs.is_empty() {
            return Err(damage.map_or(Unreadable::NoStep, Unreadable::Damaged));
        }
        if runs.iter().flat_map(|run| &run.boards).all(|printed| printed.board.population() == 0) {
            return Err(Unreadable::NothingAlive);
        }

        let mut verdict = Verdict::on_steps(&runs, task.edges);
        if let Some(damage) = damage.filter(|_| verdict.is_right()) {
            return Err(Unreadable::Damaged(damage));
        }
        if task.assignment {
            verdict.findings.extend(assignment::wrong_size(&runs));
        }
        // A damaged output does not show where the program stopped.
        if (task.assignment || task.stop_on.is_some()) && damage.is_none() {
            match assignment::stop_rule(&runs, task) {
                Ok(stopping) => verdict.stopping = Some(stopping),
                Err(finding) => verdict.findings.push(finding),
            }
        }
        Ok(verdict)
    }

    fn on_steps(runs: &[PrintedRun], edges: Edges) -> Verdict {
        let mut verdict = Verdict {
            runs: runs.len(),
            steps: runs.iter().map(|run| run.boards.len() - 1).sum(),
            wrong_step: runs
                .iter()
                .zip(1..)
                .find_map(|(run, number)| first_wrong_step(run, number, edges)),
            findings: Vec::new(),
            unseen: Vec::new(),
            stopping: None,
        };
        let fitting = mistakes::reproducing(runs, edges).into_iter();
        let Some(step) = &mut verdict.wrong_step else {
            verdict.unseen = fitting.map(|mistake| mistake.name).collect();
            return verdict;
        };
        verdict.findings =
            fitting.map(|mistake| Finding::new(mistake.name, mistake.advice)).collect();
        let run = &runs[step.run - 1];
        if verdict.findings.is_empty() && is_a_wrong_seed(step, run) {
            (step.generation, step.before, step.expected) = (0, None, run.first().board.clone());
        } else if verdict.findings.is_empty() {
            let advice = other_rule::advice(runs, edges);
            verdict.findings.extend(advice.map(|advice| Finding::new("wrong-rule", advice)));
        }
        verdict
    }
}

/// The seed belongs to the first run. A replay may have chosen another, so it gets the seed only
/// if it plainly starts one step after it.
fn add_seed(runs: &mut [PrintedRun], task: &Task) -> Result<(), Unreadable> {
    let Some(first) = runs.first() else { return Ok(()) };
    let seed = match seed_for(size_of(&first.first().board), task) {
        Ok(Some(seed)) => seed,
        // Under `--assignment`, a wrong size is a mistake like any other.
        Err(_) if task.assignment && assignment::wrong_size(runs).is_some() => return Ok(()),
        other => return other.map(drop),
    };
    for (index, run) in runs.iter_mut().enumerate() {
        let plainly = run.boards.len() > 1 && runs::follows(&seed, &run.first().board, task.edges);
        if index == 0 || plainly {
            run.start_from(&seed, task.edges);
        }
    }
    Ok(())
}

/// The teacher's seed, if there is one, on a board of the size that was printed.
fn seed_for(found: (usize, usize), task: &Task) -> Result<Option<Board>, Unreadable> {
    let wanted = task.size.unwrap_or(found);
    // A program that swaps rows and columns prints generation 1 on its side.
    let on_its_side = task.seed.is_some() && found == (wanted.1, wanted.0);
    if found != wanted && !on_its_side {
        return Err(Unreadable::OtherSize { found, wanted });
    }
    let Some(seed) = &task.seed else { return Ok(None) };
    let too_small = Unreadable::OtherSize { found, wanted: size_of(seed) };
    seed.centred(wanted.0, wanted.1).map(Some).map_err(|_| too_small)
}

fn first_wrong_step(run: &PrintedRun, number: usize, edges: Edges) -> Option<WrongStep> {
    // One universe for the whole run, since open edges hide cells that may come back.
    let mut universe = Universe::new(run.first().board.clone(), edges);
    run.boards[1..].iter().find_map(|printed| {
        // A universe that outgrows the limit has still taken its step, and only its window matters.
        let _ = universe.advance(printed.steps - 1, |_| {});
        let before = Some(universe.clone());
        let _ = universe.step();
        let expected = universe.window();
        (expected != printed.board).then(|| WrongStep {
            run: number,
            generation: printed.generation,
            before,
            expected,
            printed: printed.board.clone(),
        })
    })
}

/// Whether the first board printed was meant as the seed, and not as the step after it.
fn is_a_wrong_seed(step: &WrongStep, run: &PrintedRun) -> bool {
    let (seed, first) = (&run.first().board, &run.boards[1]);
    let is_first = run.seed_added && step.generation == first.generation && first.board != *seed;
    if run.numbered {
        return is_first && first.generation == 0;
    }
    // A lone board is an answer, whatever it looks like.
    let nearer_the_seed = differences(seed, &first.board).count() < step.wrong_cells().count();
    is_first && run.boards.len() > 2 && nearer_the_seed
}
