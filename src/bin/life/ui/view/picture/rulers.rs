//! Row and column numbers beside a picture. They count from 1 at the seed's top left.

use std::ops::Range;

use life::Position;

use super::{Scale, Viewport};
use crate::text::{Line, Tone};

/// The columns that the row numbers take, with the picture's border.
pub fn ruler_width(viewport: Viewport) -> usize {
    1 + most_digits(viewport.shown.rows()).max(2)
}

/// Adds the numbers to a picture that has a border of one column. Where they would touch, only
/// round numbers are shown.
pub fn with_rulers(picture: Vec<Line>, viewport: Viewport) -> Vec<Line> {
    let digits = ruler_width(viewport) - 1;
    let mut lines = vec![Line::new(&column_numbers(viewport), Tone::Faint)];
    for (number, line) in row_numbers(viewport, picture.len()).into_iter().zip(picture) {
        lines.push(Line::from_iter([Line::new(&format!("{number:>digits$}"), Tone::Faint), line]));
    }
    lines
}

/// The number for each line of the picture. Some are empty.
fn row_numbers(viewport: Viewport, height: usize) -> Vec<String> {
    let Viewport { shown, scale, .. } = viewport;
    let rows_in_a_line = scale.cell_at(Position::new(1, 0)).row;
    let middle_of_tile = scale.tile().height.saturating_sub(2) / 4;
    let mut numbers = vec![String::new(); height];
    for number in round_numbers(shown.rows(), smallest_step(scale).row, 2 * rows_in_a_line - 1) {
        let line = scale.character_at(Position::new(number - 1 - shown.top, 0)).row as usize;
        numbers[line + middle_of_tile] = number.to_string();
    }
    numbers
}

fn column_numbers(viewport: Viewport) -> String {
    let Viewport { shown, scale, .. } = viewport;
    let digits = most_digits(shown.columns()) as i64;
    let least_apart = scale.cell_at(Position::new(0, digits)).column + 1;
    let middle_of_tile = (scale.label_width() / 2 + 1).min(scale.label_width().max(1));
    let mut text = String::new();
    for number in round_numbers(shown.columns(), smallest_step(scale).column, least_apart) {
        let column = scale.character_at(Position::new(0, number - 1 - shown.left)).column as usize;
        let end = ruler_width(viewport) + column + middle_of_tile;
        let width = end.saturating_sub(text.len());
        text += &format!("{number:>width$}");
    }
    text
}

/// The length of the longest number for these rows or columns.
fn most_digits(indices: Range<i64>) -> usize {
    (indices.start + 1).to_string().len().max(indices.end.to_string().len())
}

/// The smallest steps between numbers that space them evenly. For example, a tile of 3 pixels is a
/// line and a half high, so only every second row can have a number.
fn smallest_step(scale: Scale) -> Position {
    let (cells, _) = scale.ratio();
    let has_whole_lines = matches!(scale.tile().height, side @ 2.. if side % 2 == 0);
    Position::at(if has_whole_lines { 1 } else { cells.height }, cells.width)
}

/// The numbers to show for some rows or columns. They are the multiples of 1, 2, 5, 10, 20... times
/// `unit`, whichever is the first step that is at least `least_apart`.
fn round_numbers(indices: Range<i64>, unit: i64, least_apart: i64) -> impl Iterator<Item = i64> {
    let mut steps =
        (0..9).flat_map(|power| [1, 2, 5].map(|digit| unit * digit * 10_i64.pow(power)));
    let step = steps.find(|&step| step >= least_apart).unwrap_or(unit);
    let first = indices.start + 1;
    (first + (-first).rem_euclid(step)..=indices.end).step_by(step as usize)
}
