//! Which of the numbers round the boards is the generation: the one that counts up.

use std::collections::BTreeMap;

/// Starts of words that name a generation. A number after any other must count up by ones.
const GENERATION_WORDS: [&str; 6] = ["gen", "step", "iter", "tick", "after", "round"];

/// Starts of words that name a population, which may count up by chance.
const POPULATION_WORDS: [&str; 8] = ["pop", "aliv", "liv", "cell", "birth", "born", "dea", "same"];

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
    // For each label: the separator that it is in, and its first and last number there.
    let mut series: BTreeMap<String, Vec<(usize, u64, u64)>> = BTreeMap::new();
    for (at, text) in between.iter().enumerate() {
        for (label, number) in labelled_numbers(text) {
            let seen = series.entry(label).or_default();
            match seen.last_mut().filter(|last| last.0 == at) {
                Some(last) => last.2 = number,
                None => seen.push((at, number, number)),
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
        let numbers = by_board(seen, boards);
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

/// A number belongs to the board below it, unless there is one under each board and none on top.
fn by_board(seen: &[(usize, u64, u64)], boards: usize) -> Vec<Option<u64>> {
    let is_footer = match seen {
        [(1, ..), .., (_, _, before), (at, last, _)] | [(1, _, before), (at, last, _)] => {
            *at == boards && last > before
        }
        _ => false,
    };
    let mut numbers = vec![None; boards];
    for &(at, first, last) in seen {
        let (board, number) = if is_footer { (at - 1, first) } else { (at, last) };
        if let Some(slot) = numbers.get_mut(board) {
            *slot = Some(number);
        }
    }
    numbers
}
