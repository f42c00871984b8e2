//! What the text between boards says: their numbers, and where a run starts again.

use std::collections::HashSet;
use std::ops::Range;

use life::Board;

use super::counter::Counter;
use super::runs::End;
use crate::marking::tally::{is_at_least, tally};

/// Whether the text before a board says that a new run starts with it.
pub enum Restart {
    Sure,
    Likely,
    NoSign,
}

pub struct Captions {
    /// Each board's number, if there is a counter.
    pub numbers: Vec<Option<u64>>,
    /// The counter is called a generation.
    pub is_named: bool,
    /// The lines before each board, reduced to their letters.
    wordings: Vec<Vec<String>>,
    /// The lines that stand before most boards, from the start.
    usual: HashSet<String>,
}

/// The lines of some text, reduced to their letters.
fn wording(gap: &str) -> Vec<String> {
    let letters = |line: &str| line.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    gap.lines().map(letters).filter(|line| !line.is_empty()).collect()
}

/// Whether a gap says anything that the gaps next to it do not. Part of a caption is nothing new,
/// since a program can be stopped anywhere.
pub fn says_something_new(gaps: &[String], at: usize) -> bool {
    let neighbours = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|other| gaps.get(other));
    let usual: Vec<String> = neighbours.flat_map(|gap| wording(gap)).collect();
    wording(&gaps[at]).iter().any(|line| !usual.iter().any(|whole| whole.starts_with(line)))
}

impl Captions {
    pub fn read(gaps: &[String], boards: &[Board], end: End) -> Captions {
        let wordings: Vec<Vec<String>> =
            gaps[..boards.len()].iter().map(|gap| wording(gap)).collect();
        let counts = tally(wordings[1..].iter().flatten()).into_iter();
        let is_usual = |&(line, count): &(&String, usize)| {
            is_at_least(50, count, boards.len())
                && wordings[1..].iter().take(2).any(|gap| gap.contains(line))
        };
        let usual = counts.filter(is_usual).map(|(line, _)| line.clone()).collect();
        let counter = Counter::find(&gaps[..=boards.len()], boards, end);
        let is_named = counter.as_ref().is_some_and(|counter| counter.is_named);
        let numbers = counter.map_or(vec![None; boards.len()], |counter| counter.numbers);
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

    pub fn restart(&self, board: usize) -> Restart {
        let number = |at: usize| self.numbers.get(at).copied().flatten();
        let first = self.numbers.iter().flatten().next().map_or(1, |&first| first.max(1));
        // A seed may have no number, and the count then starts with the board after it.
        let counts_again = number(board - 1)
            .zip(number(board).or(number(board + 1)))
            .is_some_and(|(before, now)| now < before && now <= first);
        let counts_on =
            self.is_named && number(board - 1).is_some() && number(board) > number(board - 1);
        let opening_lines = if counts_on { 0 } else { self.opening_lines_before(board) };
        if (counts_again && self.is_named) || opening_lines > 1 {
            Restart::Sure
        } else if counts_again || opening_lines == 1 {
            Restart::Likely
        } else {
            Restart::NoSign
        }
    }

    /// How many lines of the text that opened the file come round again before a board.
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
