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
    #[error("is not known")]
    Unknown,
}

impl RuleSet {
    /// The rule sets that have a name, Life first.
    pub fn named() -> impl Iterator<Item = (&'static str, RuleSet)> {
        NAMES.into_iter().filter_map(|(name, counts)| Some((name, from_counts(&plain(counts))?)))
    }
}

impl FromStr for RuleSet {
    type Err = RuleSetError;

    /// Takes `B36/S23`, `b36s23`, `S23/B36`, `23/36` (survival first), or a name.
    fn from_str(text: &str) -> Result<RuleSet, RuleSetError> {
        let spelling = plain(text);
        let name = if spelling.starts_with("conway") { conways(&spelling) } else { &spelling };
        let named = RuleSet::named().find(|(known, _)| plain(known) == name);
        let kind = match named.map(|(_, rules)| rules).or_else(|| from_counts(&spelling)) {
            Some(rules) if rules.lives(false, 0) => Unsupported::BirthOnZero,
            Some(rules) => return Ok(rules),
            None => family(&spelling),
        };
        Err(RuleSetError { rule: text.trim().chars().take(60).collect(), kind })
    }
}

fn plain(text: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || "-_'".contains(c);
    text.to_lowercase().replace('&', "and").replace(is_filler, "")
}

fn conways(name: &str) -> &str {
    if ["conway", "conwayslife"].contains(&name) { "life" } else { name }
}

fn from_counts(spelling: &str) -> Option<RuleSet> {
    let (birth, survival) = if let Some(rest) = spelling.strip_prefix('b') {
        rest.split_once("/s").or(rest.split_once('s'))?
    } else if let Some(rest) = spelling.strip_prefix('s') {
        rest.split_once("/b").or(rest.split_once('b')).map(|(survival, birth)| (birth, survival))?
    } else {
        spelling.split_once('/').map(|(survival, birth)| (birth, survival))?
    };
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
