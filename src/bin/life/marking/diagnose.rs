//! Finds the mistakes that would give exactly what was printed.

pub mod clues;
mod mistakes;
mod other_rule;
mod program;
mod step;

use std::collections::HashSet;
use std::ptr;

use life::Edges;

use super::task::World;
use super::verify::Runs;
use mistakes::{DEAD_EDGES, Form, IN_PLACE, MISTAKES, Mistake, NO_WRAP, WRAP, WRAPPED_EDGES};
pub use mistakes::{Finding, WRONG_RULE};
use program::{Program, Slip};
use step::Step;

/// With fewer wrong cells, one of the many rare mistakes, or of their pairs, could fit by chance.
const FEWEST_FOR_RARE: usize = 2;
const FEWEST_FOR_A_PAIR: usize = 6;

const LONGEST_STRIDE_FOR_A_PAIR: u64 = 4;

pub struct Diagnosis<'a> {
    runs: &'a Runs,
    world: World,
    /// Other edges are no mistake.
    allows_any_edges: bool,
    /// The steps to reproduce, the wrong ones first, since those rule out most.
    steps: Vec<Step<'a>>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(
        runs: &'a Runs,
        world: World,
        allows_any_edges: bool,
        is_drawn: bool,
    ) -> Diagnosis<'a> {
        let mut steps: Vec<_> = runs.steps().collect();
        // The last screen may have been cut off, so it is left out if other steps show the fault.
        if let [earlier @ .., _] = &steps[..]
            && is_drawn
            && earlier.len() > 2
            && earlier.iter().any(|(_, step)| step.expected.is_some())
        {
            steps.pop();
        }
        let mut seen = HashSet::new();
        steps.retain(|(before, step)| seen.insert((&before.board, step.steps, &step.board)));
        steps.sort_by_key(|(_, step)| step.expected.is_none());
        Diagnosis {
            runs,
            world,
            allows_any_edges,
            steps: steps.into_iter().map(Step::new).collect(),
        }
    }

    /// The usual mistakes that would have given the same, right, steps.
    pub fn unseen(&self) -> Vec<&'static str> {
        let fits = |mistake: &&Mistake| {
            (mistake.forms)()
                .first()
                .map_or_else(|| self.has_open_edges(), |&slip| self.fits(&[slip]))
        };
        self.mistakes()
            .filter(|mistake| !mistake.is_rare)
            .filter(fits)
            .map(|mistake| mistake.name)
            .collect()
    }

    /// Single mistakes first, then pairs, and other rules last.
    pub fn findings(&self) -> Vec<Finding> {
        let may_be_a_pair = self.runs.wrong_cells() >= FEWEST_FOR_A_PAIR;
        self.single(false)
            .or_else(|| self.one_board_with_two_names())
            .or_else(|| self.single(true))
            .or_else(|| may_be_a_pair.then(|| self.together()).flatten())
            .or_else(|| self.other_rule())
            .unwrap_or_default()
    }

    /// Each of the usual mistakes, or of the rare ones, that fits by itself.
    fn single(&self, is_rare: bool) -> Option<Vec<Finding>> {
        let mistakes = self.mistakes().filter(|mistake| mistake.is_rare == is_rare);
        let findings: Vec<Finding> = mistakes.filter_map(|mistake| self.alone(mistake)).collect();
        (!findings.is_empty()).then_some(findings)
    }

    fn alone(&self, mistake: &'static Mistake) -> Option<Finding> {
        let forms = (mistake.forms)();
        if forms.is_empty() {
            return self.has_open_edges().then(|| Finding::new(mistake.name, mistake.advice));
        }
        let is_telling = !mistake.is_rare || self.runs.wrong_cells() >= FEWEST_FOR_RARE;
        let fits = |&slip: &Slip| match slip {
            Slip::NeverChanges => self.fits(&[slip]),
            // A bounds test that is off by one goes with dead edges, whatever was asked for.
            Slip::Ignores { .. } => {
                is_telling && (self.fits(&[slip]) || self.fits(&[DEAD_EDGES, slip]))
            }
            _ => is_telling && self.fits(&[slip]),
        };
        forms.into_iter().find(fits).map(|slip| mistake.finding(slip))
    }

    /// After `board = next`, a program that got its first step right works in place.
    fn one_board_with_two_names(&self) -> Option<Vec<Finding>> {
        let first_steps = || self.runs.runs.iter().map(|run| &run.boards[1]);
        let is_later = |step: &Step| !first_steps().any(|first| ptr::eq(first, step.after));
        let later =
            Diagnosis { steps: self.steps.iter().copied().filter(is_later).collect(), ..*self };
        let fits = first_steps().all(|step| step.expected.is_none())
            && [false, true].iter().any(|&by_columns| later.fits(&[Slip::InPlace { by_columns }]));
        fits.then(|| vec![Finding::new(IN_PLACE, mistakes::TWO_NAMES)])
    }

    /// Two mistakes, or two on top of wrapped edges.
    fn together(&self) -> Option<Vec<Finding>> {
        if self.steps.iter().any(|step| step.after.steps > LONGEST_STRIDE_FOR_A_PAIR) {
            return None;
        }
        let forms: Vec<Form> = self.mistakes().flat_map(Mistake::all_forms).collect();
        let is_edges = |form: &Form| form.1.is_edges();
        let pairs = (0..forms.len())
            .flat_map(|second| (0..second).map(move |first| [first, second]))
            .map(|pair| pair.map(|at| forms[at]))
            .filter(|pair| !pair.iter().all(is_edges) && pair[1].1 != Slip::NeverChanges);
        let wrap = forms.iter().copied().find(|form| form.1 == WRAPPED_EDGES);
        let on_wrap = pairs
            .clone()
            .filter(|pair| !pair.iter().any(is_edges))
            .filter_map(|[first, second]| Some(vec![wrap?, first, second]));
        let fits = |forms: &Vec<Form>| self.fits(&Vec::from_iter(forms.iter().map(|form| form.1)));
        let forms = pairs.map(Vec::from).chain(on_wrap).find(fits)?;
        Some(forms.into_iter().map(|(mistake, slip)| mistake.finding(slip)).collect())
    }

    /// Alone, or on top of one of the commonest mistakes.
    fn other_rule(&self) -> Option<Vec<Finding>> {
        let wrong_rule = |slips: &[Slip]| {
            let advice = other_rule::advice(&self.program(slips), &self.steps, !slips.is_empty())?;
            Some(Finding::new(WRONG_RULE, advice))
        };
        let is_common = |mistake: &&Mistake| [WRAP, NO_WRAP, IN_PLACE].contains(&mistake.name);
        let mut common = self.mistakes().filter(is_common).flat_map(Mistake::all_forms);
        wrong_rule(&[]).map(|finding| vec![finding]).or_else(|| {
            common
                .find_map(|(mistake, slip)| Some(vec![mistake.finding(slip), wrong_rule(&[slip])?]))
        })
    }

    fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> + Clone {
        let is_fair = |mistake: &Mistake| self.allows_any_edges && mistake.is_other_edges();
        MISTAKES
            .iter()
            .filter(move |mistake| mistake.under.contains(&self.world.edges) && !is_fair(mistake))
    }

    fn program(&self, slips: &[Slip]) -> Program {
        let mut slips = slips.to_vec();
        if self.world.edges == Edges::Wrap && !slips.iter().any(Slip::is_edges) {
            slips.push(WRAPPED_EDGES);
        }
        slips.sort_by_key(|slip| !slip.is_edges());
        Program { rules: self.world.rules, slips }
    }

    fn fits(&self, slips: &[Slip]) -> bool {
        let program = self.program(slips);
        let shows_only_at_edges =
            self.world.edges != Edges::Open && slips.iter().all(Slip::shows_only_at_edges);
        self.steps.iter().all(|step| step.is_given_by(&program, shows_only_at_edges))
    }

    fn has_open_edges(&self) -> bool {
        self.runs.runs.iter().all(|run| {
            let mut universe =
                World { edges: Edges::Open, ..self.world }.start(&run.boards[0].board);
            run.boards[1..].iter().all(|step| {
                universe.advance(step.steps, |_| {}).is_ok() && universe.window() == step.board
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use life::{Board, RuleSet};

    use super::*;
    use crate::marking::verify::{Printed, PrintedRun};
    use crate::seeds::catalogue;

    /// The forms of a mistake that three steps from a seed do not name rightly.
    fn misnamed(seed: &Board) -> Vec<(&'static str, Vec<&'static str>)> {
        let mut misnamed = Vec::new();
        for edges in [Edges::Dead, Edges::Wrap, Edges::Open] {
            let world = World { edges, rules: RuleSet::LIFE };
            for mistake in MISTAKES.iter().filter(|mistake| mistake.under.contains(&edges)) {
                for slip in (mistake.forms)() {
                    let mut runs = Runs::default();
                    let program = Diagnosis::new(&runs, world, false, false).program(&[slip]);
                    let mut boards = vec![Printed::seed(seed.clone())];
                    for generation in 1..=3 {
                        let before = &boards[boards.len() - 1].board;
                        let (board, expected) = (program.step(before), world.next(before));
                        boards.push(Printed {
                            expected: (expected != board).then_some(expected),
                            board,
                            generation,
                            steps: 1,
                        });
                    }
                    runs.runs.push(PrintedRun { boards, ..PrintedRun::default() });
                    let names: Vec<_> = Diagnosis::new(&runs, world, false, false)
                        .findings()
                        .iter()
                        .map(|found| found.name)
                        .collect();
                    misnamed.extend((names != [mistake.name]).then_some((mistake.name, names)));
                }
            }
        }
        misnamed
    }

    #[test]
    fn the_probe_tells_every_mistake_from_every_other_within_three_steps() {
        assert_eq!(misnamed(catalogue::find("probe-all").unwrap().read().unwrap().board()), []);
    }
}
