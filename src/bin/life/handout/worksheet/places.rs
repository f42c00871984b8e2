//! Where the grids go on the paper, in points from the top left.

use life::{Board, Size};

use crate::handout::Refusal;

/// The width and height of a page.
pub type PaperSize = (f32, f32);

pub const A4: PaperSize = (595.28, 841.89);
pub const LETTER: PaperSize = (612.0, 792.0);

pub const MARGIN: f32 = 34.0;

/// Left of a grid, for the row numbers.
pub const LABEL_WIDTH: f32 = 14.0;

/// The title, the name and the rules.
const HEADING_HEIGHT: f32 = 122.0;

/// Above an exercise, for its title and its edges.
const EXERCISE_TITLE_HEIGHT: f32 = 32.0;

/// Above a grid, for its title and the column numbers.
const GRID_TITLE_HEIGHT: f32 = 36.0;

/// A grid is given at least the width of its title.
const GRID_TITLE_WIDTH: f32 = 108.0;
const GAP: f32 = 10.0;

/// A cell is at least 5 mm, as on squared paper, and at most 11 mm.
const SMALLEST_CELL: f32 = 14.2;
const LARGEST_CELL: f32 = 31.2;

/// Where one generation of one exercise goes.
pub struct GridPlace {
    pub exercise: usize,
    pub generation: usize,
    pub page: usize,
    /// The corner of the first cell, and its side.
    pub x: f32,
    pub y: f32,
    pub cell: f32,
    /// Where the exercise's title goes, if this is its first grid on the page.
    pub title_y: Option<f32>,
}

/// The room for one grid's cells on a page.
fn room(paper: PaperSize) -> (f32, f32) {
    (
        paper.0 - 2.0 * MARGIN - LABEL_WIDTH,
        paper.1 - 2.0 * MARGIN - HEADING_HEIGHT - EXERCISE_TITLE_HEIGHT - GRID_TITLE_HEIGHT,
    )
}

pub fn check_fit(grid: Size, paper: PaperSize) -> Result<(), Refusal> {
    let most = Size::new(
        (room(paper).0 / SMALLEST_CELL) as usize,
        (room(paper).1 / SMALLEST_CELL) as usize,
    );
    if most.holds(grid) { Ok(()) } else { Err(Refusal::TooLargeForPaper { needed: grid, most }) }
}

/// The fewest pages, and then the largest cells that keep to that number.
pub fn arrange(exercises: &[&[Board]], paper: PaperSize) -> Vec<GridPlace> {
    let sizes = (0..)
        .map(|step: u8| LARGEST_CELL - f32::from(step) / 2.0)
        .take_while(|cell| cell + 0.01 >= SMALLEST_CELL);
    sizes
        .map(|cell| flow(exercises, cell, paper))
        .min_by_key(|places| places.last().map(|place| place.page))
        .unwrap_or_default()
}

/// Grids go in lines across the page. Each exercise starts a line, and a page if it then fits on one.
fn flow(exercises: &[&[Board]], largest_cell: f32, paper: PaperSize) -> Vec<GridPlace> {
    let (top, bottom) = (MARGIN + HEADING_HEIGHT, paper.1 - MARGIN + 0.01);
    let (mut places, mut page, mut y) = (Vec::new(), 0, top);
    for (exercise, boards) in exercises.iter().enumerate() {
        let (columns, rows) = (boards[0].width() as f32, boards[0].height() as f32);
        let cell = largest_cell.min(room(paper).0 / columns).min(room(paper).1 / rows);
        let slot = (
            (columns * cell).max(GRID_TITLE_WIDTH) + LABEL_WIDTH + GAP,
            rows * cell + GRID_TITLE_HEIGHT,
        );
        let most_across = (((paper.0 - 2.0 * MARGIN + GAP) / slot.0) as usize).max(1);
        // Four grids look better in two rows of two than in rows of three and one.
        let across = boards.len().div_ceil(boards.len().div_ceil(most_across));
        let whole = EXERCISE_TITLE_HEIGHT + boards.len().div_ceil(across) as f32 * slot.1;
        for first in (0..boards.len()).step_by(across) {
            let needed = match first {
                0 if top + whole <= bottom => whole,
                0 => EXERCISE_TITLE_HEIGHT + slot.1,
                _ => slot.1,
            };
            if y + needed > bottom && y > top {
                (page, y) = (page + 1, top);
            }
            let title_y = (first == 0 || y == top).then_some(y);
            y += if title_y.is_some() { EXERCISE_TITLE_HEIGHT } else { 0.0 };
            for generation in first..boards.len().min(first + across) {
                let x = MARGIN + LABEL_WIDTH + (generation - first) as f32 * slot.0;
                places.push(GridPlace {
                    exercise,
                    generation,
                    page,
                    x,
                    y: y + GRID_TITLE_HEIGHT,
                    cell,
                    title_y: title_y.filter(|_| generation == first),
                });
            }
            y += slot.1;
        }
        y += GAP;
    }
    places
}
