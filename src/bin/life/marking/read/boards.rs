//! Stage 3: guesses where each board begins and ends.
//!
//! Rows of one width that follow one another make a block. Usually a block is a board. But if a
//! program prints nothing between its boards, they all make one block, and their height has to be
//! guessed. Every block has to be accounted for: as boards, as decoration, or as a broken board.

mod blocks;
mod edges;
mod proposal;
mod role;

use life::{Change, Position, Size};

use super::layout::{Margins, PageRows, Row};
use super::screens::Page;
use crate::marking::tally::{commonest, is_at_least};
use crate::marking::task::Task;
use crate::marking::verify::Transcript;
use blocks::{Block, board_of};
pub use edges::with_likely_edges;
pub use proposal::Proposal;

/// A guessed height lies between these.
const SHORTEST: usize = 3;
const TALLEST: usize = 200;

/// This many rows are enough to see whether one part of the file follows from another.
const MOST_COMPARED: usize = 64;

/// The ways to cut rows into boards, likeliest first.
pub fn propose<'a>(
    page: &'a Page,
    rows: PageRows,
    task: &'a Task,
) -> impl Iterator<Item = Proposal> + 'a {
    let margins = rows.margins;
    blocks::propose(page, rows).flat_map(move |blocks| {
        let usual = blocks::usual_size(&blocks);
        let as_printed = usual.and_then(|usual| Proposal::among(page, &blocks, usual, margins));
        let mut tried = Vec::new();
        let cut_up = HEIGHT_GUESSES.into_iter().filter_map(move |guess| {
            let width = usual?.width;
            let height = guess(&blocks, width, task)?;
            if tried.contains(&height) || blocks.iter().all(|block| block.rows.len() == height) {
                return None;
            }
            tried.push(height);
            cut_into(Size::new(width, height), page, &blocks, margins)
        });
        as_printed.into_iter().chain(cut_up)
    })
}

/// Cuts the blocks into boards of one size. Returns `None` if that size is plainly wrong.
fn cut_into(size: Size, page: &Page, blocks: &[Block], margins: Margins) -> Option<Proposal> {
    let cut = |(at, block): (usize, &Block)| {
        let may_start_with_a_gap = at == 0 && blocks.len() > 1 && margins != Margins::Printed;
        block.cut(size, may_start_with_a_gap)
    };
    let pieces: Vec<Block> = blocks.iter().enumerate().flat_map(cut).collect();
    if pieces.iter().any(|piece| piece.repeats_its_prompt(page)) {
        return None;
    }
    let proposal = Proposal::among(page, &pieces, size, margins)?;
    let Transcript { boards, gaps, .. } = &proposal.transcript;
    if 2 * boards.iter().filter(|board| board.size() == size).count() < boards.len() {
        return None;
    }
    // The distance from one row to the next. Some programs put a line after every row.
    let spacing =
        pieces.iter().find_map(|piece| Some(piece.rows.get(1)?.line - piece.rows[0].line))?;
    let sets_apart =
        |gap: &&String| gap.matches('\n').count() >= spacing || gap.contains(char::is_alphabetic);
    let set_apart = 1 + gaps[1..boards.len()].iter().filter(sets_apart).count();
    Some(Proposal { is_separated: is_at_least(75, set_apart, boards.len()), ..proposal })
}

/// A way to guess the height of the boards, from the blocks and the width of the boards.
type HeightGuess = fn(&[Block], usize, &Task) -> Option<usize>;

/// The quickest guess comes first.
const HEIGHT_GUESSES: [HeightGuess; 3] =
    [height_of_most_blocks, height_asked_for, height_by_stepping];

fn height_of_most_blocks(blocks: &[Block], width: usize, _: &Task) -> Option<usize> {
    let sizes = blocks.iter().map(Block::size).filter(|size| size.width == width);
    let mut heights: Vec<usize> =
        sizes.map(|size| size.height).filter(|&height| height >= SHORTEST).collect();
    // The last block may be cut off, so its height says nothing.
    heights.pop();
    commonest(heights)
}

fn height_asked_for(_: &[Block], _: usize, task: &Task) -> Option<usize> {
    Some(task.likely_size()?.height)
}

/// Takes the first rows as one tall board, and works out its next generation. If that is printed 20
/// rows further down, then the boards are 20 rows high.
fn height_by_stepping(blocks: &[Block], width: usize, task: &Task) -> Option<usize> {
    let rows =
        blocks.iter().filter(|block| block.size().width == width).flat_map(|block| &block.rows);
    let rows: Vec<Row> =
        rows.skip_while(|row| !row.cells.contains(&true)).take(3 * TALLEST).cloned().collect();
    let tall = board_of(&rows, Size::new(width, rows.len()))?;
    let world = task.worlds[0];
    let printed = world.start(&tall);
    let stepped = world.start(&world.next(&tall));

    // How like the next generation the rows at some distance further down are, from 0 to 1000.
    let likeness = |distance: usize| {
        let part = Size::new(width, (rows.len() - distance).min(2 * distance).min(MOST_COMPARED));
        let below = printed.view(part.at(Position::at(distance, 0))).ok()?;
        let expected = stepped.view(part.into()).ok()?;
        let Change { births, deaths } = Change::between(&expected, &below);
        Some(1000 * (expected.population() - deaths) / (expected.population() + births + 2))
    };
    let scores: Vec<(usize, usize)> = (SHORTEST..rows.len().min(TALLEST + 1))
        .filter_map(|distance| Some((distance, likeness(distance)?)))
        .collect();
    // A still life of 20 rows matches at 40 and 60 rows too. So the height is the first distance
    // that scores nearly the best, and better than the next.
    let best = scores.iter().map(|&(_, score)| score).max()?;
    let mut rising =
        scores.into_iter().skip_while(|&(_, score)| !is_at_least(75, score, best)).peekable();
    let mut peak = rising.next()?;
    while let Some(higher) = rising.next_if(|next| next.1 > peak.1) {
        peak = higher;
    }
    Some(peak.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::Printout;
    use crate::marking::read::{layout, screens};
    use crate::marking::task::Demands;

    #[test]
    fn boards_with_nothing_between_them_are_cut_where_a_step_follows() {
        let text = ".....\n.XXX.\n.....\n.....\n..X..\n..X..\n..X..\n.....\n".repeat(2);
        let page = screens::pages(Printout::of(text.as_bytes())).unwrap().next().unwrap();
        let task = Task::new(Vec::new(), Demands::default()).unwrap();
        let rows = layout::propose(&page, None)[0].rows(&page).remove(0);
        let sizes: Vec<Size> =
            propose(&page, rows, &task).map(|it| it.transcript.boards[0].size()).collect();
        assert_eq!(sizes, [Size::new(5, 16), Size::new(5, 4)]);
    }
}
