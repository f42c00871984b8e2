//! The ending on a board with dead or wrapped edges: where the whole board starts to repeat.

use super::census::{self, Object};
use super::populations::{CROWDED, Populations, STEPS_PER_COUNT};
use super::{Ending, separate};
use crate::fate::LONGEST_PERIOD;
use crate::{Fate, Outgrown, Position, Universe};

/// A board with at most this many cells is quick to step, so it is searched without short cuts.
const SMALL_BOARD: usize = 128 * 128;

/// On a larger board, only spaceships up to this period are looked for. Finding the same cells in
/// another place takes much longer than finding them in the same place.
const LONGEST_SHIP_PERIOD: usize = 128;

pub fn ending(
    seed: &Universe,
    limit: u64,
    progress: impl FnMut(u64),
) -> Result<Option<Ending>, Outgrown> {
    let Some((period, offset)) = repeat(seed, limit, progress)? else { return Ok(None) };

    // Step two copies, one a period ahead of the other. They first agree where the repeating starts.
    let mut behind = seed.clone();
    let mut ahead = seed.clone();
    for _ in 0..period {
        ahead.step()?;
    }
    let mut generation = 0;
    while !ahead.is_moved_copy_of(&behind, offset) {
        behind.step()?;
        ahead.step()?;
        generation += 1;
    }

    let census = match separate::objects(&behind, 4 * period.clamp(16, LONGEST_PERIOD)) {
        Some(objects) => census::count(&objects),
        None => vec![(1, Object::whole(&behind.window(), Fate::of_repeat(period, offset)))],
    };
    Ok(Some(Ending { generation, census }))
}

/// Finds the period, and how far the cells move in it, by Brent's method: each generation is
/// compared with one saved generation, which is replaced at ever longer intervals.
fn repeat(
    seed: &Universe,
    limit: u64,
    mut progress: impl FnMut(u64),
) -> Result<Option<(usize, Position)>, Outgrown> {
    let is_small = seed.frame().width * seed.frame().height <= SMALL_BOARD;
    let mut now = seed.clone();
    let mut saved = seed.clone();
    let mut since_saved = 0;
    let mut past_the_limit = Populations::default();
    for done in 1_u64.. {
        now.step()?;
        since_saved += 1;
        let offset = if is_small || since_saved <= LONGEST_SHIP_PERIOD {
            now.offset_from(&saved)
        } else {
            now.is_moved_copy_of(&saved, Position::ORIGIN).then_some(Position::ORIGIN)
        };
        if let Some(offset) = offset {
            return Ok(Some((since_saved, offset)));
        }
        if done == limit || (done < limit && done.is_power_of_two()) {
            saved = now.clone();
            since_saved = 0;
        } else if done > limit && since_saved % STEPS_PER_COUNT == 0 {
            past_the_limit.record(now.population());
            if since_saved as u64 >= steps_to_wait(&now, limit, &past_the_limit, is_small) {
                break;
            }
        }
        progress(done);
    }
    Ok(None)
}

/// How many steps past the limit to wait for the board to repeat.
fn steps_to_wait(now: &Universe, limit: u64, populations: &Populations, is_small: bool) -> u64 {
    if is_small || populations.steady_counts() > 0 {
        // A board with a glider and a block repeats only when the glider has flown all the way
        // around it, at one cell in four steps.
        let glider_lap = 4 * now.frame().width.max(now.frame().height);
        limit.max(LONGEST_PERIOD.max(glider_lap) as u64)
    } else if populations.latest() > CROWDED {
        Populations::wait_when_crowded(limit).min(LONGEST_PERIOD as u64)
    } else {
        LONGEST_PERIOD as u64
    }
}
