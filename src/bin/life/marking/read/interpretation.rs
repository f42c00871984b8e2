//! One way to read a whole file, and how believable it is.

use life::{Board, Size};

use super::boards::Found;
use super::layout::{CellNames, Margins};
use crate::marking::tally::is_at_least;
use crate::marking::task::{Task, World};
use crate::marking::unreadable::Unreadable;
use crate::marking::verify::{self, End, Runs, distance};

/// How a reading came about.
#[derive(Clone, Copy)]
pub struct Proposal<'a> {
    pub cells: &'a CellNames,
    /// They are two, and the way round that people expect.
    pub has_usual_cells: bool,
    /// The boards were cut down to their live cells, with nothing in the file to suggest it.
    pub is_trimmed: bool,
}

impl Proposal<'_> {
    /// The program set its boards apart, and prints usual cells.
    pub fn is_plain(self, found: &Found) -> bool {
        found.is_separated && self.has_usual_cells
    }
}

pub struct Interpretation {
    pub runs: Runs,
    pub world: World,
    pub cells: CellNames,
    pub boards: usize,
    pub size: Size,
    pub margins: Margins,
    pub is_drawn: bool,
    /// The lines that it accounts for.
    pub lines: usize,
    /// It leaves most of the file unexplained, and may have found boards in mere text.
    pub is_partial: bool,
    /// From 0 to 1, how much its steps are like Life's.
    pub likeness: f64,
    /// See [`Proposal::is_plain`].
    pub is_plain: bool,
    is_trimmed: bool,
    pub wrong_cells: usize,
}

impl Interpretation {
    pub fn of(
        found: &Found,
        proposal: Proposal,
        task: &Task,
        world: World,
    ) -> Result<Interpretation, Unreadable> {
        let runs = verify::verified_runs(found.transcript(), task, world)?;
        let last = runs.runs[0].boards.last();
        let is_plain = proposal.is_plain(found);
        let has_gaps = 3 * found.lines < found.filled_lines;
        let has_blanks = found.margins >= Margins::Padded;
        // A few stray marks and then nothing are Life too, so that alone proves little.
        let dies_at_once = runs.steps().all(|(_, step)| step.board.population() == 0);
        // So is text that never changes.
        let stands_still =
            !is_plain && runs.steps().all(|(before, step)| before.board == step.board);
        Ok(Interpretation {
            world,
            cells: proposal.cells.to_owned(),
            boards: found.boards.len() - usize::from(runs.end != found.end),
            size: last.map(|printed| printed.board.size()).unwrap_or_default(),
            margins: found.margins,
            is_drawn: found.is_drawn,
            lines: found.lines,
            is_partial: (has_gaps && (has_blanks || found.end == End::Damaged))
                || (dies_at_once && (has_blanks || !is_plain)),
            likeness: likeness(&runs) / if dies_at_once || stands_still { 4.0 } else { 1.0 },
            is_plain,
            is_trimmed: proposal.is_trimmed,
            wrong_cells: runs.wrong_cells(),
            runs,
        })
    }

    pub fn is_damaged(&self) -> bool {
        self.runs.end == End::Damaged
    }

    pub fn is_right(&self) -> bool {
        self.wrong_cells == 0 && !self.is_damaged()
    }

    /// It finds plain cells in lines that the other leaves out, and more of them to a row.
    pub fn sees_more_than(&self, other: &Interpretation) -> bool {
        let is_clear = self.is_plain && self.margins < Margins::Padded && !self.is_damaged();
        is_clear && self.lines > other.lines && is_at_least(150, self.size.width, other.size.width)
    }

    /// Ranks it among its rivals. Right Life that accounts for the file beats everything else.
    pub fn merit(&self, most_lines: usize) -> f64 {
        // Four fifths of the lines count as all, since a rival may have taken dividers for rows.
        let share = (1.25 * self.lines as f64 / most_lines.max(1) as f64).min(1.0);
        // Likeness is at most 1, so the first bonus outweighs all else, and the last only breaks ties.
        let bonuses = [
            (self.is_right() && share == 1.0 && !self.is_partial, 9.0),
            (self.is_plain, 0.3),
            (self.is_plain && self.margins < Margins::Padded, 0.2),
            (!self.is_damaged() && !self.is_partial, 0.2),
            (!self.is_trimmed, 0.01),
        ];
        let bonus: f64 = bonuses.iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum();
        share * (self.likeness + bonus)
    }
}

/// Weighs the wrong cells against those that are alive, or against those that change if they are
/// fewer. A frame is alive but never changes, and so earns nothing.
fn likeness(runs: &Runs) -> f64 {
    let (mut alive, mut changed, mut wrong) = (1, 1, 0);
    for (before, step) in runs.steps() {
        let [due, printed] = [step.expected.as_ref().unwrap_or(&step.board), &step.board];
        alive += [due, printed].map(Board::population).iter().sum::<usize>();
        changed += distance(&before.board, due) + distance(&before.board, printed);
        wrong += distance(due, printed);
    }
    let fewer = alive.min(changed);
    fewer.saturating_sub(wrong) as f64 / (fewer + wrong) as f64
}
