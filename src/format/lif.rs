//! Life 1.05 (blocks of `*` and `.`, each placed by `#P x y`) and Life 1.06 (one `x y` a line).

use super::error::Fault;
use super::gatherer::Gatherer;
use super::rule::{self, StatedRule};
use super::text::{FileLine, after, lines, position, shortened};
use super::{Extent, Kind, ReadError, Reading, plaintext};
use crate::Position;

pub(super) fn recognises(text: &str) -> bool {
    // RLE has `#P` too. So if no version is given, the comments must be followed by a diagram.
    let is_diagram = |line: FileLine| line.text.chars().all(|c| c == '.' || c == '*');
    version(text).is_some()
        || (heading(text).any(|line| after("#P", line.text).and_then(position).is_some())
            && lines(text)
                .find(|line| !line.is_blank() && !line.is_comment())
                .is_some_and(is_diagram))
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let board = match version(text) {
        Some((_, "1.05")) | None => Gatherer::gather(|gatherer| scan_blocks(text, gatherer))?,
        Some((_, "1.06")) => Gatherer::gather(|gatherer| scan_points(text, gatherer))?,
        Some((line, _)) => return Err(line.error(Fault::OtherVersion(shortened(line.text)))),
    };
    Ok(Reading { rule: stated_rule(text)?, ..Reading::new(board, Extent::Pattern, Kind::Rle) })
}

fn heading(text: &str) -> impl Iterator<Item = FileLine<'_>> {
    lines(text).filter(|line| !line.is_blank()).take_while(FileLine::is_comment)
}

fn version(text: &str) -> Option<(FileLine<'_>, &str)> {
    heading(text).find_map(|line| {
        let version = after("#Life", line.text)?.split_whitespace().next()?;
        version.starts_with("1.").then_some((line, version))
    })
}

fn scan_blocks(text: &str, gatherer: &mut Gatherer) -> Result<(), ReadError> {
    let mut first = Position::ORIGIN;
    for line in lines(text).filter(|line| !line.is_blank()) {
        if let Some(corner) = line.text.strip_prefix("#P").or(line.text.strip_prefix("#p")) {
            let corner = if corner.is_empty() { Some(Position::ORIGIN) } else { position(corner) };
            first = corner.ok_or_else(|| line.error(Fault::BadPosition))?;
        } else if !line.is_comment() {
            plaintext::read_row(line, first, gatherer)?;
            first = first + Position::new(1, 0);
        }
    }
    Ok(())
}

fn scan_points(text: &str, gatherer: &mut Gatherer) -> Result<(), ReadError> {
    for line in lines(text).filter(|line| !line.is_blank() && !line.is_comment()) {
        let cell = position(line.text).ok_or_else(|| line.error(Fault::BadPosition))?;
        gatherer.add(cell, 1).map_err(|fault| line.error(fault))?;
    }
    Ok(())
}

fn stated_rule(text: &str) -> Result<Option<StatedRule>, ReadError> {
    let mut merged = None;
    for line in lines(text) {
        let Some(spelling) = rule::in_comment(line.text) else { continue };
        let stated = StatedRule::read(spelling, line)?;
        if stated.bounds.is_some() {
            return Err(line.error(Fault::BoundsOutsideRle(shortened(spelling))));
        }
        merged = Some(StatedRule::merge(merged, stated)?);
    }
    Ok(merged)
}
