//! Counts things, to find the commonest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Each different thing and its count, commonest first. Ties are in sorted order.
pub fn tally<T: Ord>(things: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for thing in things {
        *counts.entry(thing).or_default() += 1;
    }
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

pub fn commonest<T: Ord>(things: impl IntoIterator<Item = T>) -> Option<T> {
    tally(things).into_iter().next().map(|(thing, _)| thing)
}

/// Whether `part` is at least `percent` percent of `whole`.
pub fn is_at_least(percent: usize, part: usize, whole: usize) -> bool {
    100 * part >= percent * whole
}
