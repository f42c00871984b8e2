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
pub use runs::{End, Printed, PrintedRun, Runs, differences, distance};
use sequence::Sequence;
pub use sequence::steps_between;

/// A board with no more wrong cells than this is taken for a wrong step, and not for a new seed.
const A_SLIP: usize = 2;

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
    let is_last_to_blame = verified.steps().position(|(_, step)| step.expected.is_some())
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
        match distance(&world.next(before), last) {
            1 => verified.doubt = Some(Unreadable::Ambiguous),
            _ => (boards, verified.end) = (&boards[..boards.len() - 1], End::Cut),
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
        // A board that stands alone among the runs was never verified, unless it is a copy.
        let is_a_copy = |at: usize| boards.get(at) == Some(&boards[range.start]);
        if run.boards.len() == 1
            && range.start > 0
            && range.end < boards.len()
            && boards[range.start].population() > 0
            && !is_a_copy(range.start - 1)
            && !is_a_copy(range.end)
        {
            verified.doubt = Some(Unreadable::MayBeNewRun(range.start + 1));
        }
        run.boards.dedup_by(|later, _| later.steps == 0 && later.expected.is_none());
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
    let (before, board) = (&boards[at - 1], &boards[at]);
    let is_resized = before.size() != board.size();
    match captions.restart(at) {
        Restart::Sure => true,
        Restart::Likely => {
            is_resized || distance(before, board).min(distance(&world.next(before), board)) > A_SLIP
        }
        Restart::NoSign => {
            let keeps_its_size = boards.get(at + 1).is_some_and(|next| next.size() == board.size());
            let goes_on =
                || before.population() > 0 && sequence::follows_cropped(before, board, world);
            is_resized && keeps_its_size && !goes_on()
        }
    }
}

/// Counts the boards that a program prints while the seed is typed in: empty ones, or ones that
/// gain a cell at a time.
fn boards_before_seed(boards: &[Board]) -> usize {
    let leads_on = |pair: &&[Board]| {
        let Change { births, deaths } = Change::between(&pair[0], &pair[1]);
        pair[0].population() == 0 || (births <= 1 && deaths == 0)
    };
    let seed = boards.windows(2).take_while(leads_on).count();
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

/// The only wrong board of a run, if it has too many wrong cells for a slip. It may be a new seed.
fn only_big_miss(run: &PrintedRun) -> Option<usize> {
    let misses = run.boards.iter().map(Printed::wrong_cells).enumerate();
    let mut wrong = misses.filter(|&(_, cells)| cells > 0);
    let (at, cells) = wrong.next()?;
    (cells > A_SLIP && wrong.next().is_none() && !run.seed_added).then_some(at)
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
