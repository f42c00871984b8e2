//! Finds the mistakes that some runs could not have shown.
//!
//! A block stays a block under many wrong rules, so right steps alone prove little. For each usual
//! mistake, we play the same boards with that mistake switched on. If every step comes out as it
//! was printed, the student's program could have the mistake too.

use life::{Edges, Position, RuleSet};

use super::mistakes::{LAST_LINE_IGNORED, Mistake};
use super::program::{Flaw, FlawedProgram};
use super::steps::{Step, Steps, is_near_edge};
use crate::text::Outcome;

/// The four rules, as [`Outcome`] tells them apart.
const RULES: [(Outcome, &str); 4] = [
    (Outcome::Loneliness, "loneliness"),
    (Outcome::Survival, "survival"),
    (Outcome::Overcrowding, "overcrowding"),
    (Outcome::Birth, "birth"),
];

/// The steps of one output, and what is known of the program that printed them.
pub struct Sample<'a> {
    pub steps: Steps<'a>,
    /// The flaws that explain its wrong steps, if they have a name.
    pub flaws: Vec<Flaw>,
    /// Dead cells are blanks, so the board may be larger than it looks.
    pub hides_edges: bool,
}

/// The names of the usual mistakes that none of these samples could have shown. With `at_edges`,
/// they are the mistakes at the edges, and without it the others.
pub fn unseen_mistakes(samples: &[Sample], at_edges: bool) -> Vec<&'static str> {
    let Some(first) = samples.first() else { return Vec::new() };
    let is_usual = |mistake: &&Mistake| !mistake.is_rare || mistake.name == LAST_LINE_IGNORED;
    let is_unseen = |mistake: &&Mistake| match &(mistake.forms)()[..] {
        [] => samples.iter().all(|it| it.hides_edges || it.steps.are_life_with(Edges::Open)),
        forms => forms.iter().any(|&flaw| !samples.iter().any(|sample| sample.shows(flaw))),
    };
    let asked = first.steps.mistakes().filter(|mistake| mistake.is_at_edges() == at_edges);
    asked.filter(is_usual).filter(is_unseen).map(|mistake| mistake.name).collect()
}

/// The names of the rules that decided no printed cell.
pub fn unused_rules(samples: &[Sample]) -> Vec<&'static str> {
    let is_used = |rule: Outcome| {
        samples.iter().any(|sample| {
            let program = sample.steps.program(&sample.flaws);
            // A course's own counts may have no such rule, and then it need not be used.
            let Some(rules) = with_rule_reversed(program.rules, rule) else { return true };
            sample.differs_from(&FlawedProgram { rules, ..program }, false)
        })
    };
    RULES.into_iter().filter(|(rule, _)| !is_used(*rule)).map(|(_, name)| name).collect()
}

/// The counts under which the cells that `rule` decides get the opposite fate.
fn with_rule_reversed(rules: RuleSet, rule: Outcome) -> Option<RuleSet> {
    let digits = |alive: bool| -> String {
        let is_reversed = |count| Outcome::of(rules, alive, count) == rule;
        let counts = (0..=8).filter(|&count| rules.lives(alive, count) != is_reversed(count));
        counts.map(|count| count.to_string()).collect()
    };
    let reversed: RuleSet = format!("B{}/S{}", digits(false), digits(true)).parse().ok()?;
    (reversed != rules).then_some(reversed)
}

impl Sample<'_> {
    /// Whether the output would have been different, had the program had this flaw.
    fn shows(&self, flaw: Flaw) -> bool {
        let is_only_at_edges = flaw.shows_only_at_edges();
        let flawed = self.steps.program(&[&self.flaws[..], &[flaw]].concat());
        !(is_only_at_edges && self.hides_edges) && self.differs_from(&flawed, is_only_at_edges)
    }

    /// Whether `other` gets a cell wrong that the student's program got right.
    fn differs_from(&self, other: &FlawedProgram, is_only_at_edges: bool) -> bool {
        let own = self.steps.program(&self.flaws);
        self.steps.all.iter().any(|step| {
            // If the edges are wrong in some unknown way, only the cells farther in prove anything.
            let is_explained = step.after.is_right() || !self.flaws.is_empty();
            if !is_explained && !step.is_right_inside() {
                return false;
            }
            // In a single step, a flaw at the edges changes only cells near them.
            let skips_inside = is_only_at_edges && step.after.steps == 1;
            if skips_inside && !step.touches_edges {
                return false;
            }
            let counts = |cell: Position| {
                if is_near_edge(cell, step.before) { is_explained } else { !skips_inside }
            };
            // After very many generations, almost any flaw that can act at all would show.
            let can_act = step.touches_edges || !is_only_at_edges;
            differs_in(step, &own, other, counts).unwrap_or(can_act)
        })
    }
}

/// Whether some cell that `counts` was printed as `own` would have it, and not as `other` would.
/// Returns `None` if the step covers too many generations to work that out.
fn differs_in(
    step: &Step,
    own: &FlawedProgram,
    other: &FlawedProgram,
    counts: impl Fn(Position) -> bool,
) -> Option<bool> {
    let printed = &step.after.board;
    let mut cells = step.before.area().positions().filter(|&cell| counts(cell));
    if step.after.steps == 1 && !other.flaws.contains(&Flaw::Transposed) {
        let gives = |program: &FlawedProgram, cell| {
            program.next(step.before, printed, cell) == printed[cell]
        };
        return Some(cells.any(|cell| !gives(other, cell) && gives(own, cell)));
    }
    let by_other = step.played_by(other)?;
    let by_own = step.played_by(own)?;
    let is_turned = by_other.size() != printed.size();
    Some(
        is_turned
            || cells.any(|cell| by_other[cell] != printed[cell] && by_own[cell] == printed[cell]),
    )
}
