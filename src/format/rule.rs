//! Rule strings, such as `B3/S23:T20,20`.

use super::error::Fault;
use super::text::{after, excerpt, position};
use crate::{Board, Edges};

/// The spellings of Life, in lower case and without spaces.
const LIFE: [&str; 8] =
    ["b3/s23", "b3s23", "s23/b3", "s23b3", "23/3", "life", "conway", "conway'slife"];

/// The board that a rule string asks for.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub width: usize,
    pub height: usize,
    pub edges: Edges,
}

/// The rule that a `#r` or `#R` line gives. With two numbers, `#R` is a position instead.
pub(super) fn in_comment(comment: &str) -> Option<&str> {
    let rest = after("#rule", comment).or_else(|| after("#r", comment))?;
    let rule = rest.trim_start_matches([' ', '\t', ':', '=']);
    let is_a_word = rest.starts_with(char::is_alphabetic) && !rest.contains("/S");
    (!rule.is_empty() && !is_a_word && position(rule).is_none()).then_some(rule)
}

/// Accepts Conway's Life, on an open plane or within bounds.
pub(super) fn read(text: &str) -> Result<Option<Bounds>, Fault> {
    let text = excerpt(text.trim());
    let (rule, topology) = text.split_at(text.find(':').unwrap_or(text.len()));
    let spelling = rule.to_lowercase().replace(char::is_whitespace, "").replace("32", "23");
    if !LIFE.contains(&spelling.as_str()) {
        return Err(Fault::OtherRule(rule.to_owned()));
    }
    if topology.is_empty() {
        return Ok(None);
    }
    let bounds = bounds(&topology.replace(char::is_whitespace, ""))
        .ok_or_else(|| Fault::OtherTopology(topology.to_owned()))?;
    Board::check_size(bounds.width, bounds.height)?;
    Ok(Some(bounds))
}

fn bounds(topology: &str) -> Option<Bounds> {
    let (edges, size) = match after(":P", topology) {
        Some(size) => (Edges::Dead, size),
        None => (Edges::Wrap, after(":T", topology)?),
    };
    // To Golly, one number is a square, and 0 is an endless side.
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    let side = |digits: &str| digits.parse().ok().filter(|&side| side > 0);
    Some(Bounds { width: side(width)?, height: side(height)?, edges })
}

pub(super) fn write(board: &Board, edges: Edges) -> String {
    let (width, height) = (board.width(), board.height());
    match edges {
        Edges::Dead if width.min(height) > 0 => format!("B3/S23:P{width},{height}"),
        Edges::Wrap if width.min(height) > 0 => format!("B3/S23:T{width},{height}"),
        _ => "B3/S23".to_owned(),
    }
}
