//! A student's program as one step function, with a switch for each way in which it can go wrong.

use life::{Area, Board, Position, RuleSet, Size};

/// What a program reads in place of a neighbour beyond one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beyond {
    Dead,
    Opposite,
    /// The line next to the opposite one.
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
    /// The first or the last line never counts as neighbours. Each pair is for the row and the
    /// column.
    Ignores {
        first: [bool; 2],
        last: [bool; 2],
    },
    /// How often a place of the 3×3 square is counted.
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    None,
    /// A flat array's row is checked, though its column is not.
    RowChecked,
    /// Some corners, one to a bit in reading order, do not reach the opposite one.
    DeadCorners(u8),
    /// A corner's diagonal neighbour wraps in its row alone, or in its column alone.
    HalfWrappedCorners {
        in_row: bool,
    },
    NoDiagonalsAcross,
    /// It wraps at the last line, and not past it.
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
        let (area, swap) = (before.area(), |cell: Position| Position::new(cell.column, cell.row));
        let order = if by_columns { Size::new(area.height, area.width).into() } else { area };
        for cell in order.positions().map(|cell| if by_columns { swap(cell) } else { cell }) {
            after.put(cell, self.next(before, &after, cell));
        }
        if self.flaws.contains(&Flaw::Transposed) { after.transposed() } else { after }
    }

    /// Whether a step gives what was printed, at least in some cells.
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

    pub fn count(&self, before: &Board, after: &Board, cell: Position) -> usize {
        let area = before.area();
        let count_one = |way: Position| {
            let (mut weight, mut place, mut board) =
                (usize::from(way != Position::ORIGIN), cell + way, before);
            // The edges come first among the flaws.
            for flaw in &self.flaws {
                match *flaw {
                    Flaw::Edges(sides, detail) => {
                        place = reached(cell + way, way, area, sides, detail)
                            .unwrap_or(Position::new(-1, -1))
                    }
                    Flaw::InPlace { by_columns: false } if place < cell => board = after,
                    Flaw::InPlace { by_columns: true }
                        if (place.column, place.row) < (cell.column, cell.row) =>
                    {
                        board = after
                    }
                    Flaw::Ignores { first, last } => {
                        let lines =
                            [(place.row, area.rows().end), (place.column, area.columns().end)];
                        let is_ignored = (0..2).any(|axis| {
                            (first[axis] && lines[axis].0 == 0)
                                || (last[axis] && lines[axis].0 + 1 == lines[axis].1)
                        });
                        place = if is_ignored { Position::new(-1, -1) } else { place };
                    }
                    Flaw::Weight(which, times) if which == way => weight = times,
                    Flaw::NoDiagonals if way.row != 0 && way.column != 0 => weight = 0,
                    _ => {}
                }
            }
            weight * usize::from(board[place])
        };
        Position::AROUND.into_iter().chain([Position::ORIGIN]).map(count_one).sum()
    }
}

/// The cell that a program really reads when it wants the neighbour at `place`, which may be off
/// the board. `way` is the step from the counted cell to that neighbour.
fn reached(
    place: Position,
    way: Position,
    board: Area,
    sides: [Beyond; 4],
    detail: Detail,
) -> Option<Position> {
    let (height, width) = (board.rows().end, board.columns().end);
    let (row_is_out, column_is_out) =
        (!board.rows().contains(&place.row), !board.columns().contains(&place.column));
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
        Detail::NoDiagonalsAcross if way.row != 0 && way.column != 0 => return None,
        Detail::DeadCorners(corners)
            if row_is_out && column_is_out && corners >> corner & 1 == 1 =>
        {
            return None;
        }
        Detail::HalfWrappedCorners { in_row } if row_is_out && column_is_out => {
            let (inside, wrapped) = (place - way, place.wrapped(board.size()));
            return Some(if in_row {
                Position { row: inside.row, ..wrapped }
            } else {
                Position { column: inside.column, ..wrapped }
            });
        }
        _ => {}
    }
    let [above, below, left, right] = sides;
    let row_is_guarded = (above, below) == (Beyond::Dead, Beyond::Dead);
    let runs_on = column_is_out && Beyond::NextRow == if place.column < 0 { left } else { right };
    let row =
        if runs_on && row_is_guarded { place.row } else { along(place.row, height, above, below)? };
    let column = along(place.column, width, left, right)?;
    Some(Position::new(if runs_on { row + place.column.signum() } else { row }, column))
}

/// The row or the column that a program reads for one that may be off the board.
fn along(at: i64, length: i64, before_start: Beyond, after_end: Beyond) -> Option<i64> {
    match if at < 0 { before_start } else { after_end } {
        _ if (0..length).contains(&at) => Some(at),
        Beyond::Dead => None,
        Beyond::Opposite | Beyond::NextRow => Some(at.rem_euclid(length)),
        Beyond::NextToOpposite => Some(at.rem_euclid(length) + at.signum()),
        Beyond::Unsigned(bits) => {
            i64::try_from((u64::MAX >> (64 - bits)) % length.unsigned_abs()).ok()
        }
    }
}
