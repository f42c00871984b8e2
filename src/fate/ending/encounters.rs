//! Whether objects that have stayed apart so far always will.

use std::ops::Range;

use super::separate::Groups;
use super::track::Track;
use crate::{Position, Universe};

/// Cells this far apart can share a neighbour.
const REACH: i64 = 2;

/// Whether no two objects will ever affect each other. Only the rules of `universe` are used.
pub fn are_harmless(objects: &[Track], universe: &Universe) -> bool {
    // Still lifes and blinkers have already shown one another all their phases.
    let mut lively = objects.iter().filter(|one| one.period() > 2 || one.way != Position::ORIGIN);
    lively.all(|one| {
        objects.iter().all(|other| {
            times_to_check(one, other).all(|time| {
                let both = [one, other].into_iter().map(|object| object.cells(time).collect());
                !Groups::new(universe, both).step()
            })
        })
    })
}

/// The times to come at which two objects may be within reach of each other in a new way.
fn times_to_check(one: &Track, other: &Track) -> Range<i64> {
    // In one round, each goes through a whole number of periods.
    let round = one.period() * other.period();
    let closing = one.way.times(other.period()) - other.way.times(one.period());
    if closing == Position::ORIGIN
        && other.period().max(one.period()) % other.period().min(one.period()) == 0
    {
        return 0..0;
    }
    // Each sweeps over its way in the course of a round.
    let swept = |object: &Track| {
        object.area.union(object.area.moved(object.way.times(round / object.period())))
    };
    let (a, b) = (swept(one), swept(other));
    let down = rounds_in_reach(a.rows(), b.rows(), closing.row);
    let across = rounds_in_reach(a.columns(), b.columns(), closing.column);
    let (first, end) = (down.start.max(across.start), down.end.min(across.end));
    // If they keep their distance, every round is like the first.
    let end = if closing == Position::ORIGIN { end.min(1) } else { end };
    one.start + first * round..one.start + end * round
}

/// The rounds, from now on, in which a span that moves by `speed` is in reach of one at rest.
fn rounds_in_reach(moving: Range<i64>, resting: Range<i64>, speed: i64) -> Range<i64> {
    // How far it has to move to come into reach, and how far it may.
    let least = resting.start - (moving.end - 1) - REACH;
    let most = (resting.end - 1) - moving.start + REACH;
    let (least, most) = if speed < 0 { (-most, -least) } else { (least, most) };
    match speed.abs() {
        0 if least <= 0 && most >= 0 => 0..i64::MAX,
        0 => 0..0,
        speed => least.div_euclid(speed).max(0)..most.div_euclid(speed) + 1,
    }
}
