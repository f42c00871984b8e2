//! Boards whose dead cells are blanks.
//!
//! Nothing shows where such a board starts, and an empty row looks like an empty line. So every
//! layout that holds all the live cells is tried, and the one kindest to the student wins.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use life::Board;
use life::format::LIVE_CHARACTERS;

use super::alphabet::commonest;
use super::{Damage, FRAME_CHARACTERS, Found, is_filler, is_frame};
use crate::check::runs::follows;
use crate::check::{Task, Unreadable};

/// A line with nothing on it but live cells.
struct Row {
    /// The columns of the screen that hold one.
    live: Vec<usize>,
    length: usize,
}

/// Where the cells stand on a line.
#[derive(Clone, Copy)]
struct Across {
    /// The characters that a cell takes.
    pitch: usize,
    indent: usize,
}

/// Where the boards stand in a stretch of lines that has no text.
#[derive(Clone, Copy)]
struct Down {
    /// The empty lines between a board and its caption.
    margin: usize,
    caption_below: bool,
    /// The empty lines between boards that have no caption.
    gap: usize,
}

/// The lines on which the boards start.
struct Placing {
    tops: Vec<usize>,
    /// The lines that are left over.
    unused: usize,
    cut_off: bool,
}

/// How good a layout is, from what matters most to what matters least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    all_right: bool,
    whole: bool,
    starts_from_seed: bool,
    unused_lines: Reverse<usize>,
    fills_the_line: bool,
    pitch: usize,
    right_steps: usize,
}

/// The character that stands alone among blanks in the most ways. A frame does so in just one,
/// on line after line.
pub fn live_character(lines: &[&str], named: Option<char>) -> Option<char> {
    let ways = |live: char| {
        let is_rule = |line: &str| line.trim().len() > 10 && !line.trim().contains(' ');
        let spaced =
            lines.iter().filter(|line| line.contains(live) && line.contains(' ') && !is_rule(line));
        let rows: Vec<Row> = spaced.filter_map(|line| Row::read(line, live)).collect();
        let different: HashSet<&[usize]> = rows.iter().map(|row| &row.live[..]).collect();
        (rows.len() > 1).then_some((different.len(), Reverse(rows.len()), live))
    };
    LIVE_CHARACTERS.iter().copied().chain(named).filter_map(ways).max().map(|(.., live)| live)
}

pub fn boards(
    lines: &[&str],
    live: char,
    size: (usize, usize),
    task: &Task,
) -> Result<Found, Unreadable> {
    let rows: Vec<Option<Row>> = lines.iter().map(|line| Row::read(line, live)).collect();
    let page = Page { lines, rows: &rows, size };
    let columns: HashSet<usize> =
        rows.iter().flatten().flat_map(|row| row.live.iter().copied()).collect();
    // When the rows are padded to one length, that length helps to find the first column.
    let lengths = rows.iter().flatten().map(|row| row.length).filter(|&length| length > 0);
    let length = commonest(lengths).unwrap_or_default();

    let fitting = Across::all()
        .filter(|across| columns.iter().all(|&at| across.column(at).is_some_and(|c| c < size.0)));
    let mut placings: Vec<Placing> = Vec::new();
    for placing in Down::all().filter_map(|down| page.place(down)) {
        // Most ways down the page come to the same, and reading the boards is the costly part.
        match placings.iter_mut().find(|known| known.tops == placing.tops) {
            Some(known) => known.unused = known.unused.min(placing.unused),
            None => placings.push(placing),
        }
    }
    let layouts = fitting.flat_map(|across| placings.iter().map(move |placing| (across, placing)));
    let readings = layouts.filter_map(|(across, placing)| {
        let found = page.read(across, placing)?;
        let first = found.boards.first()?;
        let steps = found.boards.windows(2);
        let right_steps = steps.filter(|pair| follows(&pair[0], &pair[1], task.edges)).count();
        let spare = (across.indent + size.0 * across.pitch).checked_sub(length);
        let merit = Merit {
            all_right: right_steps > 0 && right_steps + 1 == found.boards.len(),
            whole: found.damage.is_none(),
            starts_from_seed: task
                .seed
                .iter()
                .any(|seed| seed == first || follows(seed, first, task.edges)),
            unused_lines: Reverse(placing.unused),
            fills_the_line: spare.is_some_and(|spare| spare < across.pitch),
            pitch: across.pitch,
            right_steps,
        };
        Some((merit, found))
    });
    // Of layouts that are as good, the plainest comes first.
    let best = readings.min_by_key(|(merit, _)| Reverse(*merit));
    let (_, mut found) = best.ok_or(Unreadable::BlanksDoNotFit(size.0, size.1))?;
    if may_be_cut_off(&found, task) {
        found.damage = Some(Damage::CutOff(found.boards.len()));
        found.boards.pop();
        found.between.pop();
    }
    Ok(found)
}

/// What is missing looks like dead cells, so a wrong board that runs to the very end of the
/// output is not held against the program.
fn may_be_cut_off(found: &Found, task: &Task) -> bool {
    let runs_to_the_end = found.between.last().is_some_and(String::is_empty);
    runs_to_the_end
        && matches!(&found.boards[..], [.., before, last] if !follows(before, last, task.edges))
}

impl Row {
    fn read(line: &str, live: char) -> Option<Row> {
        let is_side = |c: char| c != live && (is_frame(c) || FRAME_CHARACTERS.contains(&c));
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

impl Across {
    fn all() -> impl Iterator<Item = Across> {
        (1..=4).flat_map(|pitch| (0..=8).map(move |indent| Across { pitch, indent }))
    }

    /// The column of the board at a column of the screen.
    fn column(self, at: usize) -> Option<usize> {
        at.checked_sub(self.indent).filter(|at| at % self.pitch == 0).map(|at| at / self.pitch)
    }
}

impl Down {
    fn all() -> impl Iterator<Item = Down> {
        let margins =
            [false, true].into_iter().flat_map(|below| (0..=2).map(move |margin| (margin, below)));
        margins.flat_map(|(margin, caption_below)| {
            (0..=3).map(move |gap| Down { margin, caption_below, gap })
        })
    }

    /// The first line of each board that fits, and the lines left over.
    fn tops(self, lines: Range<usize>, height: usize) -> (impl Iterator<Item = usize>, usize) {
        let (room, period) =
            ((lines.len() + self.gap).saturating_sub(self.margin), height + self.gap);
        let (count, spare) = (room / period, room % period);
        let first = lines.start + if self.caption_below { spare } else { self.margin };
        let unused = if count == 0 { 0 } else { spare.saturating_sub(self.gap + 1) };
        ((0..count).map(move |index| first + index * period), unused)
    }
}

struct Page<'a> {
    lines: &'a [&'a str],
    rows: &'a [Option<Row>],
    size: (usize, usize),
}

impl Page<'_> {
    /// `None` if a live cell is in no board.
    fn place(&self, down: Down) -> Option<Placing> {
        let (mut tops, mut unused) = (Vec::new(), 0);
        let (mut after_last, mut stretch) = (0, 0..0);
        for lines in self.rows.chunk_by(|a, b| a.is_some() == b.is_some()) {
            stretch = stretch.end..stretch.end + lines.len();
            if lines[0].is_none() {
                continue;
            }
            let (in_stretch, spare) = down.tops(stretch.clone(), self.size.1);
            unused += spare;
            for top in in_stretch {
                if self.has_life(after_last..top) {
                    return None;
                }
                tops.push(top);
                after_last = top + self.size.1;
            }
        }
        // Only the very end of the output can hold part of a board.
        let stray = self.has_life(after_last..stretch.start.max(after_last));
        (!stray).then(|| Placing { tops, unused, cut_off: self.has_life(after_last..stretch.end) })
    }

    fn read(&self, across: Across, placing: &Placing) -> Option<Found> {
        let text = |lines: &[&str]| lines.iter().flat_map(|line| [line, "\n"]).collect();
        let (mut found, mut after_last) = (Found::default(), 0);
        for &top in &placing.tops {
            found.between.push(text(&self.lines[after_last..top]));
            found.boards.push(self.board(top, across)?);
            after_last = top + self.size.1;
        }
        found.between.push(text(&self.lines[after_last..]));
        found.damage = placing.cut_off.then_some(Damage::CutOff(found.boards.len() + 1));
        Some(found)
    }

    fn has_life(&self, lines: Range<usize>) -> bool {
        self.rows[lines].iter().flatten().any(|row| !row.live.is_empty())
    }

    fn board(&self, top: usize, across: Across) -> Option<Board> {
        let mut board = Board::new(self.size.0, self.size.1).ok()?;
        for (row, cells) in self.rows[top..top + self.size.1].iter().flatten().enumerate() {
            cells
                .live
                .iter()
                .filter_map(|&at| across.column(at))
                .for_each(|column| board.set(row, column, true));
        }
        Some(board)
    }
}
