//! The ending on a board with dead or wrapped edges: where the whole board starts to repeat.

use super::census::{self, Object};
use super::{Ending, separate};
use crate::fate::LONGEST_PERIOD;
use crate::{Fate, Outgrown, Position, Universe};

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
    while ahead.window() != behind.window().rolled(way) {
        behind.step().and(ahead.step())?;
        generation += 1;
    }

    let census = match separate::objects(&behind, 4 * period.clamp(16, LONGEST_PERIOD)) {
        Some(objects) => census::count(&objects),
        None => vec![(1, Object::whole(&behind.window(), Fate::of_repeat(period, way)))],
    };
    Ok(Some(Ending { generation, census }))
}

/// The period, and how far the cells move in it, by Brent's method.
fn repeat(
    seed: &Universe,
    limit: u64,
    mut progress: impl FnMut(u64),
) -> Result<Option<(usize, Position)>, Outgrown> {
    // A glider may go all the way round before it and a block are as they were.
    let patience = LONGEST_PERIOD.max(4 * seed.frame().width.max(seed.frame().height));
    let (mut now, mut saved, mut since_saved) = (seed.clone(), seed.clone(), 0);
    for done in 1_u64.. {
        now.step()?;
        since_saved += 1;
        if let Some(way) = now.way_from(&saved) {
            return Ok(Some((since_saved, way)));
        } else if done == limit || (done < limit && done.is_power_of_two()) {
            (saved, since_saved) = (now.clone(), 0);
        } else if done > limit && since_saved as u64 >= limit.max(patience as u64) {
            break;
        }
        progress(done);
    }
    Ok(None)
}
