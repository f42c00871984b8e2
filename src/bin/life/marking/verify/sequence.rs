//! Verifies the boards of one run. Most programs print every generation once, but some print every
//! tenth, or each one twice. The likely intervals are tried until one makes every step right.

use life::{Board, Edges};

use super::captions::{Captions, Counter};
use super::refreshes;
use super::runs::{NEAR_MISS, Printed, PrintedRun, distance};
use crate::marking::task::World;
use crate::marking::unreadable::Unreadable;

pub const MOST_STEPS_AT_ONCE: u64 = 1000;

/// How many generations lie between one board and the next.
#[derive(Clone, Copy)]
enum Interval {
    /// As the numbers in the captions say.
    Numbered,
    Every(u64),
    /// A program that prints "current" and "next" shows each generation twice. `repeats` is 0 if the
    /// repeats are the even boards, and 1 if they are the odd ones.
    InPairs {
        repeats: usize,
    },
}

/// The boards of one run, before it is known how far apart they are.
pub struct Sequence<'a> {
    boards: &'a [Board],
    captions: Captions,
    is_drawn: bool,
    world: World,
    /// How many boards differ from the one before.
    changes: usize,
    /// For each board of a drawn screen, whether it stays while the generation number rises.
    frozen: Vec<bool>,
}

impl<'a> Sequence<'a> {
    pub fn new(
        boards: &'a [Board],
        captions: Captions,
        is_drawn: bool,
        world: World,
    ) -> Sequence<'a> {
        let changes = boards.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let frozen =
            if is_drawn { refreshes::frozen(boards, &captions.counter) } else { Vec::new() };
        Sequence { boards, captions, is_drawn, world, changes, frozen }
    }

    /// Verifies the run with the first interval that makes it right, or else with the one that
    /// comes closest. It also returns any reason to doubt the result.
    pub fn verify(&self) -> (PrintedRun, Option<Unreadable>) {
        let mut closest: Option<PrintedRun> = None;
        for run in self.likely_intervals().into_iter().map(|interval| self.verify_with(interval)) {
            if run.wrong_steps() == 0 {
                // The 200 of `after 200 ms` may have been taken for generations. Most boards die
                // out or settle in that many steps, so a single change does not prove it.
                let stride = self.longest_numbered_stride().unwrap_or(1);
                let is_guessed = run.is_numbered && !self.captions.counter.is_named && stride > 1;
                let is_unproven = is_guessed && self.changes < 2;
                return (run, is_unproven.then_some(Unreadable::MaySkip(stride)));
            }
            if closest.as_ref().is_none_or(|closest| run.wrong_steps() < closest.wrong_steps()) {
                closest = Some(run);
            }
        }
        let mut closest = closest.unwrap_or_else(|| self.verify_with(Interval::Every(1)));
        if self.shows_only_live_area() {
            for printed in &mut closest.boards {
                printed.expected = None;
            }
            return (closest, None);
        }
        self.or_with_skips(closest)
    }

    fn likely_intervals(&self) -> Vec<Interval> {
        let mut intervals = vec![Interval::Every(1)];
        let pairs = (0..2).filter(|&repeats| self.comes_in_pairs(repeats));
        intervals.extend(pairs.map(|repeats| Interval::InPairs { repeats }));
        if let Some(longest) = self.longest_numbered_stride() {
            // A number that rises by 200 may count milliseconds.
            let is_trusted = self.captions.counter.is_named || longest <= 1;
            intervals.insert(if is_trusted { 0 } else { intervals.len() }, Interval::Numbered);
        }
        intervals
    }

    fn comes_in_pairs(&self, parity: usize) -> bool {
        let repeats = (1..self.boards.len()).filter(|at| at % 2 == parity);
        let same = repeats.clone().filter(|&at| self.boards[at] == self.boards[at - 1]).count();
        self.changes > 0 && same > 0 && repeats.count() - same <= 1
    }

    /// `None` unless the boards have numbers that could be generations.
    fn longest_numbered_stride(&self) -> Option<u64> {
        if self.is_drawn || self.captions.counter.numbers.iter().all(Option::is_none) {
            return None;
        }
        (1..self.boards.len())
            .try_fold(1, |longest, at| Some(self.numbered_stride(at)?.max(longest)))
    }

    fn numbered_stride(&self, at: usize) -> Option<u64> {
        match (self.captions.counter.numbers[at - 1], self.captions.counter.numbers[at]) {
            (Some(before), Some(now)) => {
                now.checked_sub(before).filter(|&steps| steps <= MOST_STEPS_AT_ONCE)
            }
            // The seed need not have a number.
            (None, Some(now)) if at == 1 => Some(now.clamp(1, MOST_STEPS_AT_ONCE)),
            _ => Some(1),
        }
    }

    /// Some programs print only the box around the live cells.
    fn shows_only_live_area(&self) -> bool {
        self.boards.iter().any(|board| board.size() != self.boards[0].size())
            && self.boards.windows(2).all(|pair| follows_cropped(&pair[0], &pair[1], self.world))
    }

    /// Checks whether a run only looks wrong because it skips generations, as when a program prints
    /// every tenth without numbering them. `closest` is the best result with no skipping.
    fn or_with_skips(&self, closest: PrintedRun) -> (PrintedRun, Option<Unreadable>) {
        let [first, second, rest @ ..] = self.boards else { return (closest, None) };
        let Some(stride @ 2..) = steps_between(first, second, self.world) else {
            return (closest, None);
        };
        let skipping = self.verify_with(Interval::Every(stride));
        // A program that changes its board once, and then prints it unchanged, is more likely
        // stuck.
        let keeps_changing = self.changes > 1 || rest.is_empty();
        // The second board may match a later generation by chance. Most seeds end in an empty
        // board, and a board that is one cell off generation 1 is more likely a misprint.
        let is_convincing = keeps_changing
            && second.population() > 0
            && distance(&self.world.next(first), second) > 1;
        let counts_by_ones = self.longest_numbered_stride() == Some(1);
        let is_contradicted = counts_by_ones && self.captions.counter.is_named;

        if skipping.wrong_steps() == 0 && keeps_changing && (is_contradicted || !is_convincing) {
            (closest, (!counts_by_ones || self.changes > 1).then_some(Unreadable::MaySkip(stride)))
        } else if is_convincing && skipping.wrong_steps() < closest.wrong_steps() {
            (skipping, None)
        } else {
            (closest, None)
        }
    }

    /// The marking itself: steps Life from each printed board, and compares it with the next.
    fn verify_with(&self, interval: Interval) -> PrintedRun {
        // The same universe goes on while the steps are right. With open edges it has cells outside
        // the printed board, and those may come back.
        let mut universe = self.world.start(&self.boards[0]);
        let mut boards = vec![Printed::seed(self.boards[0].clone())];
        for (at, board) in self.boards.iter().enumerate().skip(1) {
            let steps = self.steps_before(at, interval);
            let _ = universe.advance(steps, |_| {});
            let expected = Some(universe.window()).filter(|expected| expected != board);
            if expected.is_some() {
                universe = self.world.start(board);
            }
            let generation = boards[at - 1].generation + steps;
            boards.push(Printed { board: board.clone(), generation, steps, expected });
        }
        let is_numbered = matches!(interval, Interval::Numbered);
        let Counter { numbers, is_named, .. } = &self.captions.counter;
        for (printed, number) in boards.iter_mut().zip(numbers) {
            printed.generation = number.filter(|_| is_numbered).unwrap_or(printed.generation);
        }
        let states_generations = is_numbered && *is_named && numbers.is_sorted_by(|a, b| a < b);
        PrintedRun { boards, is_numbered, states_generations, seed_added: false }
    }

    fn steps_before(&self, at: usize, interval: Interval) -> u64 {
        let before = &self.boards[at - 1];
        let board = &self.boards[at];
        if board == before && self.may_show_again(at) && self.world.next(board) != *board {
            return 0;
        }
        // On a drawn screen, a picture ends when the cursor goes back up. If one step changes only
        // row 2, and the next only row 7, it never does, and one picture holds both steps.
        let is_double = self.is_drawn
            && board != before
            && self.world.after(before).take(2).position(|later| later == *board) == Some(1);
        let steps = match interval {
            Interval::Numbered => match self.numbered_stride(at).unwrap_or(1) {
                // Many programs give the seed and the first step the same number.
                0 if distance(before, board) > NEAR_MISS => 1,
                stride => stride,
            },
            Interval::Every(steps) => steps,
            Interval::InPairs { repeats } => u64::from(at % 2 != repeats),
        };
        steps + u64::from(is_double)
    }

    /// Whether a board that is the same as the one before may be that generation printed again, and
    /// not a step that changed nothing. Programs often print the seed twice, and the last board
    /// too. On a drawn screen any board may come again, since only a caption may have changed.
    fn may_show_again(&self, at: usize) -> bool {
        let numbers = &self.captions.counter.numbers;
        let counts_on = numbers[at] > numbers[at - 1] && !self.captions.is_unusual(at);
        if self.is_drawn {
            !(self.frozen[at] && counts_on)
        } else if self.boards.len() == 2 {
            !(counts_on && numbers[0].is_some())
        } else {
            let is_last = at + 1 == self.boards.len();
            self.changes > 0 && (at == 1 || (is_last && !counts_on))
        }
    }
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

/// Whether `after` is the step after `before`, if each is cropped to the box around its live cells.
pub fn follows_cropped(before: &Board, after: &Board, world: World) -> bool {
    let mut universe = World { edges: Edges::Open, ..world }.start(before);
    universe.step().is_ok()
        && universe.view(universe.live_area().unwrap_or_default()) == Ok(after.cropped())
}
