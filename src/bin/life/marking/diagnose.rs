//! Finds the mistakes that would give exactly what was printed.
//!
//! We make each known mistake on purpose, with a [`program::FlawedProgram`] that has that flaw
//! switched on. If it takes the same steps as the student's program did, the mistake is named.

pub mod clues;
pub mod coverage;
mod mistakes;
mod other_rule;
mod program;
mod steps;

use std::ptr;

use life::Edges;

use mistakes::{DEAD_EDGES, IN_PLACE, Mistake, NO_WRAP, TWO_NAMES, WRAP, WRAPPED_EDGES};
pub use mistakes::{Finding, WRONG_RULE};
use program::Flaw;
pub use steps::Steps;

/// There are many rare mistakes, and very many pairs. With fewer wrong cells than this, one of them
/// could fit by chance.
const FEWEST_FOR_RARE: usize = 2;
const FEWEST_FOR_A_PAIR: usize = 6;

/// The same for other counts for birth and survival, alone and on top of a mistake.
const FEWEST_FOR_A_RULE: usize = 2;
const FEWEST_FOR_A_RULE_AND_A_FLAW: usize = 10;

/// Trying every pair takes too long if more generations than this lie between two boards.
const LONGEST_STRIDE_FOR_A_PAIR: u64 = 4;

/// Tries the simplest explanations first: one mistake, then two, and then other rules.
pub fn findings(steps: &Steps) -> Vec<Finding> {
    let explanations = [usual_mistakes, one_board_with_two_names, rare_mistakes, pair, other_rule];
    let mut tried = explanations.into_iter().map(|explain| explain(steps));
    tried.find(|findings| !findings.is_empty()).unwrap_or_default()
}

fn usual_mistakes(steps: &Steps) -> Vec<Finding> {
    steps.mistakes().filter(|it| !it.is_rare).filter_map(|it| alone(it, steps)).collect()
}

fn rare_mistakes(steps: &Steps) -> Vec<Finding> {
    steps.mistakes().filter(|it| it.is_rare).filter_map(|it| alone(it, steps)).collect()
}

/// The finding, if this one mistake explains every step.
fn alone(mistake: &'static Mistake, steps: &Steps) -> Option<Finding> {
    let forms = (mistake.forms)();
    if forms.is_empty() {
        return steps.are_life_with(Edges::Open).then(|| mistake.finding(&[]));
    }
    let could_be_chance = mistake.is_rare && steps.runs.wrong_cells() < FEWEST_FOR_RARE;
    let mut candidates: Vec<Vec<Flaw>> = Vec::new();
    for flaw in forms.into_iter().filter(|&flaw| !could_be_chance || flaw == Flaw::NeverChanges) {
        candidates.push(vec![flaw]);
        // A program that tests its bounds has dead edges, whatever the task asked for.
        if matches!(flaw, Flaw::Ignores { .. }) {
            candidates.push(vec![flaw, DEAD_EDGES]);
        }
    }
    let flaws = candidates.into_iter().find(|flaws| steps.are_given_by(flaws))?;
    Some(mistake.finding(&flaws))
}

/// After `board = next`, a program works in place. So only its first step is right.
fn one_board_with_two_names(steps: &Steps) -> Vec<Finding> {
    let first_steps = || steps.runs.runs.iter().map(|run| &run.boards[1]);
    let mut later = steps.clone();
    later.all.retain(|step| !first_steps().any(|first| ptr::eq(first, step.after)));
    let is_in_place = |by_columns| later.are_given_by(&[Flaw::InPlace { by_columns }]);
    if first_steps().all(|step| step.is_right()) && (is_in_place(false) || is_in_place(true)) {
        return vec![Finding::new(IN_PLACE, TWO_NAMES)];
    }
    Vec::new()
}

/// Two mistakes at once. They are tried again on top of wrapped edges, if those are a mistake too.
fn pair(steps: &Steps) -> Vec<Finding> {
    let is_too_slow = steps.all.iter().any(|step| step.after.steps > LONGEST_STRIDE_FOR_A_PAIR);
    if is_too_slow || steps.runs.wrong_cells() < FEWEST_FOR_A_PAIR {
        return Vec::new();
    }
    let forms: Vec<(&Mistake, Flaw)> = steps.mistakes().flat_map(Mistake::all_forms).collect();
    let wrap = forms.iter().find(|(_, flaw)| *flaw == WRAPPED_EDGES);
    for extra in [None].into_iter().chain(wrap.map(Some)) {
        for (index, second) in forms.iter().enumerate() {
            for first in &forms[..index] {
                let together = || extra.into_iter().chain([first, second]);
                // A program has only one kind of edges, and one that never changes has no others.
                let kinds_of_edges = together().filter(|(_, flaw)| flaw.is_edges()).count();
                if kinds_of_edges > 1 || second.1 == Flaw::NeverChanges {
                    continue;
                }
                if steps.are_given_by(&Vec::from_iter(together().map(|(_, flaw)| *flaw))) {
                    return together().map(|(mistake, flaw)| mistake.finding(&[*flaw])).collect();
                }
            }
        }
    }
    Vec::new()
}

/// Other counts for birth and survival, alone or on top of one of the commonest mistakes.
fn other_rule(steps: &Steps) -> Vec<Finding> {
    let wrong_rule = |flaws: &[Flaw], fewest| {
        let advice = other_rule::advice(&steps.program(flaws), &steps.all, fewest)?;
        Some(Finding::new(WRONG_RULE, advice))
    };
    if let Some(finding) = wrong_rule(&[], FEWEST_FOR_A_RULE) {
        return vec![finding];
    }
    let is_common = |mistake: &&Mistake| [WRAP, NO_WRAP, IN_PLACE].contains(&mistake.name);
    for (mistake, flaw) in steps.mistakes().filter(is_common).flat_map(Mistake::all_forms) {
        if let Some(finding) = wrong_rule(&[flaw], FEWEST_FOR_A_RULE_AND_A_FLAW) {
            return vec![mistake.finding(&[flaw]), finding];
        }
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use life::{Board, RuleSet, Size};

    use super::mistakes::MISTAKES;
    use super::*;
    use crate::marking::task::World;
    use crate::marking::verify::{Printed, PrintedRun, Runs};
    use crate::seeds::{catalogue, probe};

    const WORLDS: [World; 3] = [
        World { edges: Edges::Dead, rules: RuleSet::LIFE },
        World { edges: Edges::Wrap, rules: RuleSet::LIFE },
        World { edges: Edges::Open, rules: RuleSet::LIFE },
    ];

    /// A run that printed these boards after the seed.
    fn three_steps(seed: &Board, later: impl Iterator<Item = Board>, world: World) -> Runs {
        let mut boards = vec![Printed::seed(seed.clone())];
        for (generation, board) in (1..=3).zip(later) {
            let expected =
                Some(world.next(&boards[boards.len() - 1].board)).filter(|it| *it != board);
            boards.push(Printed { board, generation, steps: 1, expected });
        }
        Runs { runs: vec![PrintedRun { boards, ..PrintedRun::default() }], ..Runs::default() }
    }

    /// The forms of these mistakes that three steps from a seed do not name rightly.
    fn misnamed(seed: &Board, mistakes: &[Mistake]) -> Vec<(&'static str, Vec<&'static str>)> {
        let mut misnamed = Vec::new();
        for world in WORLDS {
            for mistake in mistakes.iter().filter(|mistake| mistake.under.contains(&world.edges)) {
                for flaw in (mistake.forms)() {
                    let program =
                        Steps::new(&Runs::default(), world, false, false).program(&[flaw]);
                    let boards =
                        std::iter::successors(Some(seed.clone()), |it| Some(program.step(it)));
                    let runs = three_steps(seed, boards.skip(1), world);
                    let findings = findings(&Steps::new(&runs, world, false, false));
                    let names: Vec<_> = findings.iter().map(|found| found.name).collect();
                    misnamed.extend((names != [mistake.name]).then_some((mistake.name, names)));
                }
            }
        }
        misnamed
    }

    /// The usual mistakes and the rules that three steps from a seed do not put to the test.
    fn unseen(seed: &Board) -> Vec<&'static str> {
        let under = |world: World| {
            let mut runs = three_steps(seed, world.after(seed), world);
            runs.runs[0].boards.iter_mut().for_each(|printed| printed.expected = None);
            let steps = Steps::new(&runs, world, false, false);
            let sample = [coverage::Sample { steps, flaws: Vec::new(), hides_edges: false }];
            let unseen = [false, true].map(|at_edges| coverage::unseen_mistakes(&sample, at_edges));
            [unseen.concat(), coverage::unused_rules(&sample)].concat()
        };
        WORLDS.into_iter().flat_map(under).collect()
    }

    fn probes(sides: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = Board> {
        let widths = sides.clone();
        widths.flat_map(move |width| {
            sides.clone().map(move |height| probe::board(Size::new(width, height)).unwrap())
        })
    }

    #[test]
    fn the_full_probe_tells_every_mistake_from_every_other_within_three_steps() {
        let probe = catalogue::find("probe-all").unwrap().read().unwrap();
        assert_eq!(misnamed(probe.board(), MISTAKES), []);
    }

    #[test]
    fn a_small_or_thin_probe_shows_and_names_the_first_twelve_mistakes() {
        for probe in probes((8..=12).chain([30])) {
            let faults = (unseen(&probe), misnamed(&probe, &MISTAKES[..12]));
            assert_eq!(faults, (vec![], vec![]), "{}", probe.size());
        }
    }

    #[test]
    #[ignore = "it tries all 37,249 sizes"]
    fn every_probe_shows_the_first_twelve_mistakes() {
        for probe in probes(probe::SIDES) {
            assert_eq!(unseen(&probe), [""; 0], "{}", probe.size());
            if probe.width() * probe.height() <= 1000 {
                assert_eq!(misnamed(&probe, &MISTAKES[..12]), [], "{}", probe.size());
            }
        }
    }
}
