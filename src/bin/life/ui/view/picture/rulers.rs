//! Row and column numbers beside a picture. They count from 1 at the seed's top left.

use life::Position;

use super::Viewport;
use crate::text::{Line, Tone};

/// The columns that the row numbers take, with the picture's rim.
pub fn ruler_width(viewport: Viewport) -> usize {
    let (first, last) = (viewport.shown.rows().start + 1, viewport.shown.rows().end);
    1 + first.to_string().len().max(last.to_string().len()).max(2)
}

/// Numbers a picture that has a rim of one column. Where numbers would touch, only round ones stand.
pub fn with_rulers(picture: Vec<Line>, viewport: Viewport) -> Vec<Line> {
    let Viewport { shown, scale, .. } = viewport;
    let (digits, tile) = (ruler_width(viewport) - 1, scale.tile());
    let mut rows = vec![String::new(); picture.len()];
    let cells_in_a_line = scale.cell_at(Position::new(1, 0)).row;
    for number in round_numbers(shown.rows().start + 1, shown.rows().end, 2 * cells_in_a_line - 1) {
        let line = scale.character_at(Position::new(number - 1 - shown.top, 0)).row as usize;
        rows[line + tile.height.saturating_sub(2) / 4] = number.to_string();
    }

    let (first, last) = (shown.columns().start + 1, shown.columns().end);
    let widest = first.to_string().len().max(last.to_string().len()) as i64;
    let mut columns = String::new();
    for number in round_numbers(first, last, scale.cell_at(Position::new(0, widest)).column + 1) {
        let column = scale.character_at(Position::new(0, number - 1 - shown.left)).column as usize;
        let end =
            digits + 1 + column + (scale.label_width() / 2 + 1).min(scale.label_width().max(1));
        columns += &format!("{number:>0$}", end.saturating_sub(columns.len()));
    }

    let numbered = rows.iter().zip(picture).map(|(number, line)| {
        Line::from_iter([Line::new(&format!("{number:>digits$}"), Tone::Faint), line])
    });
    [Line::new(&columns, Tone::Faint)].into_iter().chain(numbered).collect()
}

/// Every number from `first` to `last`, or every 2nd, 5th, 10th, 20th and so on: the first of
/// these that leaves them far enough apart.
fn round_numbers(first: i64, last: i64, least_apart: i64) -> impl Iterator<Item = i64> {
    let mut steps = (0..15).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|&step| step >= least_apart).unwrap_or(1);
    (first + (-first).rem_euclid(step)..=last).step_by(step as usize)
}
