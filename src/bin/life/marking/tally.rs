//! Counts things, to find the commonest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Each different thing and its count, commonest first. Ties are in sorted order.
pub fn tally<T: Ord>(things: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    commonest_first(counts(things))
}

/// A tie goes to the thing that sorts first.
pub fn commonest<T: Ord>(things: impl IntoIterator<Item = T>) -> Option<T> {
    counts(things).into_iter().min_by_key(|&(_, count)| Reverse(count)).map(|(thing, _)| thing)
}

/// Each different thing and its count.
pub fn counts<T: Ord>(things: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for thing in things {
        *counts.entry(thing).or_default() += 1;
    }
    counts
}

/// If this were inside [`tally`], the sort would be compiled again for each caller's iterator.
fn commonest_first<T>(counts: BTreeMap<T, usize>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// Whether `part` is at least `percent` percent of `whole`.
pub fn is_at_least(percent: usize, part: usize, whole: usize) -> bool {
    100 * part >= percent * whole
}
