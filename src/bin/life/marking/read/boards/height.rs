//! How tall the boards are, where a block may hold several.

use life::{Change, Position, Size};

use super::blocks::{Block, board_of};
use crate::marking::read::layout::Row;
use crate::marking::tally::{commonest, is_at_least};
use crate::marking::task::Task;

const SHORTEST: usize = 3;
const TALLEST: usize = 200;

/// Enough rows to see whether one part of the file follows from another.
const MOST_COMPARED: usize = 64;

/// A way to guess the height of the boards, from the blocks and the width of the boards.
type Guess = fn(&[Block], usize, &Task) -> Option<usize>;

/// The quickest guess comes first.
pub const GUESSES: [Guess; 3] = [of_most_blocks, as_asked_for, distance_of_a_step];

fn of_most_blocks(blocks: &[Block], width: usize, _: &Task) -> Option<usize> {
    let sizes = blocks.iter().map(Block::size).filter(|size| size.width == width);
    let mut heights: Vec<usize> =
        sizes.map(|size| size.height).filter(|&height| height >= SHORTEST).collect();
    // The last block may be cut off, so its height says nothing.
    heights.pop();
    commonest(heights)
}

fn as_asked_for(_: &[Block], _: usize, task: &Task) -> Option<usize> {
    Some(task.likely_size()?.height)
}

/// Steps all the first rows as one tall board, and looks for where that comes up further down.
fn distance_of_a_step(blocks: &[Block], width: usize, task: &Task) -> Option<usize> {
    let rows =
        blocks.iter().filter(|block| block.size().width == width).flat_map(|block| &block.rows);
    let rows: Vec<Row> =
        rows.skip_while(|row| !row.cells.contains(&true)).take(3 * TALLEST).cloned().collect();
    let tall = board_of(&rows, Size::new(width, rows.len()))?;
    let world = task.worlds[0];
    let (printed, stepped) = (world.start(&tall), world.start(&world.next(&tall)));

    let per_mille_alike = |distance: usize| {
        let part = Size::new(width, (rows.len() - distance).min(2 * distance).min(MOST_COMPARED));
        let below = printed.view(part.at(Position::at(distance, 0))).ok()?;
        let due = stepped.view(part.into()).ok()?;
        let Change { births, deaths } = Change::between(&due, &below);
        Some(1000 * (due.population() - deaths) / (due.population() + births + 2))
    };
    let scores: Vec<(usize, usize)> = (SHORTEST..rows.len().min(TALLEST + 1))
        .filter_map(|distance| Some((distance, per_mille_alike(distance)?)))
        .collect();
    // A still life is as like itself two boards on, so the first peak near the best is taken.
    let best = scores.iter().map(|&(_, score)| score).max()?;
    let mut rising =
        scores.into_iter().skip_while(|&(_, score)| !is_at_least(75, score, best)).peekable();
    let mut peak = rising.next()?;
    while let Some(higher) = rising.next_if(|next| next.1 > peak.1) {
        peak = higher;
    }
    Some(peak.0)
}
