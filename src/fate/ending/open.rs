//! The ending on an open plane.
//!
//! Telling objects apart is slow, so it is tried only when the population repeats. That alone
//! proves nothing: a glider may be on its way to a block. Once the objects are known to stay apart,
//! they are traced backwards, and the seed settled just after it last differed from that.

use super::populations::{CROWDED, FEWEST_COUNTS, Populations, STEPS_PER_COUNT};
use super::track::Track;
use super::{Ending, census, encounters, separate};
use crate::fate::LONGEST_PERIOD;
use crate::{Outgrown, Universe};

/// Enough counts to see the longest period twice.
const COUNTS_PAST_THE_LIMIT: usize = 2 * LONGEST_PERIOD / STEPS_PER_COUNT + FEWEST_COUNTS;

/// The cells times generations to spend on objects whose periods never line up.
const LAST_TRY_EFFORT: usize = 1_000_000;

pub fn ending(
    seed: &Universe,
    limit: u64,
    mut progress: impl FnMut(u64),
) -> Result<Option<Ending>, Outgrown> {
    let (mut now, mut done) = (seed.clone(), 0);
    let mut populations = Populations::default();
    populations.record(seed.population());
    let (mut highest, mut counts_past_the_limit) = (seed.population(), 0);
    let mut failed_after = 0;
    while counts_past_the_limit < COUNTS_PAST_THE_LIMIT {
        // Counting a huge crowd takes longer than stepping it, and is no use while it still grows.
        let mut steps = STEPS_PER_COUNT as u64;
        if populations.latest() > CROWDED && populations.is_rising() && done + done / 8 < limit {
            (steps, populations) = (steps.max(done / 8), Populations::default());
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

        // If a closer look has failed, the next waits until the population has held twice as long.
        let steady = populations.steady_counts();
        failed_after = if steady == 0 { 0 } else { failed_after };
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
        // Nothing that has settled swells so much.
        let has_swollen = population > 4 * highest + 256;
        let is_restless_crowd =
            population > CROWDED && steady == 0 && done - limit > Populations::short_look(limit);
        if has_swollen || is_restless_crowd {
            return Ok(None);
        }
    }
    if !populations.is_level() {
        return Ok(None);
    }
    confirm(seed, &now, done, LAST_TRY_EFFORT / now.population().max(1))
}

/// The ending, if `now`, which is `done` steps on from the seed, is objects that stay apart.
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
    // The objects' clock starts at `now`, and they were seen from `known` on.
    let known = objects.first().map_or(patience as i64, |object| object.start);
    let (mut replay, mut generation) = (seed.clone(), 0);
    for (steps, time) in (1..).zip(-(done as i64)..known) {
        if !is_just(&objects, time, &replay) {
            generation = steps;
        } else if objects.is_empty() {
            break;
        }
        replay.step()?;
    }
    Ok(Some(Ending { generation, census: census::count(&objects) }))
}

/// Whether a universe is these objects at some time, and nothing else.
fn is_just(objects: &[Track], time: i64, universe: &Universe) -> bool {
    let are_there = |object: &Track| object.cells(time).all(|cell| universe[cell]);
    let population = || objects.iter().map(|object| object.phase(time).len()).sum::<usize>();
    objects.iter().all(are_there) && population() == universe.population()
}
