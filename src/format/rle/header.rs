//! What an RLE file says about its cells: their size, rule and position.

use crate::format::ReadError;
use crate::format::error::Fault;
use crate::format::rule::{self, Bounds, StatedRule};
use crate::format::text::{Line, after, lines, position};
use crate::{Area, Board, Edges, Position, Size};

#[derive(Default)]
pub(super) struct Header {
    /// The number of the `x = …` line, or 0 if there is none.
    pub line: usize,
    pub size: Size,
    pub rule: Option<StatedRule>,
    /// Where the first cell lies, counted from the middle of the board.
    position: Option<Position>,
}

pub(super) fn recognises(line: Line) -> bool {
    value_of("x", line.text).is_some()
}

impl Header {
    pub fn read(text: &str) -> Result<Header, ReadError> {
        let mut header = Header::default();
        let mut in_body = false;
        for line in lines(text).filter(|line| !line.is_blank()) {
            if line.is_comment() {
                header.read_comment(line)?;
                continue;
            }
            if !in_body && recognises(line) {
                header.line = line.number;
                header.read_fields(line)?;
            } else if line.text.contains('!') {
                break;
            }
            in_body = true;
        }
        Ok(header)
    }

    /// The board that the rule asks for, counted from the body's first cell as Golly places it.
    pub fn board(&self) -> Option<(Area, Edges)> {
        let Bounds { size, edges } = self.rule.as_ref()?.bounds?;
        let fits = size.holds(self.size) && self.size.holds(Size::new(1, 1));
        let area = match self.position {
            Some(first) => Size::default().at(Position::ORIGIN - first).resized(size),
            None if fits => Area::from(self.size).resized(size),
            None => size.into(),
        };
        Some((area, edges))
    }

    fn read_comment(&mut self, line: Line) -> Result<(), ReadError> {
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

    fn read_fields(&mut self, line: Line) -> Result<(), ReadError> {
        let bad = || line.error(Fault::BadHeader);
        let (width, rest) = number_of("x", line.text).ok_or_else(bad)?;
        let (height, rest) = number_of("y", rest).ok_or_else(bad)?;
        if !rest.is_empty() {
            self.read_rule(value_of("rule", rest).ok_or_else(bad)?.trim_end_matches(','), line)?;
        }
        self.size = Size { width, height };
        Board::check_size(self.size).map_err(|cause| line.error(cause))
    }

    fn read_rule(&mut self, rule: &str, line: Line) -> Result<(), ReadError> {
        self.rule = Some(StatedRule::and(self.rule.take(), StatedRule::read(rule, line)?)?);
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
