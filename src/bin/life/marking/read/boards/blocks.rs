//! Groups rows into blocks. A block is a series of consecutive rows that have the same width.

use std::borrow::Cow;
use std::collections::HashMap;

use life::{Board, Position, Size};

use crate::marking::read::layout::{LONGEST_ROW_NUMBER, PageRows, Row};
use crate::marking::read::screens::Page;
use crate::marking::tally::commonest;

/// A column of live cells has to be this long to be taken for a frame.
const SHORTEST_FRAME: usize = 7;

#[derive(Clone)]
pub struct Block {
    /// A block has at least one row.
    pub rows: Vec<Row>,
}

impl Block {
    pub fn size(&self) -> Size {
        Size::new(self.rows[0].cells.len(), self.rows.len())
    }

    pub fn last_line(&self) -> usize {
        self.rows[self.rows.len() - 1].line
    }

    pub fn cells(&self) -> Vec<&[bool]> {
        self.rows.iter().map(|row| &row.cells[..]).collect()
    }

    pub fn is_dead(&self) -> bool {
        self.rows.iter().all(|row| !row.cells.contains(&true))
    }

    /// Whether another block starts just where this one's next row would be.
    pub fn continues_in(&self, below: &Block) -> bool {
        let [.., above, last] = &self.rows[..] else { return false };
        below.rows[0].line - last.line == last.line - above.line
    }

    /// Whether its cells are all dead or all alive, as those of a divider or a gap are.
    pub fn is_uniform(&self) -> bool {
        is_uniform(&self.rows)
    }

    /// Whether the words before its first row come again further down, as a prompt before each board
    /// would. Words that are before every row are only labels, and do not count.
    pub fn repeats_its_prompt(&self, page: &Page) -> bool {
        let words = |row: &Row| -> String {
            page.text(&page.line(row.line)[..row.start]).matches(char::is_alphabetic).collect()
        };
        let prompt = words(&self.rows[0]);
        !prompt.is_empty()
            && self.rows.get(1).is_some_and(|second| words(second).is_empty())
            && self.rows[1..].iter().any(|row| words(row) == prompt)
    }

    /// Cuts the block into boards of one size, and what is left over. Spare blank lines above the
    /// first board belong to the text before it.
    pub fn cut(&self, size: Size, may_start_with_a_gap: bool) -> Vec<Block> {
        if self.size().width != size.width {
            return vec![self.clone()];
        }
        let (spare, boards) = self.rows.split_at(self.rows.len() % size.height);
        let is_gap = may_start_with_a_gap && !boards.is_empty() && is_uniform(spare);
        let rows = if is_gap { boards } else { &self.rows };
        rows.chunks(size.height).map(|rows| Block { rows: rows.to_vec() }).collect()
    }
}

pub fn board_of(rows: &[Row], size: Size) -> Option<Board> {
    let live = rows.iter().enumerate().flat_map(|(row, Row { cells, .. })| {
        (0..cells.len())
            .filter(|&column| cells[column])
            .map(move |column| Position::at(row, column))
    });
    Board::with_cells(size, live).ok()
}

/// The size of block that accounts for the most cells. Single rows, dividers and gaps count for
/// little.
pub fn usual_size(blocks: &[Block]) -> Option<Size> {
    let has_tall_ones = blocks.iter().any(|block| block.rows.len() > 1);
    let mut cells: HashMap<Size, usize> = HashMap::new();
    for block in blocks.iter().filter(|block| block.rows.len() > 1 || !has_tall_ones) {
        let size = block.size();
        *cells.entry(size).or_default() +=
            if block.is_uniform() { 1 } else { size.width * size.height };
    }
    cells
        .into_iter()
        .max_by_key(|&(size, cells)| (cells, size.height, size.width))
        .map(|(size, _)| size)
}

fn is_uniform(rows: &[Row]) -> bool {
    [false, true].iter().any(|state| rows.iter().all(|row| !row.cells.contains(state)))
}

/// The ways to group rows into blocks. A row such as `#####` may be live cells, or a line between
/// boards, so the rows are grouped both with it and without it.
pub fn propose(
    page: &Page,
    PageRows { rows, has_digits, .. }: PageRows,
) -> impl Iterator<Item = Vec<Block>> {
    let is_full = |row: &Row| !row.cells.contains(&false);
    let is_divider = |rows: &[Row]| rows.len() <= 3 && is_full(&rows[0]);
    let stretches = rows.chunk_by(|a, b| is_full(a) == is_full(b));
    let without_full = stretches
        .clone()
        .any(is_divider)
        .then(|| stretches.filter(|rows| !is_divider(rows)).flatten().cloned().collect());
    [rows].into_iter().chain(without_full).flat_map(move |rows| {
        let blocks = blocks_of(page, rows, has_digits);
        without_frame(&blocks).into_iter().chain([blocks])
    })
}

fn blocks_of(page: &Page, rows: Vec<Row>, has_digits: bool) -> Vec<Block> {
    // Some programs put a blank line or a grid line after every row.
    let usual_gap =
        commonest(rows.windows(2).map(|pair| pair[1].line - pair[0].line)).unwrap_or(1).min(3);
    let mut blocks: Vec<Block> = Vec::new();
    let has_words_between = |above: &Row, below: &Row| {
        page.text_of(above.line + 1..below.line).contains(char::is_alphabetic)
    };
    // Words between two rows are a caption, which ends a board, unless words follow every row.
    let ignores_words =
        usual_gap == 1 || rows.windows(2).take(2).all(|pair| has_words_between(&pair[0], &pair[1]));
    let are_neighbours = |above: &Row, below: &Row| {
        below.line - above.line <= usual_gap && (ignores_words || !has_words_between(above, below))
    };
    for group in rows.chunk_by(are_neighbours) {
        let width = commonest(group.iter().map(|row| row.cells.len())).unwrap_or_default();
        let mut group = group.to_vec();
        for row in &mut group {
            // The end of a row number or of a prompt can look like cells. Here the number 10 does:
            //      9 0 1 0
            //    1 0 0 1 0
            let extra = row.cells.len().saturating_sub(width);
            let follows_words =
                || page.text(&page.line(row.line)[..row.start]).contains(char::is_alphabetic);
            if extra > 0 && ((has_digits && extra <= LONGEST_ROW_NUMBER) || follows_words()) {
                row.cells.drain(..extra);
            }
        }
        blocks.extend(
            group
                .chunk_by(|a, b| a.cells.len() == b.cells.len())
                .map(|rows| Block { rows: rows.to_vec() }),
        );
    }
    blocks
}

/// If the blocks have a column at one side that is always alive, returns them without it. Such a
/// column is most likely a frame, which may be two cells thick.
///
/// ```text
/// #..#.#
/// #.#..#
/// #....#
/// ```
fn without_frame(blocks: &[Block]) -> Option<Vec<Block>> {
    let mut blocks = Cow::Borrowed(blocks);
    let is_wide = |block: &Block| block.size().width > 2;
    for is_left in [true, false, true, false] {
        let side = |row: &Row| if is_left { 0 } else { row.cells.len() - 1 };
        let boards = blocks.iter().filter(|block| is_wide(block) && block.rows.len() > 2);
        let mut rows = boards.flat_map(|block| &block.rows);
        if rows.clone().count() >= SHORTEST_FRAME && rows.all(|row| row.cells[side(row)]) {
            let wide = blocks.to_mut().iter_mut().filter(|block| is_wide(block));
            for row in wide.flat_map(|block| &mut block.rows) {
                row.cells.remove(side(row));
            }
        }
    }
    match blocks {
        Cow::Owned(changed) => Some(changed),
        Cow::Borrowed(_) => None,
    }
}
