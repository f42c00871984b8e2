//! Where the grids go on the paper, in points.

use life::Area;

use crate::handout::Refusal;

pub const MARGIN: f32 = 34.0;

/// Left of a grid, for the row numbers.
pub const LABEL_WIDTH: f32 = 14.0;

/// The title, the name and the rules.
const HEADING_HEIGHT: f32 = 134.0;

/// Above a grid, for its title and the column numbers.
const TITLE_HEIGHT: f32 = 42.0;

/// A grid is given at least the width of its title.
const TITLE_WIDTH: f32 = 116.0;
const GAP: f32 = 10.0;

/// 5 mm, as on squared paper, to 11 mm.
const SMALLEST_CELL: f32 = 14.2;
const LARGEST_CELL: f32 = 31.2;

pub struct Layout {
    pub paper: (f32, f32),
    pub cell: f32,
    /// The room for one grid with its labels.
    slot: (f32, f32),
    across: usize,
    down: usize,
}

impl Layout {
    /// The fewest pages, and then the largest cells that keep to that number.
    pub fn new(paper: (f32, f32), grid: Area, grids: usize) -> Result<Layout, Refusal> {
        let room = (paper.0 - 2.0 * MARGIN + GAP, paper.1 - 2.0 * MARGIN - HEADING_HEIGHT);
        let with_cell = |cell: f32| {
            let width = (grid.width as f32 * cell).max(TITLE_WIDTH) + LABEL_WIDTH + GAP;
            let slot = (width, grid.height as f32 * cell + TITLE_HEIGHT);
            Layout {
                paper,
                cell,
                slot,
                across: grids.min((room.0 / slot.0) as usize),
                down: (room.1 / slot.1) as usize,
            }
        };
        let sizes = (0..)
            .map(|step| LARGEST_CELL - step as f32 / 2.0)
            .take_while(|cell| cell + 0.01 >= SMALLEST_CELL);
        let layouts = sizes.map(with_cell).filter(|layout| layout.across * layout.down > 0);
        layouts.min_by_key(|layout| grids.div_ceil(layout.across * layout.down)).ok_or_else(|| {
            let most = |room: f32| (room / SMALLEST_CELL) as usize;
            let most = (most(room.0 - LABEL_WIDTH - GAP), most(room.1 - TITLE_HEIGHT));
            Refusal::TooLargeForPaper { needed: (grid.width, grid.height), most }
        })
    }

    /// The page of a grid, and the corner of its first cell.
    pub fn place(&self, grid: usize) -> (usize, f32, f32) {
        let (page, index) = (grid / (self.across * self.down), grid % (self.across * self.down));
        let left = (self.paper.0 - self.across as f32 * self.slot.0 + GAP) / 2.0;
        let x = left + LABEL_WIDTH + (index % self.across) as f32 * self.slot.0;
        let y = MARGIN + HEADING_HEIGHT + TITLE_HEIGHT + (index / self.across) as f32 * self.slot.1;
        (page, x, y)
    }
}
