//! Which of the numbers round the boards is the generation: the one that counts up.

use std::collections::BTreeMap;

use super::text_lines;

/// Starts of words that name a generation. A number after any other must count up by ones.
const GENERATION_WORDS: [&str; 6] = ["gen", "step", "iter", "tick", "after", "round"];

/// Starts of words that name a population, which may count up by chance.
const POPULATION_WORDS: [&str; 8] = ["pop", "aliv", "liv", "cell", "birth", "born", "dea", "same"];

/// The numbers with one label in one separator.
struct Sighting {
    /// The index of the separator.
    at: usize,
    first: u64,
    last: u64,
}

/// Each number with the word before it, or else the one after it, in lower case.
fn labelled_numbers(text: &str) -> Vec<(String, u64)> {
    let mut found = Vec::new();
    for line in text.to_lowercase().lines().filter(|line| !is_column_numbers(line)) {
        let mut rest = line;
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let (before, digits) = rest.split_at(start);
            let is_first = rest.len() == line.len();
            rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            let label = match words(before).next_back() {
                Some(word) => word,
                None if is_first => words(rest)
                    .find(|word| !["st", "nd", "rd", "th"].contains(word))
                    .unwrap_or_default(),
                // The 100 of "3/100" must not share the 3's label.
                None => before,
            };
            if let Ok(number) = digits[..digits.len() - rest.len()].parse::<u32>() {
                found.push((label.to_owned(), number.into()));
            }
        }
    }
    found
}

fn is_column_numbers(line: &str) -> bool {
    !line.contains(char::is_alphabetic) && line.matches(|c: char| c.is_ascii_digit()).count() > 6
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The generation of each board, if the program prints them.
pub fn of_generations(between: &[String]) -> Option<Vec<Option<u64>>> {
    let mut series: BTreeMap<String, Vec<Sighting>> = BTreeMap::new();
    for (at, text) in between.iter().enumerate() {
        for (label, number) in labelled_numbers(text) {
            let seen = series.entry(label).or_default();
            match seen.last_mut().filter(|last| last.at == at) {
                Some(last) => last.last = number,
                None => seen.push(Sighting { at, first: number, last: number }),
            }
        }
    }

    let boards = between.len().checked_sub(1)?;
    let starts_with =
        |label: &str, words: &[&str]| words.iter().any(|word| label.starts_with(word));
    let plausible = series
        .iter()
        .filter(|(label, seen)| !starts_with(label, &POPULATION_WORDS) && 2 * seen.len() >= boards);
    let candidates = plausible.filter_map(|(label, seen)| {
        let named = starts_with(label, &GENERATION_WORDS);
        let numbers = by_board(seen, between);
        let pairs: Vec<(u64, u64)> =
            numbers.windows(2).filter_map(|pair| pair[0].zip(pair[1])).collect();
        let by_one = pairs.iter().filter(|(a, b)| a + 1 == *b).count();
        let rising = if named { pairs.iter().filter(|(a, b)| a < b).count() } else { by_one };
        let counts_up = (rising > 0 && 2 * rising >= pairs.len()) || (named && pairs.is_empty());
        let starts_low = numbers.iter().flatten().next().is_some_and(|&first| named || first <= 1);
        (counts_up && starts_low).then_some(((named, by_one, rising), numbers))
    });
    candidates.max_by_key(|(rank, _)| *rank).map(|(_, numbers)| numbers)
}

/// Whether each number stands under its board. Otherwise it belongs to the board below it.
fn is_footer(seen: &[Sighting], between: &[String]) -> bool {
    let under_each =
        seen.len() + 2 >= between.len() && seen.iter().zip(1..).all(|(seen, at)| seen.at == at);
    // A heading never counts on after a run's last board: the last of all, or one before a menu.
    let ends_a_run = |at: usize| {
        at + 1 == between.len()
            || (at + 2 == between.len() && text_lines(&between[at]) > text_lines(&between[at - 1]))
    };
    let restarts =
        |index: usize| seen.get(index + 1).is_some_and(|next| next.first < seen[index].last);
    let counts_on = |index: &usize| seen[*index].first > seen[index - 1].last;
    under_each
        && (1..seen.len())
            .filter(counts_on)
            .any(|index| ends_a_run(seen[index].at) || restarts(index))
}

fn by_board(seen: &[Sighting], between: &[String]) -> Vec<Option<u64>> {
    let is_footer = is_footer(seen, between);
    let mut numbers = vec![None; between.len() - 1];
    for &Sighting { at, first, last } in seen {
        let (board, number) = if is_footer { (at - 1, first) } else { (at, last) };
        if let Some(slot) = numbers.get_mut(board) {
            *slot = Some(number);
        }
    }
    numbers
}
