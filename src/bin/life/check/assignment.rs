//! What `--assignment` adds: a 20×20 board, and the stop rule.

use std::cmp::Ordering;

use life::{Board, Edges, Run, StopOn, Universe};

use super::runs::{self, PrintedRun};
use super::verdict::Finding;
use super::{Task, size_of};

const SIDE: usize = crate::seed::BOARD.width;

pub fn wrong_size(runs: &[PrintedRun]) -> Option<Finding> {
    let (width, height) = size_of(&runs.first()?.last().board);
    ((width, height) != (SIDE, SIDE)).then(|| {
        Finding::new("wrong-size", format!("The board is {width}x{height}. Make it {SIDE}x{SIDE}."))
    })
}

/// Which reading of "same population" the runs follow, or what is wrong with their stops.
pub fn stop_rule(runs: &[PrintedRun], task: &Task) -> Result<&'static str, Finding> {
    let miss = |stop_on| runs.iter().find_map(|run| Miss::of(run, stop_on, task.edges));
    match (miss(StopOn::Board), miss(StopOn::Count), task.stop_on) {
        (None, None, _) => Ok("stops where both readings, board and count, would"),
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

/// A run that does not stop within one generation of where it should.
struct Miss {
    stopped: u64,
    due: u64,
}

impl Miss {
    fn of(run: &PrintedRun, stop_on: StopOn, edges: Edges) -> Option<Miss> {
        let steps: u64 = run.boards.iter().map(|printed| printed.steps).sum();
        let first = run.first().generation;
        let mut misses =
            vec![Miss { stopped: first + steps, due: first + due(run, 0, stop_on, edges) }];
        // A first board called 1 may be the seed, or the step after a seed that was not printed.
        if first == 1 {
            misses.push(Miss { stopped: 1 + steps, due: due(run, 1, stop_on, edges) });
        }
        if edges == Edges::Open {
            misses.push(Miss {
                stopped: steps,
                due: due_on_the_whole_plane(&run.first().board, stop_on),
            });
        }
        misses.into_iter().min_by_key(Miss::distance).filter(|miss| miss.distance() > 1)
    }

    fn distance(&self) -> u64 {
        self.stopped.abs_diff(self.due)
    }

    fn finding(&self) -> Finding {
        let (name, due) = match self.stopped.cmp(&self.due) {
            Ordering::Less => ("stops-early", format!("should go on to {}", self.due)),
            _ => ("stops-late", format!("should have stopped at {}", self.due)),
        };
        let advice = format!(
            "The run ends at generation {}, but {due}. Stop at generation {}, or when the same population \
             has been generated {} times in a row, and start that count again whenever it changes.",
            self.stopped,
            Run::LIMIT,
            Run::REPEATS
        );
        Finding::new(name, advice)
    }
}

/// Where the program should stop, going by its own boards, so that a wrong step is not counted
/// twice. Life fills in any that it did not print.
fn due(run: &PrintedRun, first: u64, stop_on: StopOn, edges: Edges) -> u64 {
    let mut printed = run.boards[1..].iter().peekable();
    let (mut board, mut repeats, mut skipped) = (run.first().board.clone(), first, 0);
    for generation in first + 1..Run::LIMIT {
        skipped += 1;
        let shown = printed.next_if(|next| next.steps == skipped).inspect(|_| skipped = 0);
        let Some(next) = shown.map(|next| next.board.clone()).or_else(|| runs::next(&board, edges))
        else {
            break;
        };
        let same = if stop_on == StopOn::Count {
            next.population() == board.population()
        } else {
            next == board
        };
        (board, repeats) = (next, if same { repeats + 1 } else { 1 });
        if repeats == Run::REPEATS {
            return generation;
        }
    }
    Run::LIMIT
}

/// With open edges, a program may compare cells that it does not print.
fn due_on_the_whole_plane(seed: &Board, stop_on: StopOn) -> u64 {
    let mut run = Run::new(Universe::new(seed.clone(), Edges::Open)).with_stop_on(Some(stop_on));
    while run.stop().is_none() && run.step().is_ok() {}
    run.universe().generation()
}
