//! The ending on an open plane.
//!
//! Telling objects apart is slow, so it is tried only when the population repeats. That alone
//! proves nothing: a glider may be on its way to a block. Once the objects are known to stay apart,
//! they are traced backwards, and the seed settled just after it last differed from that.

use super::track::Track;
use super::{Ending, census, encounters, separate};
use crate::fate::LONGEST_PERIOD;
use crate::{Outgrown, Universe};

/// The population is counted this seldom. Blinkers, pulsars and gliders then seem to stand still.
const STEPS_PER_COUNT: usize = 12;

/// A population has to hold for this many counts before it is worth a closer look.
const FEWEST_COUNTS: usize = 6;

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
    let mut populations = vec![seed.population()];
    let (mut highest, mut counts_past_the_limit) = (seed.population(), 0);
    let mut failed_after = 0;
    while counts_past_the_limit < COUNTS_PAST_THE_LIMIT {
        for _ in 0..STEPS_PER_COUNT {
            match now.step() {
                Err(_) if done >= limit => return Ok(None),
                outcome => outcome?,
            }
            done += 1;
            progress(done);
        }
        let population = now.population();
        populations.push(population);
        if populations.len() > 4 * LONGEST_PERIOD {
            populations.drain(..LONGEST_PERIOD);
        }

        // If a closer look has failed, the next one waits until the population has repeated for
        // twice as long.
        let steady = steady_counts(&populations);
        failed_after = if steady == 0 { 0 } else { failed_after };
        if steady > 2 * failed_after {
            if let Some(ending) = confirm(seed, &now, done, steady * STEPS_PER_COUNT)? {
                return Ok(Some(ending));
            }
            failed_after = steady;
        }

        if done <= limit {
            highest = highest.max(population);
        } else if population > 4 * highest + 256 {
            // Nothing that has settled swells so much.
            return Ok(None);
        } else {
            counts_past_the_limit += 1;
        }
    }
    if !is_level(&populations) {
        return Ok(None);
    }
    confirm(seed, &now, done, LAST_TRY_EFFORT / now.population().max(1))
}

/// For how many counts the population has repeated, or 0 if it is too soon to say.
fn steady_counts(populations: &[usize]) -> usize {
    let newest_first = populations.iter().rev();
    let steady = |period: usize| {
        let pairs = newest_first.clone().zip(newest_first.clone().skip(period));
        let counts = pairs.take_while(|(now, then)| now == then).count();
        (counts >= period.max(FEWEST_COUNTS)).then_some(counts)
    };
    (1..=LONGEST_PERIOD.min(populations.len() / 2)).find_map(steady).unwrap_or(0)
}

/// Whether the last two quarters of the counts have the same mean, to within 1%.
fn is_level(populations: &[usize]) -> bool {
    let mut sums =
        populations.rchunks(populations.len() / 4).map(|part| part.iter().sum::<usize>());
    sums.next().zip(sums.next()).is_some_and(|(last, before)| last.abs_diff(before) <= last / 100)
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
    let known = objects.first().map_or(patience as i64, Track::start);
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
