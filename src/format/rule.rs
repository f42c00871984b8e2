//! Rule strings, such as `B3/S23:T20,20`.

use super::ReadError;
use super::error::Fault;
use super::text::{FileLine, after, position, shortened};
use crate::{Board, Edges, RuleSet, Size};

/// To Golly, a side of 0 is endless, so each of these is the open plane.
const NO_EDGES: [&str; 5] = ["", ":P0,0", ":P0", ":T0,0", ":T0"];

/// A rule string from a file, and its line.
#[derive(Clone, Debug)]
pub(super) struct StatedRule {
    pub rules: RuleSet,
    pub bounds: Option<Bounds>,
    spelling: String,
    line: usize,
}

/// The board that a rule string asks for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub size: Size,
    pub edges: Edges,
}

/// The rule that a `#r` or `#R` line gives. With two numbers, `#R` is a position instead.
pub(super) fn in_comment(comment: &str) -> Option<&str> {
    let rest = after("#rule", comment).or_else(|| after("#r", comment))?;
    let rule = rest.trim_start_matches([' ', '\t', ':', '=']);
    let is_a_word = rest.starts_with(char::is_alphabetic) && !rest.contains("/S");
    (!rule.is_empty() && !is_a_word && position(rule).is_none()).then_some(rule)
}

impl StatedRule {
    /// Reads a rule string. `line` is where it was found.
    pub fn read(text: &str, line: FileLine) -> Result<StatedRule, ReadError> {
        let text = shortened(text.trim());
        let (spelling, topology) = text.split_at(text.find(':').unwrap_or(text.len()));
        let rules = spelling.parse().map_err(|cause| line.error(Fault::Rule(cause)))?;
        let squeezed = topology.replace(char::is_whitespace, "").to_uppercase();
        let bounds = bounds(&squeezed);
        match bounds {
            Some(Bounds { size, .. }) => {
                Board::check_size(size).map_err(|cause| line.error(cause))?
            }
            None if NO_EDGES.contains(&squeezed.as_str()) => {}
            None => return Err(line.error(Fault::OtherTopology(topology.to_owned()))),
        }
        Ok(StatedRule { rules, bounds, spelling: spelling.to_owned(), line: line.number })
    }

    /// Combines two rule strings from the same file. They must give the same counts.
    pub fn merge(earlier: Option<StatedRule>, later: StatedRule) -> Result<StatedRule, ReadError> {
        match earlier {
            Some(earlier) if earlier.rules != later.rules => {
                Err(Fault::TwoRules(earlier.spelling, later.spelling).at(later.line, None))
            }
            Some(earlier) => Ok(StatedRule { bounds: later.bounds.or(earlier.bounds), ..earlier }),
            None => Ok(later),
        }
    }
}

fn bounds(topology: &str) -> Option<Bounds> {
    let (edges, size) = match after(":P", topology) {
        Some(size) => (Edges::Dead, size),
        None => (Edges::Wrap, after(":T", topology)?),
    };
    // One number is a square. A board that is endless in only one direction is not supported.
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    let side = |digits: &str| digits.parse().ok().filter(|&side| side > 0);
    Some(Bounds { size: Size::new(side(width)?, side(height)?), edges })
}

pub(super) fn write(Size { width, height }: Size, edges: Edges, rules: RuleSet) -> String {
    match edges {
        Edges::Dead if width.min(height) > 0 => format!("{rules}:P{width},{height}"),
        Edges::Wrap if width.min(height) > 0 => format!("{rules}:T{width},{height}"),
        _ => rules.to_string(),
    }
}
