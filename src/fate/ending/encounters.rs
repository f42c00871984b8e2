//! Whether objects that have stayed apart so far always will.

use std::ops::Range;

use super::separate::Groups;
use super::track::Track;
use crate::{Position, Universe};

/// Cells this far apart can share a neighbour.
const REACH: i64 = 2;

/// Whether no two objects will ever affect each other. Only the rules of `universe` are used.
pub fn are_harmless(objects: &[Track], universe: &Universe) -> bool {
    // Still lifes and blinkers have been seen beside one another in all their phases already. So
    // one of a pair has to move, or have a longer period.
    let mut active =
        objects.iter().filter(|one| one.period() > 2 || one.offset != Position::ORIGIN);
    active.all(|one| {
        objects.iter().all(|other| {
            times_to_check(one, other).all(|time| {
                let both = [one, other].into_iter().map(|object| object.cells(time).collect());
                !Groups::new(universe, both).step()
            })
        })
    })
}

/// The future times at which two objects could meet in a position that has not been seen yet.
fn times_to_check(one: &Track, other: &Track) -> Range<i64> {
    // A round is a time in which both objects go through a whole number of periods.
    let round = one.period() * other.period();
    // How far `one` moves in a round, as seen from `other`.
    let closing = one.offset.times(other.period()) - other.offset.times(one.period());
    let periods_line_up = one.period() % other.period() == 0 || other.period() % one.period() == 0;
    if closing == Position::ORIGIN && periods_line_up {
        return 0..0;
    }
    // The area that an object passes over in one round.
    let swept = |object: &Track| {
        object.area.union(object.area.moved(object.offset.times(round / object.period())))
    };
    let moving = swept(one);
    let resting = swept(other);
    let down = rounds_in_reach(moving.rows(), resting.rows(), closing.row);
    let across = rounds_in_reach(moving.columns(), resting.columns(), closing.column);
    let first = down.start.max(across.start);
    let end = down.end.min(across.end);
    // If they keep their distance, every round is like the first.
    let end = if closing == Position::ORIGIN { end.min(1) } else { end };
    one.start + first * round..one.start + end * round
}

/// The rounds, from now on, in which a span that moves by `speed` is in reach of one at rest.
fn rounds_in_reach(moving: Range<i64>, resting: Range<i64>, speed: i64) -> Range<i64> {
    // It is in reach when it has moved by at least `least`, and by at most `most`.
    let least = resting.start - (moving.end - 1) - REACH;
    let most = (resting.end - 1) - moving.start + REACH;
    let (least, most) = if speed < 0 { (-most, -least) } else { (least, most) };
    match speed.abs() {
        0 if least <= 0 && most >= 0 => 0..i64::MAX,
        0 => 0..0,
        speed => least.div_euclid(speed).max(0)..most.div_euclid(speed) + 1,
    }
}
