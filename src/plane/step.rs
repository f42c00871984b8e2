//! One generation of the patches that are awake.

use std::hint::select_unpredictable;

use multiversion::multiversion;

use super::patch::{
    EAST, HEIGHT, NORTH, Patch, PatchRows, RowsWithMargins, SOUTH, STRIPS, Sides, WEST,
};
use super::{NOWHERE, Plane};
use crate::board::bits;
use crate::rules::neighbours::{Neighbours, WordRules, count_across, count_beside};

impl Plane {
    pub fn step(&mut self, rules: &impl WordRules) {
        if self.patches.len() >= self.sweep_at {
            self.sweep();
        }
        let to_do = take_awake(&mut self.awake);
        let at_frontier = step_patches(rules, &mut self.patches, &to_do, self.now, &mut self.awake);
        self.now = 1 - self.now;

        // The step wrote to the margins of `NOWHERE` as if it were a real patch. It must stay empty.
        *self.patches[NOWHERE].row_above(self.now) = 0;
        *self.patches[NOWHERE].row_below(self.now) = 0;
        for (patch, sides) in at_frontier {
            self.wake_beside(patch, sides);
        }
    }
}

/// Lists the patches that are awake, and puts them all to sleep.
fn take_awake(awake: &mut [bool]) -> Vec<usize> {
    let mut to_do = Vec::with_capacity(64);
    for (group, first) in awake.chunks_mut(64).zip((0..).step_by(64)) {
        // Most patches are asleep, and it is quicker to skip them as bits than one by one.
        let mut flags = bits::pack(group);
        while flags != 0 {
            to_do.push(first + flags.trailing_zeros() as usize);
            flags &= flags - 1;
        }
        group.fill(false);
    }
    to_do
}

/// Steps the patches in `to_do`. Returns those that changed on a side where there is no patch yet,
/// each with the sides that changed.
///
/// It is compiled once for each set of vector instructions, and one version is chosen at run time.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vbmi2", "x86_64+avx2"))]
fn step_patches<R: WordRules>(
    rules: &R,
    patches: &mut [Patch],
    to_do: &[usize],
    now: usize,
    awake: &mut [bool],
) -> Vec<(usize, Sides)> {
    // `& 1` shows the compiler that these are 0 or 1, and so need no bounds checks.
    let now = now & 1;
    let next = 1 - now;
    let mut at_frontier = Vec::new();
    for &patch in to_do {
        let Patch { beside, generations, .. } = &patches[patch];
        let rows = |side: usize| &patches[beside[side]].generations[now];
        let north = beside[NORTH];
        let south = beside[SOUTH];
        let new = next_rows(rules, rows(WEST), &generations[now], rows(EAST));

        let changed = Sides::changed(patches[patch].rows(next), &new);
        patches[patch].set_rows(next, &new);
        *patches[north].row_below(next) = new[0];
        *patches[south].row_above(next) = new[HEIGHT - 1];

        let Some(sides) = changed else { continue };
        // An `if` would be slow here, because the processor cannot predict which sides changed. So
        // every side wakes a patch: its neighbour if the side changed, and otherwise this patch.
        awake[patch] = true;
        for (side, &beside) in patches[patch].beside.iter().enumerate() {
            awake[select_unpredictable(sides.has(side), beside, patch)] = true;
        }
        if std::mem::take(&mut awake[NOWHERE]) {
            at_frontier.push((patch, sides));
        }
    }
    at_frontier
}

#[inline(always)]
fn next_rows(
    rules: &impl WordRules,
    west: &RowsWithMargins,
    middle: &RowsWithMargins,
    east: &RowsWithMargins,
) -> PatchRows {
    let words = |at: usize| [west[at], middle[at], east[at]];
    let mut new = [0; HEIGHT];
    for (above, word) in new.iter_mut().enumerate() {
        // The row below any row is stored `STRIPS` words after it.
        let level = above + STRIPS;
        let below = level + STRIPS;
        let neighbours = Neighbours::sum(
            count_across(&words(above)),
            count_beside(&words(level)),
            count_across(&words(below)),
        );
        *word = rules.next_generation(middle[level], neighbours);
    }
    new
}
