//! The names of what a seed has settled into.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use life::{Ending, Fate, Object};

use crate::seeds::catalogue;
use crate::text::counted;

/// How many there are of each name: most common first, and then in alphabetical order.
pub fn named(ending: &Ending) -> Vec<(usize, String)> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for (count, object) in ending.census() {
        *counts.entry(name(object)).or_default() += count;
    }
    let mut census: Vec<(usize, String)> =
        counts.into_iter().map(|(name, count)| (count, name)).collect();
    census.sort_by_key(|(count, _)| Reverse(*count));
    census
}

fn name(object: &Object) -> String {
    let cells = counted(object.population(), "cell");
    match (catalogue::all().find(|entry| entry.is(object)), object.fate()) {
        (Some(entry), _) => entry.title.to_lowercase(),
        (None, Fate::Oscillator { period }) => format!("oscillator of {cells} and period {period}"),
        (None, Fate::Spaceship { period, .. }) => {
            format!("spaceship of {cells} and period {period}")
        }
        (None, _) => format!("still life of {cells}"),
    }
}
