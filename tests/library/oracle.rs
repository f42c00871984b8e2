//! Life written the plainest way, one cell at a time, for the engine to be checked against.

use std::collections::{BTreeMap, BTreeSet};

use life::{Board, Edges};

/// The row and column of each live cell.
pub type Cells = BTreeSet<(i64, i64)>;

pub fn cells_of(board: &Board) -> Cells {
    let all =
        (0..board.height()).flat_map(|row| (0..board.width()).map(move |column| (row, column)));
    all.filter(|&(row, column)| board.is_alive(row, column))
        .map(|(row, column)| (row as i64, column as i64))
        .collect()
}

pub fn step(cells: &Cells, width: usize, height: usize, edges: Edges) -> Cells {
    let (width, height) = (width as i64, height as i64);
    let mut neighbours = BTreeMap::new();
    for (row, column) in cells {
        for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        {
            let (row, column) = (row + down, column + right);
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
    neighbours
        .into_iter()
        .filter(|(cell, n)| *n == 3 || (*n == 2 && cells.contains(cell)))
        .map(|(cell, _)| cell)
        .collect()
}
