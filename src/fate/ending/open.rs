//! The ending on an open plane.
//!
//! Telling objects apart is slow, so it is tried only when the population repeats. A repeating
//! population proves nothing by itself: a glider may be about to hit a block.
//!
//! Once the objects are known to stay apart, their paths are extended back in time, and compared
//! with a replay of the seed. The seed settled just after the last generation that differs.

use super::populations::{CROWDED, FEWEST_COUNTS, Populations, STEPS_PER_COUNT};
use super::track::Track;
use super::{Ending, census, encounters, separate};
use crate::fate::LONGEST_PERIOD;
use crate::{Outgrown, Universe};

/// Enough counts to see the longest period twice.
const COUNTS_PAST_THE_LIMIT: usize = 2 * LONGEST_PERIOD / STEPS_PER_COUNT + FEWEST_COUNTS;

/// Objects whose periods never line up do not make the population repeat. So there is one last try
/// to tell them apart, limited to this many cells times generations.
const LAST_TRY_EFFORT: usize = 1_000_000;

pub fn ending(
    seed: &Universe,
    limit: u64,
    mut progress: impl FnMut(u64),
) -> Result<Option<Ending>, Outgrown> {
    let mut now = seed.clone();
    let mut done = 0;
    let mut populations = Populations::default();
    populations.record(seed.population());
    let mut highest = seed.population();
    let mut counts_past_the_limit = 0;
    let mut failed_after = 0;
    while counts_past_the_limit < COUNTS_PAST_THE_LIMIT {
        // Counting a huge population takes longer than a step. While it is rising, count less often.
        let mut steps = STEPS_PER_COUNT as u64;
        if populations.latest() > CROWDED && populations.is_rising() && done + done / 8 < limit {
            steps = steps.max(done / 8);
            populations = Populations::default();
        }
        for _ in 0..steps {
            match now.step() {
                Err(_) if done >= limit => return Ok(None),
                outcome => outcome?,
            }
            done += 1;
            progress(done);
        }
        let population = now.population();
        populations.record(population);

        // If `confirm` has failed, wait until the population has been steady for twice as long.
        let steady = populations.steady_counts();
        if steady == 0 {
            failed_after = 0;
        }
        if steady > 2 * failed_after {
            if let Some(ending) = confirm(seed, &now, done, steady * STEPS_PER_COUNT)? {
                return Ok(Some(ending));
            }
            failed_after = steady;
        }

        if done <= limit {
            highest = highest.max(population);
            continue;
        }
        counts_past_the_limit += 1;
        // A pattern that had settled by the limit could not grow this much afterwards.
        let has_grown = population > 4 * highest + 256;
        let has_waited = done - limit > Populations::wait_when_crowded(limit);
        let is_crowded_and_changing = population > CROWDED && steady == 0 && has_waited;
        if has_grown || is_crowded_and_changing {
            return Ok(None);
        }
    }
    if !populations.is_level() {
        return Ok(None);
    }
    confirm(seed, &now, done, LAST_TRY_EFFORT / now.population().max(1))
}

/// Returns the ending if `now` consists of objects that stay apart. `now` is `done` steps after the
/// seed. Each object has `patience` generations in which to repeat.
fn confirm(
    seed: &Universe,
    now: &Universe,
    done: u64,
    patience: usize,
) -> Result<Option<Ending>, Outgrown> {
    let objects = separate::objects(now, patience.min(2 * LONGEST_PERIOD));
    let Some(objects) = objects.filter(|objects| encounters::are_harmless(objects, now)) else {
        return Ok(None);
    };
    // For the objects, `now` is time 0, and the seed is time `-done`. From the time `known` on,
    // they have been watched, so the replay can stop there.
    let known = objects.first().map_or(patience as i64, |object| object.start);
    let mut replay = seed.clone();
    let mut generation = 0;
    for (steps, time) in (1..).zip(-(done as i64)..known) {
        if !consists_of(&replay, &objects, time) {
            generation = steps;
        } else if objects.is_empty() {
            break;
        }
        replay.step()?;
    }
    Ok(Some(Ending { generation, census: census::count(&objects) }))
}

/// Whether a universe has these objects, as they are at `time`, and nothing else.
fn consists_of(universe: &Universe, objects: &[Track], time: i64) -> bool {
    let are_there = |object: &Track| object.cells(time).all(|cell| universe[cell]);
    let population = || objects.iter().map(|object| object.phase(time).len()).sum::<usize>();
    objects.iter().all(are_there) && population() == universe.population()
}
