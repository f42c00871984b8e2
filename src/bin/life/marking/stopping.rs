//! Whether the runs of an output stop where the assignment says that they should.

use life::{Change, Edges, Run, Stop, StopOn, StopRule};

use super::OutputEnd;
use super::diagnose::Finding;
use super::read::Interpretation;
use super::task::World;
use super::verify::{End, PrintedRun, Runs};

pub enum Stopping {
    /// Every run stops in the right place, under this meaning of "the same population", or under
    /// both.
    Right(Option<StopOn>),
    /// Every run stops as this meaning would have it, but the other one was demanded.
    OtherMeaning(StopOn),
    Early(Miss),
    Late(Miss),
    /// The output does not show where a run stops. The words say why.
    Unseen(&'static str),
}

impl Stopping {
    /// Compares the end of each run with the stop rule, under both meanings.
    pub(super) fn of(
        reading: &Interpretation,
        known: OutputEnd,
        demanded: Option<StopOn>,
    ) -> Stopping {
        let Runs { runs, end, has_closing_words, .. } = &reading.runs;
        let is_whole = *end == End::Whole && known != OutputEnd::CutOff;
        // `timeout` may have ended the last run, unless the program said something after it.
        let last_has_ended = is_whole && (known == OutputEnd::Finished || *has_closing_words);
        let has_ended = |index| !reading.is_drawn && (index + 1 < runs.len() || last_has_ended);
        let misses = |stop_on| -> Vec<Miss> {
            let runs = runs.iter().enumerate();
            runs.filter_map(|(at, run)| Miss::of(run, stop_on, reading.world, has_ended(at)))
                .collect()
        };
        let by_board = misses(StopOn::Board);
        let by_count = misses(StopOn::Count);
        let allowed = match demanded {
            Some(StopOn::Board) => vec![&by_board],
            Some(StopOn::Count) => vec![&by_count],
            _ => vec![&by_board, &by_count],
        };

        let is_seen = is_whole && !reading.is_drawn;
        if is_seen && allowed.iter().any(|misses| misses.is_empty()) {
            return Stopping::Right(match (by_board.is_empty(), by_count.is_empty()) {
                (true, true) => None,
                (true, false) => Some(StopOn::Board),
                (false, _) => Some(StopOn::Count),
            });
        }
        let sure_misses: Option<Vec<&Miss>> =
            allowed.iter().map(|misses| misses.iter().find(|miss| miss.is_sure)).collect();
        match sure_misses.map(|misses| *misses[0]) {
            None if reading.is_drawn => Stopping::Unseen("drawn by cursor movement"),
            None => Stopping::Unseen("cut off"),
            Some(_) if is_seen && by_board.is_empty() => Stopping::OtherMeaning(StopOn::Board),
            Some(_) if is_seen && by_count.is_empty() => Stopping::OtherMeaning(StopOn::Count),
            Some(miss) if miss.stopped < miss.due => Stopping::Early(miss),
            Some(miss) => Stopping::Late(miss),
        }
    }

    /// The mistake, if a run stops in the wrong place.
    pub fn finding(&self) -> Option<Finding> {
        let remedy = format!(
            "Stop at generation {}, or when the same population has been generated {} times in a \
             row, and start that count again whenever it changes.",
            Run::LIMIT,
            Run::REPEATS
        );
        Some(match self {
            Stopping::Right(_) | Stopping::Unseen(_) => return None,
            Stopping::OtherMeaning(StopOn::Count) => Finding::new(
                "stops-on-count",
                "The program stops when the number of live cells repeats. Compare the boards cell by cell instead.",
            ),
            Stopping::OtherMeaning(_) => Finding::new(
                "stops-on-board",
                "The program stops when the same cells repeat. Compare the number of live cells instead.",
            ),
            Stopping::Early(Miss { stopped, due, .. }) => Finding::new(
                "stops-early",
                format!(
                    "The run ends at generation {stopped}, but should go on to {due}. {remedy}"
                ),
            ),
            Stopping::Late(Miss { stopped, due, .. }) => Finding::new(
                "stops-late",
                format!(
                    "The run reaches generation {stopped}, but should have stopped at {due}. {remedy}"
                ),
            ),
        })
    }
}

/// The stop rule that a run puts to the test: the one that should end it. Where the two meanings of
/// "the same population" disagree, the one that comes closer to the run's own end is taken.
pub fn tested_by(run: &PrintedRun, demanded: Option<StopOn>, world: World) -> Stop {
    let steps: u64 = run.boards.iter().map(|printed| printed.steps).sum();
    let [by_board, by_count] =
        [StopOn::Board, StopOn::Count].map(|on| due(run, 0, demanded.unwrap_or(on), world));
    if steps.abs_diff(by_count.0) < steps.abs_diff(by_board.0) { by_count.1 } else { by_board.1 }
}

/// A run that does not stop within one generation of where it should.
#[derive(Clone, Copy)]
pub struct Miss {
    stopped: u64,
    due: u64,
    /// False if the run seems too short, but the output may only have been cut off.
    is_sure: bool,
}

impl Miss {
    fn of(run: &PrintedRun, stop_on: StopOn, world: World, has_ended: bool) -> Option<Miss> {
        let steps: u64 = run.boards[1..].iter().map(|printed| printed.steps).sum();
        let first = run.boards[0].generation;
        // Generations can be counted in several ways. Each gives a pair: where the run stopped, and
        // where it should have. The closest pair is the one that counts.
        let mut counts = vec![(first + steps, first + due(run, 0, stop_on, world).0)];
        // A first board called 1 may be the seed, or the step after a seed that was not printed.
        if first == 1 {
            counts.push((1 + steps, due(run, 1, stop_on, world).0));
        }
        // With open edges, a program may compare cells that it does not print.
        if world.edges == Edges::Open {
            let mut whole = Run::new(world.start(&run.boards[0].board)).with_stop_on(Some(stop_on));
            while whole.stop().is_none() && whole.step().is_ok() {}
            counts.push((steps, whole.universe().generation()));
        }
        let (stopped, due) =
            counts.into_iter().min_by_key(|&(stopped, due)| stopped.abs_diff(due))?;
        (stopped.abs_diff(due) > 1).then_some(Miss {
            stopped,
            due,
            is_sure: has_ended || stopped > due,
        })
    }
}

/// The generation at which the program should stop, and why. This goes by the program's own boards,
/// so that a wrong step does not also count as a wrong stop. Boards that it did not print are
/// worked out by the rules.
fn due(run: &PrintedRun, first: u64, stop_on: StopOn, world: World) -> (u64, Stop) {
    let mut rule = StopRule::new(stop_on);
    let mut printed = run.boards[1..].iter().peekable();
    (0..first).for_each(|_| rule.record(Change::default()));
    let mut board = run.boards[0].board.clone();
    let mut generation = first;
    let mut skipped = 0;
    loop {
        if let Some(stop) = rule.stop_at(generation) {
            return (generation, stop);
        }
        generation += 1;
        skipped += 1;
        let shown = printed.next_if(|next| next.steps <= skipped);
        if shown.is_some() {
            skipped = 0;
        }
        let next = shown.map_or_else(|| world.next(&board), |next| next.board.clone());
        rule.record(Change::between(&board, &next));
        board = next;
    }
}
