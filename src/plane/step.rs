//! One generation of the tiles that are awake.

use std::hint::select_unpredictable;

use multiversion::multiversion;

use super::tile::{EAST, HEIGHT, NORTH, Rows, RowsWithMargins, SOUTH, STRIPS, Sides, Tile, WEST};
use super::{NOWHERE, Plane};
use crate::rules::neighbours::{Neighbours, WordRules, count_across, count_beside};

impl Plane {
    pub fn step(&mut self, rules: &impl WordRules) {
        if self.tiles.len() >= self.sweep_at {
            self.sweep();
        }
        let to_do = take_awake(&mut self.awake);
        let reaching_out = step_tiles(rules, &mut self.tiles, &to_do, self.now, &mut self.awake);
        self.now = 1 - self.now;

        // The tile that stands in for missing ones was written to like any other.
        (*self.tiles[NOWHERE].row_above(self.now), *self.tiles[NOWHERE].row_below(self.now)) =
            (0, 0);
        reaching_out.into_iter().for_each(|(tile, sides)| self.wake_beside(tile, sides));
    }
}

/// Lists the tiles that are awake, and puts them all to sleep.
fn take_awake(awake: &mut [bool]) -> Vec<usize> {
    let mut to_do = Vec::with_capacity(64);
    for (group, first) in awake.chunks_mut(64).zip((0..).step_by(64)) {
        let mut flags = group.iter().rev().fold(0_u64, |flags, &flag| flags << 1 | u64::from(flag));
        while flags != 0 {
            to_do.push(first + flags.trailing_zeros() as usize);
            flags &= flags - 1;
        }
        group.fill(false);
    }
    to_do
}

/// Returns the tiles that changed beside one that does not exist, with the sides that changed.
///
/// It is compiled once for each set of vector instructions, and chosen at run time.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vbmi2", "x86_64+avx2"))]
fn step_tiles<R: WordRules>(
    rules: &R,
    tiles: &mut [Tile],
    to_do: &[usize],
    now: usize,
    awake: &mut [bool],
) -> Vec<(usize, Sides)> {
    // `& 1` shows the compiler that these are 0 or 1, and so need no bounds checks.
    let (now, next) = (now & 1, 1 - (now & 1));
    let mut reaching_out = Vec::new();
    for &tile in to_do {
        let Tile { beside, generations, .. } = &tiles[tile];
        let rows = |side: usize| &tiles[beside[side]].generations[now];
        let (north, south) = (beside[NORTH], beside[SOUTH]);
        let new = next_rows(rules, rows(WEST), &generations[now], rows(EAST));

        let changed = Sides::changed(tiles[tile].rows(next), &new);
        tiles[tile].set_rows(next, &new);
        *tiles[north].row_below(next) = new[0];
        *tiles[south].row_above(next) = new[HEIGHT - 1];

        let Some(sides) = changed else { continue };
        // The processor cannot guess which sides changed, and each wrong guess is slow. So there
        // is no test: for a side that did not change, the tile wakes itself once more.
        awake[tile] = true;
        for (side, &beside) in tiles[tile].beside.iter().enumerate() {
            awake[select_unpredictable(sides.has(side), beside, tile)] = true;
        }
        if std::mem::take(&mut awake[NOWHERE]) {
            reaching_out.push((tile, sides));
        }
    }
    reaching_out
}

#[inline(always)]
fn next_rows(
    rules: &impl WordRules,
    west: &RowsWithMargins,
    middle: &RowsWithMargins,
    east: &RowsWithMargins,
) -> Rows {
    let words = |at: usize| [west[at], middle[at], east[at]];
    let mut new = [0; HEIGHT];
    for (above, word) in new.iter_mut().enumerate() {
        // The row under any row lies one line further on, which is a word for each strip.
        let (level, below) = (above + STRIPS, above + 2 * STRIPS);
        let neighbours = Neighbours::sum(
            count_across(&words(above)),
            count_beside(&words(level)),
            count_across(&words(below)),
        );
        *word = rules.next_generation(middle[level], neighbours);
    }
    new
}
