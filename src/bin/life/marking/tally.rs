//! Counting things, to find the usual one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Each different thing and its count, commonest first. Ties are in sorted order.
pub fn tally<T: Ord>(things: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    things.into_iter().for_each(|thing| *counts.entry(thing).or_default() += 1);
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

pub fn commonest<T: Ord>(things: impl IntoIterator<Item = T>) -> Option<T> {
    tally(things).into_iter().next().map(|(thing, _)| thing)
}

/// Whether one count is at least so many percent of another.
pub fn is_at_least(percent: usize, part: usize, whole: usize) -> bool {
    100 * part >= percent * whole
}
