//! Every built-in seed, once. It serves the menu, the library, `SEED` names, stamps and the census.

mod entries;
mod entry;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use entry::{Entry, SeedText};
use life::{Ending, Fate, Object};

use crate::text::counted;

/// How alike a misspelt name has to be, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.75;

pub struct Family {
    pub title: &'static str,
    pub about: &'static str,
    pub entries: &'static [Entry],
}

pub const FAMILIES: [Family; 5] = [
    Family { title: "Still lifes", about: "never change", entries: entries::STILL_LIFES },
    Family { title: "Oscillators", about: "repeat in one place", entries: entries::OSCILLATORS },
    Family { title: "Spaceships", about: "repeat, and move", entries: entries::SPACESHIPS },
    Family {
        title: "Long lives",
        about: "start small, and take long to settle",
        entries: entries::LONG_LIVES,
    },
    Family { title: "Guns and growers", about: "never stop growing", entries: entries::GROWERS },
];

pub fn all() -> impl Iterator<Item = &'static Entry> {
    FAMILIES.iter().flat_map(|family| family.entries).chain(entries::BOARDS)
}

/// The main menu's seeds, in its order, each with what to watch for.
pub fn presets() -> impl Iterator<Item = (&'static Entry, &'static str)> {
    let numbered = |number| {
        all().find_map(|entry| Some((entry, entry.on_menu.filter(|place| place.0 == number)?.1)))
    };
    (1..).map_while(numbered)
}

pub fn find(name: &str) -> Option<&'static Entry> {
    let name = plain(name);
    all().find(|entry| entry.name == name)
}

/// Up to three names that may have been meant, likeliest first.
pub fn nearest(name: &str) -> Vec<&'static str> {
    let name: String = plain(name).chars().take(60).collect();
    let likeness = |known: &str| {
        let as_a_word = known.split('-').map(|word| strsim::jaro(&name, word) - 0.1);
        as_a_word.fold(strsim::jaro(&name, known), f64::max)
    };
    let mut names: Vec<(f64, &str)> =
        all().map(|entry| (likeness(entry.name), entry.name)).collect();
    names.retain(|&(likeness, _)| likeness >= LEAST_LIKENESS);
    names.sort_by(|a, b| b.0.total_cmp(&a.0));
    names.into_iter().take(3).map(|(_, name)| name).collect()
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "-")
}

/// How many of each object a seed has settled into, by name: most common first, and then in alphabetical order.
pub fn census(ending: &Ending) -> Vec<(usize, String)> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for (count, object) in ending.census() {
        *counts.entry(name_of(object)).or_default() += count;
    }
    let mut census: Vec<(usize, String)> =
        counts.into_iter().map(|(name, count)| (count, name)).collect();
    census.sort_by_key(|(count, _)| Reverse(*count));
    census
}

fn name_of(object: &Object) -> String {
    let cells = counted(object.population(), "cell");
    match (all().find(|entry| entry.is(object)), object.fate()) {
        (Some(entry), _) => entry.title.to_lowercase(),
        (None, Fate::Oscillator { period }) => format!("oscillator of {cells} and period {period}"),
        (None, Fate::Spaceship { period, .. }) => {
            format!("spaceship of {cells} and period {period}")
        }
        (None, _) => format!("still life of {cells}"),
    }
}

#[cfg(test)]
mod tests {
    use life::{Edges, Ending, Universe};

    use super::entry::Behaviour;
    use super::*;

    #[test]
    fn all_that_is_said_of_a_pattern_is_true() {
        for entry in FAMILIES.iter().flat_map(|family| family.entries) {
            let (name, seed) = (entry.name, Universe::new(entry.pattern(), Edges::Open));
            let population = |generations| {
                let mut later = seed.clone();
                later.advance(generations, |_| {}).unwrap();
                later.population()
            };
            let ending = || Ending::of(&seed, 20_000, |_| {}).unwrap().unwrap();
            match entry.behaviour {
                Behaviour::Settles { generation } | Behaviour::Dies { generation } => {
                    let (ending, dies) =
                        (ending(), matches!(entry.behaviour, Behaviour::Dies { .. }));
                    assert_eq!(
                        (ending.generation(), ending.census().is_empty()),
                        (generation, dies),
                        "{name}"
                    );
                }
                Behaviour::Fires { period } => {
                    assert_eq!(population(12 * period) - population(5 * period), 7 * 5, "{name}");
                }
                Behaviour::Grows => {
                    let counts = [2_000, 4_000, 6_000].map(population);
                    assert!(counts[0] + 100 < counts[1] && counts[1] + 100 < counts[2], "{name}");
                }
                _ => {
                    let ending = ending();
                    let [(1, object)] = ending.census() else { panic!("{name} is not one object") };
                    assert_eq!(
                        (ending.generation(), Behaviour::of(object.fate())),
                        (0, entry.behaviour),
                        "{name}"
                    );
                    assert_eq!(all().find(|entry| entry.is(object)).unwrap().name, name);
                }
            }
        }
    }

    #[test]
    fn every_entry_reads_and_has_its_own_name() {
        assert!(FAMILIES.iter().map(|family| family.entries.len()).sum::<usize>() >= 50);
        assert_eq!(presets().count(), 12);
        for entry in all() {
            assert!(entry.read().unwrap().warnings().is_empty(), "{}", entry.name);
            assert_eq!(find(entry.name).unwrap().title, entry.title);
        }
    }
}
