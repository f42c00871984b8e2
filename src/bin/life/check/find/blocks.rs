//! Boards with a visible dead character: blocks of rows, of the size that fills most of the output.

use std::collections::BTreeMap;

use life::Board;

use super::alphabet::Alphabet;
use super::capture::NEW_SCREEN;
use super::rows::Row;
use super::{Damage, FRAME_CHARACTERS, Found, columns, is_filler};

/// Every cell character that people draw rules with.
const RULE_CHARACTERS: [char; 4] = ['#', '*', '-', '_'];

/// `size` tells where to cut boards that nothing separates.
pub fn boards(lines: &[&str], alphabet: Alphabet, size: Option<(usize, usize)>) -> Found {
    let rows = rows(lines, alphabet);
    let reader = Reader { lines, alphabet, size };
    let may_be_framed = FRAME_CHARACTERS.contains(&alphabet.live);
    let unruled = may_be_framed.then(|| reader.read_without_rules(&rows)).flatten();
    let mut found = unruled.unwrap_or_else(|| reader.read(&rows));
    if may_be_framed {
        columns::drop_frame_sides(&mut found.boards, size);
    }
    columns::halve_doubled_cells(&mut found.boards, size);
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shape<'a> {
    width: usize,
    height: usize,
    gap: &'a str,
}

impl<'a> Shape<'a> {
    fn of(block: Block<'a>) -> Shape<'a> {
        Shape { width: block[0].width, height: block.len(), gap: block[0].gap }
    }

    fn cells(self) -> usize {
        self.width * self.height
    }

    /// A program that swaps rows and columns prints every second board on its side.
    fn matches(self, usual: Shape) -> bool {
        self == usual || self == Shape { width: usual.height, height: usual.width, ..usual }
    }
}

impl Reader<'_> {
    /// Rows that are all live, at least one to a board, are a frame or a separator.
    fn read_without_rules(&self, rows: &[Row]) -> Option<Found> {
        let (rules, inner): (Vec<Row>, Vec<Row>) =
            rows.iter().partition(|row| row.is_ruled_with(&[self.alphabet.live]));
        let fill_a_board = rules.windows(3).any(|three| three[2].line - three[0].line == 2);
        if rules.is_empty() || fill_a_board {
            return None;
        }
        let found = self.read(&inner);
        let whole = !matches!(found.damage, Some(Damage::Misshapen(_)));
        let too_low = self
            .size
            .zip(found.boards.first())
            .is_some_and(|(size, first)| first.height() < size.1);
        (whole && !too_low && (2..=rules.len() + 1).contains(&found.boards.len())).then_some(found)
    }

    fn read(&self, rows: &[Row]) -> Found {
        let blocks = self.blocks(rows);
        let mut found = Found::default();
        let Some(usual) = self.usual_shape(&blocks) else { return found };
        let pieces = blocks.iter().flat_map(|block| {
            let unseparated = block[0].width == usual.width && block.len() >= 2 * usual.height;
            block.chunks(if unseparated { usual.height } else { block.len() })
        });

        let mut previous: Option<Row> = None;
        for (index, block) in pieces.enumerate() {
            let board = Shape::of(block).matches(usual).then(|| self.board(block)).flatten();
            let damage = board.is_none().then(|| self.damage(block, usual, index == 0)).flatten();
            if board.is_some() || damage.is_some() {
                found.between.push(self.text_between(previous, Some(block[0])));
                found.boards.extend(board);
                previous = block.last().copied();
            }
            if let Some(damage) = damage {
                found.damage = Some(damage(found.boards.len() + 1));
                return found;
            }
        }
        found.between.push(self.text_between(previous, None));
        let goes_on = previous.is_some_and(|row| row.line + 1 < self.lines.len());
        if goes_on && self.ends_in_part_of_a_row() {
            found.damage = Some(Damage::CutOff(found.boards.len() + 1));
        }
        found
    }

    /// What is wrong with a block that is no board. `None` for a banner, a preview or a rule.
    fn damage(&self, block: Block, usual: Shape, is_first: bool) -> Option<fn(usize) -> Damage> {
        let shape = Shape::of(block);
        let like_rows = (shape.width, shape.gap) == (usual.width, usual.gap);
        let like_board = !is_first && shape.height > 1 && 2 * shape.cells() >= usual.cells();
        if !(like_rows || like_board) || self.is_decoration(block) {
            return None;
        }
        // The row that was being printed may be left.
        let rest = &self.lines[block[shape.height - 1].line + 1..];
        let at_end = rest.iter().filter(|line| is_text(line)).nth(1).is_none();
        let cut_off = like_rows && at_end && shape.height < usual.height;
        Some(if cut_off { Damage::CutOff } else { Damage::Misshapen })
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

    /// The shape of the blocks that hold most cells. A lone row is a board only if `size` says so.
    fn usual_shape<'r>(&self, blocks: &[Block<'r>]) -> Option<Shape<'r>> {
        let mut cells = BTreeMap::new();
        for mut shape in blocks.iter().map(|block| Shape::of(block)) {
            let in_block = shape.cells();
            match self.size.filter(|size| size.0 == shape.width) {
                Some((_, height)) if shape.height >= 2 * height || height == 1 => {
                    shape.height = height
                }
                _ if shape.height == 1 => continue,
                _ => {}
            }
            *cells.entry(shape).or_insert(0) += in_block;
        }
        cells.into_iter().max_by_key(|(_, cells)| *cells).map(|(shape, _)| shape)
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
        let (start, after) = last.map_or((0, ""), |row| (row.line + 1, row.after));
        let (end, before) = first.map_or((self.lines.len(), ""), |row| (row.line, row.before));
        format!("{after}\n{}\n{before}", self.lines[start..end].join("\n"))
    }
}

fn is_text(line: &str) -> bool {
    line.contains(|c: char| !c.is_whitespace() && c != NEW_SCREEN)
}
