//! The ways in which people write a rule set.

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

/// A rule that cannot be played. It prints what kind of rule that is.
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
        NAMES.into_iter().filter_map(|(name, counts)| Some((name, from_counts(&bare(counts))?)))
    }
}

impl FromStr for RuleSet {
    type Err = RuleSetError;

    /// Takes `B36/S23`, `b36s23`, `S23/B36`, `B36/23`, `23/36` (survival first), `B2`, or a name.
    fn from_str(text: &str) -> Result<RuleSet, RuleSetError> {
        let spelling = bare(text);
        let name =
            if ["conway", "conwayslife"].contains(&spelling.as_str()) { "life" } else { &spelling };
        let named = RuleSet::named().find(|(known, _)| bare(known) == name);
        let kind = match named.map(|(_, rules)| rules).or_else(|| from_counts(&spelling)) {
            Some(_) if has_range(text) => Unsupported::Range,
            Some(rules) if rules.lives(false, 0) => Unsupported::BirthOnZero,
            Some(rules) => return Ok(rules),
            None => family(&spelling),
        };
        Err(RuleSetError { rule: text.trim().chars().take(60).collect(), kind })
    }
}

/// In lower case, and without what makes no difference. To Golly, `:P0,0` is a board with no edges.
fn bare(text: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || "-_'".contains(c);
    let text = text.to_lowercase().replace('&', "and").replace(is_filler, "");
    text.strip_suffix(":p0,0").unwrap_or(&text).to_owned()
}

/// A dash may part the two halves, as in `B3-S23`. Anywhere else after a count, as in `S1-5` or
/// `S2-`, it would change what the counts mean.
fn has_range(text: &str) -> bool {
    let text = text.to_lowercase().replace(char::is_whitespace, "");
    text.match_indices(['-', '_']).any(|(at, _)| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && !text[at + 1..].starts_with(['b', 's'])
    })
}

/// A rule has two halves. A `b` or an `s` before either tells which is which, and with neither,
/// survival comes first. A half that is left out has no counts.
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
    let bits =
        |digits: &str| digits.chars().try_fold(0, |bits, c| Some(bits | 1 << c.to_digit(9)?));
    Some(RuleSet { birth: bits(birth)?, survival: bits(survival)? })
}

/// Tells the other families by how Golly writes them.
fn family(spelling: &str) -> Unsupported {
    let ends_in = |letter| spelling.strip_suffix(letter).and_then(from_counts).is_some();
    let without_places = spelling.replace(|c| "acekinyqjrtwz".contains(c), "");
    match spelling {
        _ if spelling.starts_with('r') && spelling.contains(",c") => Unsupported::LargerThanLife,
        _ if spelling.matches('/').count() == 2 => Unsupported::Generations,
        _ if ends_in('h') => Unsupported::Hexagonal,
        _ if ends_in('v') => Unsupported::VonNeumann,
        _ if spelling.starts_with("map") => Unsupported::NonTotalistic,
        _ if from_counts(&without_places).is_some_and(|rules| rules.birth != 0) => {
            Unsupported::NonTotalistic
        }
        _ => Unsupported::Unknown,
    }
}
