//! Sorts boards into runs, and verifies each step.
//!
//! A run is a seed and the generations after it. An output has several if the game was replayed.
//! Each board is compared with what Life makes of the board that was printed before it.

mod captions;
mod refreshes;
mod runs;
mod seed;
mod sequence;

use std::ops::Range;

use life::{Board, Change};

use super::task::{Task, World};
use super::unreadable::Unreadable;
use captions::{Captions, Restart};
use runs::NEAR_MISS;
pub use runs::{
    CELLS_OF_A_MISPRINT, End, Printed, PrintedRun, Runs, STEPS_OF_A_MISPRINT, differences, distance,
};
use sequence::Sequence;
pub use sequence::steps_between;

/// What a program printed, cut into boards and the text between them.
#[derive(Clone, Default)]
pub struct Transcript {
    /// There is at least one board.
    pub boards: Vec<Board>,
    /// The text before each board, and then the text after the last.
    pub gaps: Vec<String>,
    pub end: End,
    /// The boards are pictures of a screen that was drawn by cursor movement.
    pub is_drawn: bool,
    /// Nothing shows whether the last board is whole.
    pub may_be_cut: bool,
}

pub fn verified_runs(printed: &Transcript, task: &Task, world: World) -> Result<Runs, Unreadable> {
    if !printed.is_drawn {
        return verify(printed, task, world);
    }
    let refreshes::Finished { places, has_a_mixture } = refreshes::finished(&printed.boards, world);
    let boards: Vec<Board> = places.iter().map(|&at| printed.boards[at].clone()).collect();
    let last_gap = printed.boards.len();
    let gaps: Vec<String> =
        places.iter().chain([&last_gap]).map(|&at| printed.gaps[at].clone()).collect();
    let finished = Transcript { boards, gaps, ..*printed };
    let mut verified = verify(&finished, task, world)?;
    verified.others += printed.boards.len() - places.len();

    // Closing words may have been written over the last board.
    let is_last_to_blame = verified.steps().position(|(_, step)| step.is_wrong())
        == Some(verified.steps().count() - 1);
    let has_closing_words = printed.end != End::Whole
        || verified.has_closing_words
        || captions::says_something_new(&finished.gaps, places.len() - 1);
    if has_a_mixture || (is_last_to_blame && has_closing_words) {
        verified.doubt = Some(Unreadable::MayBeOverdrawn);
    }
    Ok(verified)
}

fn verify(printed: &Transcript, task: &Task, world: World) -> Result<Runs, Unreadable> {
    let mut verified = Runs { end: printed.end, may_be_cut: printed.may_be_cut, ..Runs::default() };
    let mut boards = &printed.boards[..];
    if let [.., before, last] = boards
        && printed.may_be_cut
        && !(printed.is_drawn && before == last)
        && is_half_drawn(before, last, world)
    {
        // If only one cell is missing, the board may as well be finished and wrong.
        if distance(&world.next(before), last) == 1 {
            verified.doubt = Some(Unreadable::Ambiguous);
        } else {
            boards = &boards[..boards.len() - 1];
            verified.end = End::Cut;
        }
    }

    verified.has_closing_words = captions::says_something_new(&printed.gaps, printed.boards.len());
    let captions = Captions::read(&printed.gaps, boards, verified.end);
    for range in runs_among(boards, &captions, world) {
        let is_a_preview = range.len() == 1 && range.end < boards.len() && verified.runs.is_empty();
        if is_a_preview {
            continue;
        }
        let sequence = Sequence::new(
            &boards[range.clone()],
            captions.part(range.clone()),
            printed.is_drawn,
            world,
        );
        let (mut run, doubt) = sequence.verify();
        let name = seed::add(&mut run, task, world, verified.runs.is_empty())?;
        verified.seed_name = verified.seed_name.or(name);
        let doubt = doubt.or_else(|| seed::late_start(&run, world).map(Unreadable::StartsLate));

        let new_seed =
            only_big_miss(&run).map(|at| range.start + at).filter(|&at| captions.is_unusual(at));
        verified.doubt =
            new_seed.map(|at| Unreadable::MayBeNewRun(at + 1)).or(doubt).or(verified.doubt);
        if run.boards.len() == 1 && stands_alone(boards, &range) {
            verified.doubt = Some(Unreadable::MayBeNewRun(range.start + 1));
        }
        run.boards.dedup_by(|later, _| later.steps == 0 && later.is_right());
        if run.boards.len() > 1 {
            verified.runs.push(run);
        }
    }

    let in_runs = verified.runs.iter().map(|run| run.boards.len() - usize::from(run.seed_added));
    verified.others = boards.len() - in_runs.sum::<usize>();
    if verified.steps().any(|(before, _)| before.board.population() > 0) {
        Ok(verified)
    } else if verified.end == End::Damaged {
        Err(Unreadable::Misshapen(boards.len() + 1))
    } else {
        Err(Unreadable::NoStep)
    }
}

/// Whether a run of one board lies between two other runs, and so was never verified. An empty
/// board, or a copy of the board next to it, needs no verifying.
fn stands_alone(boards: &[Board], run: &Range<usize>) -> bool {
    let board = &boards[run.start];
    let is_between_runs = run.start > 0 && run.end < boards.len();
    is_between_runs
        && board.population() > 0
        && boards[run.start - 1] != *board
        && boards[run.end] != *board
}

/// The boards of each run, from its seed on.
fn runs_among(boards: &[Board], captions: &Captions, world: World) -> Vec<Range<usize>> {
    let mut starts = vec![0];
    starts.extend((1..boards.len()).filter(|&at| starts_a_run(boards, at, captions, world)));
    starts.push(boards.len());
    starts
        .windows(2)
        .map(|pair| pair[0] + boards_before_seed(&boards[pair[0]..pair[1]])..pair[1])
        .collect()
}

/// A new run needs evidence: a number that starts again, the opening text once more, or two boards
/// of a new size.
fn starts_a_run(boards: &[Board], at: usize, captions: &Captions, world: World) -> bool {
    let before = &boards[at - 1];
    let board = &boards[at];
    let is_resized = before.size() != board.size();
    match captions.restart(at) {
        Restart::Sure => true,
        Restart::Likely => {
            is_resized
                || distance(before, board).min(distance(&world.next(before), board)) > NEAR_MISS
        }
        Restart::NoSign => {
            let keeps_its_size = boards.get(at + 1).is_some_and(|next| next.size() == board.size());
            let is_cropped_step =
                || before.population() > 0 && sequence::follows_cropped(before, board, world);
            is_resized && keeps_its_size && !is_cropped_step()
        }
    }
}

/// Counts the boards that a program prints while the seed is typed in: empty ones, or ones that
/// gain a cell at a time.
fn boards_before_seed(boards: &[Board]) -> usize {
    let is_typing = |pair: &&[Board]| {
        let Change { births, deaths } = Change::between(&pair[0], &pair[1]);
        pair[0].population() == 0 || (births <= 1 && deaths == 0)
    };
    let seed = boards.windows(2).take_while(is_typing).count();
    if boards[0].population() > 1 || boards[seed].population() == 0 {
        0
    } else if seed + 1 == boards.len() {
        // No board ever lost a cell, so the seed is a still life. It is the first of the equal
        // boards at the end.
        boards.iter().rposition(|board| *board != boards[seed]).map_or(0, |before| before + 1)
    } else {
        seed
    }
}

/// The index of a run's only wrong board, if it is more than a near miss. It may be a new seed.
fn only_big_miss(run: &PrintedRun) -> Option<usize> {
    let misses = run.boards.iter().map(Printed::wrong_cells).enumerate();
    let mut wrong = misses.filter(|&(_, cells)| cells > 0);
    let (at, cells) = wrong.next()?;
    (cells > NEAR_MISS && wrong.next().is_none() && !run.seed_added).then_some(at)
}

/// Whether drawing stopped part of the way down, leaving the old board or nothing below.
fn is_half_drawn(before: &Board, last: &Board, world: World) -> bool {
    let expected = world.next(before);
    let mut undrawn =
        last.area().positions().skip_while(|&cell| last[cell] == expected[cell]).peekable();
    undrawn.peek().is_some()
        && (undrawn.clone().all(|cell| last[cell] == before[cell])
            || undrawn.all(|cell| !last[cell]))
}
