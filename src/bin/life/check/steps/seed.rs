//! Putting the teacher's seed before a run that does not print it.

use life::{Board, Size};

use super::rhythm::{MOST_STEPS_AT_ONCE, steps_between};
use super::{Printed, PrintedRun, distance};
use crate::check::task::{GivenSeed, Task, World};
use crate::check::unreadable::Unreadable;

/// Returns the name of the seed. Only the first run has to start from one: a replay may choose another.
pub fn add(
    run: &mut PrintedRun,
    task: &Task,
    world: World,
    is_first: bool,
) -> Result<Option<String>, Unreadable> {
    let first = run.boards[0].board.clone();
    let (found, on_its_side) = (first.size(), Size::new(first.height(), first.width()));
    // Under `--assignment`, a wrong size is a mistake like any other.
    let other_size = |wanted| {
        if task.assignment || !is_first {
            Ok(None)
        } else {
            Err(Unreadable::OtherSize { found, wanted })
        }
    };
    if task.seeds.is_empty() {
        return task.size.filter(|&wanted| wanted != found).map_or(Ok(None), other_size);
    }
    let placed = |seed: &GivenSeed| match seed.board.size() {
        _ if seed.is_pattern && seed.board.cropped() == first.cropped() => Some(first.clone()),
        _ if seed.is_pattern && task.size.is_none() => {
            seed.board.centred(found.width, found.height).ok()
        }
        // A program that swaps rows and columns prints generation 1 on its side.
        size => (size == found || size == on_its_side).then(|| seed.board.clone()),
    };
    let seeds = task.seeds.iter().filter_map(|seed| Some((&seed.name, placed(seed)?)));
    let number = Some(run.boards[0].generation).filter(|_| run.is_numbered);
    let rate = |(name, seed): (_, Board)| {
        let (as_seed, as_step) = (distance(&seed, &first), distance(&world.next(&seed), &first));
        let later = (as_seed.min(as_step) > 1 && first.population() > 0)
            .then(|| steps_between(&seed, &first, world))
            .flatten();
        (
            if later.is_some() { 0 } else { as_seed.min(as_step) },
            name,
            seed,
            as_seed,
            as_step,
            later,
        )
    };
    let Some((miss, name, seed, as_seed, as_step, later)) =
        seeds.map(rate).min_by_key(|rated| (rated.0, rated.3))
    else {
        return other_size(task.seeds[0].board.size());
    };
    if task.seeds.len() > 1
        && is_first
        && 2 * miss > seed.population().min(first.population()) + first.population()
    {
        return Err(Unreadable::OtherSeed);
    }

    // A still life that is printed once is its own generation 1.
    let is_answer = run.boards.len() == 1 && number != Some(0);
    if (as_seed == 0 && !(is_answer && as_step == 0)) || (!is_first && as_step > 0) {
        return Ok(Some(name.clone()));
    }
    let is_meant_as_seed = as_step > 0
        && later.is_none()
        && number.map_or(as_seed < as_step && run.boards.len() > 1, |number| number == 0);
    let steps = match (is_meant_as_seed, as_step) {
        (true, _) => 0,
        (_, 0) if number.is_none_or(|number| number <= 2) => 1,
        _ => number.filter(|&number| number > 0).or(later).unwrap_or(1).min(MOST_STEPS_AT_ONCE),
    };
    let expected = world.after(&seed).take(steps as usize).last().unwrap_or(seed.clone());
    (run.boards[0].steps, run.boards[0].expected) =
        (steps, (expected != first && later.is_none()).then_some(expected));
    if !run.is_numbered {
        run.boards.iter_mut().for_each(|printed| printed.generation += steps);
    }
    run.boards.insert(0, Printed { board: seed, generation: 0, steps: 0, expected: None });
    run.seed_added = true;
    Ok(Some(name.clone()))
}
