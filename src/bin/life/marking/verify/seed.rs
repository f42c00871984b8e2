//! Puts the teacher's seed at the start of a run that does not print it.

use life::{Board, Size};

use super::runs::{Printed, PrintedRun, distance};
use super::sequence::{MOST_STEPS_AT_ONCE, steps_between};
use crate::marking::task::{GivenSeed, Task, World};
use crate::marking::unreadable::Unreadable;

/// How well a seed goes with the first board of a run.
struct Fit<'a> {
    name: &'a str,
    seed: Board,
    /// How many cells are wrong, if the board is meant to be the seed.
    as_seed: usize,
    /// How many cells are wrong, if the board is meant to be generation 1.
    as_step: usize,
    /// If the board is a later generation of the seed, this says which.
    later: Option<u64>,
}

/// Finds the given seed that a run starts from, puts it before the run if it was not printed, and
/// returns its name. Only the first run has to start from one, since a replay may choose another.
pub fn add(
    run: &mut PrintedRun,
    task: &Task,
    world: World,
    is_first_run: bool,
) -> Result<Option<String>, Unreadable> {
    let first = &run.boards[0].board;
    let fits = task.seeds.iter().filter_map(|seed| Fit::of(seed, first, task, world));
    let Some(fit) = fits.min_by_key(|fit| (fit.wrong_cells(), fit.as_seed)) else {
        let wanted = task.seeds.first().map(|seed| seed.board.size());
        let wanted = wanted.or(task.size.filter(|&wanted| wanted != first.size()));
        // Under `--assignment`, a wrong size is a mistake like any other.
        return match wanted.filter(|_| is_first_run && !task.assignment) {
            Some(wanted) => Err(Unreadable::OtherSize { found: first.size(), wanted }),
            None => Ok(None),
        };
    };
    let is_far_off =
        2 * fit.wrong_cells() > fit.seed.population().min(first.population()) + first.population();
    if task.seeds.len() > 1 && is_first_run && is_far_off {
        return Err(Unreadable::OtherSeed);
    }

    let name = fit.name.to_owned();
    let number = run.is_numbered.then_some(run.boards[0].generation);
    // A still life that is printed once is its own generation 1.
    let is_the_answer = run.boards.len() == 1 && number != Some(0) && fit.as_step == 0;
    let prints_the_seed = fit.as_seed == 0 && !is_the_answer;
    if !prints_the_seed && (is_first_run || fit.as_step == 0) {
        let steps = fit.steps(number, run.boards.len());
        fit.put_before(run, steps, world);
    }
    Ok(Some(name))
}

/// A right run may start many generations after the given seed, but only if it says so. It may start
/// with `Generation 7`, or with generation 7 if it shows every seventh. If a run starts late
/// without saying so, this returns the generation that it really starts at.
pub fn late_start(run: &PrintedRun, world: World) -> Option<u64> {
    let [seed, first, rest @ ..] = &run.boards[..] else { return None };
    if !run.seed_added || run.wrong_steps() > 0 {
        return None;
    }
    let claimed = if run.is_numbered {
        // Programs call the first step 0, 1 or 2, so a number may be one off.
        first.generation.saturating_sub(1)..=first.generation + 1
    } else {
        // A program that prints only its last board claims nothing.
        let second = rest.iter().find(|later| later.steps > 0)?;
        second.steps..=second.steps
    };
    let generation = steps_between(&seed.board, &first.board, world).filter(|&steps| steps > 1)?;
    // An oscillator has the same board in many generations, so the claim is checked directly.
    let mut universe = world.start(&seed.board);
    let is_as_claimed = claimed.into_iter().any(|claim| {
        universe.advance(claim - universe.generation(), |_| {}).is_ok()
            && universe.window() == first.board
    });
    (!is_as_claimed).then_some(generation)
}

impl<'a> Fit<'a> {
    /// `None` if the seed has another size.
    fn of(given: &'a GivenSeed, first: &Board, task: &Task, world: World) -> Option<Fit<'a>> {
        let Size { width, height } = first.size();
        let seed = if given.is_pattern && given.board.cropped() == first.cropped() {
            first.clone()
        } else if given.is_pattern && task.size.is_none() {
            given.board.centred(first.size()).ok()?
        } else {
            // A program that swaps rows and columns prints generation 1 on its side.
            let sizes = [Size::new(width, height), Size::new(height, width)];
            sizes.contains(&given.board.size()).then(|| given.board.clone())?
        };
        let as_seed = distance(&seed, first);
        let as_step = distance(&world.next(&seed), first);
        let may_be_later = as_seed.min(as_step) > 1 && first.population() > 0;
        let later = may_be_later.then(|| steps_between(&seed, first, world)).flatten();
        Some(Fit { name: &given.name, seed, as_seed, as_step, later })
    }

    fn wrong_cells(&self) -> usize {
        if self.later.is_some() { 0 } else { self.as_seed.min(self.as_step) }
    }

    /// Which generation the first board is meant to be, given its number and the length of the run.
    fn steps(&self, number: Option<u64>, boards: usize) -> u64 {
        let is_called_the_seed =
            number.map_or(self.as_seed < self.as_step && boards > 1, |number| number == 0);
        if self.wrong_cells() > 0 && is_called_the_seed {
            0
        } else if self.as_step == 0 && number.is_none_or(|number| number <= 2) {
            // Programs call the first step 0, 1 or 2.
            1
        } else {
            number.filter(|&number| number > 0).or(self.later).unwrap_or(1).min(MOST_STEPS_AT_ONCE)
        }
    }

    fn put_before(self, run: &mut PrintedRun, steps: u64, world: World) {
        let expected =
            world.after(&self.seed).take(steps as usize).last().unwrap_or(self.seed.clone());
        let first = &mut run.boards[0];
        first.steps = steps;
        first.expected = (expected != first.board && self.later.is_none()).then_some(expected);
        if !run.is_numbered {
            for printed in &mut run.boards {
                printed.generation += steps;
            }
        }
        run.boards.insert(0, Printed::seed(self.seed));
        run.seed_added = true;
    }
}
