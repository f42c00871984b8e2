//! Life written the plainest way, one cell at a time, for the engine to be checked against.

use std::collections::{BTreeMap, BTreeSet};

use life::{Board, Edges};

/// The row and column of each live cell.
pub type Cells = BTreeSet<(i64, i64)>;

pub fn cells_of(board: &Board) -> Cells {
    let live = board.area().positions().filter(|&cell| board[cell]);
    live.map(|cell| (cell.row, cell.column)).collect()
}

/// The counts with which a dead cell is born, and a live one survives.
pub type Counts<'a> = (&'a [usize], &'a [usize]);

pub const CONWAY: Counts = (&[3], &[2, 3]);

pub fn step(
    cells: &Cells,
    width: usize,
    height: usize,
    edges: Edges,
    (birth, survival): Counts,
) -> Cells {
    let width = width as i64;
    let height = height as i64;
    let mut neighbours: BTreeMap<_, _> = cells.iter().map(|&cell| (cell, 0)).collect();
    for (row, column) in cells {
        for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        {
            let row = row + down;
            let column = column + right;
            let cell = match edges {
                Edges::Wrap => (row.rem_euclid(height), column.rem_euclid(width)),
                Edges::Dead if row < 0 || column < 0 || row >= height || column >= width => {
                    continue;
                }
                _ => (row, column),
            };
            *neighbours.entry(cell).or_insert(0) += 1;
        }
    }
    let lives = |cell: &(i64, i64), count: &usize| {
        if cells.contains(cell) { survival.contains(count) } else { birth.contains(count) }
    };
    neighbours.retain(|cell, count| lives(cell, count));
    neighbours.into_keys().collect()
}
