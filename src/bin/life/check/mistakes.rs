//! The classic mistakes, each as the step that a program with that mistake takes.
//!
//! To add one, add an entry to [`MISTAKES`]. A test then checks that the probe seeds reveal it.

use std::mem;

use life::{Board, Edges, Universe};

use super::runs::PrintedRun;
use crate::pairs::{NEIGHBOURS, cells, count, lives};

type Step = fn(&Universe) -> Option<Universe>;

pub struct Mistake {
    pub name: &'static str,
    pub advice: &'static str,
    /// The edge rules under which this is a mistake.
    under: &'static [Edges],
    /// It shows only near an edge, so elsewhere the fast engine can stand in for it.
    at_edges: bool,
    /// Usually one; more where programs with the same mistake differ in a detail.
    steps: &'static [Step],
}

const ANY: &[Edges] = &[Edges::Dead, Edges::Wrap, Edges::Open];

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "in-place",
        advice: "The program overwrites cells while it still counts from them. Write the next \
                 generation into a second board, and swap the two when it is complete.",
        under: ANY,
        at_edges: false,
        steps: &[in_place],
    },
    Mistake {
        name: "wrap",
        advice: "The edges wrap around: opposite sides are joined. Skip neighbours outside the \
                 board instead of using %. If the task names no edge rule, this may be a fair \
                 reading, and --edges wrap accepts it.",
        under: &[Edges::Dead, Edges::Open],
        at_edges: true,
        steps: &[|now| with_edges(now, Edges::Wrap)],
    },
    Mistake {
        name: "open-edges",
        advice: "Cells live on outside the board and come back to affect it. Keep every cell \
                 outside the board dead. If the task speaks of an infinite grid, this may be a \
                 fair reading, and --edges open accepts it.",
        under: &[Edges::Dead, Edges::Wrap],
        at_edges: true,
        steps: &[|now| with_edges(now, Edges::Open)],
    },
    Mistake {
        name: "no-wrap",
        advice: "The edges are dead, but should wrap. Take a neighbour's row as (row + step + \
                 height) % height, and its column likewise. If the task names no edge rule, this \
                 may be a fair reading, and --edges dead accepts it.",
        under: &[Edges::Wrap],
        at_edges: true,
        steps: &[|now| with_edges(now, Edges::Dead)],
    },
    Mistake {
        name: "negative-index",
        advice: "Index -1 is read as the last row or column, as Python does, while the far sides \
                 are guarded. Treat an index below 0 as you treat one past the end.",
        under: ANY,
        at_edges: true,
        steps: &[|now| {
            reading(now, |(width, height), row, column| {
                Some((
                    if row < 0 { height - 1 } else { row },
                    if column < 0 { width - 1 } else { column },
                ))
            })
        }],
    },
    Mistake {
        name: "row-overflow",
        advice: "The end of one row touches the start of the next, as in a flat array. Check the \
                 row and the column separately, before you turn them into one index.",
        under: ANY,
        at_edges: true,
        steps: &[
            |now| reading(now, |(width, _), row, column| Some(flat(width, row, column))),
            // The row is checked, but the column is not.
            |now| {
                reading(now, |(width, height), row, column| {
                    (0..height).contains(&row).then(|| flat(width, row, column))
                })
            },
        ],
    },
    Mistake {
        name: "border-frozen",
        advice: "The outermost cells are never updated. Loop over every row and column, and \
                 check the bounds when you count neighbours.",
        under: ANY,
        at_edges: true,
        steps: &[|now| with_border(now, |row, column| now.is_alive(row as i64, column as i64))],
    },
    Mistake {
        name: "border-cleared",
        advice: "The outermost cells are always left dead. They are part of the board: loop over \
                 every row and column, and check the bounds when you count neighbours.",
        under: ANY,
        at_edges: true,
        steps: &[|now| with_border(now, |_, _| false)],
    },
    Mistake {
        name: "first-line-ignored",
        advice: "Row 1 and column 1 never count as neighbours. Their index is 0, so test >= 0 \
                 where the program tests > 0.",
        under: ANY,
        at_edges: true,
        steps: &[|now| {
            reading(now, |_, row, column| (row > 0 && column > 0).then_some((row, column)))
        }],
    },
    Mistake {
        name: "counts-itself",
        advice: "A cell is counted among its own neighbours. Skip the middle of the 3x3 square.",
        under: ANY,
        at_edges: false,
        steps: &[|now| counting(now, &[&NEIGHBOURS[..], &[(0, 0)]].concat())],
    },
    Mistake {
        name: "no-diagonals",
        advice: "Only four neighbours are counted. Count the four diagonal ones as well.",
        under: ANY,
        at_edges: false,
        steps: &[|now| counting(now, &[(-1, 0), (0, -1), (0, 1), (1, 0)])],
    },
    Mistake {
        name: "transposed",
        advice: "Each step's result has its rows and columns swapped. Index the new board in the \
                 same order as the old: [row][column].",
        under: ANY,
        at_edges: false,
        steps: &[transposed],
    },
];

/// The mistakes that give exactly these runs.
pub fn reproducing(runs: &[PrintedRun], edges: Edges) -> Vec<&'static Mistake> {
    let fits = |mistake: &&Mistake| {
        mistake.under.contains(&edges)
            && mistake
                .steps
                .iter()
                .any(|&step| runs.iter().all(|run| mistake.replay(step, run, edges).is_some()))
    };
    MISTAKES.iter().filter(fits).collect()
}

impl Mistake {
    /// `None` as soon as the program printed something else.
    fn replay(&self, step: Step, run: &PrintedRun, edges: Edges) -> Option<()> {
        let mut now = Universe::new(run.first().board.clone(), edges);
        let mut just_checked = None;
        for pair in run.boards.windows(2) {
            // A still life repeats one step, and with no hidden cells it gets one answer.
            let printed = &pair[1];
            let this_step = Some((&pair[0].board, printed.steps, &printed.board));
            if mem::replace(&mut just_checked, this_step) == this_step && now.edges() != Edges::Open
            {
                continue;
            }
            for _ in 0..printed.steps {
                if self.at_edges && is_clear_of_edges(&now) {
                    now.step().ok()?;
                } else {
                    now = step(&now)?;
                }
            }
            (now.window() == printed.board).then_some(())?;
        }
        Some(())
    }
}

/// No cell on the border is alive, or can be born.
fn is_clear_of_edges(now: &Universe) -> bool {
    let inside =
        |start: i64, length: usize, side: usize| start >= 2 && start as usize + length + 2 <= side;
    let board = now.frame();
    now.live_area().is_none_or(|live| {
        inside(live.top, live.height, board.height) && inside(live.left, live.width, board.width)
    })
}

fn cell_by_cell(now: &Universe, mut next: impl FnMut(usize, usize) -> bool) -> Option<Universe> {
    let mut board = now.window();
    for (row, column) in cells(board.width(), board.height()) {
        board.set(row, column, next(row, column));
    }
    Some(Universe::new(board, now.edges()))
}

fn with_edges(now: &Universe, edges: Edges) -> Option<Universe> {
    let mut next =
        if now.edges() == edges { now.clone() } else { Universe::new(now.window(), edges) };
    next.step().ok().map(|()| next)
}

/// Counts the cells at other offsets.
fn counting(now: &Universe, offsets: &[(i64, i64)]) -> Option<Universe> {
    cell_by_cell(now, |row, column| {
        let neighbours = count(offsets, row, column, |row, column| now.is_alive(row, column));
        lives(now.is_alive(row as i64, column as i64), neighbours)
    })
}

/// Reads another cell, or none, in place of each neighbour. `instead` gets the width and height.
fn reading(
    now: &Universe,
    instead: impl Fn((i64, i64), i64, i64) -> Option<(i64, i64)>,
) -> Option<Universe> {
    let board = now.window();
    let size = (board.width() as i64, board.height() as i64);
    let is_alive = |row, column| {
        instead(size, row, column).is_some_and(|(row, column)| {
            row >= 0 && column >= 0 && board.is_alive(row as usize, column as usize)
        })
    };
    cell_by_cell(now, |row, column| {
        lives(board.is_alive(row, column), count(&NEIGHBOURS, row, column, is_alive))
    })
}

/// The cell that `row * width + column` reaches.
fn flat(width: i64, row: i64, column: i64) -> (i64, i64) {
    match column {
        ..0 => (row - 1, width - 1),
        _ if column >= width => (row + 1, 0),
        _ => (row, column),
    }
}

fn with_border(now: &Universe, border: impl Fn(usize, usize) -> bool) -> Option<Universe> {
    let mut next = now.window();
    next.step();
    cell_by_cell(now, |row, column| {
        let on_border =
            row == 0 || column == 0 || row + 1 == next.height() || column + 1 == next.width();
        if on_border { border(row, column) } else { next.is_alive(row, column) }
    })
}

fn in_place(now: &Universe) -> Option<Universe> {
    let mut board = now.window();
    let place = |at: i64, side: usize| {
        usize::try_from(if now.edges() == Edges::Wrap { at.rem_euclid(side as i64) } else { at })
            .unwrap_or(side)
    };
    for (row, column) in cells(board.width(), board.height()) {
        let is_alive =
            |row, column| board.is_alive(place(row, board.height()), place(column, board.width()));
        let next = lives(board.is_alive(row, column), count(&NEIGHBOURS, row, column, is_alive));
        board.set(row, column, next);
    }
    Some(Universe::new(board, now.edges()))
}

fn transposed(now: &Universe) -> Option<Universe> {
    let next = with_edges(now, now.edges())?.window();
    let mut turned = Board::new(next.height(), next.width()).ok()?;
    for (row, column) in cells(next.width(), next.height()) {
        turned.set(column, row, next.is_alive(row, column));
    }
    Some(Universe::new(turned, now.edges()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::runs::Printed;

    fn names_for_three_steps(probe: &str, edges: Edges, step: Step) -> Vec<&'static str> {
        let seed = Universe::new(
            crate::catalogue::find(probe).unwrap().read().unwrap().into_board(),
            edges,
        );
        let generations = std::iter::successors(Some(seed), step).zip(0..=3);
        let boards = generations.map(|(now, generation)| Printed {
            board: now.window(),
            generation,
            steps: 1,
        });
        let run = PrintedRun { boards: boards.collect(), numbered: false, seed_added: false };
        reproducing(&[run], edges).iter().map(|mistake| mistake.name).collect()
    }

    #[test]
    fn the_probes_tell_every_mistake_apart_within_three_steps() {
        for probe in ["probe", "probe-20"] {
            for &edges in ANY {
                let right: Step = |now| with_edges(now, now.edges());
                assert_eq!(names_for_three_steps(probe, edges, right), [""; 0], "{probe}, {edges}");
                for mistake in MISTAKES.iter().filter(|mistake| mistake.under.contains(&edges)) {
                    for &step in mistake.steps {
                        assert_eq!(
                            names_for_three_steps(probe, edges, step),
                            [mistake.name],
                            "{probe}, {edges}"
                        );
                    }
                }
            }
        }
    }
}
