//! How many generations lie between the boards of a run: one, unless Life says otherwise.

use life::{Board, Edges};

use super::captions::Captions;
use super::{Printed, PrintedRun, distance};
use crate::check::task::World;
use crate::check::unreadable::Unreadable;

pub const MOST_STEPS_AT_ONCE: u64 = 1000;

/// The run under the first rhythm that makes it right, or else under the one that comes closest.
pub fn verify(
    boards: &[Board],
    captions: &Captions,
    is_drawn: bool,
    world: World,
    doubt: &mut Option<Unreadable>,
) -> PrintedRun {
    let evenly = |steps: u64| vec![steps; boards.len()];
    let is_same = |at: usize| boards[at] == boards[at - 1];
    let changes = (1..boards.len()).filter(|&at| !is_same(at)).count();
    let is_numbered = captions.numbers.iter().any(Option::is_some);

    // A board may be shown again: the seed, the last one, or a screen on which something else changed.
    let may_repeat = |at: usize| {
        let counts_on = captions.numbers[at] > captions.numbers[at - 1] && !captions.is_unusual(at);
        let is_at_an_end = at == 1 || (at + 1 == boards.len() && !counts_on);
        is_drawn
            || (is_at_an_end
                && (changes > 0
                    || (boards.len() == 2 && !(counts_on && captions.numbers[0].is_some()))))
    };
    let played = |steps: Vec<u64>, by_numbers: bool| {
        let mut run = PrintedRun {
            boards: replay(boards, &steps, &may_repeat, is_drawn, world),
            is_numbered: by_numbers,
            seed_added: false,
        };
        for (printed, number) in run.boards.iter_mut().zip(&captions.numbers).filter(|_| by_numbers)
        {
            printed.generation = number.unwrap_or(printed.generation);
        }
        run
    };
    let faults =
        |run: &PrintedRun| run.boards.iter().filter(|printed| printed.expected.is_some()).count();

    let by_numbers = (0..boards.len()).map(|at| {
        match (at.checked_sub(1).map(|before| captions.numbers[before]), captions.numbers[at]) {
            (Some(Some(before)), Some(now)) => {
                now.checked_sub(before).filter(|&steps| steps <= MOST_STEPS_AT_ONCE)
            }
            (Some(None), Some(now)) if at == 1 => Some(now.clamp(1, MOST_STEPS_AT_ONCE)),
            _ => Some(1),
        }
    });
    let by_numbers: Option<Vec<u64>> =
        by_numbers.collect::<Option<_>>().filter(|_| is_numbered && !is_drawn);
    let counts_by_ones =
        by_numbers.as_ref().is_some_and(|steps| steps.iter().all(|&steps| steps <= 1));
    // "Current" and "next" in pairs show each generation twice.
    let in_pairs = (0..2).filter_map(|parity| {
        let repeats = (1..boards.len()).filter(|at| at % 2 == parity);
        let (same, all) = (repeats.clone().filter(|&at| is_same(at)).count(), repeats.count());
        (changes > 0 && same > 0 && all - same <= 1)
            .then(|| (0..boards.len()).map(|at| u64::from(at % 2 != parity)).collect())
    });
    let trusts_numbers = captions.is_named || counts_by_ones;
    let [first, last] = if trusts_numbers { [by_numbers, None] } else { [None, by_numbers] };
    let rhythms = first
        .map(|steps| (steps, true))
        .into_iter()
        .chain([(evenly(1), false)])
        .chain(in_pairs.map(|steps| (steps, false)))
        .chain(last.map(|steps| (steps, true)));

    let mut best: Option<PrintedRun> = None;
    for (steps, by_numbers) in rhythms {
        let run = played(steps, by_numbers);
        if faults(&run) == 0 {
            return run;
        }
        best = best.filter(|best| faults(best) <= faults(&run)).or(Some(run));
    }
    let mut best = best.unwrap_or_else(|| played(evenly(1), false));

    // Some programs print only the box around the live cells.
    if boards.iter().any(|board| board.size() != boards[0].size())
        && boards.windows(2).all(|pair| follows_cropped(&pair[0], &pair[1], world))
    {
        best.boards.iter_mut().for_each(|printed| printed.expected = None);
        return best;
    }
    // Or every tenth generation, with no number. A board that is nearly the next one is a slip instead.
    let Some(stride) = boards
        .get(1)
        .and_then(|second| steps_between(&boards[0], second, world))
        .filter(|&stride| stride > 1)
    else {
        return best;
    };
    let run = played(evenly(stride), false);
    let is_telling = boards[1].population() > 0
        && distance(&world.next(&boards[0]), &boards[1]) > 1
        && (changes > 1 || boards.len() == 2);
    if faults(&run) == 0
        && (boards.len() == 2 || changes > 1)
        && (counts_by_ones && captions.is_named || !is_telling)
    {
        *doubt = (!counts_by_ones || changes > 1)
            .then_some(Unreadable::MaySkip(stride))
            .or(doubt.take());
    } else if is_telling && faults(&run) < faults(&best) {
        return run;
    }
    best
}

fn replay(
    boards: &[Board],
    steps: &[u64],
    may_repeat: &impl Fn(usize) -> bool,
    is_drawn: bool,
    world: World,
) -> Vec<Printed> {
    // One universe for as long as all is right, since open edges hide cells that may come back.
    let mut universe = world.start(&boards[0]);
    let mut printed =
        vec![Printed { board: boards[0].clone(), generation: 0, steps: 0, expected: None }];
    for (at, board) in boards.iter().enumerate().skip(1) {
        let is_repeat = *board == boards[at - 1] && may_repeat(at) && world.next(board) != *board;
        // Two screens pass for one if the second changes only cells below those of the first.
        let is_double = || {
            is_drawn
                && world.after(&boards[at - 1]).take(2).position(|later| later == *board) == Some(1)
        };
        let steps = if is_repeat { 0 } else { steps[at] + u64::from(is_double()) };
        let _ = universe.advance(steps, |_| {});
        let expected = Some(universe.window()).filter(|expected| expected != board);
        if expected.is_some() {
            universe = world.start(board);
        }
        printed.push(Printed {
            board: board.clone(),
            generation: printed[at - 1].generation + steps,
            steps,
            expected,
        });
    }
    printed
}

/// The fewest steps that lead from one board to another.
pub fn steps_between(from: &Board, to: &Board, world: World) -> Option<u64> {
    let mut last_two = [Board::default(), Board::default()];
    for (steps, board) in (1..=MOST_STEPS_AT_ONCE).zip(world.after(from)) {
        if board == *to {
            return Some(steps);
        } else if board == last_two[0] && world.edges != Edges::Open {
            break;
        }
        last_two = [std::mem::take(&mut last_two[1]), board];
    }
    None
}

pub fn follows_cropped(before: &Board, after: &Board, world: World) -> bool {
    let mut universe = World { edges: Edges::Open, ..world }.start(before);
    universe.step().is_ok()
        && universe.view(universe.live_area().unwrap_or_default()) == Ok(after.cropped())
}
