//! One object's past and future: the same few phases, again and again.

use crate::{Area, Fate, Position};

pub struct Track {
    /// The time of the first phase.
    pub start: i64,
    /// The cells at each generation of one period. Never empty.
    pub phases: Vec<Vec<Position>>,
    /// How far it moves in a period.
    pub offset: Position,
    /// The box around all the phases.
    pub area: Area,
}

impl Track {
    pub fn new(start: i64, phases: Vec<Vec<Position>>, offset: Position) -> Track {
        let area = Area::around(phases.iter().flatten().copied()).unwrap_or_default();
        Track { start, phases, offset, area }
    }

    pub fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    pub fn fate(&self) -> Fate {
        Fate::of_repeat(self.phases.len(), self.offset)
    }

    /// The phase that the object is in at any time, placed where it was in the first period.
    pub fn phase(&self, time: i64) -> &[Position] {
        &self.phases[(time - self.start).rem_euclid(self.period()) as usize]
    }

    /// The cells at any time.
    pub fn cells(&self, time: i64) -> impl Iterator<Item = Position> {
        let travelled = self.offset.times((time - self.start).div_euclid(self.period()));
        self.phase(time).iter().map(move |&cell| cell + travelled)
    }
}
