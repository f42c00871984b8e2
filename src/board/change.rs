//! How one generation differs from the one before.

use std::iter::Sum;

use crate::Board;
use crate::board::bits;

/// The births and deaths of one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// The cells that were dead and are alive.
    pub births: usize,
    /// The cells that were alive and are dead.
    pub deaths: usize,
}

impl Change {
    /// Compares two boards, corner to corner.
    pub fn between(before: &Board, after: &Board) -> Change {
        if before.size() == after.size() {
            return Change::of_words(before.words(), after.words());
        }
        let both = before.area().union(after.area());
        Change::between(&before.cut(both), &after.cut(both))
    }

    pub(crate) fn of_words(before: &[u64], after: &[u64]) -> Change {
        let survivors: usize =
            before.iter().zip(after).map(|(a, b)| bits::population(&[a & b])).sum();
        Change {
            births: bits::population(after) - survivors,
            deaths: bits::population(before) - survivors,
        }
    }
}

impl Sum for Change {
    fn sum<I: Iterator<Item = Change>>(parts: I) -> Change {
        parts.fold(Change::default(), |all, part| Change {
            births: all.births + part.births,
            deaths: all.deaths + part.deaths,
        })
    }
}
