//! Stage 4: boards into runs, and each step verified.

mod captions;
mod rhythm;
mod seed;

use life::{Board, Change};

use super::boards::{End, Found};
use super::task::{Task, World};
use super::unreadable::Unreadable;
use captions::Captions;

/// A board with this few cells out of place is a slip, not a new seed.
const A_SLIP: usize = 2;

pub struct Printed {
    pub board: Board,
    /// The number that the program printed, or else counted from 0.
    pub generation: u64,
    /// The steps since the board before: usually 1, and 0 for the same generation shown again.
    pub steps: u64,
    /// What it should have been, if it is wrong.
    pub expected: Option<Board>,
}

pub struct PrintedRun {
    /// Never empty.
    pub boards: Vec<Printed>,
    pub is_numbered: bool,
    /// The first board is the teacher's seed, which the program did not print.
    pub seed_added: bool,
}

pub struct Runs {
    pub runs: Vec<PrintedRun>,
    /// Boards that are no step: set-up, previews, and those shown again.
    pub others: usize,
    pub seed_name: Option<String>,
    pub end: End,
    /// Why a wrong step may not be the program's fault.
    pub doubt: Option<Unreadable>,
}

impl Runs {
    /// Each board after a seed, with the one before it.
    pub fn steps(&self) -> impl Iterator<Item = (&Printed, &Printed)> + Clone {
        self.runs.iter().flat_map(|run| run.boards.iter().zip(&run.boards[1..]))
    }

    pub fn wrong_cells(&self) -> usize {
        self.steps()
            .filter_map(|(_, step)| Some(distance(step.expected.as_ref()?, &step.board).max(1)))
            .sum()
    }
}

pub fn distance(a: &Board, b: &Board) -> usize {
    let Change { births, deaths } = Change::between(a, b);
    births + deaths
}

pub fn sort(found: &Found, task: &Task, world: World) -> Result<Runs, Unreadable> {
    let (mut boards, mut end) = (&found.boards[..], found.end);
    let mut doubt = None;
    if let [rest @ .., before, last] = boards
        && found.may_be_cut
        && is_half_drawn(before, last, world)
    {
        // One cell short of a whole board could as well be a slip.
        match distance(&world.next(before), last) {
            1 => doubt = Some(Unreadable::Unsure),
            _ => (boards, end) = (&boards[..=rest.len()], End::Cut),
        }
    }
    let captions = Captions::read(&found.gaps, boards, end);
    let mut starts: Vec<usize> = (0..boards.len())
        .filter(|&at| at == 0 || starts_a_run(boards, at, &captions, world))
        .collect();
    starts.push(boards.len());

    let mut sorted = Runs { runs: Vec::new(), others: 0, seed_name: None, end, doubt };
    for range in starts.windows(2).map(|pair| pair[0]..pair[1]) {
        let range = range.start + set_up(&boards[range.clone()])..range.end;
        // A lone board before the first run is a preview.
        if range.len() == 1 && range.end < boards.len() && sorted.runs.is_empty() {
            continue;
        }
        let mut run = rhythm::verify(
            &boards[range.clone()],
            &captions.part(range.clone()),
            found.is_drawn,
            world,
            &mut sorted.doubt,
        );
        let name = seed::add(&mut run, task, world, sorted.runs.is_empty())?;
        sorted.seed_name = sorted.seed_name.or(name);
        let offset = range.start.saturating_sub(usize::from(run.seed_added));
        let mut wrong = run.boards.iter().zip(offset..).filter_map(|(printed, at)| {
            Some((distance(printed.expected.as_ref()?, &printed.board), at))
        });
        if let (Some((cells, at)), None) = (wrong.next(), wrong.next())
            && cells > A_SLIP
            && !run.seed_added
            && captions.is_unusual(at)
        {
            sorted.doubt = Some(Unreadable::MayBeNewRun(at + 1));
        }
        run.boards.dedup_by(|later, _| later.steps == 0 && later.expected.is_none());
        sorted.runs.extend((run.boards.len() > 1).then_some(run));
    }
    let in_runs: usize =
        sorted.runs.iter().map(|run| run.boards.len() - usize::from(run.seed_added)).sum();
    sorted.others = boards.len() - in_runs;
    let has_a_step = sorted.steps().any(|(before, _)| before.board.population() > 0);
    match has_a_step {
        true => Ok(sorted),
        false if end == End::Damaged => Err(Unreadable::Misshapen(boards.len() + 1)),
        false => Err(Unreadable::NoStep),
    }
}

/// Only on evidence: a number that starts again, the opening text once more, or two boards of a new size.
fn starts_a_run(boards: &[Board], at: usize, captions: &Captions, world: World) -> bool {
    let (before, board) = (&boards[at - 1], &boards[at]);
    let (is_sure, may_be) = captions.restarts(at);
    if before.size() != board.size() {
        let goes_on = || {
            world.start(before).live_area().is_some()
                && rhythm::follows_cropped(before, board, world)
        };
        return is_sure
            || may_be
            || (boards.get(at + 1).is_some_and(|next| next.size() == board.size()) && !goes_on());
    }
    is_sure
        || (may_be && distance(before, board).min(distance(&world.next(before), board)) > A_SLIP)
}

/// How many boards come before the seed: empty ones, or ones that gain a cell at a time.
fn set_up(boards: &[Board]) -> usize {
    let leads_on = |pair: &[Board]| {
        let Change { births, deaths } = Change::between(&pair[0], &pair[1]);
        pair[0].population() == 0 || (births <= 1 && deaths == 0)
    };
    let count = boards.windows(2).take_while(|pair| leads_on(pair)).count();
    if boards[0].population() > 1 || boards[count].population() == 0 {
        return 0;
    }
    // The last ones may be steps already, of a still life.
    count
        - boards[..count].iter().rev().take_while(|&board| *board == boards[count]).count()
            * usize::from(count + 1 == boards.len())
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
