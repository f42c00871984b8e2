//! The boards of a page, and the text between them.

use life::{Board, Size};

use super::blocks::{Block, board_of};
use super::role::{Role, Roles};
use crate::marking::read::layout::Margins;
use crate::marking::read::screens::Page;
use crate::marking::verify::{End, Transcript};

#[derive(Clone, Default)]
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

impl Found {
    pub fn transcript(&self) -> Transcript<'_> {
        let Found { end, is_drawn, may_be_cut, .. } = *self;
        Transcript { boards: &self.boards, gaps: &self.gaps, end, is_drawn, may_be_cut }
    }

    /// Takes the blocks that are boards, up to any that is damaged.
    pub(super) fn among(
        page: &Page,
        blocks: &[Block],
        usual: Size,
        margins: Margins,
    ) -> Option<Found> {
        let Page { filled_lines, is_drawn, .. } = *page;
        let mut found =
            Found { filled_lines, is_drawn, margins, is_separated: true, ..Found::default() };
        let roles = Roles::new(page, blocks, usual, margins);
        let (mut unread, lines) = (0, page.lines().len());
        for (at, block) in blocks.iter().enumerate() {
            let size = match roles.of(at, &found.boards) {
                Role::Board => block.size(),
                Role::ShortBoard => usual,
                Role::Decoration => continue,
                Role::CutOff => {
                    found.end = End::Cut;
                    continue;
                }
                Role::Damage => {
                    found.end = End::Damaged;
                    break;
                }
            };
            let first = &block.rows[0];
            let prompt = page.text(&page.line(first.line)[..first.start]);
            found.gaps.push(page.text_of(unread..first.line) + &prompt);
            found.boards.push(board_of(&block.rows, size)?);
            found.lines += block.rows.iter().filter(|row| !page.is_blank(row.line)).count();
            unread = block.last_line() + 1;
            found.may_be_cut = is_drawn || size != block.size();
        }

        let stops_among_blanks =
            margins == Margins::Padded && page.is_broken_off && page.is_blank(lines - 1);
        if found.end == End::Whole && stops_among_blanks {
            found.end = End::Cut;
        }
        let after_the_last = if found.end == End::Whole { unread..lines } else { 0..0 };
        found.gaps.push(page.text_of(after_the_last));
        (!found.boards.is_empty()).then_some(found)
    }
}
