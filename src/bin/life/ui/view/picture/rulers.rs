//! Row and column numbers beside a picture. They count from 1 at the seed's top left.

use life::Position;

use super::{Scale, Viewport};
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
    let (unit, cells_in_a_line) =
        (filling_whole_characters(scale), scale.cell_at(Position::new(1, 0)).row);
    let (top, bottom) = (shown.rows().start + 1, shown.rows().end);
    for number in round_numbers(top, bottom, unit.row, 2 * cells_in_a_line - 1) {
        let line = scale.character_at(Position::new(number - 1 - shown.top, 0)).row as usize;
        rows[line + tile.height.saturating_sub(2) / 4] = number.to_string();
    }

    let (first, last) = (shown.columns().start + 1, shown.columns().end);
    let widest = first.to_string().len().max(last.to_string().len()) as i64;
    let mut columns = String::new();
    let least_apart = scale.cell_at(Position::new(0, widest)).column + 1;
    for number in round_numbers(first, last, unit.column, least_apart) {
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

/// The fewest rows that fill whole lines, and the fewest columns that fill whole characters. A tile
/// of 3 pixels is a line and a half high, so only every second row's number can be evenly spaced.
fn filling_whole_characters(scale: Scale) -> Position {
    let (cells, _) = scale.ratio();
    let has_whole_lines = matches!(scale.tile().height, side @ 2.. if side % 2 == 0);
    Position::at(if has_whole_lines { 1 } else { cells.height }, cells.width)
}

/// The multiples of a step from `first` to `last`. The step is 1, 2, 5, 10 or 20 units and so on:
/// the first of these that leaves the numbers far enough apart.
fn round_numbers(first: i64, last: i64, unit: i64, least_apart: i64) -> impl Iterator<Item = i64> {
    let mut steps =
        (0..9).flat_map(|power| [1, 2, 5].map(|digit| unit * digit * 10_i64.pow(power)));
    let step = steps.find(|&step| step >= least_apart).unwrap_or(unit);
    (first + (-first).rem_euclid(step)..=last).step_by(step as usize)
}
