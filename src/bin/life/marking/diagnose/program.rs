//! A student's program as one step function, with a switch for each way in which it can go wrong.

use life::{Area, Board, Position, RuleSet, Size};

/// What a program reads in place of a neighbour beyond one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beyond {
    Dead,
    Opposite,
    /// The row or column next to the opposite one.
    NextToOpposite,
    /// What `%` makes of -1 in an unsigned number of this many bits.
    Unsigned(u32),
    /// The other end of the row before or after, as in a flat array.
    NextRow,
}

/// One way in which a step can go wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// What is read beyond each side: above, below, left and right.
    Edges([Beyond; 4], Detail),
    InPlace {
        by_columns: bool,
    },
    /// The cells of the first or the last row or column are never counted as neighbours.
    Ignores {
        first: Axes,
        last: Axes,
    },
    /// The cell at this offset in the 3×3 square is counted this many times.
    Weight(Position, usize),
    NoDiagonals,
    Border {
        is_frozen: bool,
    },
    Transposed,
    NeverChanges,
}

impl Flaw {
    pub fn is_edges(&self) -> bool {
        matches!(self, Flaw::Edges(..))
    }

    pub fn shows_only_at_edges(&self) -> bool {
        matches!(self, Flaw::Edges(..) | Flaw::Border { .. } | Flaw::Ignores { .. })
    }
}

/// Whether something holds for rows, and whether it holds for columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Axes {
    pub rows: bool,
    pub columns: bool,
}

impl Axes {
    pub const NONE: Axes = Axes { rows: false, columns: false };
}

/// A further way in which the edges differ from the plain kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    None,
    /// A flat array's row is checked, though its column is not.
    RowChecked,
    /// Some corners do not reach the opposite corner. There is a bit for each, in reading order.
    DeadCorners(u8),
    /// A corner's diagonal neighbour wraps in its row alone, or in its column alone.
    HalfWrappedCorners {
        in_row: bool,
    },
    NoDiagonalsAcross,
    /// It wraps one line too early, as `% (size - 1)` does.
    OneShort,
}

#[derive(Clone)]
pub struct FlawedProgram {
    pub rules: RuleSet,
    pub flaws: Vec<Flaw>,
}

impl FlawedProgram {
    pub fn step(&self, before: &Board) -> Board {
        let mut after = before.clone();
        let by_columns = self.flaws.contains(&Flaw::InPlace { by_columns: true });
        let mut cells: Vec<Position> = before.area().positions().collect();
        if by_columns {
            cells.sort_by_key(|&cell| by_column(cell));
        }
        for cell in cells {
            after.put(cell, self.next(before, &after, cell));
        }
        if self.flaws.contains(&Flaw::Transposed) { after.transposed() } else { after }
    }

    /// Whether a step gives what was printed, in all of these cells.
    pub fn gives(
        &self,
        before: &Board,
        printed: &Board,
        mut cells: impl Iterator<Item = Position>,
    ) -> bool {
        let turned = self.flaws.contains(&Flaw::Transposed).then(|| printed.transposed());
        let after = turned.as_ref().unwrap_or(printed);
        after.size() == before.size()
            && cells.all(|cell| self.next(before, after, cell) == after[cell])
    }

    /// What becomes of one cell. A program that works in place sees some of `after` already.
    pub fn next(&self, before: &Board, after: &Board, cell: Position) -> bool {
        let is_on_border = || !before.area().covers(Size::new(1, 1).at(cell).with_margin(1));
        for flaw in &self.flaws {
            match *flaw {
                Flaw::NeverChanges => return before[cell],
                Flaw::Border { is_frozen } if is_on_border() => return is_frozen && before[cell],
                _ => {}
            }
        }
        self.rules.lives(before[cell], self.count(before, after, cell))
    }

    /// The number of live neighbours that the program finds for a cell.
    pub fn count(&self, before: &Board, after: &Board, cell: Position) -> usize {
        let offsets = Position::AROUND.into_iter().chain([Position::ORIGIN]);
        offsets.map(|offset| self.count_one(before, after, cell, offset)).sum()
    }

    /// What the place at one offset from the cell adds to the count.
    fn count_one(&self, before: &Board, after: &Board, cell: Position, offset: Position) -> usize {
        let area = before.area();
        let mut weight = usize::from(offset != Position::ORIGIN);
        let mut place = cell + offset;
        let mut board = before;
        // A flaw in the edges comes first in the list, so the others see the place that it reads.
        for flaw in &self.flaws {
            match *flaw {
                Flaw::Edges(sides, detail) => {
                    match reached(cell + offset, offset, area, sides, detail) {
                        Some(other) => place = other,
                        None => return 0,
                    }
                }
                Flaw::InPlace { by_columns: false } if place < cell => board = after,
                Flaw::InPlace { by_columns: true } if by_column(place) < by_column(cell) => {
                    board = after;
                }
                Flaw::Ignores { first, last } if is_in_line(place, area, first, last) => return 0,
                Flaw::Weight(which, times) if which == offset => weight = times,
                Flaw::NoDiagonals if is_diagonal(offset) => weight = 0,
                _ => {}
            }
        }
        weight * usize::from(board[place])
    }
}

/// A key that orders cells column by column.
fn by_column(cell: Position) -> (i64, i64) {
    (cell.column, cell.row)
}

fn is_diagonal(offset: Position) -> bool {
    offset.row != 0 && offset.column != 0
}

/// Whether a place is in one of the chosen first or last rows and columns.
fn is_in_line(place: Position, board: Area, first: Axes, last: Axes) -> bool {
    (first.rows && place.row == 0)
        || (first.columns && place.column == 0)
        || (last.rows && place.row + 1 == board.rows().end)
        || (last.columns && place.column + 1 == board.columns().end)
}

/// The cell that a program really reads when it wants the neighbour at `place`, which may be off
/// the board. `offset` leads from the counted cell to that neighbour.
fn reached(
    place: Position,
    offset: Position,
    board: Area,
    sides: [Beyond; 4],
    detail: Detail,
) -> Option<Position> {
    let row_is_out = !board.rows().contains(&place.row);
    let column_is_out = !board.columns().contains(&place.column);
    let corner = 2 * u8::from(place.row > 0) + u8::from(place.column > 0);
    match detail {
        Detail::OneShort => {
            return Some(place.wrapped(Size::new(
                board.width.saturating_sub(1),
                board.height.saturating_sub(1),
            )));
        }
        _ if !row_is_out && !column_is_out => return Some(place),
        Detail::RowChecked if row_is_out => return None,
        Detail::NoDiagonalsAcross if is_diagonal(offset) => return None,
        Detail::DeadCorners(corners)
            if row_is_out && column_is_out && corners >> corner & 1 == 1 =>
        {
            return None;
        }
        Detail::HalfWrappedCorners { in_row } if row_is_out && column_is_out => {
            let inside = place - offset;
            let wrapped = place.wrapped(board.size());
            return Some(if in_row {
                Position { row: inside.row, ..wrapped }
            } else {
                Position { column: inside.column, ..wrapped }
            });
        }
        _ => {}
    }
    let [above, below, left, right] = sides;
    let side = if place.column < 0 { left } else { right };
    let overflows = column_is_out && side == Beyond::NextRow;
    // In a flat array, the row is only checked after the column has overflowed into it.
    let is_flat = overflows && above == Beyond::Dead && below == Beyond::Dead;
    let row = if is_flat { place.row } else { along(place.row, board.rows().end, above, below)? };
    let column = along(place.column, board.columns().end, left, right)?;
    Some(Position::new(if overflows { row + place.column.signum() } else { row }, column))
}

/// The row or the column that a program reads for one that may be off the board.
fn along(index: i64, length: i64, before_start: Beyond, after_end: Beyond) -> Option<i64> {
    if (0..length).contains(&index) {
        return Some(index);
    }
    match if index < 0 { before_start } else { after_end } {
        Beyond::Dead => None,
        Beyond::Opposite | Beyond::NextRow => Some(index.rem_euclid(length)),
        Beyond::NextToOpposite => Some(index.rem_euclid(length) + index.signum()),
        Beyond::Unsigned(bits) => {
            i64::try_from((u64::MAX >> (64 - bits)) % length.unsigned_abs()).ok()
        }
    }
}
