//! A rectangle on the plane.

/// A rectangle of cells. Its corner is negative where it starts above or left of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The first row.
    pub top: i64,
    /// The first column.
    pub left: i64,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Area {
    /// The smallest area that covers both.
    pub fn union(self, other: Area) -> Area {
        let (top, left) = (self.top.min(other.top), self.left.min(other.left));
        let span = |from: i64, to: i64| usize::try_from(to.abs_diff(from)).unwrap_or(usize::MAX);
        Area {
            top,
            left,
            width: span(left, self.right().max(other.right())),
            height: span(top, self.bottom().max(other.bottom())),
        }
    }

    pub(crate) fn sized(width: usize, height: usize) -> Area {
        Area { top: 0, left: 0, width, height }
    }

    /// The row just past the last.
    pub(crate) fn bottom(self) -> i64 {
        self.top.saturating_add_unsigned(self.height as u64)
    }

    /// The column just past the last.
    pub(crate) fn right(self) -> i64 {
        self.left.saturating_add_unsigned(self.width as u64)
    }

    pub(crate) fn size(self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub(crate) fn contains(self, other: Area) -> bool {
        self.union(other) == self
    }

    pub(crate) fn moved(self, down: i64, right: i64) -> Area {
        Area { top: self.top.saturating_add(down), left: self.left.saturating_add(right), ..self }
    }

    pub(crate) fn with_margin(self, margin: usize) -> Area {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Area { width, height, ..self.moved(-(margin as i64), -(margin as i64)) }
    }
}
