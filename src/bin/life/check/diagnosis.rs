//! Stage 6: the mistakes that would give exactly what was printed.

pub mod clues;
mod mistakes;
mod other_rule;
mod program;

use life::{Board, Edges, Position};

use super::steps::{Printed, Runs};
use super::task::World;
use mistakes::{DEAD_EDGES, MISTAKES, Mistake, WRAPPED_EDGES};
use program::{Program, Slip};

/// With fewer wrong cells, one of the many rare mistakes, or of their pairs, could fit by chance.
const FEWEST_FOR_RARE: usize = 2;
const FEWEST_FOR_A_PAIR: usize = 6;

/// The most cells to work out for one mistake between two printed boards.
const MOST_WORK: usize = 1_000_000;

/// A named mistake, and how to fix it.
pub struct Finding {
    pub name: &'static str,
    pub advice: String,
}

impl Finding {
    pub fn new(name: &'static str, advice: impl Into<String>) -> Finding {
        Finding { name, advice: advice.into() }
    }
}

type Form = (&'static Mistake, Slip);

pub struct Diagnosis<'a> {
    runs: &'a Runs,
    world: World,
    /// Other edges are no mistake.
    allows_any_edges: bool,
    /// The steps to reproduce, the wrong ones first, since those rule out most.
    steps: Vec<(&'a Printed, &'a Printed)>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(
        runs: &'a Runs,
        world: World,
        allows_any_edges: bool,
        is_drawn: bool,
    ) -> Diagnosis<'a> {
        let mut steps: Vec<_> = runs.steps().collect();
        // The last screen may have been cut off.
        steps.truncate(steps.len() - usize::from(is_drawn && steps.len() > 3));
        let mut seen = std::collections::HashSet::new();
        steps.retain(|(before, step)| seen.insert((&before.board, step.steps, &step.board)));
        steps.sort_by_key(|(_, step)| step.expected.is_none());
        Diagnosis { runs, world, allows_any_edges, steps }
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
        let wrong_cells = self.runs.wrong_cells();
        for is_rare in [false, true] {
            let alone = |mistake: &'static Mistake| {
                let forms = (mistake.forms)();
                if forms.is_empty() {
                    return self
                        .has_open_edges()
                        .then(|| Finding::new(mistake.name, mistake.advice));
                }
                let is_telling = |slip: &Slip| {
                    !is_rare || wrong_cells >= FEWEST_FOR_RARE || *slip == Slip::NeverChanges
                };
                // A bounds test that is off by one goes with dead edges, whatever was asked for.
                let fits = |&slip: &Slip| {
                    self.fits(&[slip])
                        || (matches!(slip, Slip::Ignores { .. }) && self.fits(&[DEAD_EDGES, slip]))
                };
                forms.into_iter().filter(is_telling).find(fits).map(|slip| finding((mistake, slip)))
            };
            let findings: Vec<Finding> = self
                .mistakes()
                .filter(|mistake| mistake.is_rare == is_rare)
                .filter_map(alone)
                .collect();
            if !findings.is_empty() {
                return findings;
            }
        }
        let together = (wrong_cells >= FEWEST_FOR_A_PAIR).then(|| self.together()).flatten();
        together
            .map(|forms| forms.into_iter().map(finding).collect())
            .or_else(|| self.other_rule())
            .unwrap_or_default()
    }

    /// Two mistakes, or two on top of wrapped edges.
    fn together(&self) -> Option<Vec<Form>> {
        self.steps.iter().all(|(_, step)| step.steps <= 4).then_some(())?;
        let forms: Vec<Form> = self
            .mistakes()
            .flat_map(|mistake| (mistake.forms)().into_iter().map(move |slip| (mistake, slip)))
            .collect();
        let is_edges = |form: &Form| matches!(form.1, Slip::Edges(..));
        let pairs = forms
            .iter()
            .enumerate()
            .flat_map(|(at, &second)| forms[..at].iter().map(move |&first| [first, second]));
        let pairs =
            pairs.filter(|pair| !pair.iter().all(is_edges) && pair[1].1 != Slip::NeverChanges);
        let wrap = forms.iter().copied().find(|form| form.1 == WRAPPED_EDGES);
        let on_wrap = pairs
            .clone()
            .filter(|pair| !pair.iter().any(is_edges))
            .filter_map(|[first, second]| Some(vec![wrap?, first, second]));
        pairs
            .map(Vec::from)
            .chain(on_wrap)
            .find(|forms| self.fits(&forms.iter().map(|form| form.1).collect::<Vec<Slip>>()))
    }

    fn other_rule(&self) -> Option<Vec<Finding>> {
        let bases = self
            .mistakes()
            .filter(|mistake| ["wrap", "no-wrap", "in-place"].contains(&mistake.name));
        let bases = bases.flat_map(|mistake| {
            (mistake.forms)().into_iter().map(move |slip| Some((mistake, slip)))
        });
        [None].into_iter().chain(bases).find_map(|base: Option<Form>| {
            let advice = other_rule::advice(
                &self.program(base.map(|form| form.1).as_slice()),
                &self.steps,
                base.is_some(),
            )?;
            Some(
                base.map(finding).into_iter().chain([Finding::new("wrong-rule", advice)]).collect(),
            )
        })
    }

    fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> + Clone {
        let is_fair = |mistake: &Mistake| self.allows_any_edges && mistake.under.len() < 3;
        MISTAKES
            .iter()
            .filter(move |mistake| mistake.under.contains(&self.world.edges) && !is_fair(mistake))
    }

    fn program(&self, slips: &[Slip]) -> Program {
        let is_edges = |slip: &Slip| matches!(slip, Slip::Edges(..));
        let edges = slips
            .iter()
            .copied()
            .find(is_edges)
            .or((self.world.edges == Edges::Wrap).then_some(WRAPPED_EDGES));
        Program {
            rules: self.world.rules,
            slips: edges
                .into_iter()
                .chain(slips.iter().copied().filter(|slip| !is_edges(slip)))
                .collect(),
        }
    }

    fn fits(&self, slips: &[Slip]) -> bool {
        let program = self.program(slips);
        let is_about_edges = slips.iter().all(|slip| {
            matches!(slip, Slip::Edges(..) | Slip::Border { .. } | Slip::Ignores { .. })
        });
        self.steps.iter().all(|&(before, step)| {
            let (before, printed) = (&before.board, &step.board);
            let is_clear_of_edges =
                || before.live_area().is_none_or(|live| before.area().covers(live.with_margin(2)));
            if step.steps == 1
                && is_about_edges
                && is_clear_of_edges()
                && self.world.edges != Edges::Open
            {
                return step.expected.is_none();
            } else if step.steps != 1 {
                let steps = usize::try_from(step.steps).unwrap_or(usize::MAX);
                let played = || (0..steps).fold(before.clone(), |board, _| program.step(&board));
                return steps.saturating_mul(before.width() * before.height()) <= MOST_WORK
                    && played() == *printed;
            }
            let turned = slips.contains(&Slip::Transposed).then(|| printed.transposed());
            let after = turned.as_ref().unwrap_or(printed);
            let wrong_first =
                step.expected.iter().flat_map(|expected| first_difference(expected, printed));
            after.size() == before.size()
                && wrong_first
                    .chain(before.area().positions())
                    .filter(|&cell| before.area().contains(cell))
                    .all(|cell| program.next(before, after, cell) == after[cell])
        })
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

fn first_difference(a: &Board, b: &Board) -> Option<Position> {
    a.live_cells().find(|&cell| !b[cell]).or_else(|| b.live_cells().find(|&cell| !a[cell]))
}

fn finding((mistake, slip): Form) -> Finding {
    let Slip::Weight(way, times @ (0 | 2)) = slip else {
        return Finding::new(mistake.name, mistake.advice);
    };
    let name = |distance: i64, names: [&'static str; 2]| {
        (distance != 0).then(|| names[usize::from(distance > 0)])
    };
    let place: Vec<&str> =
        [name(way.row, ["above", "below"]), name(way.column, ["to the left", "to the right"])]
            .into_iter()
            .flatten()
            .collect();
    let fault = if times == 0 { "is never counted" } else { "is counted twice" };
    let offset = format!("row {:+}, column {:+}", way.row, way.column);
    Finding::new(
        mistake.name,
        format!("The neighbour {} ({offset}) {fault}. {}", place.join(" and "), mistake.advice),
    )
}

#[cfg(test)]
mod tests {
    use life::RuleSet;

    use super::*;
    use crate::catalogue;
    use crate::check::steps::PrintedRun;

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
