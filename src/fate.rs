//! What a seed is doing: died out, still life, oscillator or spaceship.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{Area, Edges, Universe};

/// Only this many generations are remembered, so that memory does not grow.
const LONGEST_PERIOD: usize = 2048;

/// What a universe is doing, once it has repeated itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// No cell is alive.
    DiedOut,
    /// Nothing changes.
    StillLife,
    /// The same cells come back.
    Oscillator {
        /// The generations that this takes.
        period: usize,
    },
    /// The same shape comes back in another place. A dead edge can still wreck it.
    Spaceship {
        /// The generations that this takes.
        period: usize,
        /// The rows moved in that time; negative is up.
        down: i64,
        /// The columns moved in that time; negative is left.
        right: i64,
    },
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let way = |distance: i64, back, forward| match distance.cmp(&0) {
            Ordering::Less => Some(back),
            Ordering::Equal => None,
            Ordering::Greater => Some(forward),
        };
        match *self {
            Fate::DiedOut => write!(f, "died out"),
            Fate::StillLife => write!(f, "still life"),
            Fate::Oscillator { period } => write!(f, "oscillator, period {period}"),
            Fate::Spaceship { period, down, right } => {
                let ways = [way(down, "up", "down"), way(right, "left", "right")];
                let ways: Vec<&str> = ways.into_iter().flatten().collect();
                write!(f, "spaceship, period {period}, moving {}", ways.join("-"))
            }
        }
    }
}

/// Watches one generation after another for a shape that it has seen before.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watcher {
    /// Newest first.
    sightings: VecDeque<Sighting>,
    fate: Option<Fate>,
}

#[derive(Clone, Debug)]
struct Sighting {
    shape: u64,
    area: Area,
    at_dead_edge: bool,
}

impl Watcher {
    pub(crate) fn fate(&self) -> Option<Fate> {
        self.fate
    }

    pub(crate) fn watch(&mut self, universe: &Universe) {
        let may_crash =
            matches!(self.fate, Some(Fate::Spaceship { .. })) && universe.edges() == Edges::Dead;
        if self.fate.is_some() && !may_crash {
            return;
        }
        let Some(now) = Sighting::of(universe) else {
            self.fate = Some(Fate::DiedOut);
            return;
        };
        self.fate = self.recognise(&now, universe);
        self.sightings.push_front(now);
        self.sightings.truncate(LONGEST_PERIOD);
    }

    fn recognise(&self, now: &Sighting, universe: &Universe) -> Option<Fate> {
        let distance = |moved: i64, side: usize| match universe.edges() {
            Edges::Wrap => shortest_way_round(moved, side as i64),
            Edges::Dead | Edges::Open => moved,
        };
        let mut met_dead_edge = false;
        for (then, period) in self.sightings.iter().zip(1..) {
            met_dead_edge |= then.at_dead_edge;
            if then.shape != now.shape {
                continue;
            }
            let down = distance(now.area.top - then.area.top, universe.frame().height);
            let right = distance(now.area.left - then.area.left, universe.frame().width);
            match (down, right) {
                (0, 0) if period == 1 => return Some(Fate::StillLife),
                (0, 0) => return Some(Fate::Oscillator { period }),
                // A shape that an edge helped along is no spaceship.
                _ if met_dead_edge => {}
                _ => return Some(Fate::Spaceship { period, down, right }),
            }
        }
        None
    }
}

impl Sighting {
    fn of(universe: &Universe) -> Option<Sighting> {
        let (shape, area) = if universe.edges() == Edges::Wrap {
            let (whole, top, left) = universe.window().unwrapped();
            let area = whole.live_area()?;
            (whole.cut(area), area.moved(top, left))
        } else {
            let area = universe.live_area()?;
            (universe.cut(area), area)
        };
        let mut hasher = DefaultHasher::new();
        shape.hash(&mut hasher);
        let at_dead_edge =
            universe.edges() == Edges::Dead && !universe.frame().contains(area.with_margin(1));
        Some(Sighting { shape: hasher.finish(), area, at_dead_edge })
    }
}

fn shortest_way_round(distance: i64, side: i64) -> i64 {
    (distance + side / 2).rem_euclid(side) - side / 2
}
