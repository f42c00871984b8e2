//! Decides whether a block is a board, a part of one, decoration or damage. A block of the usual
//! size is always a board.

use std::collections::HashMap;

use life::{Board, Size};

use super::blocks::Block;
use crate::marking::read::layout::Margins;
use crate::marking::read::screens::Page;

/// A divider or a ruler has no more lines than this, and a board has more.
pub const TALLEST_LINE: usize = 2;

pub enum Role {
    Board,
    /// A board whose last rows are dead, and cannot be seen.
    ShortBoard,
    /// The start of a board, at the end of the file.
    CutOff,
    Decoration,
    Damage,
}

pub struct Roles<'a> {
    page: &'a Page,
    blocks: &'a [Block],
    usual: Size,
    margins: Margins,
    /// How often each block of an unusual size occurs in the file.
    copies: HashMap<Vec<&'a [bool]>, usize>,
    last_filled_line: usize,
}

impl<'a> Roles<'a> {
    pub fn new(page: &'a Page, blocks: &'a [Block], usual: Size, margins: Margins) -> Roles<'a> {
        let mut copies = HashMap::new();
        for block in blocks.iter().filter(|block| block.size() != usual) {
            *copies.entry(block.cells()).or_default() += 1;
        }
        let last_filled_line =
            (0..page.lines().len()).rfind(|&line| !page.is_blank(line)).unwrap_or(0);
        Roles { page, blocks, usual, margins, copies, last_filled_line }
    }

    /// The role of one block, given the boards above it.
    pub fn of(&self, at: usize, above: &[Board]) -> Role {
        let block = &self.blocks[at];
        if block.size() == self.usual {
            Role::Board
        } else if self.lacks_only_dead_rows(at, above) {
            Role::ShortBoard
        } else if self.is_of_another_run(at) {
            Role::Board
        } else if self.recurs(at) {
            Role::Decoration
        } else if self.is_cut_off(block) {
            Role::CutOff
        } else if self.is_a_line(block) || (above.is_empty() && self.is_a_banner(at)) {
            Role::Decoration
        } else {
            Role::Damage
        }
    }

    fn is_as_wide(&self, block: &Block) -> bool {
        block.size().width == self.usual.width
    }

    fn is_beside_same_size(&self, at: usize) -> bool {
        let size = self.blocks[at].size();
        let is_same_size =
            |other: usize| self.blocks.get(other).is_some_and(|other| other.size() == size);
        size.height > TALLEST_LINE && (is_same_size(at.wrapping_sub(1)) || is_same_size(at + 1))
    }

    fn ends_the_file(&self, block: &Block) -> bool {
        // If the file ends in the middle of a line, its last two lines may not have been read as
        // rows.
        let unknown_lines = if self.page.is_broken_off { 2 } else { 0 };
        block.last_line() + unknown_lines >= self.last_filled_line
            && block.size().width <= self.usual.width
            && block.size().height < self.usual.height
    }

    /// If each board is followed by an empty line or a line of dashes, that is read as its last row.
    /// The last board has no such line after it, and so looks too short.
    fn lacks_only_dead_rows(&self, at: usize, above: &[Board]) -> bool {
        let block = &self.blocks[at];
        let missing = self.usual.height.saturating_sub(block.rows.len());
        let has_dead_last_row = |board: &Board| {
            board.live_area().is_none_or(|live| live.rows().end < board.area().rows().end)
        };
        match self.margins {
            _ if missing == 0 || !self.is_as_wide(block) => false,
            Margins::Unseen => {
                let may_be_cut = self.page.is_broken_off
                    || (self.ends_the_file(block) && missing > TALLEST_LINE);
                !may_be_cut && !block.is_uniform() && 2 * missing < self.usual.height
            }
            Margins::LineLike => {
                missing == 1 && at + 1 == self.blocks.len() && above.iter().all(has_dead_last_row)
            }
            Margins::Printed | Margins::Padded => false,
        }
    }

    /// Whether a block is a board from a run that has another size.
    fn is_of_another_run(&self, at: usize) -> bool {
        let block = &self.blocks[at];
        let Size { width, height } = block.size();
        let is_mixed = !block.is_uniform();
        let has_other_width = !self.is_as_wide(block);
        if self.is_beside_same_size(at) {
            is_mixed || has_other_width
        } else {
            is_mixed && has_other_width && width.min(height) > TALLEST_LINE && !self.recurs(at)
        }
    }

    /// Whether exactly the same block is printed more than once, as a heading or a ruler is.
    fn recurs(&self, at: usize) -> bool {
        let block = &self.blocks[at];
        let may_be_part_of_a_board = self.is_as_wide(block) && block.rows.len() > TALLEST_LINE;
        !may_be_part_of_a_board && !self.is_beside_same_size(at) && self.copies[&block.cells()] > 1
    }

    fn is_cut_off(&self, block: &Block) -> bool {
        let is_blank_lines = block.is_uniform() && self.margins == Margins::Unseen;
        self.ends_the_file(block)
            && (self.is_as_wide(block) || self.page.is_broken_off)
            && !is_blank_lines
    }

    /// A divider, some blank lines, or a bit of text that happens to be made of cells.
    fn is_a_line(&self, block: &Block) -> bool {
        let has_blanks = self.margins.are_blanks();
        (block.is_uniform() && (block.rows.len() <= TALLEST_LINE || has_blanks))
            || 2 * block.size().width < self.usual.width
    }

    fn is_a_banner(&self, at: usize) -> bool {
        let block = &self.blocks[at];
        // Among blanks, a board's first row looks like a banner if a prompt has pushed it to the
        // right.
        let is_a_lost_row = self.margins == Margins::Unseen
            && matches!(&block.rows[..], [row] if row.start > 0)
            && self
                .blocks
                .get(at + 1)
                .is_some_and(|next| next.rows[0].line == block.last_line() + 1);
        !is_a_lost_row && (!self.is_as_wide(block) || 2 * block.rows.len() < self.usual.height)
    }
}
