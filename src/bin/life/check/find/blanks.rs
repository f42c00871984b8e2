//! Boards whose dead cells are blanks.
//!
//! Nothing shows where such a board starts, and an empty row looks like an empty line. So every
//! layout that holds all the live cells is tried, and the one kindest to the student wins.

use std::cmp::Reverse;
use std::ops::Range;

use life::Board;
use life::format::LIVE_CHARACTERS;

use super::alphabet::tally;
use super::{Damage, Found, is_filler, is_frame};
use crate::check::runs::after;
use crate::check::{Task, Unreadable};

/// A line with nothing on it but live cells.
struct Row {
    /// The columns of the screen that hold one.
    live: Vec<usize>,
    length: usize,
}

#[derive(Clone, Copy)]
struct Layout {
    /// The characters that a cell takes.
    pitch: usize,
    indent: usize,
    /// The empty lines after a heading.
    lead: usize,
    /// The empty lines between boards that have no heading.
    gap: usize,
}

/// The character that stands most often alone among blanks.
pub fn live_character(lines: &[&str], named: Option<char>) -> Option<char> {
    let alone = |live: char| {
        let rows = lines.iter().filter(|line| line.contains(live) && line.contains(' '));
        rows.filter(|line| Row::read(line, live).is_some_and(|row| !row.live.is_empty())).count()
    };
    let counts = LIVE_CHARACTERS.iter().copied().chain(named).map(|live| (alone(live), live));
    counts.max_by_key(|(count, _)| *count).filter(|(count, _)| *count > 1).map(|(_, live)| live)
}

impl Row {
    fn read(line: &str, live: char) -> Option<Row> {
        let is_side = |c: char| c != live && (is_frame(c) || matches!(c, '#' | '*' | ':' | '!'));
        let framed = line
            .trim()
            .strip_prefix(is_side)
            .map(|rest| rest.strip_suffix(is_side).unwrap_or(rest));
        let mut row = Row { live: Vec::new(), length: 0 };
        for character in framed.unwrap_or(line).chars() {
            match character {
                _ if character == live => row.live.push(row.length),
                '─' | '━' | '═' => return None,
                _ if is_filler(character) => {}
                _ => return None,
            }
            row.length += 1;
        }
        Some(row)
    }
}

pub fn boards(
    lines: &[&str],
    live: char,
    size: (usize, usize),
    task: &Task,
) -> Result<Found, Unreadable> {
    let rows: Vec<Option<Row>> = lines.iter().map(|line| Row::read(line, live)).collect();
    let lengths = tally(rows.iter().flatten().map(|row| row.length).filter(|&length| length > 0));
    // When the rows are padded to one length, that length helps to find the first column.
    let length = lengths.first().map_or(0, |(length, _)| *length);
    let page = Page { lines, rows: &rows, size };

    let mut best = None;
    for (pitch, indent) in (1..=4).flat_map(|pitch| (0..=8).map(move |indent| (pitch, indent))) {
        let on_board = |&at: &usize| {
            at >= indent && (at - indent) % pitch == 0 && (at - indent) / pitch < size.0
        };
        if !rows.iter().flatten().all(|row| row.live.iter().all(on_board)) {
            continue;
        }
        let fills_line =
            (indent + size.0 * pitch).checked_sub(length).is_some_and(|spare| spare < pitch);
        for (lead, gap) in (0..=2).flat_map(|lead| (0..=3).map(move |gap| (lead, gap))) {
            let Some((found, unused)) = page.read(Layout { pitch, indent, lead, gap }) else {
                continue;
            };
            let right = right_steps(&found.boards, task);
            let all_right = right + 1 >= found.boards.len();
            let starts_right =
                task.seed.as_ref().is_some_and(|seed| starts_from(seed, &found.boards[0], task));
            let rank = (
                found.damage.is_none(),
                all_right,
                starts_right,
                Reverse(unused),
                fills_line,
                pitch,
                right,
            );
            if best.as_ref().is_none_or(|(best_rank, _)| rank > *best_rank) {
                best = Some((rank, found));
            }
        }
    }
    best.map(|(_, found)| found).ok_or(Unreadable::BlanksDoNotFit(size.0, size.1))
}

fn right_steps(boards: &[Board], task: &Task) -> usize {
    boards
        .windows(2)
        .filter(|pair| after(&pair[0], 1, task.edges).as_ref() == Some(&pair[1]))
        .count()
}

fn starts_from(seed: &Board, first: &Board, task: &Task) -> bool {
    first == seed || after(seed, 1, task.edges).as_ref() == Some(first)
}

struct Page<'a> {
    lines: &'a [&'a str],
    rows: &'a [Option<Row>],
    size: (usize, usize),
}

impl Page<'_> {
    /// The boards, and how many lines are left over. `None` if a live cell is in no board.
    fn read(&self, layout: Layout) -> Option<(Found, usize)> {
        let height = self.size.1;
        let (mut found, mut unused, mut after_last) = (Found::default(), 0, 0);
        let mut start = 0;
        for stretch in self.rows.chunk_by(|a, b| a.is_some() == b.is_some()) {
            let end = start + stretch.len();
            let mut top = std::mem::replace(&mut start, end) + layout.lead;
            while stretch[0].is_some() && top + height <= end {
                if self.has_life(after_last..top) {
                    return None;
                }
                found.between.push(self.lines[after_last..top].join("\n"));
                found.boards.push(self.board(top, layout)?);
                (after_last, top) = (top + height, top + height + layout.gap);
            }
            if stretch[0].is_some() && after_last + stretch.len() >= end {
                unused += end.saturating_sub(after_last).saturating_sub(layout.gap + 1);
            }
        }
        found.between.push(self.lines[after_last..].join("\n"));
        if self.has_life(after_last..self.rows.len()) {
            let last_stretch =
                self.rows.iter().rposition(Option::is_none).map_or(0, |text| text + 1);
            if self.has_life(after_last..last_stretch.max(after_last)) {
                return None;
            }
            found.damage = Some(Damage::CutOff(found.boards.len() + 1));
        }
        (!found.boards.is_empty()).then_some((found, unused))
    }

    fn has_life(&self, lines: Range<usize>) -> bool {
        self.rows[lines].iter().flatten().any(|row| !row.live.is_empty())
    }

    fn board(&self, top: usize, layout: Layout) -> Option<Board> {
        let mut board = Board::new(self.size.0, self.size.1).ok()?;
        for (row, cells) in self.rows[top..top + self.size.1].iter().flatten().enumerate() {
            cells
                .live
                .iter()
                .for_each(|at| board.set(row, (at - layout.indent) / layout.pitch, true));
        }
        Some(board)
    }
}
