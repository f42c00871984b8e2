//! The built-in seeds. The menu, the library, the command line, the editor's stamps and the census
//! all use this one list.

mod entries;
mod entry;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use entry::{Entry, SeedText};
use life::{Ending, Fate, Object};

use crate::text::counted;

/// How similar a name has to be, from 0 to 1, to be suggested for a misspelt one.
const LEAST_SIMILARITY: f64 = 0.75;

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
    let numbered = |wanted| {
        all().find_map(|entry| {
            let (number, watch_for) = entry.on_menu?;
            (number == wanted).then_some((entry, watch_for))
        })
    };
    (1..).map_while(numbered)
}

pub fn find(name: &str) -> Option<&'static Entry> {
    let name = normalised(name);
    all().find(|entry| entry.name == name)
}

/// Up to three names that may have been meant, likeliest first.
pub fn nearest(name: &str) -> Vec<&'static str> {
    let name: String = normalised(name).chars().take(60).collect();
    // Matching one word of a name, as `gun` does in `gosper-gun`, counts a little less.
    let similarity = |known: &str| {
        let to_each_word = known.split('-').map(|word| strsim::jaro(&name, word) - 0.1);
        to_each_word.fold(strsim::jaro(&name, known), f64::max)
    };
    let mut names: Vec<(f64, &str)> =
        all().map(|entry| (similarity(entry.name), entry.name)).collect();
    names.retain(|&(similarity, _)| similarity >= LEAST_SIMILARITY);
    names.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    names.into_iter().take(3).map(|(_, name)| name).collect()
}

fn normalised(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "-")
}

/// The name of each kind of object that a seed has settled into, and how many there are. The most
/// common comes first, and ties are in alphabetical order.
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
    if let Some(entry) = all().find(|entry| entry.is(object)) {
        return entry.title.to_lowercase();
    }
    let cells = counted(object.population(), "cell");
    match object.fate() {
        Fate::Oscillator { period } => format!("oscillator of {cells} and period {period}"),
        Fate::Spaceship { period, .. } => format!("spaceship of {cells} and period {period}"),
        Fate::StillLife | Fate::DiedOut => format!("still life of {cells}"),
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
            let name = entry.name;
            let seed = Universe::new(entry.pattern(), Edges::Open);
            let population = |generations| {
                let mut later = seed.clone();
                later.advance(generations, |_| {}).unwrap();
                later.population()
            };
            let ending = || Ending::of(&seed, 20_000, |_| {}).unwrap().unwrap();
            match entry.behaviour {
                Behaviour::Settles { generation } | Behaviour::Dies { generation } => {
                    let ending = ending();
                    let dies = matches!(entry.behaviour, Behaviour::Dies { .. });
                    assert_eq!(ending.generation(), generation, "{name}");
                    assert_eq!(ending.census().is_empty(), dies, "{name}");
                }
                Behaviour::Fires { period } => {
                    // Seven periods add seven gliders of five cells.
                    assert_eq!(population(12 * period) - population(5 * period), 7 * 5, "{name}");
                }
                Behaviour::Grows => {
                    let counts = [2_000, 4_000, 6_000].map(population);
                    assert!(counts[0] + 100 < counts[1] && counts[1] + 100 < counts[2], "{name}");
                }
                _ => {
                    let ending = ending();
                    let [(1, object)] = ending.census() else { panic!("{name} is not one object") };
                    assert_eq!(ending.generation(), 0, "{name}");
                    assert_eq!(Behaviour::of(object.fate()), entry.behaviour, "{name}");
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
