//! Which lines of a grid are rows, and what stands between their cells.

use crate::Board;
use crate::format::error::Fault;
use crate::format::text::{Line, lines, mostly};
use crate::format::{DEAD_CHARACTERS, LIVE_CHARACTERS, ReadError};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Wider gaps are written back this wide, so that a small file cannot ask for a huge answer.
const MOST_SPACES: usize = 8;

pub(super) struct Layout<'a> {
    /// Never empty.
    pub rows: Vec<Line<'a>>,
    /// The line just above the first row.
    pub title: Option<Line<'a>>,
    pub separator: Option<char>,
    pub spaces: usize,
    /// The separator follows every cell, as a loop prints it, and so starts no last field.
    pub trailing_separator: bool,
    /// Tabs before the first cell are not empty fields.
    tab_indent: bool,
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Result<Layout<'a>, ReadError> {
        let (mut rows, mut title) = (Vec::new(), None);
        for line in lines(text) {
            // A line of tabs alone may be a spreadsheet's dead row.
            let blank = line.is_blank() && !line.whole.contains('\t');
            if rows.is_empty() && (blank || !is_row(line)) {
                title = Some(line);
            } else if rows.len() == Board::MAX_SIDE && !blank {
                return Err(line.error(Fault::PastLimit));
            } else if !blank {
                rows.push(line);
            }
        }

        let has_dead = rows.iter().any(|line| start_of(line.text).contains(DEAD_CHARACTERS));
        let separator = separator(&rows, has_dead);
        if separator != Some('\t') {
            rows.retain(|line| !line.is_blank());
            rows = rows.into_iter().skip_while(|&line| !is_row(line)).collect();
        }
        if rows.is_empty() {
            return Err(
                if text.trim_start().is_empty() { Fault::Empty } else { Fault::NoRows }.into()
            );
        }

        // Where dead cells are written out, an empty field at the end of every row is no cell.
        let every_row = |test: &dyn Fn(&str, char) -> bool| {
            has_dead
                && separator
                    .is_some_and(|c| rows.iter().all(|line| test(line.whole.trim_matches(' '), c)))
        };
        let trailing_separator = every_row(&|row, c| {
            row.strip_suffix(c).is_some_and(|rest| !rest.trim_end_matches(' ').ends_with(c))
        });
        let tab_indent = every_row(&|row, c| c == '\t' && row.starts_with(c));
        let spaces = spaces(&rows, separator);
        Ok(Layout { rows, title, separator, spaces, trailing_separator, tab_indent })
    }

    /// Visits the cells of a row. An empty field is `None`.
    pub fn for_each_cell(
        &self,
        line: Line,
        mut visit: impl FnMut(Option<char>) -> Result<(), Fault>,
    ) -> Result<(), ReadError> {
        let start = if self.tab_indent { line.indent() } else { 0 };
        let mut field_is_empty = true;
        for (at, character) in line.whole[start..].char_indices() {
            let outcome = if Some(character) == self.separator {
                if std::mem::replace(&mut field_is_empty, true) { visit(None) } else { Ok(()) }
            } else if is_padding(character) {
                Ok(())
            } else {
                let crowded = !std::mem::replace(&mut field_is_empty, false);
                let crowded = self.separator.filter(|_| crowded).map(Fault::CrowdedField);
                visit(Some(character)).and(crowded.map_or(Ok(()), Err))
            };
            outcome.map_err(|fault| line.error_at(start + at, fault))?;
        }
        if field_is_empty && self.separator.is_some() && !self.trailing_separator {
            visit(None).map_err(|fault| line.error(fault))?;
        }
        Ok(())
    }
}

/// Spreadsheets may put any field in quotes.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '"'
}

fn is_cell(character: char) -> bool {
    LIVE_CHARACTERS.contains(&character) || DEAD_CHARACTERS.contains(&character)
}

/// As much of a line as any row can fill.
fn start_of(text: &str) -> &str {
    let end = (4 * Board::MAX_SIDE..text.len()).find(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(text.len())]
}

fn marks(field: &str) -> impl Iterator<Item = char> {
    field.chars().filter(|&c| !is_padding(c))
}

/// A line that is mostly cells is a row. Empty fields are cells, except beside a word: a
/// spreadsheet pads its title with them.
fn is_row(line: Line) -> bool {
    let fields = start_of(line.whole).split(SEPARATORS);
    let has_word = fields.clone().any(|field| marks(field).nth(2).is_some());
    let empty_ones_count = !has_word && fields.clone().nth(1).is_some();
    let empty_fields =
        fields.clone().filter(|field| empty_ones_count && marks(field).next().is_none());
    mostly(fields.flat_map(marks).map(is_cell).chain(empty_fields.map(|_| true)))
}

fn separator(rows: &[Line], has_dead: bool) -> Option<char> {
    // One stray comma is a typo, not a separator.
    let filled = rows.iter().filter(|line| !line.is_blank());
    let between_cells = |c: &char| mostly(filled.clone().map(|line| line.text.contains(*c)));
    // With few live cells, a spreadsheet's tabs are all at the ends of its lines.
    let only_fields = || {
        rows.iter().any(|line| line.whole.contains('\t'))
            && rows.iter().all(|line| {
                start_of(line.whole).split('\t').all(|field| marks(field).nth(1).is_none())
            })
    };
    let tabs_inside = || rows.iter().any(|line| line.text.contains('\t'));
    SEPARATORS
        .into_iter()
        .find(between_cells)
        .or(((!has_dead || tabs_inside()) && only_fields()).then_some('\t'))
}

/// The spaces between the first two cells that show them.
fn spaces(rows: &[Line], separator: Option<char>) -> usize {
    let gap = |line: &Line| {
        let rest = match separator {
            Some(separator) => line.whole.split_once(separator)?.1,
            None => line.text.strip_prefix(|_| true)?,
        };
        rest.chars().position(|c| !c.is_whitespace() || Some(c) == separator)
    };
    rows.iter().find_map(gap).unwrap_or_default().min(MOST_SPACES)
}
