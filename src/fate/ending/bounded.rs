//! The ending on a board with dead or wrapped edges: where the whole board starts to repeat.

use super::census::{self, Object};
use super::populations::{CROWDED, Populations, STEPS_PER_COUNT};
use super::{Ending, separate};
use crate::fate::LONGEST_PERIOD;
use crate::{Fate, Outgrown, Position, Universe};

/// A board with no more cells than these is so quick to step that no effort need be saved on it.
const SMALL_BOARD: usize = 128 * 128;

/// On a larger board, only spaceships up to this period are looked for. Finding the same cells in
/// another place takes much longer than finding them in the same place.
const LONGEST_SHIP_PERIOD: usize = 128;

pub fn ending(
    seed: &Universe,
    limit: u64,
    progress: impl FnMut(u64),
) -> Result<Option<Ending>, Outgrown> {
    let Some((period, way)) = repeat(seed, limit, progress)? else { return Ok(None) };

    // Two runs, a period apart, first agree where the repeating starts.
    let (mut behind, mut ahead) = (seed.clone(), seed.clone());
    (0..period).try_for_each(|_| ahead.step())?;
    let mut generation = 0;
    while !ahead.is_moved_copy_of(&behind, way) {
        behind.step().and(ahead.step())?;
        generation += 1;
    }

    let census = match separate::objects(&behind, 4 * period.clamp(16, LONGEST_PERIOD)) {
        Some(objects) => census::count(&objects),
        None => vec![(1, Object::whole(&behind.window(), Fate::of_repeat(period, way)))],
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
    let (mut now, mut saved, mut since_saved) = (seed.clone(), seed.clone(), 0);
    let mut past_the_limit = Populations::default();
    for done in 1_u64.. {
        now.step()?;
        since_saved += 1;
        let way = match is_small || since_saved <= LONGEST_SHIP_PERIOD {
            true => now.way_from(&saved),
            false => now.is_moved_copy_of(&saved, Position::ORIGIN).then_some(Position::ORIGIN),
        };
        if let Some(way) = way {
            return Ok(Some((since_saved, way)));
        }
        if done == limit || (done < limit && done.is_power_of_two()) {
            (saved, since_saved) = (now.clone(), 0);
        } else if done > limit && since_saved % STEPS_PER_COUNT == 0 {
            past_the_limit.record(now.population());
            if since_saved as u64 >= patience(&now, limit, &past_the_limit, is_small) {
                break;
            }
        }
        progress(done);
    }
    Ok(None)
}

/// For how many steps past the limit to wait for the board to come back.
fn patience(now: &Universe, limit: u64, populations: &Populations, is_small: bool) -> u64 {
    if is_small || populations.steady_counts() > 0 {
        // A glider may go all the way round before it and a block are as they were.
        let way_round = 4 * now.frame().width.max(now.frame().height);
        limit.max(LONGEST_PERIOD.max(way_round) as u64)
    } else if populations.latest() > CROWDED {
        Populations::short_look(limit).min(LONGEST_PERIOD as u64)
    } else {
        LONGEST_PERIOD as u64
    }
}
