//! Where the grids go on the paper, in points from the top left.

use life::{Board, Size};

use crate::handout::Refusal;
use crate::handout::pdf::PaperSize;

pub const A4: PaperSize = PaperSize { width: 595.28, height: 841.89 };
pub const LETTER: PaperSize = PaperSize { width: 612.0, height: 792.0 };

pub const MARGIN: f32 = 34.0;

/// The room to the left of a grid, for the row numbers.
pub const LABEL_WIDTH: f32 = 14.0;

/// The room at the top of a page, for the title, the student's name and the rules.
const HEADING_HEIGHT: f32 = 122.0;

/// The room above an exercise, for its title and the sentence about its edges.
const EXERCISE_TITLE_HEIGHT: f32 = 32.0;

/// The room above a grid, for its title and the column numbers.
const GRID_TITLE_HEIGHT: f32 = 36.0;

/// A narrow grid still needs this much room for its title.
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
    /// The top left corner of the first cell.
    pub x: f32,
    pub y: f32,
    /// The length of a cell's side.
    pub cell: f32,
    /// Where the exercise's title goes, if this is its first grid on the page.
    pub title_y: Option<f32>,
}

/// The width of the largest grid that fits on a page.
fn room_across(paper: PaperSize) -> f32 {
    paper.width - 2.0 * MARGIN - LABEL_WIDTH
}

/// The height of the largest grid that fits on a page.
fn room_down(paper: PaperSize) -> f32 {
    paper.height - 2.0 * MARGIN - HEADING_HEIGHT - EXERCISE_TITLE_HEIGHT - GRID_TITLE_HEIGHT
}

pub fn check_fit(grid: Size, paper: PaperSize) -> Result<(), Refusal> {
    let most = Size::new(
        (room_across(paper) / SMALLEST_CELL) as usize,
        (room_down(paper) / SMALLEST_CELL) as usize,
    );
    if most.holds(grid) { Ok(()) } else { Err(Refusal::TooLargeForPaper { needed: grid, most }) }
}

/// Tries each size of cell, and takes the largest that needs the fewest pages.
pub fn arrange(exercises: &[&[Board]], paper: PaperSize) -> Vec<GridPlace> {
    let sizes = (0..)
        .map(|step: u8| LARGEST_CELL - f32::from(step) / 2.0)
        .take_while(|cell| cell + 0.01 >= SMALLEST_CELL);
    sizes
        .map(|cell| flow(exercises, cell, paper))
        .min_by_key(|places| places.last().map(|place| place.page))
        .unwrap_or_default()
}

/// Lays the grids out in lines across the page, as words are in a paragraph. Each exercise starts a
/// new line. It also starts a new page, if that keeps it from being split.
fn flow(exercises: &[&[Board]], largest_cell: f32, paper: PaperSize) -> Vec<GridPlace> {
    let top = MARGIN + HEADING_HEIGHT;
    // The extra hundredth allows for rounding errors.
    let bottom = paper.height - MARGIN + 0.01;
    let mut places = Vec::new();
    let mut page = 0;
    let mut y = top;
    for (exercise, boards) in exercises.iter().enumerate() {
        let columns = boards[0].width() as f32;
        let rows = boards[0].height() as f32;
        let cell = largest_cell.min(room_across(paper) / columns).min(room_down(paper) / rows);
        let grid_width = (columns * cell).max(GRID_TITLE_WIDTH) + LABEL_WIDTH + GAP;
        let line_height = rows * cell + GRID_TITLE_HEIGHT;

        let most_across = (((paper.width - 2.0 * MARGIN + GAP) / grid_width) as usize).max(1);
        let lines = boards.len().div_ceil(most_across);
        // Four grids look better in two lines of two than in lines of three and one.
        let across = boards.len().div_ceil(lines);
        let whole_height = EXERCISE_TITLE_HEIGHT + lines as f32 * line_height;

        for first in (0..boards.len()).step_by(across) {
            let needed = match first {
                0 if top + whole_height <= bottom => whole_height,
                0 => EXERCISE_TITLE_HEIGHT + line_height,
                _ => line_height,
            };
            if y + needed > bottom && y > top {
                page += 1;
                y = top;
            }
            let title_y = (first == 0 || y == top).then_some(y);
            if title_y.is_some() {
                y += EXERCISE_TITLE_HEIGHT;
            }
            for generation in first..boards.len().min(first + across) {
                let x = MARGIN + LABEL_WIDTH + (generation - first) as f32 * grid_width;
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
            y += line_height;
        }
        y += GAP;
    }
    places
}
