//! Stage 3: where the boards begin and end.
//!
//! Rows of one width that follow one another make a block. Usually a block is a board. With nothing
//! between boards it is many, and their height is the distance at which rows follow from rows by
//! Life's rules. Every block has to be accounted for: as boards, as decoration, or as damage.

mod blocks;
mod found;
mod height;
mod role;
mod window;

use life::Size;

use super::layout::{Margins, Rows};
use super::screens::Page;
use crate::marking::tally::is_at_least;
use crate::marking::task::Task;
use blocks::Block;
pub use found::Found;
pub use window::windows;

/// The ways to cut rows into boards, likeliest first.
pub fn propose<'a>(page: &'a Page, rows: Rows, task: &'a Task) -> impl Iterator<Item = Found> + 'a {
    let margins = rows.margins;
    blocks::propose(page, rows).flat_map(move |blocks| {
        let usual = blocks::usual_size(&blocks);
        let as_printed = usual.and_then(|usual| Found::among(page, &blocks, usual, margins));
        let mut tried = Vec::new();
        let cut_up = height::GUESSES.into_iter().filter_map(move |guess| {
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

fn cut_into(size: Size, page: &Page, blocks: &[Block], margins: Margins) -> Option<Found> {
    let cut = |(at, block): (usize, &Block)| {
        let may_start_with_a_gap = at == 0 && blocks.len() > 1 && margins != Margins::Printed;
        block.cut(size, may_start_with_a_gap)
    };
    let pieces: Vec<Block> = blocks.iter().enumerate().flat_map(cut).collect();
    if pieces.iter().any(|piece| piece.repeats_its_prompt(page)) {
        return None;
    }
    let found = Found::among(page, &pieces, size, margins)?;
    if 2 * found.boards.iter().filter(|board| board.size() == size).count() < found.boards.len() {
        return None;
    }
    // Some programs put a line after every row.
    let spacing =
        pieces.iter().find_map(|piece| Some(piece.rows.get(1)?.line - piece.rows[0].line))?;
    let sets_apart =
        |gap: &&String| gap.matches('\n').count() >= spacing || gap.contains(char::is_alphabetic);
    let set_apart = 1 + found.gaps[1..found.boards.len()].iter().filter(sets_apart).count();
    Some(Found { is_separated: is_at_least(75, set_apart, found.boards.len()), ..found })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::read::{layout, screens};
    use crate::marking::task::Demands;

    #[test]
    fn boards_with_nothing_between_them_are_cut_where_a_step_follows() {
        let text = ".....\n.XXX.\n.....\n.....\n..X..\n..X..\n..X..\n.....\n".repeat(2);
        let page = screens::pages(text.as_bytes()).unwrap().next().unwrap();
        let task = Task::new(Vec::new(), Demands::default()).unwrap();
        let rows = layout::propose(&page, None)[0].rows(&page).remove(0);
        let sizes: Vec<Size> = propose(&page, rows, &task).map(|it| it.boards[0].size()).collect();
        assert_eq!(sizes, [Size::new(5, 16), Size::new(5, 4)]);
    }
}
