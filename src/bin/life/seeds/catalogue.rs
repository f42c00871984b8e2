//! Every built-in seed, once. It serves the menu, the library, `SEED` names, stamps and the census.

mod boards;
mod entry;
mod growers;
mod long_lives;
mod oscillators;
mod spaceships;
mod still_lifes;

pub use entry::{Cells, Entry};

/// How alike a misspelt name has to be, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.75;

pub struct Family {
    pub title: &'static str,
    pub about: &'static str,
    pub entries: &'static [Entry],
}

pub const FAMILIES: [Family; 5] = [
    Family { title: "Still lifes", about: "never change", entries: still_lifes::ENTRIES },
    Family { title: "Oscillators", about: "repeat in one place", entries: oscillators::ENTRIES },
    Family { title: "Spaceships", about: "repeat, and move", entries: spaceships::ENTRIES },
    Family {
        title: "Long lives",
        about: "start small, and take long to settle",
        entries: long_lives::ENTRIES,
    },
    Family { title: "Guns and growers", about: "never stop growing", entries: growers::ENTRIES },
];

pub fn all() -> impl Iterator<Item = &'static Entry> {
    FAMILIES.iter().flat_map(|family| family.entries).chain(boards::ENTRIES)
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
