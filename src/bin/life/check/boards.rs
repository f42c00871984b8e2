//! Stage 3: where the boards begin and end.
//!
//! Rows of one width that follow one another make a block. Usually a block is a board. With nothing
//! between boards it is many, and their height is the distance at which rows follow from rows by
//! Life's rules. Every block has to be accounted for: as boards, as decoration, or as damage.

mod blocks;
mod window;

use std::collections::HashMap;

use life::{Board, Change, Position, Size};

use super::layout::{Margins, Row, Rows};
use super::screens::{BLANK, Page};
use super::tally::commonest;
use super::task::Task;
use blocks::Block;
pub use window::windows;

const TALLEST_UNSEPARATED: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Whole,
    /// The file stops in the middle of a board.
    Cut,
    /// The next board is broken, and nothing after it was read.
    Damaged,
}

#[derive(Clone)]
pub struct Found {
    /// Never empty.
    pub boards: Vec<Board>,
    /// The text before each board, and then after the last.
    pub gaps: Vec<String>,
    pub end: End,
    /// The lines with anything on them that the boards account for.
    pub lines: usize,
    /// All the lines with anything on them.
    pub filled_lines: usize,
    /// The program itself set the boards apart.
    pub is_separated: bool,
    pub is_drawn: bool,
    /// Nothing shows whether the last board is whole.
    pub may_be_cut: bool,
    pub margins: Margins,
}

/// The ways to cut rows into boards, likeliest first.
pub fn propose<'a>(page: &'a Page, rows: Rows, task: &'a Task) -> impl Iterator<Item = Found> + 'a {
    let margins = rows.margins;
    blocks::propose(page, rows).flat_map(move |blocks| {
        let mut tried = Vec::new();
        (0..4).filter_map(move |attempt| {
            let usual = usual_size(&blocks)?;
            let height = match attempt {
                0 => None,
                1 => Some(commonest(
                    blocks
                        .iter()
                        .filter(|block| block.size().width == usual.width && block.rows.len() > 2)
                        .map(|block| block.rows.len()),
                )?),
                2 => Some(task.likely_size()?.height),
                _ => Some(distance_of_a_step(&blocks, usual.width, task)?),
            };
            let changes_nothing = blocks.iter().all(|block| Some(block.rows.len()) == height);
            if changes_nothing || tried.contains(&height) {
                return None;
            }
            tried.push(height);
            let size = Size { height: height.unwrap_or(usual.height), ..usual };
            let pieces = blocks.iter().enumerate().flat_map(|(index, block)| {
                block.cut(size, height.is_some(), index == 0 && blocks.len() > 1, margins)
            });
            let mut found = account_for(page, pieces.collect(), size, margins)?;
            found.is_separated = 4 * blocks.iter().filter(|block| block.size().holds(size)).count()
                >= 3 * found.boards.len()
                || height.is_none();
            Some(found)
        })
    })
}

/// The size of block that has the most cells in all. Empty blocks of blanks count for little.
fn usual_size(blocks: &[Block]) -> Option<Size> {
    let mut cells: HashMap<Size, usize> = HashMap::new();
    for block in blocks
        .iter()
        .filter(|block| block.rows.len() > 1 || blocks.iter().all(|other| other.rows.len() == 1))
    {
        *cells.entry(block.size()).or_default() +=
            if block.is_plain() { 1 } else { block.size().width * block.rows.len() };
    }
    cells
        .into_iter()
        .max_by_key(|&(size, cells)| (cells, size.height, size.width))
        .map(|(size, _)| size)
}

/// Steps all the first rows as one tall board, and looks for where that comes up further down.
fn distance_of_a_step(blocks: &[Block], width: usize, task: &Task) -> Option<usize> {
    let rows =
        blocks.iter().filter(|block| block.size().width == width).flat_map(|block| &block.rows);
    let rows: Vec<&Row> =
        rows.skip_while(|row| !row.cells.contains(&true)).take(3 * TALLEST_UNSEPARATED).collect();
    let tall = board_of(rows.iter().copied(), Size::new(width, rows.len()))?;
    let stepped = task.worlds[0].next(&tall);
    let [printed, due] = [&tall, &stepped].map(|board| task.worlds[0].start(board));
    let likeness = |distance: usize| {
        let part = Size::new(width, (rows.len() - distance).min(2 * distance).min(64));
        let [printed, due] =
            [printed.view(part.at(Position::at(distance, 0))).ok()?, due.view(part.into()).ok()?];
        let Change { births, deaths } = Change::between(&due, &printed);
        Some(1000 * (due.population() - deaths) / (due.population() + births + 2))
    };
    let scores: Vec<(usize, usize)> = (3..rows.len().min(TALLEST_UNSEPARATED + 1))
        .filter_map(|distance| Some((distance, likeness(distance)?)))
        .collect();
    // A still life is as like itself two boards on, so the first that comes near the best is taken.
    let best = scores.iter().map(|&(_, score)| score).max()?;
    scores.into_iter().find(|&(_, score)| 4 * score >= 3 * best).map(|(distance, _)| distance)
}

fn board_of<'a>(rows: impl Iterator<Item = &'a Row>, size: Size) -> Option<Board> {
    let live = |(row, Row { cells, .. }): (usize, &'a Row)| {
        (0..cells.len())
            .filter(|&column| cells[column])
            .map(move |column| Position::at(row, column))
    };
    Board::with_cells(size, rows.enumerate().flat_map(live)).ok()
}

fn account_for(page: &Page, pieces: Vec<Block>, usual: Size, margins: Margins) -> Option<Found> {
    let mut found = Found {
        boards: Vec::new(),
        gaps: Vec::new(),
        end: End::Whole,
        lines: 0,
        filled_lines: page.filled_lines,
        is_separated: true,
        is_drawn: page.is_drawn,
        may_be_cut: page.is_drawn,
        margins,
    };
    let mut copies: HashMap<Vec<&[bool]>, usize> = HashMap::new();
    let odd_ones = pieces.iter().filter(|piece| piece.size() != usual);
    odd_ones.for_each(|piece| *copies.entry(piece.cells()).or_default() += 1);
    let last_line =
        page.lines().rposition(|line| !page.text(line).trim().is_empty()).unwrap_or_default();
    let text_of = |lines: std::ops::Range<usize>| {
        lines.map(|line| page.text(page.line(line)) + "\n").collect::<String>()
    };

    let mut unread = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let (size, first, last) = (piece.size(), piece.rows.first()?, piece.rows.last()?);
        let beside =
            [index.wrapping_sub(1), index + 1].map(|other| pieces.get(other).map(Block::size));
        let has_twin = beside.contains(&Some(size)) && size.height > 2;
        let recurs = size != usual
            && !has_twin
            && copies[&piece.cells()] > 1
            && (size.width != usual.width || size.height <= 2);
        let ends_file = last.line + 2 * usize::from(page.is_broken_off) >= last_line
            && size.width <= usual.width
            && size.height < usual.height;
        // Blank lines that only set boards apart are missing after the last one.
        let missing =
            if size.width == usual.width { usual.height.saturating_sub(size.height) } else { 0 };
        let is_whole = match margins {
            Margins::Unseen => {
                missing > 0
                    && (!ends_file || missing <= 2)
                    && !page.is_broken_off
                    && !piece.is_plain()
                    && 2 * missing < usual.height
            }
            Margins::LineLike => {
                missing == 1
                    && index + 1 == pieces.len()
                    && found.boards.iter().all(|board| {
                        board
                            .live_area()
                            .is_none_or(|live| live.rows().end < board.area().rows().end)
                    })
            }
            _ => false,
        };
        let is_other_board = !recurs
            && !piece.is_plain()
            && (has_twin || (size.width != usual.width && size.width.min(size.height) > 2));

        if size == usual || is_whole || is_other_board || (has_twin && size.width != usual.width) {
            found.gaps.push(
                text_of(unread..first.line) + &page.text(&page.line(first.line)[..first.start]),
            );
            found.boards.push(board_of(piece.rows.iter(), if is_whole { usual } else { size })?);
            found.lines += piece
                .rows
                .iter()
                .filter(|row| page.line(row.line).iter().any(|&symbol| symbol != BLANK))
                .count();
            (unread, found.may_be_cut) = (last.line + 1, page.is_drawn || is_whole);
        } else if ends_file
            && !recurs
            && (size.width == usual.width || page.is_broken_off)
            && !(piece.is_plain() && margins == Margins::Unseen)
        {
            found.end = End::Cut;
        } else {
            let is_line = piece.is_plain() && (size.height <= 2 || margins >= Margins::Padded);
            // Among blanks, a first row that follows a prompt cannot be placed.
            let is_lost_row = margins == Margins::Unseen
                && pieces.get(index + 1).is_some_and(|next| next.rows[0].line == last.line + 1)
                && size.height == 1
                && first.start > 0;
            let is_banner = found.boards.is_empty()
                && !is_lost_row
                && (size.width != usual.width || 2 * size.height < usual.height);
            if !(recurs || is_line || is_banner || 2 * size.width < usual.width) {
                found.end = End::Damaged;
                break;
            }
        }
    }
    if margins == Margins::Padded
        && page.is_broken_off
        && page.lines().next_back().is_some_and(|line| page.text(line).trim().is_empty())
    {
        found.end = if found.end == End::Whole { End::Cut } else { found.end };
    }
    found.gaps.push(if found.end == End::Whole {
        text_of(unread..page.lines().len())
    } else {
        String::new()
    });
    (!found.boards.is_empty()).then_some(found)
}
