//! The open plane, which has no edges. A step takes time only where cells are changing.
//!
//! The plane is cut into patches of 64×16 cells, and only those near live cells exist. A patch
//! holds two generations: the present one, and the one before, which the next step overwrites.
//!
//! If a step writes exactly the cells that it overwrites, the patch is repeating every two
//! generations, as still lifes and blinkers do. The patch then sleeps: steps skip it, because its
//! two generations already hold its future. A patch that changes stays awake. If the change is at
//! its border, it also wakes the patch on that side.

mod patch;
mod step;

use std::collections::HashMap;

use crate::board::bits;
use crate::{Area, Board, Change, Position};
use patch::{Patch, Sides};

/// The first patch stays empty and asleep, and stands in for every patch that does not exist.
const NOWHERE: usize = 0;

/// No position lies farther out than this, so that adding two cannot overflow.
const FARTHEST: i64 = 1 << 60;

#[derive(Clone, Debug)]
pub(crate) struct Plane {
    patches: Vec<Patch>,
    /// Each patch's index, by its corner.
    index: HashMap<Position, usize>,
    /// For each patch, whether the next step has to work it out.
    awake: Vec<bool>,
    /// Which of a patch's two generations is the present one.
    now: usize,
    /// Added to every position, so that a spaceship can jump far ahead in no time.
    offset: Position,
    /// Empty patches are removed when the number of patches reaches this.
    sweep_at: usize,
}

impl Plane {
    pub fn new(seed: &Board) -> Plane {
        let mut plane = Plane {
            patches: vec![Patch::empty(Position::ORIGIN)],
            index: HashMap::new(),
            awake: vec![false],
            now: 0,
            offset: Position::ORIGIN,
            sweep_at: 0,
        };
        for (first, word) in seed.live_words() {
            let patch = plane.patch_at(Patch::corner_for(first));
            plane.patches[patch].set_seed_row(first, word);
        }
        plane.wake_all();
        plane
    }

    /// Wakes every patch, for a new seed or new rules. The present generation is copied over the
    /// previous one, so that only patches that do not change fall asleep after the next step.
    pub fn wake_all(&mut self) {
        for patch in &mut self.patches {
            patch.generations = [patch.generations[self.now]; 2];
        }
        for patch in 1..self.patches.len() {
            self.fetch_margins(patch);
            self.awake[patch] = true;
            self.wake_beside(patch, Sides::touched_by(self.patches[patch].rows(self.now)));
        }
    }

    pub fn is_alive(&self, cell: Position) -> bool {
        let cell = cell - self.offset;
        let patch = self.index.get(&Patch::corner_for(cell));
        patch.is_some_and(|&patch| self.patches[patch].is_alive(self.now, cell))
    }

    pub fn population(&self) -> usize {
        self.patches.iter().map(|patch| bits::population(patch.rows(self.now))).sum()
    }

    /// The births and deaths of the last step.
    pub fn change(&self) -> Change {
        let change =
            |patch: &Patch| Change::of_words(patch.rows(1 - self.now), patch.rows(self.now));
        self.patches.iter().map(change).sum()
    }

    pub fn live_area(&self) -> Option<Area> {
        let parts = self.patches.iter().filter_map(|patch| patch.live_area(self.now));
        Some(parts.reduce(Area::union)?.moved(self.offset))
    }

    /// Each word that has a live cell, with the position of its lowest bit.
    pub fn live_words(&self) -> impl Iterator<Item = (Position, u64)> {
        let words = self.patches.iter().flat_map(|patch| patch.live_words(self.now));
        words.map(|(first, word)| (first + self.offset, word))
    }

    pub fn cut(&self, area: Area) -> Board {
        let mut board = Board::dead(area.size());
        for (first, word) in self.live_words() {
            board.add_word(first - area.corner(), word);
        }
        board
    }

    /// Moves every cell.
    pub fn shift(&mut self, offset: Position) {
        let Position { row, column } = self.offset + offset;
        self.offset =
            Position::new(row.clamp(-FARTHEST, FARTHEST), column.clamp(-FARTHEST, FARTHEST));
    }

    /// Wakes the patches on some sides of a patch, and creates any that do not exist yet.
    fn wake_beside(&mut self, patch: usize, sides: Sides) {
        for side in sides.iter() {
            let beside = self.patch_at(self.patches[patch].corner_beside(side));
            self.awake[beside] = true;
        }
    }

    /// The index of the patch with this corner. The patch is created if it does not exist yet.
    fn patch_at(&mut self, corner: Position) -> usize {
        if let Some(&patch) = self.index.get(&corner) {
            return patch;
        }
        let new = self.patches.len();
        self.index.insert(corner, new);
        self.patches.push(Patch::empty(corner));
        self.awake.push(false);
        for side in Sides::ALL.iter() {
            if let Some(&beside) = self.index.get(&self.patches[new].corner_beside(side)) {
                self.patches[new].beside[side] = beside;
                self.patches[beside].beside[patch::opposite(side)] = new;
            }
        }
        self.fetch_margins(new);
        new
    }

    /// Copies the rows just above and below a patch into its margins.
    fn fetch_margins(&mut self, patch: usize) {
        let Patch { beside, .. } = self.patches[patch];
        for generation in [0, 1] {
            let above = self.patches[beside[patch::NORTH]].rows(generation)[patch::HEIGHT - 1];
            let below = self.patches[beside[patch::SOUTH]].rows(generation)[0];
            *self.patches[patch].row_above(generation) = above;
            *self.patches[patch].row_below(generation) = below;
        }
    }

    /// Removes the empty patches that spaceships leave behind, and renumbers the rest.
    fn sweep(&mut self) {
        let mut new_index = vec![NOWHERE; self.patches.len()];
        let mut kept = 1;
        for (patch, new) in new_index.iter_mut().enumerate().skip(1) {
            if self.awake[patch] || !self.patches[patch].is_empty() {
                self.patches.swap(kept, patch);
                self.awake.swap(kept, patch);
                *new = kept;
                kept += 1;
            }
        }
        self.patches.truncate(kept);
        self.awake.truncate(kept);
        for patch in &mut self.patches {
            patch.beside = patch.beside.map(|old| new_index[old]);
        }
        self.index.retain(|_, patch| {
            *patch = new_index[*patch];
            *patch != NOWHERE
        });
        self.sweep_at = kept + kept / 2 + 16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Conway;

    #[test]
    fn a_glider_leaves_no_trail_and_a_blinker_sleeps() {
        let mut plane = Plane::new(&"XXX......X.\n..........X\n........XXX".parse().unwrap());
        for _ in 0..40_000 {
            plane.step(&Conway);
        }
        assert_eq!(plane.population(), 3 + 5);
        assert!(plane.patches.len() < 40, "{} patches", plane.patches.len());
        assert!(!plane.awake[plane.index[&Position::ORIGIN]]);
    }
}
