//! What the text between boards says: their numbers, and where a run starts again.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use life::Board;

use crate::check::boards::End;
use crate::check::tally::tally;

/// Starts of words that name a generation. A number after any other has to count up evenly.
const GENERATION_WORDS: [&str; 5] = ["gen", "step", "iter", "tick", "round"];

pub struct Captions {
    /// Each board's number, if there is a counter.
    pub numbers: Vec<Option<u64>>,
    /// The counter is called a generation.
    pub is_named: bool,
    /// The lines before each board, reduced to their letters.
    wordings: Vec<Vec<String>>,
    /// The lines that stand before most boards.
    usual: HashSet<String>,
}

impl Captions {
    pub fn read(gaps: &[String], boards: &[Board], end: End) -> Captions {
        let letters = |line: &str| line.chars().filter(|c| c.is_alphabetic()).collect::<String>();
        let wording = |gap: &String| {
            gap.lines().map(letters).filter(|line| !line.is_empty()).collect::<Vec<_>>()
        };
        let wordings: Vec<Vec<String>> = gaps[..boards.len()].iter().map(wording).collect();
        let mut counts: HashMap<&String, usize> = HashMap::new();
        wordings[1..].iter().flatten().for_each(|line| *counts.entry(line).or_default() += 1);
        let usual = counts
            .into_iter()
            .filter(|&(_, count)| 2 * count >= boards.len())
            .map(|(line, _)| line.clone())
            .collect();
        let (is_named, numbers) = counter(&gaps[..=boards.len()], boards, end)
            .unwrap_or((false, vec![None; boards.len()]));
        Captions { numbers, is_named, wordings, usual }
    }

    pub fn part(&self, boards: Range<usize>) -> Captions {
        let (numbers, wordings) =
            (self.numbers[boards.clone()].to_vec(), self.wordings[boards].to_vec());
        Captions { numbers, wordings, usual: self.usual.clone(), ..*self }
    }

    pub fn is_unusual(&self, board: usize) -> bool {
        self.wordings[board].iter().any(|line| !self.usual.contains(line))
    }

    /// Whether a new run surely starts with a board, and whether one may.
    pub fn restarts(&self, board: usize) -> (bool, bool) {
        let number = |at: usize| self.numbers.get(at).copied().flatten();
        let first = self.numbers.iter().flatten().next().map_or(1, |&first| first.max(1));
        // A seed may have no number, and the count then starts with the board after it.
        let counts_again = number(board - 1)
            .zip(number(board).or(number(board + 1)))
            .is_some_and(|(before, now)| now < before && now <= first);
        let counts_on =
            number(board - 1).zip(number(board)).is_some_and(|(before, now)| now > before)
                && self.is_named;
        // Text that stays on the screen has not come round again.
        let is_new = |line: &&String| {
            !self.usual.contains(*line) && (board == 1 || !self.wordings[board - 1].contains(line))
        };
        let again = self.wordings[board]
            .iter()
            .filter(is_new)
            .filter(|line| self.wordings[0].contains(line))
            .count();
        (
            (counts_again && self.is_named) || (again > 1 && !counts_on),
            counts_again || (again > 0 && !counts_on),
        )
    }
}

/// Of all the numbers that share a label, those that count up best, and whether they are generations.
fn counter(gaps: &[String], boards: &[Board], end: End) -> Option<(bool, Vec<Option<u64>>)> {
    // For each label, the gaps that have it, with its first and last number there.
    let mut series: BTreeMap<String, BTreeMap<usize, (u64, u64)>> = BTreeMap::new();
    for (at, gap) in gaps.iter().enumerate() {
        for (label, number) in gap.lines().flat_map(labelled_numbers) {
            series.entry(label).or_default().entry(at).or_insert((number, number)).1 = number;
        }
    }
    let candidates = series.iter().filter(|(_, seen)| 2 * seen.len() >= boards.len()).filter_map(
        |(label, seen)| {
            let is_named = GENERATION_WORDS.iter().any(|word| label.starts_with(word));
            let is_under = !seen.contains_key(&0)
                && (seen.contains_key(&boards.len())
                    || (end != End::Whole && seen.get(&1)?.0 == 0));
            let number = |at: usize| {
                if is_under { Some(seen.get(&(at + 1))?.0) } else { Some(seen.get(&at)?.1) }
            };
            let numbers: Vec<Option<u64>> = (0..boards.len()).map(number).collect();

            let is_population = boards
                .iter()
                .zip(&numbers)
                .filter(|(board, number)| **number == Some(board.population() as u64))
                .count();
            let changes: Vec<Option<u64>> = numbers
                .windows(2)
                .filter_map(|pair| Some(pair[1]?.checked_sub(pair[0]?)))
                .filter(|&rise| rise != Some(0))
                .collect();
            let (rise, even) = tally(changes.iter().flatten())
                .first()
                .map_or((0, 0), |&(&rise, count)| (rise, count));
            let counts = if is_named {
                even > 0 || changes.is_empty() && seen.len() <= 2
            } else {
                3 * even > 2 * changes.len() && 2 * is_population <= boards.len()
            };
            counts.then_some(((is_named, even, rise == 1), numbers))
        },
    );
    candidates.max_by_key(|(rank, _)| *rank).map(|((is_named, ..), numbers)| (is_named, numbers))
}

/// Each number of a line, with the word before it, or for the first thing on the line the word after it.
fn labelled_numbers(line: &str) -> Vec<(String, u64)> {
    let characters: Vec<char> = line.to_lowercase().chars().take(200).collect();
    let pieces = characters.chunk_by(|a, b| {
        (a.is_ascii_digit(), a.is_alphabetic()) == (b.is_ascii_digit(), b.is_alphabetic())
    });
    let pieces: Vec<String> =
        pieces.filter(|piece| piece[0].is_alphanumeric()).map(String::from_iter).collect();
    let is_word = |piece: &&String| {
        piece.len() > 2
            || !["st", "nd", "rd", "th"].contains(&piece.as_str()) && piece.parse::<u64>().is_err()
    };
    let labelled = |(at, piece): (usize, &String)| {
        let number = piece.parse::<u32>().ok()?.into();
        // Neither the 100 of "3/100" nor a ruler counts generations.
        let label = if at == 0 {
            pieces[1..].iter().find(is_word)
        } else {
            Some(&pieces[at - 1]).filter(is_word)
        };
        Some((label.cloned().or((at == 0 && pieces.len() <= 2).then(String::new))?, number))
    };
    pieces.iter().enumerate().filter_map(labelled).collect()
}
