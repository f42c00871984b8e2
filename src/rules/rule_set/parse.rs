//! Parses a rule set, in any of the ways that people write one.

use std::str::FromStr;

use super::RuleSet;

const NAMES: [(&str, &str); 6] = [
    ("life", "B3/S23"),
    ("highlife", "B36/S23"),
    ("seeds", "B2/S"),
    ("day-and-night", "B3678/S34678"),
    ("maze", "B3/S12345"),
    ("life-without-death", "B3/S012345678"),
];

/// A rule that cannot be played. The message says what kind of rule it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the rule {rule:?} {kind}; give birth and survival counts such as B36/S23, or one of {}",
    NAMES.map(|(name, _)| name).join(", ")
)]
pub struct RuleSetError {
    rule: String,
    kind: Unsupported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Unsupported {
    #[error("has birth on 0 neighbours, which is not supported")]
    BirthOnZero,
    #[error("is a Generations rule, with more than two states, which is not supported")]
    Generations,
    #[error("is a Larger than Life rule, which is not supported")]
    LargerThanLife,
    #[error("is for a hexagonal grid, which is not supported")]
    Hexagonal,
    #[error("counts only the four von Neumann neighbours, which is not supported")]
    VonNeumann,
    #[error("is non-totalistic, asking where the neighbours are, which is not supported")]
    NonTotalistic,
    #[error("has a range; write out every count, such as S12345 for 1 to 5")]
    Range,
    #[error("is not known")]
    Unknown,
}

impl RuleSet {
    /// The rule sets that have a name, Life first.
    pub fn named() -> impl Iterator<Item = (&'static str, RuleSet)> {
        NAMES
            .into_iter()
            .filter_map(|(name, counts)| Some((name, from_counts(&normalised(counts))?)))
    }
}

impl FromStr for RuleSet {
    type Err = RuleSetError;

    /// Takes `B36/S23`, `b36s23`, `S23/B36`, `B36/23`, `23/36` (survival first), `B2`, or a name.
    fn from_str(text: &str) -> Result<RuleSet, RuleSetError> {
        let spelling = normalised(text);
        let name = match spelling.as_str() {
            "conway" | "conwayslife" => "life",
            other => other,
        };
        let named = RuleSet::named().find(|(known, _)| normalised(known) == name);
        let kind = match named.map(|(_, rules)| rules).or_else(|| from_counts(&spelling)) {
            Some(_) if has_range(text) => Unsupported::Range,
            Some(rules) if rules.lives(false, 0) => Unsupported::BirthOnZero,
            Some(rules) => return Ok(rules),
            None => family(&spelling),
        };
        Err(RuleSetError { rule: text.trim().chars().take(60).collect(), kind })
    }
}

/// The text in lower case, without spaces, dashes or apostrophes. Golly's suffix `:P0,0` is dropped
/// too, since it only means a board with no edges.
fn normalised(text: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || "-_'".contains(c);
    let text = text.to_lowercase().replace('&', "and").replace(is_filler, "");
    text.strip_suffix(":p0,0").unwrap_or(&text).to_owned()
}

/// A dash may separate the two halves, as in `B3-S23`. Any other dash after a count, as in `S1-5`
/// or `S2-`, would change what the counts mean.
fn has_range(text: &str) -> bool {
    let text = text.to_lowercase().replace(char::is_whitespace, "");
    text.match_indices(['-', '_']).any(|(at, _)| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && !text[at + 1..].starts_with(['b', 's'])
    })
}

/// A rule has a half for birth and a half for survival. A `b` or an `s` before either half says
/// which is which. With no letter, survival comes first. A missing half has no counts.
fn from_counts(spelling: &str) -> Option<RuleSet> {
    let (first, second) = match (spelling.split_once('/'), spelling.rfind(['b', 's'])) {
        (Some(halves), _) => halves,
        (None, Some(0)) if spelling.len() > 1 => (spelling, ""),
        (None, Some(letter @ 1..)) if spelling.starts_with(['b', 's']) => spelling.split_at(letter),
        _ => return None,
    };
    let is_birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if is_birth_first { (first, second) } else { (second, first) };
    let birth = birth.strip_prefix('b').unwrap_or(birth);
    let survival = survival.strip_prefix('s').unwrap_or(survival);
    Some(RuleSet { birth: count_bits(birth)?, survival: count_bits(survival)? })
}

/// Sets bit `n` for each digit `n`. Returns `None` unless every character is a digit from 0 to 8.
fn count_bits(digits: &str) -> Option<u16> {
    let mut bits = 0;
    for digit in digits.chars() {
        bits |= 1 << digit.to_digit(9)?;
    }
    Some(bits)
}

/// Recognises the families of rules that are not supported, by how Golly writes them.
fn family(spelling: &str) -> Unsupported {
    let ends_in = |letter| spelling.strip_suffix(letter).and_then(from_counts).is_some();
    let without_places = spelling.replace(|c| "acekinyqjrtwz".contains(c), "");
    let has_places = from_counts(&without_places).is_some_and(|rules| rules.birth != 0);
    if spelling.starts_with('r') && spelling.contains(",c") {
        Unsupported::LargerThanLife
    } else if spelling.matches('/').count() == 2 {
        Unsupported::Generations
    } else if ends_in('h') {
        Unsupported::Hexagonal
    } else if ends_in('v') {
        Unsupported::VonNeumann
    } else if spelling.starts_with("map") || has_places {
        Unsupported::NonTotalistic
    } else {
        Unsupported::Unknown
    }
}
