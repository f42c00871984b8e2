//! A grid: one character for live and one for dead, a row to a line.

mod layout;

use std::fmt;

use super::error::{Fault, Oddity};
use super::text::{Line, row_text};
use super::{DEAD_CHARACTERS, Extent, Kind, LIVE_CHARACTERS, ReadError, Reading, Warning};
use crate::Board;
use layout::Layout;

/// How one file writes its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    live: char,
    /// `None` in a spreadsheet that leaves dead cells empty.
    dead: Option<char>,
    separator: Option<char>,
    /// The spaces between two cells, after any separator.
    spaces: usize,
}

impl Style {
    pub const PLAIN: Style = Style { live: 'X', dead: Some('.'), separator: None, spaces: 0 };
    pub const DOTS: Style = Style { live: 'o', dead: Some('·'), separator: None, spaces: 1 };

    pub fn characters(self) -> (char, char) {
        (self.live, self.dead.unwrap_or('.'))
    }
}

/// The characters met so far.
#[derive(Default)]
struct Alphabet {
    live: Option<char>,
    dead: Option<char>,
    empty_fields: bool,
}

impl Alphabet {
    /// Whether a cell is alive. An empty field is `None`.
    #[inline]
    fn is_alive(&mut self, cell: Option<char>) -> Result<bool, Fault> {
        let Some(found) = cell else {
            self.empty_fields = true;
            return Ok(false);
        };
        if cell == self.live || cell == self.dead {
            return Ok(cell == self.live);
        }
        let (known, alive, state) = match found {
            _ if LIVE_CHARACTERS.contains(&found) => (&mut self.live, true, "alive"),
            _ if DEAD_CHARACTERS.contains(&found) => (&mut self.dead, false, "dead"),
            _ => return Err(Fault::NotACell(found)),
        };
        let earlier = *known.get_or_insert(found);
        if earlier.eq_ignore_ascii_case(&found) {
            Ok(alive)
        } else {
            Err(Fault::SecondCharacter { found, earlier, state })
        }
    }

    /// A board that is all live or all dead gets the usual partner for its one character.
    fn style(&self, layout: &Layout) -> Style {
        let live = self.live.unwrap_or(match self.dead {
            Some('0') => '1',
            Some('·') => 'o',
            _ => 'X',
        });
        let partner = if live == '1' { '0' } else { '.' };
        let dead = self.dead.or((!self.empty_fields).then_some(partner));
        Style { live, dead, separator: layout.separator, spaces: layout.spaces }
    }
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let layout = Layout::of(text)?;
    let mut alphabet = Alphabet::default();
    let lengths = layout.rows.iter().map(|&line| scan_row(line, &layout, &mut alphabet, |_| {}));
    let lengths = lengths.collect::<Result<Vec<usize>, ReadError>>()?;
    let width = lengths.iter().copied().max().filter(|&width| width > 0).ok_or(Fault::NoRows)?;

    let mut board = Board::new(width, lengths.len()).map_err(Fault::from)?;
    for (row, &line) in layout.rows.iter().enumerate() {
        scan_row(line, &layout, &mut alphabet, |column| board.set(row, column, true))?;
    }
    let mut reading = Reading::new(board, Extent::Board, Kind::Grid(alphabet.style(&layout)));
    reading.warnings = warnings(&layout, &alphabet, &lengths, width);
    Ok(reading)
}

/// Reports the column of each live cell, and returns the number of cells.
fn scan_row(
    line: Line,
    layout: &Layout,
    alphabet: &mut Alphabet,
    mut live: impl FnMut(usize),
) -> Result<usize, ReadError> {
    let mut length = 0;
    layout.for_each_cell(line, |cell| {
        if length == Board::MAX_SIDE {
            return Err(Fault::PastLimit);
        }
        if alphabet.is_alive(cell)? {
            live(length);
        }
        length += 1;
        Ok(())
    })?;
    Ok(length)
}

fn warnings(layout: &Layout, alphabet: &Alphabet, lengths: &[usize], width: usize) -> Vec<Warning> {
    let rows = &layout.rows;
    let mut warnings = Vec::new();
    let like_a_row = |title: &Line| {
        title.text.chars().count() == rows[0].text.chars().count()
            && title.text.chars().any(|c| [alphabet.live, alphabet.dead].contains(&Some(c)))
    };
    warnings
        .extend(layout.title.filter(like_a_row).map(|title| Oddity::TitleLikeRow.on(title.number)));
    if alphabet.dead.is_none() && layout.separator.is_none() {
        let spaced = |line: &&Line| {
            line.text.contains(char::is_whitespace) || line.indent() != rows[0].indent()
        };
        warnings.extend(rows.iter().find(spaced).map(|line| Oddity::Spaces.on(line.number)));
    }
    if let Some(separator) = layout.separator.filter(|&c| layout.trailing_separator && c != '\t') {
        warnings.push(Oddity::TrailingSeparator(separator).on(rows[0].number));
    }
    let mut next_line = rows[0].number;
    for (line, &length) in rows.iter().zip(lengths) {
        if line.number > next_line {
            warnings.push(Oddity::BlankLine.on(next_line));
        }
        if length < width {
            warnings.push(Oddity::ShortRow { length, width }.on(line.number));
        }
        next_line = line.number + 1;
    }
    warnings
}

pub(super) fn write(out: &mut fmt::Formatter, board: &Board, style: Style) -> fmt::Result {
    // A grid of no cells would read back as an empty file.
    if board.width() == 0 || board.height() == 0 {
        return writeln!(out, "{}", style.characters().1);
    }
    let between = String::from_iter(style.separator) + &" ".repeat(style.spaces);
    // In one column, an empty field would be a blank line.
    let dead = style.dead.or((board.width() == 1).then_some('.'));
    (0..board.height())
        .try_for_each(|row| writeln!(out, "{}", row_text(board, row, style.live, dead, &between)))
}
