//! Reads the text between boards, to find the boards' numbers and where a new run starts.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use life::Board;

use super::runs::End;
use crate::marking::tally::{commonest, counts, is_at_least};

/// A word that starts with one of these names a generation. A number beside any other word is
/// believed only if it counts up evenly.
const GENERATION_WORDS: [&str; 5] = ["gen", "step", "iter", "tick", "round"];

const LONGEST_CAPTION: usize = 200;

/// Whether the text before a board says that a new run starts with it.
pub enum Restart {
    Sure,
    Likely,
    NoSign,
}

pub struct Captions {
    pub counter: Counter,
    /// The lines before each board, reduced to their letters.
    wordings: Vec<Vec<String>>,
    /// The lines that come before most boards, including one of the first few.
    usual: HashSet<String>,
}

/// The lines of some text, reduced to their letters.
fn wording(gap: &str) -> Vec<String> {
    let letters = |line: &str| line.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    gap.lines().map(letters).filter(|line| !line.is_empty()).collect()
}

/// Whether a gap says anything that the gaps next to it do not. The first part of a usual caption
/// is nothing new, since a program can be stopped at any point.
pub fn says_something_new(gaps: &[String], at: usize) -> bool {
    let neighbours = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|other| gaps.get(other));
    let usual: Vec<String> = neighbours.flat_map(|gap| wording(gap)).collect();
    wording(&gaps[at]).iter().any(|line| !usual.iter().any(|whole| whole.starts_with(line)))
}

impl Captions {
    pub fn read(gaps: &[String], boards: &[Board], end: End) -> Captions {
        let wordings: Vec<Vec<String>> =
            gaps[..boards.len()].iter().map(|gap| wording(gap)).collect();
        let lines = counts(wordings[1..].iter().flatten()).into_iter();
        let is_usual = |&(line, count): &(&String, usize)| {
            is_at_least(50, count, boards.len())
                && wordings[1..].iter().take(2).any(|gap| gap.contains(line))
        };
        let usual = lines.filter(is_usual).map(|(line, _)| line.clone()).collect();
        Captions { counter: Counter::find(&gaps[..=boards.len()], boards, end), wordings, usual }
    }

    pub fn part(&self, boards: Range<usize>) -> Captions {
        let numbers = self.counter.numbers[boards.clone()].to_vec();
        let wordings = self.wordings[boards].to_vec();
        let usual = self.usual.clone();
        Captions { counter: Counter { numbers, ..self.counter }, wordings, usual }
    }

    pub fn is_unusual(&self, board: usize) -> bool {
        self.wordings[board].iter().any(|line| !self.usual.contains(line))
    }

    pub fn restart(&self, board: usize) -> Restart {
        let Counter { ref numbers, is_named, .. } = self.counter;
        let number = |at: usize| numbers.get(at).copied().flatten();
        let first = numbers.iter().flatten().next().map_or(1, |&first| first.max(1));
        // A seed may have no number, and the count then starts with the board after it.
        let counts_again = number(board - 1)
            .zip(number(board).or(number(board + 1)))
            .is_some_and(|(before, now)| now < before && now <= first);
        let counts_on =
            is_named && number(board - 1).is_some() && number(board) > number(board - 1);
        let opening_lines = if counts_on { 0 } else { self.opening_lines_before(board) };
        if (counts_again && is_named) || opening_lines > 1 {
            Restart::Sure
        } else if counts_again || opening_lines == 1 {
            Restart::Likely
        } else {
            Restart::NoSign
        }
    }

    /// How many lines of the file's opening text come again before a board.
    fn opening_lines_before(&self, board: usize) -> usize {
        let stays_on_screen = |line: &String| board > 1 && self.wordings[board - 1].contains(line);
        let is_new = |line: &&String| !self.usual.contains(*line) && !stays_on_screen(line);
        self.wordings[board]
            .iter()
            .filter(is_new)
            .filter(|line| self.wordings[0].contains(line))
            .count()
    }
}

/// The numbers that have the same label, by the index of their gap.
type Series = BTreeMap<usize, InGap>;

/// The first and the last number of a series in one gap.
struct InGap {
    first: u64,
    last: u64,
}

/// The number in the captions that counts the boards, such as the 3 of `Generation 3, 12 alive`.
#[derive(Default)]
pub struct Counter {
    /// The number of each board, if it has one.
    pub numbers: Vec<Option<u64>>,
    /// The captions call the number a generation, a step or the like.
    pub is_named: bool,
    /// The amount by which it most often rises.
    rise: u64,
    /// How often it rises by that amount.
    even_rises: usize,
}

impl Counter {
    /// Sorts the numbers by the word beside them, and takes the series that counts up best. If none
    /// does, no board has a number.
    fn find(gaps: &[String], boards: &[Board], end: End) -> Counter {
        let mut labelled: BTreeMap<String, Series> = BTreeMap::new();
        for (at, gap) in gaps.iter().enumerate() {
            for (label, number) in gap.lines().flat_map(labelled_numbers) {
                let series = labelled.entry(label).or_default();
                series.entry(at).or_insert(InGap { first: number, last: number }).last = number;
            }
        }
        labelled
            .iter()
            .filter(|(_, series)| is_at_least(50, series.len(), boards.len()))
            .filter_map(|(label, series)| Counter::of(label, series, boards, end))
            .max_by_key(|counter| (counter.is_named, counter.even_rises, counter.rise == 1))
            .unwrap_or_else(|| Counter { numbers: vec![None; boards.len()], ..Counter::default() })
    }

    fn of(label: &str, series: &Series, boards: &[Board], end: End) -> Option<Counter> {
        let first_in = |gap| Some(series.get(&gap)?.first);
        let last_in = |gap| Some(series.get(&gap)?.last);
        let is_under_the_boards = first_in(0).is_none()
            && (first_in(boards.len()).is_some() || (end != End::Whole && first_in(1)? == 0));
        let number = |board| if is_under_the_boards { first_in(board + 1) } else { last_in(board) };
        let numbers: Vec<Option<u64>> = (0..boards.len()).map(number).collect();

        // Each change is how far the number rose, or `None` if it fell.
        let changes = numbers.windows(2).filter_map(|pair| Some(pair[1]?.checked_sub(pair[0]?)));
        let changes: Vec<Option<u64>> = changes.filter(|&change| change != Some(0)).collect();
        let rise = commonest(changes.iter().copied().flatten()).unwrap_or_default();
        let even_rises = changes.iter().filter(|&&change| change == Some(rise)).count();

        let is_named = GENERATION_WORDS.iter().any(|word| label.starts_with(word));
        let is_population =
            |&(board, number): &(&Board, &Option<u64>)| *number == Some(board.population() as u64);
        let is_a_counter = if is_named {
            even_rises > 0 || (changes.is_empty() && series.len() <= 2)
        } else {
            let populations = boards.iter().zip(&numbers).filter(is_population).count();
            3 * even_rises > 2 * changes.len() && 2 * populations <= boards.len()
        };
        is_a_counter.then_some(Counter { numbers, is_named, rise, even_rises })
    }
}

/// Each number of a line with its label. That is the word before it, as in `Step 3`, or the word
/// after it if the number comes first, as in `3rd step`.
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
