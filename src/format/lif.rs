//! Life 1.05 (blocks of `*` and `.`, each placed by `#P x y`) and Life 1.06 (one `x y` a line).

use super::error::Fault;
use super::shape::Shape;
use super::text::{Line, after, excerpt, lines, position};
use super::{Kind, ReadError, Reading, plaintext, rule};
use crate::Edges;

pub(super) fn recognises(text: &str) -> bool {
    // RLE has `#P` too, so a file with no version must go on with a diagram.
    let is_diagram = |line: Line| line.text.chars().all(|c| c == '.' || c == '*');
    version(text).is_some()
        || (heading(text).any(|line| after("#P", line.text).and_then(position).is_some())
            && lines(text)
                .find(|line| !line.is_blank() && !line.is_comment())
                .is_some_and(is_diagram))
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let board = match version(text) {
        Some((_, "1.05")) | None => Shape::gather(|shape| scan_blocks(text, shape))?,
        Some((_, "1.06")) => Shape::gather(|shape| scan_points(text, shape))?,
        Some((line, _)) => return Err(line.error(Fault::OtherVersion(excerpt(line.text)))),
    };
    Ok(Reading::new(board, Edges::Open, Kind::Rle))
}

fn heading(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.is_blank()).take_while(Line::is_comment)
}

fn version(text: &str) -> Option<(Line<'_>, &str)> {
    heading(text).find_map(|line| {
        let version = after("#Life", line.text)?.split_whitespace().next()?;
        version.starts_with("1.").then_some((line, version))
    })
}

fn scan_blocks(text: &str, shape: &mut Shape) -> Result<(), ReadError> {
    let (mut row, mut left) = (0, 0);
    for line in lines(text).filter(|line| !line.is_blank()) {
        if let Some(corner) = line.text.strip_prefix("#P").or(line.text.strip_prefix("#p")) {
            let corner = if corner.is_empty() { Some((0, 0)) } else { position(corner) };
            (row, left) = corner.ok_or_else(|| line.error(Fault::BadPosition))?;
        } else if line.is_comment() {
            check_rule(line)?;
        } else {
            plaintext::read_row(line, row, left, shape)?;
            row = row.saturating_add(1);
        }
    }
    Ok(())
}

fn scan_points(text: &str, shape: &mut Shape) -> Result<(), ReadError> {
    for line in lines(text).filter(|line| !line.is_blank()) {
        if line.is_comment() {
            check_rule(line)?;
        } else {
            let point = position(line.text).ok_or(Fault::BadPosition);
            point
                .and_then(|(row, column)| shape.add(row, column, 1))
                .map_err(|fault| line.error(fault))?;
        }
    }
    Ok(())
}

fn check_rule(comment: Line) -> Result<(), ReadError> {
    let Some(rule) = rule::in_comment(comment.text) else {
        return Ok(());
    };
    match rule::read(rule) {
        Ok(None) => Ok(()),
        Ok(Some(_)) => Err(comment.error(Fault::BoundsOutsideRle(excerpt(rule)))),
        Err(fault) => Err(comment.error(fault)),
    }
}
