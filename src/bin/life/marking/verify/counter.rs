//! Which of the numbers between the boards counts them, if any does.

use std::collections::BTreeMap;

use life::Board;

use super::runs::End;
use crate::marking::tally::{is_at_least, tally};

/// Starts of words that name a generation. A number after any other has to count up evenly.
const GENERATION_WORDS: [&str; 5] = ["gen", "step", "iter", "tick", "round"];

const LONGEST_CAPTION: usize = 200;

/// The numbers that share a label: for each gap that has one, the first and the last there.
type Series = BTreeMap<usize, (u64, u64)>;

pub struct Counter {
    /// The number of each board, if it has one.
    pub numbers: Vec<Option<u64>>,
    /// The captions call the number a generation, a step or the like.
    pub is_named: bool,
    /// What it most often rises by, and how often.
    rise: u64,
    even_rises: usize,
}

impl Counter {
    /// Of all the numbers that share a label, those that count up best.
    pub fn find(gaps: &[String], boards: &[Board], end: End) -> Option<Counter> {
        let mut labelled: BTreeMap<String, Series> = BTreeMap::new();
        for (at, gap) in gaps.iter().enumerate() {
            for (label, number) in gap.lines().flat_map(labelled_numbers) {
                labelled.entry(label).or_default().entry(at).or_insert((number, number)).1 = number;
            }
        }
        labelled
            .iter()
            .filter(|(_, series)| is_at_least(50, series.len(), boards.len()))
            .filter_map(|(label, series)| Counter::of(label, series, boards, end))
            .max_by_key(|counter| (counter.is_named, counter.even_rises, counter.rise == 1))
    }

    fn of(label: &str, series: &Series, boards: &[Board], end: End) -> Option<Counter> {
        let (first_in, last_in) =
            (|gap| Some(series.get(&gap)?.0), |gap| Some(series.get(&gap)?.1));
        let is_under_the_boards = first_in(0).is_none()
            && (first_in(boards.len()).is_some() || (end != End::Whole && first_in(1)? == 0));
        let number = |board| if is_under_the_boards { first_in(board + 1) } else { last_in(board) };
        let numbers: Vec<Option<u64>> = (0..boards.len()).map(number).collect();

        // Each change is how far the number rose, or `None` if it fell.
        let changes = numbers.windows(2).filter_map(|pair| Some(pair[1]?.checked_sub(pair[0]?)));
        let changes: Vec<Option<u64>> = changes.filter(|&change| change != Some(0)).collect();
        let (rise, even_rises) =
            tally(changes.iter().copied().flatten()).first().copied().unwrap_or_default();

        let is_named = GENERATION_WORDS.iter().any(|word| label.starts_with(word));
        let is_population =
            |&(board, number): &(&Board, &Option<u64>)| *number == Some(board.population() as u64);
        let counts = if is_named {
            even_rises > 0 || (changes.is_empty() && series.len() <= 2)
        } else {
            let populations = boards.iter().zip(&numbers).filter(is_population).count();
            3 * even_rises > 2 * changes.len() && 2 * populations <= boards.len()
        };
        counts.then_some(Counter { numbers, is_named, rise, even_rises })
    }
}

/// Each number of a line, with the word before it, or for the first thing on the line the word after it.
fn labelled_numbers(line: &str) -> Vec<(String, u64)> {
    let characters: Vec<char> = line.to_lowercase().chars().take(LONGEST_CAPTION).collect();
    let kind = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
    let pieces =
        characters.chunk_by(|a, b| kind(a) == kind(b)).filter(|piece| piece[0].is_alphanumeric());
    let pieces: Vec<String> = pieces.map(String::from_iter).collect();
    let is_word = |piece: &&String| {
        piece.parse::<u64>().is_err() && !["st", "nd", "rd", "th"].contains(&piece.as_str())
    };
    // Neither the 100 of "3/100" nor a ruler gets a label.
    let label = |at: usize| match at {
        0 => pieces.iter().find(is_word).cloned().or((pieces.len() <= 2).then(String::new)),
        _ => pieces.get(at - 1).filter(is_word).cloned(),
    };
    (0..pieces.len())
        .filter_map(|at| Some((label(at)?, pieces[at].parse::<u32>().ok()?.into())))
        .collect()
}
