//! What an RLE file says about its cells: their size, rule and position.

use crate::format::ReadError;
use crate::format::error::Fault;
use crate::format::rule::{self, Bounds};
use crate::format::text::{Line, after, lines, position};
use crate::{Area, Board, Edges};

#[derive(Default)]
pub(super) struct Header {
    /// The number of the `x = …` line, or 0 if there is none.
    pub line: usize,
    width: usize,
    height: usize,
    bounds: Option<Bounds>,
    /// The row and column of the first cell, counted from the middle of the board.
    position: Option<(i64, i64)>,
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
                header.read_comment(line.text).map_err(|fault| line.error(fault))?;
                continue;
            }
            if !in_body && recognises(line) {
                header.line = line.number;
                header.read_fields(line.text).map_err(|fault| line.error(fault))?;
            } else if line.text.contains('!') {
                break;
            }
            in_body = true;
        }
        Ok(header)
    }

    /// The board that the rule asks for, counted from the body's first cell as Golly places it.
    pub fn board(&self) -> Option<(Area, Edges)> {
        let Bounds { width, height, edges } = self.bounds?;
        let half = |side: usize| (side / 2) as i64;
        let area = Area::sized(width, height);
        let from_middle = area.moved(-half(height), -half(width));
        let fits = (1..=width).contains(&self.width) && (1..=height).contains(&self.height);
        let area = match self.position {
            Some((row, column)) => from_middle.moved(row.saturating_neg(), column.saturating_neg()),
            None if fits => from_middle.moved(half(self.height), half(self.width)),
            None => area,
        };
        Some((area, edges))
    }

    fn read_comment(&mut self, comment: &str) -> Result<(), Fault> {
        if let Some(rule) = rule::in_comment(comment) {
            self.read_rule(rule)?;
        } else if let Some((_, rest)) =
            after("#CXRLE", comment).and_then(|rest| rest.split_once("Pos"))
        {
            let numbers =
                value_of("", rest).and_then(|rest| rest.split(char::is_alphabetic).next());
            self.position = Some(numbers.and_then(position).ok_or(Fault::BadPosition)?);
        }
        Ok(())
    }

    fn read_fields(&mut self, text: &str) -> Result<(), Fault> {
        let (width, rest) = number_of("x", text).ok_or(Fault::BadHeader)?;
        let (height, rest) = number_of("y", rest).ok_or(Fault::BadHeader)?;
        if !rest.is_empty() {
            let rule = value_of("rule", rest).ok_or(Fault::BadHeader)?;
            self.read_rule(rule.trim_end_matches(','))?;
        }
        (self.width, self.height) = (width, height);
        Ok(Board::check_size(width, height)?)
    }

    fn read_rule(&mut self, rule: &str) -> Result<(), Fault> {
        self.bounds = rule::read(rule)?.or(self.bounds);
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
