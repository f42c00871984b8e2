//! Boards with a visible dead character: blocks of rows, of the size that fills most of the output.

use std::collections::BTreeMap;

use life::Board;

use super::alphabet::Alphabet;
use super::capture::NEW_SCREEN;
use super::rows::Row;
use super::{Damage, FRAME_CHARACTERS, Found, is_filler};
use crate::neighbourhood::cells;

/// Every cell character that people draw rules with.
const RULE_CHARACTERS: [char; 4] = ['#', '*', '-', '_'];

/// `size` tells where to cut boards that nothing separates.
pub fn boards(lines: &[&str], alphabet: Alphabet, size: Option<(usize, usize)>) -> Found {
    let rows = rows(lines, alphabet);
    let reader = Reader { lines, alphabet, size };

    // Rows that are all live, at least one to a board, are a frame or a separator.
    let (rules, inner): (Vec<Row>, Vec<Row>) = match FRAME_CHARACTERS.contains(&alphabet.live) {
        true => rows.iter().partition(|row| row.is_ruled_with(&[alphabet.live])),
        false => Default::default(),
    };
    let fills_a_board = rules.windows(3).any(|three| three[2].line - three[0].line == 2);
    let unruled =
        (!rules.is_empty() && !fills_a_board).then(|| reader.read(&inner)).filter(|found| {
            let whole = !matches!(found.damage, Some(Damage::Misshapen(_)));
            whole && (2..=rules.len() + 1).contains(&found.boards.len())
        });
    let mut found = unruled.unwrap_or_else(|| reader.read(&rows));
    if FRAME_CHARACTERS.contains(&alphabet.live) {
        drop_frame_sides(&mut found.boards);
    }
    halve_doubled_cells(&mut found.boards, size);
    found
}

fn rows<'a>(lines: &[&'a str], alphabet: Alphabet) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> =
        (0..).zip(lines).filter_map(|(line, text)| Row::find(line, text, alphabet)).collect();
    // "Press Enter..." with no line break runs into the first row, and makes it look too long.
    for index in 1..rows.len() {
        let (first, second) = (rows[index - 1], rows[index]);
        if first.line + 1 == second.line
            && first.gap == second.gap
            && first.follows_words()
            && second.stands_alone()
        {
            rows[index - 1] =
                first.last_cells(lines[first.line], second.width, alphabet).unwrap_or(first);
        }
    }
    rows
}

struct Reader<'a> {
    lines: &'a [&'a str],
    alphabet: Alphabet,
    size: Option<(usize, usize)>,
}

type Block<'a> = &'a [Row<'a>];

fn shape(block: Block) -> (usize, usize) {
    (block[0].width, block.len())
}

impl Reader<'_> {
    fn read(&self, rows: &[Row]) -> Found {
        let blocks = self.blocks(rows);
        let Some((width, height, gap)) = self.usual_shape(&blocks) else {
            return Found::default();
        };
        let pieces = blocks.iter().flat_map(|block| {
            let unseparated = block[0].width == width && block.len() >= 2 * height;
            block.chunks(if unseparated { height } else { block.len() })
        });

        let mut found = Found::default();
        let mut previous: Option<Row> = None;
        for (index, block) in pieces.enumerate() {
            // A program that swaps rows and columns prints every second board on its side.
            let is_board =
                [(width, height), (height, width)].contains(&shape(block)) && block[0].gap == gap;
            let like_rows = block[0].spacing() == (width, gap) && !self.is_decoration(block);
            let like_board =
                index > 0 && block.len() > 1 && 2 * block[0].width * block.len() >= width * height;
            if let Some(board) = is_board.then(|| self.board(block)).flatten() {
                found.between.push(self.text_between(previous, Some(block[0])));
                found.boards.push(board);
                previous = block.last().copied();
            } else if like_rows || (like_board && !self.is_decoration(block)) {
                let at_end = self.lines[block[block.len() - 1].line + 1..]
                    .iter()
                    .filter(|line| is_text(line))
                    .count()
                    <= 1;
                let damage = if like_rows && at_end && block.len() < height {
                    Damage::CutOff
                } else {
                    Damage::Misshapen
                };
                found.damage = Some(damage(found.boards.len() + 1));
                found.between.push(self.text_between(previous, Some(block[0])));
                return found;
            }
        }
        found.between.push(self.text_between(previous, None));
        if previous.is_some_and(|row| row.line + 1 < self.lines.len())
            && self.ends_in_part_of_a_row()
        {
            found.damage = Some(Damage::CutOff(found.boards.len() + 1));
        }
        found
    }

    /// Rows of one spacing, each on the line after the last, or all on every second line.
    fn blocks<'r>(&self, rows: &'r [Row<'r>]) -> Vec<Block<'r>> {
        let alike = |a: &Row, b: &Row| {
            a.spacing() == b.spacing()
                && (a.follows_words() || (!b.follows_words() && a.frame() == b.frame()))
        };
        let apart = |distance: usize| {
            rows.windows(2)
                .filter(|pair| pair[1].line - pair[0].line == distance && alike(&pair[0], &pair[1]))
                .count()
        };
        let stride = if apart(2) > 2 * apart(1) { 2 } else { 1 };
        let joined = |a: &Row, b: &Row| {
            let is_heading =
                |line: &&str| line.contains(|c: char| c.is_alphanumeric() || c == NEW_SCREEN);
            b.line - a.line == stride
                && alike(a, b)
                && !self.lines[a.line + 1..b.line].iter().any(is_heading)
        };
        rows.chunk_by(joined).filter(|block| block.iter().any(Row::stands_alone)).collect()
    }

    /// The width, height and gap of the blocks that hold most cells.
    fn usual_shape<'r>(&self, blocks: &[Block<'r>]) -> Option<(usize, usize, &'r str)> {
        let mut cells = BTreeMap::new();
        for block in blocks.iter().filter(|block| block.len() > 1) {
            let (width, height) = shape(block);
            let height = self
                .size
                .filter(|size| size.0 == width && height >= 2 * size.1)
                .map_or(height, |size| size.1);
            *cells.entry((width, height, block[0].gap)).or_insert(0) += width * block.len();
        }
        let single_row = || {
            blocks
                .iter()
                .find(|block| Some(shape(block)) == self.size)
                .map(|b| (b[0].width, 1, b[0].gap))
        };
        cells
            .into_iter()
            .max_by_key(|(_, cells)| *cells)
            .map(|(shape, _)| shape)
            .or_else(single_row)
    }

    /// A rule, or the tens of a line of column numbers, which stand just above the units.
    fn is_decoration(&self, block: Block) -> bool {
        let above_units = || {
            self.lines
                .get(block[0].line + 1)
                .is_some_and(|line| line.contains('8') && line.contains('9'))
        };
        (block.len() <= 2 && block.iter().all(|row| row.is_ruled_with(&RULE_CHARACTERS)))
            || (block.len() == 1 && self.alphabet.dead == '0' && above_units())
    }

    fn ends_in_part_of_a_row(&self) -> bool {
        let last = self.lines.last().copied().unwrap_or_default();
        let mut marks = last.chars().filter(|&c| !is_filler(c));
        marks.clone().any(|c| !RULE_CHARACTERS.contains(&c))
            && marks.all(|c| self.alphabet.read(c).is_some())
    }

    fn board(&self, block: Block) -> Option<Board> {
        let mut board = Board::new(block[0].width, block.len()).ok()?;
        for (row, cells) in block.iter().enumerate() {
            for (column, _) in cells.states(self.alphabet).enumerate().filter(|(_, alive)| *alive) {
                board.set(row, column, true);
            }
        }
        Some(board)
    }

    fn text_between(&self, last: Option<Row>, first: Option<Row>) -> String {
        let lines = &self.lines
            [last.map_or(0, |row| row.line + 1)..first.map_or(self.lines.len(), |row| row.line)];
        format!(
            "{}\n{}\n{}",
            last.map_or("", |row| row.after),
            lines.join("\n"),
            first.map_or("", |row| row.before)
        )
    }
}

fn is_text(line: &str) -> bool {
    line.contains(|c: char| !c.is_whitespace() && c != NEW_SCREEN)
}

/// A full column cannot last, so it is the side of a frame drawn with the live character.
fn drop_frame_sides(boards: &mut [Board]) {
    let always_full = |boards: &[Board], column: fn(usize) -> usize| {
        let full = |board: &Board| {
            (0..board.height()).all(|row| board.is_alive(row, column(board.width())))
        };
        boards.len() > 1 && boards.iter().all(|board| board.width() > 3 && full(board))
    };
    if always_full(boards, |_| 0) {
        keep_columns(boards, |width| width - 1, |column| column + 1);
    }
    if always_full(boards, |width| width - 1) {
        keep_columns(boards, |width| width - 1, |column| column);
    }
}

/// Some programs print every cell twice, to make it square. A block also looks doubled, so the
/// boards must either have the size asked for or keep looking doubled as they change.
fn halve_doubled_cells(boards: &mut [Board], size: Option<(usize, usize)>) {
    let doubled = |board: &Board| {
        let mut pairs = cells(board.width() / 2, board.height());
        board.width().is_multiple_of(2)
            && pairs.all(|(row, n)| board.is_alive(row, 2 * n) == board.is_alive(row, 2 * n + 1))
    };
    let Some(first) = boards.first() else { return };
    let changes = boards.iter().any(|board| board != first && board.population() > 0);
    let wide = first.width() >= 2 * first.height() || boards.len() > 3;
    if size.map_or(changes && wide, |size| 2 * size.0 == first.width())
        && boards.iter().all(doubled)
    {
        keep_columns(boards, |width| width / 2, |column| 2 * column);
    }
}

fn keep_columns(boards: &mut [Board], width: fn(usize) -> usize, source: fn(usize) -> usize) {
    for board in boards {
        let Ok(mut narrow) = Board::new(width(board.width()), board.height()) else { continue };
        for (row, column) in cells(narrow.width(), narrow.height()) {
            narrow.set(row, column, board.is_alive(row, source(column)));
        }
        *board = narrow;
    }
}
