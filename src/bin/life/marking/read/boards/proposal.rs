//! One way to cut a page into boards. Its steps have not been verified yet.

use std::collections::{HashMap, HashSet};

use life::{Board, Position, Size};

use super::blocks::{Block, board_of};
use super::role::{Role, Roles, TALLEST_LINE};
use crate::marking::read::layout::{Margins, Row};
use crate::marking::read::screens::{BLANK, Page, Token};
use crate::marking::tally::{counts, is_at_least};
use crate::marking::task::Task;
use crate::marking::verify::{End, Transcript};

/// This many boards are enough to tell grid lines from cells, if they have this many rows in all.
const SAMPLE_BOARDS: usize = 12;
const FEWEST_ROWS: usize = 9;

/// On a board with more live cells than this, two of them are almost always side by side.
const MANY_LIVE_CELLS: usize = 9;

#[derive(Clone, Default)]
pub struct Proposal {
    pub transcript: Transcript,
    /// How many lines the boards take up, not counting blank ones.
    pub lines: usize,
    /// How many lines are not rows, with each caption counted once.
    pub other_lines: usize,
    /// Something that was printed as cells is not part of any board.
    pub leaves_cells_out: bool,
    /// For each row of the first board, whether it was printed cell by cell, and is not just an
    /// empty line.
    pub printed_rows: Vec<bool>,
    /// The edges were moved in to the live cells, with nothing in the file to suggest it.
    pub is_narrowed: bool,
    /// The program itself set the boards apart.
    pub is_separated: bool,
    pub margins: Margins,
}

impl Proposal {
    pub fn live_cells(&self) -> usize {
        self.transcript.boards.iter().map(Board::population).sum()
    }

    /// Whether the "live cells" are really the lines of a grid or a frame. Life seldom keeps a
    /// whole column alive, or has whole rows and nothing else.
    ///
    /// ```text
    /// | . | o |        +-------
    /// | o | . |   or     .   o
    /// | . | . |        +-------
    /// ```
    pub fn are_grid_lines(&self, task: &Task) -> bool {
        // With wrapped edges, a whole column can stay alive. So boards that take a right step, and
        // change in it, are always believed.
        let boards = &self.transcript.boards;
        if let [seed, next, ..] = &boards[..]
            && seed != next
            && task.worlds.iter().any(|world| world.next(seed) == *next)
        {
            return false;
        }
        let boards = &boards[..boards.len().min(SAMPLE_BOARDS)];
        let rows: usize = boards.iter().map(Board::height).sum();
        let columns = counts(boards.iter().flat_map(Board::live_cells).map(|cell| cell.column));
        let has_a_line_down = columns.values().any(|&live| is_at_least(95, live, rows));
        let is_striped = |board: &Board| {
            let width = board.live_area().unwrap_or_default().width;
            let rows = counts(board.live_cells().map(|cell| cell.row));
            let is_large = (2 * width > board.width() && width > 3) || rows.len() > 3;
            is_large && width > 2 && rows.values().all(|&live| live == width)
        };
        rows >= FEWEST_ROWS && (has_a_line_down || boards.iter().all(is_striped))
    }

    /// Whether the blanks between cells were taken for dead cells, as when `o o   o` is read as
    /// seven cells. The sign is that there are many live cells, and no two are ever side by side.
    pub fn are_spaced_out(&self) -> bool {
        let has_a_pair =
            |board: &Board| board.live_cells().any(|cell| board[cell + Position::at(0, 1)]);
        self.margins.are_blanks()
            && !self.transcript.boards.iter().any(has_a_pair)
            && self.transcript.boards.iter().any(|board| board.population() > MANY_LIVE_CELLS)
    }

    /// Takes the blocks that are boards, up to any that is damaged.
    pub(super) fn among(
        page: &Page,
        blocks: &[Block],
        usual: Size,
        margins: Margins,
    ) -> Option<Proposal> {
        let is_drawn = page.is_drawn;
        let mut is_a_row = vec![false; page.lines().len()];
        let mut transcript = Transcript { is_drawn, ..Transcript::default() };
        let mut proposal = Proposal { margins, is_separated: true, ..Proposal::default() };
        let roles = Roles::new(page, blocks, usual, margins);
        let lines = page.lines().len();
        let mut unread = 0;
        let mut beside_cells = 0;
        for (at, block) in blocks.iter().enumerate() {
            let size = match roles.of(at, &transcript.boards) {
                Role::Board => block.size(),
                Role::ShortBoard => usual,
                Role::Decoration => {
                    // A dead row right under a board is part of it, unless it could be a divider.
                    let is_a_row = margins != Margins::LineLike
                        && block.size().width == usual.width
                        && block.is_dead()
                        && is_printed(page, &block.rows[0]);
                    proposal.leaves_cells_out |=
                        is_a_row && at > 0 && blocks[at - 1].continues_in(block);
                    continue;
                }
                Role::CutOff => {
                    // Among blanks, the last line or two may be the bottom of the board above, and
                    // not the top of one that was cut off.
                    proposal.leaves_cells_out |= margins == Margins::Unseen
                        && !page.is_broken_off
                        && block.rows.len() <= TALLEST_LINE;
                    transcript.end = End::Cut;
                    continue;
                }
                Role::Damage => {
                    transcript.end = End::Damaged;
                    break;
                }
            };
            let first = &block.rows[0];
            let prompt = page.text(&page.line(first.line)[..first.start]);
            transcript.gaps.push(page.text_of(unread..first.line) + &prompt);
            transcript.boards.push(board_of(&block.rows, size)?);
            proposal.lines += block.rows.iter().filter(|row| !page.is_blank(row.line)).count();
            beside_cells += block.rows.iter().filter(|row| row.is_beside_cells).count();
            if transcript.boards.len() == 1 {
                proposal.printed_rows =
                    block.rows.iter().map(|row| is_printed(page, row)).collect();
            }
            for row in &block.rows {
                is_a_row[row.line] = true;
            }
            unread = block.last_line() + 1;
            transcript.may_be_cut = is_drawn || size != block.size();
        }

        // Rows that were not read, such as those after a broken board, do not count as other lines.
        let as_wide = blocks.iter().filter(|block| block.size().width == usual.width);
        for row in as_wide.flat_map(|block| &block.rows) {
            is_a_row[row.line] = true;
        }
        proposal.other_lines = other_lines(page, &is_a_row, usual);

        // One row with cells beside it is allowed, since a caption can look like cells.
        proposal.leaves_cells_out |= beside_cells > 1;
        proposal.leaves_cells_out |=
            margins == Margins::Unseen && has_cells_after_a_prompt(page, &is_a_row);

        let stops_among_blanks =
            margins == Margins::Padded && page.is_broken_off && page.is_blank(lines - 1);
        if transcript.end == End::Whole && stops_among_blanks {
            transcript.end = End::Cut;
        }
        let after_the_last = if transcript.end == End::Whole { unread..lines } else { 0..0 };
        transcript.gaps.push(page.text_of(after_the_last));
        (!transcript.boards.is_empty()).then_some(Proposal { transcript, ..proposal })
    }
}

/// Counts the lines that are not rows. A caption that comes with every board counts as one line.
/// Numbers are ignored, so `Generation 1` is the same caption as `Generation 2`.
fn other_lines(page: &Page, is_a_row: &[bool], usual: Size) -> usize {
    let boards = (is_a_row.iter().filter(|&&is_a_row| is_a_row).count() / usual.height).max(1);

    let mut copies: HashMap<Vec<Token>, usize> = HashMap::new();
    for line in (0..is_a_row.len()).filter(|&line| !is_a_row[line] && !page.is_blank(line)) {
        let wording = page.line(line).iter().filter(|&&token| !page.is_number_or_blank(token));
        *copies.entry(wording.copied().collect()).or_default() += 1;
    }
    copies.values().map(|copies| copies.div_ceil(boards)).sum()
}

/// Whether a row was lost because it shares its line with a prompt, which pushes it out of place.
///
/// ```text
/// Press Enter
///   ###
/// Press Enter   #
///    #
/// ```
fn has_cells_after_a_prompt(page: &Page, is_a_row: &[bool]) -> bool {
    let lines = |are_rows: bool| {
        page.lines().zip(is_a_row).filter(move |(_, is)| **is == are_rows).map(|(line, _)| line)
    };
    let mut in_rows: HashSet<Token> = lines(true).flatten().copied().collect();
    in_rows.retain(|&token| !page.is_number_or_blank(token));
    let captions: HashSet<&[Token]> =
        lines(false).map(|line| trim_end(line, |token| token == BLANK)).collect();
    captions.iter().any(|line| {
        let prompt = trim_end(line, |token| token == BLANK || in_rows.contains(&token));
        (1..line.len()).contains(&prompt.len()) && captions.contains(prompt)
    })
}

fn trim_end(line: &[Token], is_dropped: impl Fn(Token) -> bool) -> &[Token] {
    &line[..line.iter().rposition(|&token| !is_dropped(token)).map_or(0, |last| last + 1)]
}

/// Whether a line is long enough to have been printed cell by cell. On a drawn screen every line is
/// that long, so there it proves nothing.
fn is_printed(page: &Page, row: &Row) -> bool {
    !page.is_drawn && page.line(row.line).len() >= row.cells.len()
}
