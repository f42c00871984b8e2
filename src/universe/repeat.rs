//! Noticing that a universe has repeated itself, and skipping the repeats.

use super::{Edges, Outgrown, Storage, Universe};
use crate::Position;

/// Comparing two generations takes longer than a step, so it is done only this often. That finds a
/// multiple of the period, which is just as good for skipping ahead.
const STEPS_PER_COMPARISON: u64 = 64;

impl Universe {
    /// Moves on many generations, and skips ahead once they repeat. After each step, `progress` is
    /// called with the number of generations done.
    pub fn advance(
        &mut self,
        generations: u64,
        mut progress: impl FnMut(u64),
    ) -> Result<(), Outgrown> {
        // Brent's method: compare with one saved generation, and save at ever longer intervals.
        let mut saved: Option<(u64, Universe)> = None;
        let mut done = 0;
        while done < generations {
            self.step()?;
            done += 1;
            if done.is_multiple_of(STEPS_PER_COMPARISON) && done < generations {
                if let Some((then, earlier)) = &saved
                    && let Some(offset) = self.offset_from(earlier)
                {
                    let period = done - then;
                    let laps = (generations - done) / period;
                    self.jump(laps, period, offset);
                    done += laps * period;
                    saved = None;
                } else if done.is_power_of_two() {
                    // Drop the old copy before making the new one, since a board can be huge.
                    drop(saved.take());
                    saved = Some((done, self.clone()));
                }
            }
            progress(done);
        }
        Ok(())
    }

    /// If this generation is an earlier one with all cells moved by the same offset, returns that
    /// offset. The universe must then go on repeating in that manner for ever.
    pub(crate) fn offset_from(&self, earlier: &Universe) -> Option<Position> {
        match (&self.cells, &earlier.cells) {
            (Storage::Bounded(now), Storage::Bounded(then)) if now == then => {
                Some(Position::ORIGIN)
            }
            // With dead edges, the same shape in another place may have another future.
            _ if self.edges == Edges::Dead || self.population() != earlier.population() => None,
            (Storage::Bounded(now), Storage::Bounded(then)) => {
                let offset = now.wrapped_corner() - then.wrapped_corner();
                (offset != Position::ORIGIN && then.live_cells().all(|cell| self[cell + offset]))
                    .then_some(offset)
            }
            _ => {
                let now = self.live_area().unwrap_or_default();
                let then = earlier.live_area().unwrap_or_default();
                let offset = now.corner() - then.corner();
                let same = now.size() == then.size()
                    && earlier.live_cells().all(|cell| self[cell + offset]);
                same.then_some(offset)
            }
        }
    }

    /// Whether this board is `other` with every cell moved by `offset`. False on an open plane.
    pub(crate) fn is_moved_copy_of(&self, other: &Universe, offset: Position) -> bool {
        match (&self.cells, &other.cells) {
            (Storage::Bounded(now), Storage::Bounded(then)) if offset == Position::ORIGIN => {
                now == then
            }
            (Storage::Bounded(now), Storage::Bounded(then)) => *now == then.rolled(offset),
            _ => false,
        }
    }

    fn jump(&mut self, laps: u64, period: u64, offset: Position) {
        // A lap is at least 64 generations, so the number of laps always fits.
        let times = i64::try_from(laps).unwrap_or(i64::MAX);
        match &mut self.cells {
            Storage::Open(plane) => plane.shift(offset.times(times)),
            Storage::Bounded(board) => {
                // Moving by a multiple of the height or the width brings a cell back to where it
                // was. Taking the remainder first keeps the product small.
                let rounds = Position::new(times, times).wrapped(board.size());
                *board = board
                    .rolled(Position::new(offset.row * rounds.row, offset.column * rounds.column));
            }
        }
        self.generation = self.generation.saturating_add(laps * period);
    }
}
