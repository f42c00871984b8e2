//! Finds the boards in a program's output by their shape, whatever the words around them.

mod alphabet;
mod blanks;
mod blocks;
mod capture;
mod columns;
mod labels;
mod rows;

use std::cmp::Reverse;

use life::Board;

pub use capture::NEW_SCREEN;

use super::{Task, Unreadable, size_of};

const SIDE: usize = crate::seed::BOARD.width;

/// A file of very short lines would otherwise take many times its size in memory.
const MOST_LINES: usize = 4_000_000;

/// Live characters that people also draw frames and rules with.
const FRAME_CHARACTERS: [char; 2] = ['#', '*'];

/// The boards of an output, up to the first place where it stops making sense.
#[derive(Default)]
pub struct Found {
    pub boards: Vec<Board>,
    /// The text before each board, and then the text after the last.
    pub between: Vec<String>,
    pub damage: Option<Damage>,
}

/// Boards are counted from 1, in the order in which they were printed.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Damage {
    #[error("it is cut off in the middle of board {0}")]
    CutOff(usize),
    #[error("board {0} has another size than the rest, or a broken row")]
    Misshapen(usize),
}

impl Found {
    fn cells(&self) -> usize {
        self.boards.iter().map(|board| board.width() * board.height()).sum()
    }

    fn has_live_and_dead_cells(&self) -> bool {
        (1..self.cells()).contains(&self.boards.iter().map(Board::population).sum())
    }
}

pub fn boards(bytes: &[u8], task: &Task) -> Result<Found, Unreadable> {
    let decoded = life::format::decode(bytes);
    if decoded.trim_start().is_empty() {
        return Err(Unreadable::Empty);
    }
    let text = capture::plain_text(&decoded);
    if text.lines().nth(MOST_LINES).is_some() {
        return Err(Unreadable::TooManyLines(MOST_LINES));
    }
    let text = labels::without_row_numbers(&text);
    let lines: Vec<&str> = text.split('\n').collect();
    let size = task.size.or(task.seed.as_ref().map(size_of));

    // A C program may print a stray NUL, so one counts against a file only if it has no run.
    let found = find_in(&lines, size, task);
    let has_run =
        found.as_ref().is_ok_and(|found| found.boards.len() + usize::from(task.seed.is_some()) > 1);
    if !has_run && decoded.contains('\0') { Err(Unreadable::Binary) } else { found }
}

fn find_in(lines: &[&str], size: Option<(usize, usize)>, task: &Task) -> Result<Found, Unreadable> {
    let likely_size = size.or(task.assignment.then_some((SIDE, SIDE)));
    let alphabets = alphabet::candidates(lines, task.live);
    let readings =
        alphabets.into_iter().map(|alphabet| blocks::boards(lines, alphabet, likely_size));
    let best =
        readings.min_by_key(|found| Reverse((found.has_live_and_dead_cells(), found.cells())));
    let best = best.unwrap_or_default();
    let is_empty = best.boards.is_empty() && best.damage.is_none();
    if best.has_live_and_dead_cells() && (best.boards.len() > 1 || best.damage.is_some()) {
        return Ok(best);
    }

    // Little was found, so look for a reason.
    let has_the_size = best.boards.first().is_some_and(|board| Some(size_of(board)) == size);
    if !has_the_size && let Some(live) = blanks::live_character(lines, task.live) {
        return blanks::boards(lines, live, size.ok_or(Unreadable::BlanksNeedSize)?, task);
    }
    match alphabet::unusual_live(lines, task.live).filter(|_| !best.has_live_and_dead_cells()) {
        Some(live) => Err(Unreadable::UnusualLive(live)),
        None if is_empty => Err(Unreadable::NoBoards),
        None => Ok(best),
    }
}

/// What may stand between cells, or round a board.
fn is_filler(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{a0}' | ',' | ';' | '[' | ']' | '\'' | '"')
        || is_frame(character)
}

fn is_frame(character: char) -> bool {
    matches!(character, '|' | '\u{2500}'..='\u{257f}')
}
