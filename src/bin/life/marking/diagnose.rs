//! Finds the mistakes that would give exactly what was printed.
//!
//! Each known mistake is made on purpose, by a [`FlawedProgram`] with that flaw switched on. If
//! this takes the same steps as the student's program did, the mistake is named.

pub mod clues;
mod mistakes;
mod program;

use std::collections::HashSet;
use std::ptr;

use life::{Board, Edges, Position, Size};

use super::task::World;
use super::verify::{Printed, Runs};
use crate::text::listed;
use mistakes::{DEAD_EDGES, Form, IN_PLACE, MISTAKES, Mistake, NO_WRAP, WRAP, WRAPPED_EDGES};
pub use mistakes::{Finding, WRONG_RULE};
use program::{Flaw, FlawedProgram};

/// With fewer wrong cells, one of the many rare mistakes, or of their pairs, could fit by chance.
const FEWEST_FOR_RARE: usize = 2;
const FEWEST_FOR_A_PAIR: usize = 6;

const LONGEST_STRIDE_FOR_A_PAIR: u64 = 4;

/// The most cells to work out for one mistake between two printed boards.
const MOST_WORK: u64 = 1_000_000;

/// Another rule is named only if it explains this many wrong cells, since fewer could fit it by
/// chance. The second number is for a rule on top of another mistake.
const FEWEST_ODD_CELLS: [usize; 2] = [2, 10];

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
    /// If the board may be larger than it looks, no step is known to have been at its edge.
    pub fn unseen(&self, hides_edges: bool) -> Vec<Finding> {
        let fits = |mistake: &&Mistake| match (mistake.forms)().first() {
            Some(&flaw) => (hides_edges && flaw.shows_only_at_edges()) || self.fits(&[flaw]),
            None => hides_edges || self.has_open_edges(),
        };
        self.mistakes()
            .filter(|mistake| !mistake.is_rare)
            .filter(fits)
            .map(|mistake| Finding::new(mistake.name, mistake.advice))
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
        let fits = |&flaw: &Flaw| match flaw {
            Flaw::NeverChanges => self.fits(&[flaw]),
            // A bounds test that is off by one goes with dead edges, whatever was asked for.
            Flaw::Ignores { .. } => {
                is_telling && (self.fits(&[flaw]) || self.fits(&[DEAD_EDGES, flaw]))
            }
            _ => is_telling && self.fits(&[flaw]),
        };
        forms.into_iter().find(fits).map(|flaw| mistake.finding(flaw))
    }

    /// After `board = next`, a program that got its first step right works in place.
    fn one_board_with_two_names(&self) -> Option<Vec<Finding>> {
        let first_steps = || self.runs.runs.iter().map(|run| &run.boards[1]);
        let is_later = |step: &Step| !first_steps().any(|first| ptr::eq(first, step.after));
        let later =
            Diagnosis { steps: self.steps.iter().copied().filter(is_later).collect(), ..*self };
        let fits = first_steps().all(|step| step.expected.is_none())
            && [false, true].iter().any(|&by_columns| later.fits(&[Flaw::InPlace { by_columns }]));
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
            .filter(|pair| !pair.iter().all(is_edges) && pair[1].1 != Flaw::NeverChanges);
        let wrap = forms.iter().copied().find(|form| form.1 == WRAPPED_EDGES);
        let on_wrap = pairs
            .clone()
            .filter(|pair| !pair.iter().any(is_edges))
            .filter_map(|[first, second]| Some(vec![wrap?, first, second]));
        let fits = |forms: &Vec<Form>| self.fits(&Vec::from_iter(forms.iter().map(|form| form.1)));
        let forms = pairs.map(Vec::from).chain(on_wrap).find(fits)?;
        Some(forms.into_iter().map(|(mistake, flaw)| mistake.finding(flaw)).collect())
    }

    /// Alone, or on top of one of the commonest mistakes.
    fn other_rule(&self) -> Option<Vec<Finding>> {
        let wrong_rule = |flaws: &[Flaw]| {
            let advice = other_rule_advice(&self.program(flaws), &self.steps, !flaws.is_empty())?;
            Some(Finding::new(WRONG_RULE, advice))
        };
        let is_common = |mistake: &&Mistake| [WRAP, NO_WRAP, IN_PLACE].contains(&mistake.name);
        let mut common = self.mistakes().filter(is_common).flat_map(Mistake::all_forms);
        wrong_rule(&[]).map(|finding| vec![finding]).or_else(|| {
            common
                .find_map(|(mistake, flaw)| Some(vec![mistake.finding(flaw), wrong_rule(&[flaw])?]))
        })
    }

    fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> + Clone {
        let is_fair = |mistake: &Mistake| self.allows_any_edges && mistake.is_other_edges();
        MISTAKES
            .iter()
            .filter(move |mistake| mistake.under.contains(&self.world.edges) && !is_fair(mistake))
    }

    fn program(&self, flaws: &[Flaw]) -> FlawedProgram {
        let mut flaws = flaws.to_vec();
        if self.world.edges == Edges::Wrap && !flaws.iter().any(Flaw::is_edges) {
            flaws.push(WRAPPED_EDGES);
        }
        flaws.sort_by_key(|flaw| !flaw.is_edges());
        FlawedProgram { rules: self.world.rules, flaws }
    }

    fn fits(&self, flaws: &[Flaw]) -> bool {
        let program = self.program(flaws);
        let shows_only_at_edges =
            self.world.edges != Edges::Open && flaws.iter().all(Flaw::shows_only_at_edges);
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

/// One printed step.
#[derive(Clone, Copy)]
struct Step<'a> {
    before: &'a Board,
    after: &'a Printed,
    /// A wrong cell, if the step is wrong. Most programs are ruled out by it alone.
    wrong_cell: Option<Position>,
}

impl<'a> Step<'a> {
    fn new((before, after): (&'a Printed, &'a Printed)) -> Step<'a> {
        Step { before: &before.board, after, wrong_cell: wrong_cell(after) }
    }

    /// Whether a program would have printed this step. With `only_at_edges`, its flaws are known to
    /// show only there, so the cells farther in need not be worked out.
    fn is_given_by(&self, program: &FlawedProgram, only_at_edges: bool) -> bool {
        let Step { before, after, wrong_cell } = *self;
        if after.steps != 1 {
            let work = after.steps.saturating_mul((before.width() * before.height()) as u64);
            return work <= MOST_WORK
                && (0..after.steps).fold(before.clone(), |board, _| program.step(&board))
                    == after.board;
        }
        let cells = wrong_cell.into_iter().chain(before.area().positions());
        let is_near = |&cell: &Position| is_near_edge(cell, before);
        if !only_at_edges {
            program.gives(before, &after.board, cells)
        } else if wrong_cell.iter().all(is_near) && before.live_cells().any(|cell| is_near(&cell)) {
            program.gives(before, &after.board, cells.filter(is_near))
        } else {
            after.expected.is_none()
        }
    }
}

/// Farther in, a flaw at the edges gives just what Life does.
fn is_near_edge(cell: Position, board: &Board) -> bool {
    !board.area().covers(Size::new(1, 1).at(cell).with_margin(2))
}

/// A wrong cell, away from the edges if there is one there.
fn wrong_cell(step: &Printed) -> Option<Position> {
    let (due, printed) = (step.expected.as_ref()?, &step.board);
    let wrong =
        due.live_cells().chain(printed.live_cells()).filter(|&cell| due[cell] != printed[cell]);
    wrong.filter(|&cell| due.area().contains(cell)).min_by_key(|&cell| is_near_edge(cell, due))
}

/// If other counts for birth and survival give every printed step, this says what they are.
fn other_rule_advice(program: &FlawedProgram, steps: &[Step], has_a_flaw: bool) -> Option<String> {
    // What became of dead cells, and of live ones, by their number of neighbours.
    let (mut outcomes, mut odd_cells, rules) = ([[None; 9]; 2], 0, program.rules);
    for &Step { before, after: Printed { board: after, steps, .. }, .. } in steps {
        if *steps != 1 || before.size() != after.size() {
            return None;
        }
        for cell in before.area().positions() {
            let count = program.count(before, after, cell);
            let outcome = outcomes[usize::from(before[cell])].get_mut(count)?;
            if *outcome.get_or_insert(after[cell]) != after[cell] {
                return None;
            }
            odd_cells += usize::from(after[cell] != rules.lives(before[cell], count));
        }
    }

    // A count that never came up is taken to be handled rightly.
    let found = |alive: bool| {
        (0..=8).filter(move |&n| outcomes[usize::from(alive)][n].unwrap_or(rules.lives(alive, n)))
    };
    let digits = |alive| found(alive).map(|count| count.to_string()).collect::<String>();
    let in_words = |counts: String, verb: &str| {
        if counts.is_empty() {
            format!("never {verb}")
        } else {
            format!("{verb} with {counts} neighbours")
        }
    };
    let both = |[birth, survival]: [String; 2]| {
        format!(
            "a dead cell {}, and a live one {}",
            in_words(birth, "comes alive"),
            in_words(survival, "survives")
        )
    };
    (odd_cells >= FEWEST_ODD_CELLS[usize::from(has_a_flaw)]).then(|| {
        format!(
            "The program follows B{}/S{}: {}. Check the comparisons: under {rules}, {}.",
            digits(false),
            digits(true),
            both([false, true].map(|alive| listed(found(alive), "or"))),
            both([false, true].map(|alive| listed(rules.counts(alive), "or"))),
        )
    })
}

#[cfg(test)]
mod tests {
    use life::{RuleSet, Size};

    use super::*;
    use crate::marking::verify::PrintedRun;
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
                        Diagnosis::new(&Runs::default(), world, false, false).program(&[flaw]);
                    let boards =
                        std::iter::successors(Some(seed.clone()), |it| Some(program.step(it)));
                    let runs = three_steps(seed, boards.skip(1), world);
                    let findings = Diagnosis::new(&runs, world, false, false).findings();
                    let names: Vec<_> = findings.iter().map(|found| found.name).collect();
                    misnamed.extend((names != [mistake.name]).then_some((mistake.name, names)));
                }
            }
        }
        misnamed
    }

    /// The usual mistakes that give the same three steps from a seed as Life does.
    fn unseen(seed: &Board) -> Vec<&'static str> {
        let under = |world: World| {
            let mut runs = three_steps(seed, world.after(seed), world);
            runs.runs[0].boards.iter_mut().for_each(|printed| printed.expected = None);
            Diagnosis::new(&runs, world, false, false).unseen(false)
        };
        WORLDS.into_iter().flat_map(under).map(|mistake| mistake.name).collect()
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
