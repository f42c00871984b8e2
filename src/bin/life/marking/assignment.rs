//! What `--assignment` adds: the size of the board, and the stop rule.

use life::{Change, Edges, Run, Size, Stop, StopOn, StopRule};

use super::diagnose::Finding;
use super::read::Interpretation;
use super::task::World;
use super::verify::End;
use super::verify::PrintedRun;

pub fn wrong_size(reading: &Interpretation, wanted: Size) -> Option<Finding> {
    let mut sizes = reading
        .runs
        .runs
        .iter()
        .filter_map(|run| run.boards.last())
        .map(|printed| printed.board.size());
    let found = sizes.find(|&size| size != wanted)?;
    Some(Finding::new("wrong-size", format!("The board is {found}. Make it {wanted}.")))
}

/// Which reading of "same population" the runs follow, or what is wrong with their stops.
pub fn stop_rule(
    reading: &Interpretation,
    demanded: Option<StopOn>,
) -> Result<&'static str, Finding> {
    let runs = &reading.runs.runs;
    let miss = |stop_on| {
        let misses = runs
            .iter()
            .enumerate()
            .filter_map(|(index, run)| Some((index, Miss::of(run, stop_on, reading.world)?)));
        // A run whose end is not seen may have gone on.
        let is_seen_whole =
            |index| !reading.is_drawn && (index + 1 < runs.len() || reading.runs.end == End::Whole);
        misses
            .filter(|(index, miss)| miss.stopped > miss.due || is_seen_whole(*index))
            .map(|(_, miss)| miss)
            .next()
    };
    match (miss(StopOn::Board), miss(StopOn::Count), demanded) {
        (None, None, _) => Ok("stops where both readings, board and count, would"),
        (None, Some(miss), Some(StopOn::Count)) if reading.runs.end != End::Whole => {
            Err(miss.finding())
        }
        (None, Some(_), Some(StopOn::Count)) => Err(Finding::new(
            "stops-on-board",
            "The program stops when the same cells repeat. Compare the number of live cells instead.",
        )),
        (Some(_), None, Some(StopOn::Board)) => Err(Finding::new(
            "stops-on-count",
            "The program stops when the number of live cells repeats. Compare the boards cell by cell instead.",
        )),
        (None, Some(_), _) => Ok("stops on the same cells (board)"),
        (Some(_), None, _) => Ok("stops on the same number of cells (count)"),
        (Some(_), Some(miss), Some(StopOn::Count)) | (Some(miss), Some(_), _) => {
            Err(miss.finding())
        }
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
struct Miss {
    stopped: u64,
    due: u64,
}

impl Miss {
    fn of(run: &PrintedRun, stop_on: StopOn, world: World) -> Option<Miss> {
        let (steps, first) = (
            run.boards[1..].iter().map(|printed| printed.steps).sum::<u64>(),
            run.boards[0].generation,
        );
        let mut misses =
            vec![Miss { stopped: first + steps, due: first + due(run, 0, stop_on, world).0 }];
        // A first board called 1 may be the seed, or the step after a seed that was not printed.
        if first == 1 {
            misses.push(Miss { stopped: 1 + steps, due: due(run, 1, stop_on, world).0 });
        }
        // With open edges, a program may compare cells that it does not print.
        if world.edges == Edges::Open {
            let mut whole = Run::new(world.start(&run.boards[0].board)).with_stop_on(Some(stop_on));
            while whole.stop().is_none() && whole.step().is_ok() {}
            misses.push(Miss { stopped: steps, due: whole.universe().generation() });
        }
        let distance = |miss: &Miss| miss.stopped.abs_diff(miss.due);
        misses.into_iter().min_by_key(distance).filter(|miss| distance(miss) > 1)
    }

    fn finding(&self) -> Finding {
        let (name, due) = match self.stopped < self.due {
            true => (
                "stops-early",
                format!("ends at generation {}, but should go on to {}", self.stopped, self.due),
            ),
            false => (
                "stops-late",
                format!(
                    "reaches generation {}, but should have stopped at {}",
                    self.stopped, self.due
                ),
            ),
        };
        let advice = format!(
            "The run {due}. Stop at generation {}, or when the same population has been generated {} \
             times in a row, and start that count again whenever it changes.",
            Run::LIMIT,
            Run::REPEATS
        );
        Finding::new(name, advice)
    }
}

/// Where the program should stop and why, going by its own boards, so that a wrong step is not counted
/// twice. Life fills in any that it did not print.
fn due(run: &PrintedRun, first: u64, stop_on: StopOn, world: World) -> (u64, Stop) {
    let (mut rule, mut printed) = (StopRule::new(stop_on), run.boards[1..].iter().peekable());
    (0..first).for_each(|_| rule.record(Change::default()));
    let (mut board, mut generation, mut skipped) = (run.boards[0].board.clone(), first, 0);
    loop {
        if let Some(stop) = rule.stop_at(generation) {
            return (generation, stop);
        }
        (generation, skipped) = (generation + 1, skipped + 1);
        let shown = printed.next_if(|next| next.steps <= skipped);
        if shown.is_some() {
            skipped = 0;
        }
        let next = shown.map_or_else(|| world.next(&board), |next| next.board.clone());
        rule.record(Change::between(&board, &next));
        board = next;
    }
}
