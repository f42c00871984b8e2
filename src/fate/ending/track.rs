//! One object's past and future: the same few phases, again and again.

use crate::{Area, Fate, Position};

pub struct Track {
    /// The time of the first phase.
    pub start: i64,
    /// The cells at each generation of one period. Never empty.
    pub phases: Vec<Vec<Position>>,
    /// How far it moves in a period.
    pub way: Position,
    /// The box around all the phases.
    pub area: Area,
}

impl Track {
    pub fn new(start: i64, phases: Vec<Vec<Position>>, way: Position) -> Track {
        let area = Area::around(phases.iter().flatten().copied()).unwrap_or_default();
        Track { start, phases, way, area }
    }

    pub fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    pub fn fate(&self) -> Fate {
        Fate::of_repeat(self.phases.len(), self.way)
    }

    /// The shape at any time, before or after the start, where it lay in the first period.
    pub fn phase(&self, time: i64) -> &[Position] {
        &self.phases[(time - self.start).rem_euclid(self.period()) as usize]
    }

    /// The cells at any time.
    pub fn cells(&self, time: i64) -> impl Iterator<Item = Position> {
        let travelled = self.way.times((time - self.start).div_euclid(self.period()));
        self.phase(time).iter().map(move |&cell| cell + travelled)
    }
}
