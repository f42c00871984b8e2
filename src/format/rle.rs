//! Run-length encoding: a header such as `x = 3, y = 3, rule = B3/S23`, then a body such as
//! `bo$2bo$3o!`.

use std::{fmt, mem};

use super::error::{Fault, Oddity};
use super::gatherer::Gatherer;
use super::rule::{self, Bounds, StatedRule};
use super::text::{FileLine, after, lines, position};
use super::{Extent, Kind, ReadError, Reading};
use crate::board::bits;
use crate::{Area, Board, Edges, Position, RuleSet, Size};

/// The longest line that the format allows a writer.
const LINE_LENGTH: usize = 70;

pub(super) fn recognises(text: &str) -> bool {
    let mut content = lines(text).filter(|line| !line.is_blank() && !line.is_comment());
    let Some(first) = content.clone().next() else {
        return false;
    };
    if is_header(first) {
        return true;
    }
    if !text.contains('$') && !text.contains('!') {
        return false;
    }
    // With no header, RLE is recognised by its `$` and `!`. But a grid may have one of those too: in
    // a title such as `Glider!`, or as a typo in one of its rows.
    let is_code =
        |line: &FileLine| line.is_mostly(|c| c.is_ascii_digit() || "boxy.A$!".contains(c));
    let is_row = |line: FileLine| {
        line.text.len() == first.text.len()
            && !line.text.contains(|c| matches!(c, 'b' | 'A' | '2'..='9'))
    };
    let one_typo = text.matches(['$', '!']).nth(1).is_none();
    if one_typo && content.clone().nth(1).is_some() && content.clone().all(is_row) {
        return false;
    }
    let ends_in_mark =
        content.clone().last().is_some_and(|line| line.text.ends_with('!') && is_code(&line));
    ends_in_mark || content.any(|line| line.text.contains('$') && is_code(&line.until('!')))
}

/// Whether an RLE header is followed by a grid, which has one row on each line and no `$`.
pub(super) fn is_header_over_grid(text: &str) -> bool {
    let mut content = lines(text).filter(|line| !line.is_blank());
    content.find(|line| !line.is_comment()).is_some_and(is_header)
        && !text.contains('$')
        && content.take_while(|line| !line.text.contains('!')).nth(1).is_some()
        && Header::read(text).is_ok_and(|header| header.size.height > 1)
}

pub(super) fn stated_rule(text: &str) -> Result<Option<StatedRule>, ReadError> {
    Ok(Header::read(text)?.rule)
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let header = Header::read(text)?;
    let mut end = BodyEnd::default();
    let scan =
        |gatherer: &mut Gatherer| scan_body(text, header.line, gatherer).map(|found| end = found);
    let (board, extent) = match header.board() {
        Some((area, edges)) => (Gatherer::gather_on(area, scan)?, Extent::Bounded(edges)),
        None => (Gatherer::gather_likely_on(header.size.into(), scan)?, Extent::Pattern),
    };
    let oddity = compare_with_header(header.size, &end);
    let warnings = oddity.into_iter().map(|oddity| oddity.on(header.line)).collect();
    Ok(Reading { rule: header.rule, warnings, ..Reading::new(board, extent, Kind::Rle) })
}

fn compare_with_header(stated: Size, end: &BodyEnd) -> Option<Oddity> {
    // A side of 0 means that the size is not known.
    if stated.width == 0 || stated.height == 0 {
        None
    } else if !stated.holds(end.reach) {
        Some(Oddity::PastHeader { stated, found: end.reach })
    } else if !end.is_marked && end.rows < stated.height {
        Some(Oddity::CutShort { stated: stated.height, found: end.rows })
    } else {
        None
    }
}

/// What a file says about its cells: their size, rule and position.
#[derive(Default)]
struct Header {
    /// The number of the `x = …` line, or 0 if there is none.
    line: usize,
    size: Size,
    rule: Option<StatedRule>,
    /// Where the first cell lies, counted from the middle of the board.
    position: Option<Position>,
}

fn is_header(line: FileLine) -> bool {
    value_of("x", line.text).is_some()
}

impl Header {
    fn read(text: &str) -> Result<Header, ReadError> {
        let mut header = Header::default();
        let mut in_body = false;
        for line in lines(text).filter(|line| !line.is_blank()) {
            if line.is_comment() {
                header.read_comment(line)?;
                continue;
            }
            if !in_body && is_header(line) {
                header.line = line.number;
                header.read_fields(line)?;
            } else if line.text.contains('!') {
                break;
            }
            in_body = true;
        }
        Ok(header)
    }

    /// The board that the rule asks for, placed as Golly places it. The body's first cell is (0, 0).
    fn board(&self) -> Option<(Area, Edges)> {
        let Bounds { size, edges } = self.rule.as_ref()?.bounds?;
        let fits = size.holds(self.size) && self.size.holds(Size::new(1, 1));
        let area = match self.position {
            Some(first) => Size::default().at(Position::ORIGIN - first).resized(size),
            None if fits => Area::from(self.size).resized(size),
            None => size.into(),
        };
        Some((area, edges))
    }

    fn read_comment(&mut self, line: FileLine) -> Result<(), ReadError> {
        if let Some(rule) = rule::in_comment(line.text) {
            self.read_rule(rule, line)?;
        } else if let Some((_, rest)) =
            after("#CXRLE", line.text).and_then(|rest| rest.split_once("Pos"))
        {
            let numbers =
                value_of("", rest).and_then(|rest| rest.split(char::is_alphabetic).next());
            self.position = Some(numbers.and_then(position).ok_or(line.error(Fault::BadPosition))?);
        }
        Ok(())
    }

    fn read_fields(&mut self, line: FileLine) -> Result<(), ReadError> {
        let bad = || line.error(Fault::BadHeader);
        let (width, rest) = number_of("x", line.text).ok_or_else(bad)?;
        let (height, rest) = number_of("y", rest).ok_or_else(bad)?;
        if !rest.is_empty() {
            self.read_rule(value_of("rule", rest).ok_or_else(bad)?.trim_end_matches(','), line)?;
        }
        self.size = Size { width, height };
        Board::check_size(self.size).map_err(|cause| line.error(cause))
    }

    fn read_rule(&mut self, rule: &str, line: FileLine) -> Result<(), ReadError> {
        let stated = StatedRule::read(rule, line)?;
        self.rule = Some(StatedRule::merge(self.rule.take(), stated)?);
        Ok(())
    }
}

/// What follows `name =`.
fn value_of<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    Some(after(name, text)?.trim_start().strip_prefix('=')?.trim_start())
}

/// The number in `name = 12,` and what follows it.
fn number_of<'a>(name: &str, text: &'a str) -> Option<(usize, &'a str)> {
    let value = value_of(name, text)?;
    let (digits, rest) =
        value.split_at(value.find(|c: char| !c.is_ascii_digit()).unwrap_or(value.len()));
    Some((digits.parse().ok()?, rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace())))
}

/// How far a body went.
#[derive(Default)]
struct BodyEnd {
    /// The size of the box from the body's first cell to its farthest live cells.
    reach: Size,
    rows: usize,
    /// It ended with a `!`, as it should.
    is_marked: bool,
}

fn scan_body(
    text: &str,
    header_line: usize,
    gatherer: &mut Gatherer,
) -> Result<BodyEnd, ReadError> {
    let mut is_marked = false;
    let mut farthest = Position::ORIGIN;
    let mut row = 0_i64;
    let mut column = 0_i64;
    // A count may go on across a line break. The place of its last digit is kept for an error.
    let mut count = 0_u32;
    let mut count_place = None;
    'body: for line in lines(text).skip(header_line).filter(|line| !line.is_comment()) {
        if is_header(line) {
            return Err(line.error(Fault::BadHeader));
        }
        for (at, symbol) in line.whole.char_indices() {
            if let Some(digit) = symbol.to_digit(10) {
                let more = count.checked_mul(10).and_then(|tens| tens.checked_add(digit));
                count = more.ok_or_else(|| line.error_at(at, Fault::PastLimit))?;
                count_place = Some((line, at));
                continue;
            }
            let length = if count_place.is_some() { count } else { 1 };
            match symbol {
                '!' => {
                    is_marked = true;
                    break 'body;
                }
                _ if symbol.is_whitespace() => continue,
                _ if length == 0 => break 'body,
                'b' | '.' => column += i64::from(length),
                'o' | 'x' | 'y' | 'A' => {
                    gatherer
                        .add(Position { row, column }, length as usize)
                        .map_err(|fault| line.error_at(at, fault))?;
                    column += i64::from(length);
                    farthest = Position::new(row + 1, column.max(farthest.column));
                }
                '$' => {
                    row += i64::from(length);
                    column = 0;
                }
                _ => return Err(line.error_at(at, Fault::NotInRle(symbol))),
            }
            count = 0;
            count_place = None;
        }
    }
    if let Some((line, at)) = count_place {
        return Err(line.error_at(at, Fault::BadCount));
    }
    let reach = Area::spanning(0..farthest.row, 0..farthest.column).size();
    let rows = usize::try_from(row + 1).unwrap_or_default();
    Ok(BodyEnd { reach, rows, is_marked })
}

/// The header gives the whole board, so that Golly puts every cell back where it was.
/// `words` are the live cells in reading order, 64 at a time.
pub(super) fn write(
    out: &mut fmt::Formatter,
    words: impl Iterator<Item = (Position, u64)>,
    area: Area,
    edges: Edges,
    rules: RuleSet,
) -> fmt::Result {
    let rule = rule::write(area.size(), edges, rules);
    writeln!(out, "x = {}, y = {}, rule = {rule}", area.width, area.height)?;
    let mut body = Body { out, line: String::new() };
    let mut written_to = area.corner();
    // A run of live cells is held back until it ends, since the next word may continue it.
    let mut held = 0;
    for (first, length) in words.flat_map(|(first, word)| bits::stretches(first, word)) {
        if first != written_to {
            body.push(mem::take(&mut held), 'o')?;
            body.push(first.row - written_to.row, '$')?;
            let from = if first.row == written_to.row { written_to.column } else { area.left };
            body.push(first.column - from, 'b')?;
        }
        written_to = first + Position::new(0, length);
        held += length;
    }
    body.push(held, 'o')?;
    body.push(1, '!')?;
    writeln!(body.out, "{}", body.line)
}

/// A body that is being written. It starts a new line only between two runs.
struct Body<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    line: String,
}

impl Body<'_, '_> {
    fn push(&mut self, count: i64, symbol: char) -> fmt::Result {
        let digits = match count {
            ..=0 => return Ok(()),
            1 => 0,
            _ => count.ilog10() + 1,
        };
        if self.line.len() + digits as usize >= LINE_LENGTH {
            writeln!(self.out, "{}", self.line)?;
            self.line.clear();
        }
        for place in (0..digits).rev() {
            self.line.push(char::from(b'0' + (count / 10_i64.pow(place) % 10) as u8));
        }
        self.line.push(symbol);
        Ok(())
    }
}
