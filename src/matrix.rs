//! Stepping a matrix of 0s and 1s.

use crate::{Board, SizeError};

/// A matrix that is not a board. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    let mut board = Board::new(width, matrix.len())?;
    for (row, cells) in matrix.iter_mut().map(Row::as_mut).enumerate() {
        if cells.len() != width {
            return Err(MatrixError::UnequalRow(row + 1));
        }
        for (column, &cell) in cells.iter().enumerate() {
            if cell > 1 {
                return Err(MatrixError::NotACell(row + 1, column + 1));
            }
            board.set(row, column, cell == 1);
        }
    }

    board.step();
    for (row, cells) in matrix.iter_mut().map(Row::as_mut).enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = u8::from(board.is_alive(row, column));
        }
    }
    Ok(matrix)
}
