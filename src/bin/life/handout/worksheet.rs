//! `life worksheet`: an exercise to print, and its answer key.

mod layout;

use life::{Area, Board, Edges, Universe};

use super::Refusal;
use super::destination::Destination;
use super::pdf::{self, DIGIT_WIDTH, Font, Page};
use crate::args::{Paper, Worksheet};
use crate::error::Error;
use crate::pairs::cells;
use crate::seed::Seed;
use crate::view::printable;
use crate::words::counted;
use layout::{Layout, MARGIN};

const RULES: [(&str, &str); 4] = [
    ("Loneliness", "A live cell with fewer than two live neighbours dies."),
    ("Survival", "A live cell with two or three live neighbours lives on."),
    ("Overcrowding", "A live cell with more than three live neighbours dies."),
    ("Birth", "A dead cell with exactly three live neighbours comes alive."),
];

/// As many of the widest letters as fit on the line.
const LONGEST_NAME: usize = 30;

struct Exercise {
    name: String,
    /// The part that is shown of each generation, from the seed on.
    boards: Vec<Board>,
    /// The numbers of the first row and column.
    corner: (usize, usize),
    /// What lies beyond the grids.
    beyond: &'static str,
}

pub fn run(options: &Worksheet) -> Result<(), Error> {
    let destination = Destination::reserve(&options.destination.output, options.destination.force)?;
    let paper = match options.paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let seed = Seed::load(&options.source, options.generations)?;
    let refuse = |refusal: Refusal| Error::Handout(seed.origin.clone(), refusal);
    let outgrown = |cause| Error::Outgrown(seed.origin.clone(), cause);
    let grids = options.generations as usize + 1;

    // Once through to find the part that matters, and once more to cut it out.
    let mut universe = seed.universe.clone();
    let mut live = universe.live_area().ok_or_else(|| refuse(Refusal::NothingAlive))?;
    for _ in 1..grids {
        universe.step().map_err(outgrown)?;
        live = universe.live_area().map_or(live, |now| live.union(now));
    }
    let shown = part_to_show(live, &universe);
    let layout = Layout::new(paper, shown, grids).map_err(refuse)?;
    let mut universe = seed.universe;
    let mut boards = vec![universe.view(shown)?];
    for _ in 1..grids {
        universe.step().map_err(outgrown)?;
        boards.push(universe.view(shown)?);
    }

    // An open plane has no first row to count from.
    let first = |place: i64| if universe.edges() == Edges::Open { 1 } else { place as usize + 1 };
    let exercise = Exercise {
        name: shortened(&seed.name),
        boards,
        corner: (first(shown.top), first(shown.left)),
        beyond: beyond(shown, &universe),
    };
    let mut pages = exercise.pages(&layout, false);
    pages.extend(exercise.pages(&layout, true));
    let document = pdf::document(&format!("Game of Life: {}", exercise.name), pages);
    destination.write(document.as_slice())
}

/// Every cell that is ever alive, with one more all round, as far as the board goes.
fn part_to_show(live: Area, universe: &Universe) -> Area {
    let span = |start: i64, length: usize, side: usize| {
        let (start, end) = (start - 1, start + length as i64 + 1);
        let (start, end) = match universe.edges() {
            Edges::Open => (start, end),
            // A cell on a wrapped edge has neighbours on the far side.
            Edges::Wrap if start < 0 || end > side as i64 => (0, side as i64),
            _ => (start.max(0), end.min(side as i64)),
        };
        (start, (end - start) as usize)
    };
    let (top, height) = span(live.top, live.height, universe.frame().height);
    let (left, width) = span(live.left, live.width, universe.frame().width);
    Area { top, left, width, height }
}

fn beyond(shown: Area, universe: &Universe) -> &'static str {
    let board = universe.frame();
    match (universe.edges(), shown.width == board.width, shown.height == board.height) {
        (Edges::Wrap, true, true) => "The edges wrap: left joins right, and top joins bottom.",
        (Edges::Wrap, true, false) => {
            "The left edge joins the right. Cells above and below the grid are dead."
        }
        (Edges::Wrap, false, true) => {
            "The top edge joins the bottom. Cells left and right of the grid are dead."
        }
        _ => "Cells outside the grid are dead.",
    }
}

fn shortened(name: &str) -> String {
    let name = printable(name);
    let start: String = name.chars().take(LONGEST_NAME).collect();
    if start == name { name } else { start + "…" }
}

impl Exercise {
    fn pages(&self, layout: &Layout, is_key: bool) -> Vec<Page> {
        let mut pages: Vec<Page> = Vec::new();
        for (generation, board) in self.boards.iter().enumerate() {
            let (page_index, x, y) = layout.place(generation);
            if page_index == pages.len() {
                pages.push(self.headed_page(layout.paper, is_key));
            }
            let page = &mut pages[page_index];
            let title = match (generation, is_key) {
                (0, _) => "Seed (generation 0)".to_owned(),
                (_, false) => format!("Generation {generation}"),
                (_, true) => {
                    format!("Generation {generation}: {}", counted(board.population(), "cell"))
                }
            };
            page.text(x, y - 17.0, Font::Bold, 10.0, &title);
            self.draw_grid(page, (x, y), layout.cell);
            if is_key || generation == 0 {
                draw_cells(page, (x, y), layout.cell, board);
            }
        }
        pages
    }

    /// Every page has the rules and a line for a name, since pages get separated.
    fn headed_page(&self, paper: (f32, f32), is_key: bool) -> Page {
        let mut page = Page::new(paper);
        let top = MARGIN + 14.0;
        page.text(
            MARGIN,
            top,
            Font::Bold,
            18.0,
            if is_key { "Answer key" } else { "Conway's Game of Life" },
        );
        if !is_key {
            page.text(paper.0 - MARGIN - 250.0, top, Font::Regular, 11.0, "Name");
            page.line((paper.0 - MARGIN - 215.0, top + 2.0), (paper.0 - MARGIN, top + 2.0), 0.6);
        }
        page.text(MARGIN, top + 18.0, Font::Regular, 11.0, &format!("Seed: {}", self.name));
        let mut y = top + 40.0;
        for (name, rule) in RULES {
            page.text(MARGIN, y, Font::Bold, 10.5, name);
            page.text(MARGIN + 84.0, y, Font::Regular, 10.5, rule);
            y += 14.0;
        }
        let how = "Each cell has eight neighbours, and all cells change at once. Shade the live cells of each generation.";
        page.text(MARGIN, y + 6.0, Font::Regular, 10.5, how);
        page.text(MARGIN, y + 20.0, Font::Regular, 10.5, self.beyond);
        page
    }

    fn draw_grid(&self, page: &mut Page, (x, y): (f32, f32), cell: f32) {
        let (columns, rows) = (self.boards[0].width(), self.boards[0].height());
        let (width, height) = (columns as f32 * cell, rows as f32 * cell);
        let digits = (self.corner.0 + rows).max(self.corner.1 + columns).to_string().len() as f32;
        let size = (0.85 * cell.min(layout::LABEL_WIDTH) / digits / DIGIT_WIDTH).min(8.0);
        let text_width = |number: &str| number.len() as f32 * DIGIT_WIDTH * size;
        for column in 0..columns {
            let (left, number) = (x + column as f32 * cell, (self.corner.1 + column).to_string());
            page.line((left, y), (left, y + height), 0.4);
            page.text(
                left + (cell - text_width(&number)) / 2.0,
                y - 4.0,
                Font::Regular,
                size,
                &number,
            );
        }
        for row in 0..rows {
            let (top, number) = (y + row as f32 * cell, (self.corner.0 + row).to_string());
            page.line((x, top), (x + width, top), 0.4);
            page.text(
                x - 3.0 - text_width(&number),
                top + cell / 2.0 + size * 0.35,
                Font::Regular,
                size,
                &number,
            );
        }
        page.outline(x, y, width, height, 1.0);
    }
}

fn draw_cells(page: &mut Page, (x, y): (f32, f32), cell: f32, board: &Board) {
    let inset = cell * 0.14;
    for (row, column) in
        cells(board.width(), board.height()).filter(|&(row, column)| board.is_alive(row, column))
    {
        page.square(
            x + column as f32 * cell + inset,
            y + row as f32 * cell + inset,
            cell - 2.0 * inset,
        );
    }
}
