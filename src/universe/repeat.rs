//! Noticing that a universe has repeated itself, and skipping the repeats.

use super::{Edges, Outgrown, Storage, Universe};
use crate::Position;

/// Comparing costs more than a step. A multiple of the period is as good to jump by.
const STEPS_PER_LOOK: u64 = 64;

impl Universe {
    /// Moves on many generations, and jumps ahead once they repeat. `progress` is told how many
    /// are done after each one that is worked out.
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
            if done.is_multiple_of(STEPS_PER_LOOK) && done < generations {
                if let Some((then, earlier)) = &saved
                    && let Some(way) = self.way_from(earlier)
                {
                    let period = done - then;
                    let laps = (generations - done) / period;
                    self.jump(laps, period, way);
                    (done, saved) = (done + laps * period, None);
                } else if done.is_power_of_two() {
                    // Two copies of the largest board need not exist at once.
                    drop(saved.take());
                    saved = Some((done, self.clone()));
                }
            }
            progress(done);
        }
        Ok(())
    }

    /// How far all the cells have moved, if they are otherwise as in an earlier generation. From
    /// then on, the same has to happen again and again.
    pub(crate) fn way_from(&self, earlier: &Universe) -> Option<Position> {
        match (&self.cells, &earlier.cells) {
            (Storage::Bounded(now), Storage::Bounded(then)) if now == then => {
                Some(Position::ORIGIN)
            }
            // Beside a dead edge, the same shape has another future.
            _ if self.edges == Edges::Dead || self.population() != earlier.population() => None,
            (Storage::Bounded(now), Storage::Bounded(then)) => {
                let way = now.wrapped_corner() - then.wrapped_corner();
                (way != Position::ORIGIN && then.live_cells().all(|cell| self[cell + way]))
                    .then_some(way)
            }
            _ => {
                let [now, then] = [self, earlier].map(|one| one.live_area().unwrap_or_default());
                let way = now.corner() - then.corner();
                let same =
                    now.size() == then.size() && earlier.live_cells().all(|cell| self[cell + way]);
                same.then_some(way)
            }
        }
    }

    /// Whether this board is another with every cell moved in one way. It is for boards with edges.
    pub(crate) fn is_moved_copy_of(&self, other: &Universe, way: Position) -> bool {
        match (&self.cells, &other.cells) {
            (Storage::Bounded(now), Storage::Bounded(then)) if way == Position::ORIGIN => {
                now == then
            }
            (Storage::Bounded(now), Storage::Bounded(then)) => *now == then.rolled(way),
            _ => false,
        }
    }

    fn jump(&mut self, laps: u64, period: u64, way: Position) {
        // A lap is many generations, so this always fits.
        let times = i64::try_from(laps).unwrap_or(i64::MAX);
        match &mut self.cells {
            Storage::Open(plane) => plane.shift(way.times(times)),
            Storage::Bounded(board) => {
                // After as many laps as the board has rows, or columns, a cell is back in its own.
                let rounds = Position::new(times, times).wrapped(board.size());
                *board =
                    board.rolled(Position::new(way.row * rounds.row, way.column * rounds.column));
            }
        }
        self.generation = self.generation.saturating_add(laps * period);
    }
}
