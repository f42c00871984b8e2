//! Stepping a matrix of 0s and 1s in place, with no second board.
//!
//! A cell must not change while its neighbours still have to count it. But a cell needs only one
//! bit of its number. So a first pass stores the next state in a second bit, and a second pass
//! makes that the present state.

use crate::{Board, Position, Rule, Size, SizeError};

const ALIVE_NOW: u8 = 0b01;
const ALIVE_NEXT: u8 = 0b10;

/// A matrix that is not a board. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatrixError {
    /// This row differs in length from the first.
    #[error("row {0} is not as long as row 1")]
    UnequalRow(usize),
    /// The number in this row and column is neither 0 nor 1.
    #[error("row {0}, column {1} is neither 0 nor 1")]
    NotACell(usize, usize),
    /// The matrix is too large.
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// Steps a matrix in place, with dead edges, and returns it. After an error it is unchanged.
///
/// ```
/// let mut matrix = [[1, 0, 1], [0, 1, 0], [1, 0, 1]];
/// assert_eq!(life::step_matrix(&mut matrix)?, [[0, 1, 0], [1, 0, 1], [0, 1, 0]]);
/// assert_eq!(matrix[0], [0, 1, 0]);
/// # Ok::<(), life::MatrixError>(())
/// ```
pub fn step_matrix<Row: AsMut<[u8]>>(matrix: &mut [Row]) -> Result<&mut [Row], MatrixError> {
    let width = matrix.first_mut().map_or(0, |cells| cells.as_mut().len());
    Board::check_size(Size::new(width, matrix.len()))?;
    for (row, cells) in matrix.iter_mut().map(Row::as_mut).enumerate() {
        if cells.len() != width {
            return Err(MatrixError::UnequalRow(row + 1));
        }
        if let Some(column) = cells.iter().position(|&cell| cell > 1) {
            return Err(MatrixError::NotACell(row + 1, column + 1));
        }
    }

    for row in 0..matrix.len() {
        for column in 0..width {
            let neighbours = live_neighbours(matrix, row, column);
            let cell = &mut matrix[row].as_mut()[column];
            if Rule::for_cell(*cell & ALIVE_NOW != 0, neighbours).is_some_and(Rule::lives) {
                *cell |= ALIVE_NEXT;
            }
        }
    }
    for cell in matrix.iter_mut().flat_map(Row::as_mut) {
        *cell = u8::from(*cell & ALIVE_NEXT != 0);
    }
    Ok(matrix)
}

fn live_neighbours<Row: AsMut<[u8]>>(matrix: &mut [Row], row: usize, column: usize) -> usize {
    let neighbours =
        Position::at(row, column).neighbours().into_iter().filter_map(Position::indices);
    let cells =
        neighbours.filter_map(|(row, column)| matrix.get_mut(row)?.as_mut().get(column).copied());
    cells.filter(|cell| cell & ALIVE_NOW != 0).count()
}
