//! Draws exercises on pages: with empty grids for a student, or filled in for the key.

use life::RuleSet;

use super::exercise::Exercise;
use super::places::{self, GridPlace, LABEL_WIDTH, MARGIN};
use crate::handout::pdf::{DIGIT_WIDTH, PaperSize, PdfPage, Typeface};
use crate::text::{Line, Outcome, Tone, counted, paragraph};

/// How many letters of small print fit across a page.
const RECIPE_WIDTH: usize = 120;
const RECIPE_LINES_ON_A_PAGE: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Sheet,
    Key,
}

/// The heading of a page states the rules, so an exercise with other rules starts a new page.
pub fn pages(
    exercises: &[&Exercise],
    part: Part,
    subtitle: &str,
    paper: PaperSize,
) -> Vec<PdfPage> {
    let mut pages = Vec::new();
    for exercises in exercises.chunk_by(|a, b| a.rules == b.rules) {
        let boards: Vec<_> = exercises.iter().map(|exercise| &exercise.boards[..]).collect();
        for places in places::arrange(&boards, paper).chunk_by(|a, b| a.page == b.page) {
            let mut page = headed_page(part, subtitle, exercises[0].rules, paper);
            for place in places {
                draw_title(&mut page, exercises[place.exercise], place, subtitle);
                draw_generation(&mut page, exercises[place.exercise], place, part);
            }
            pages.push(page);
        }
    }
    pages
}

/// Prints the command that makes the worksheet again. A short one goes at the foot of every page of
/// the key, and a long one on a page of its own.
pub fn add_recipe(pages: &mut Vec<PdfPage>, recipe: &str, paper: PaperSize) {
    let lines = paragraph(recipe, RECIPE_WIDTH, Tone::Plain);
    let write = |page: &mut PdfPage, lines: &[Line], top: f32| {
        for (line, index) in lines.iter().zip(0_u8..) {
            page.text(
                MARGIN,
                top + 9.0 * f32::from(index),
                Typeface::Regular,
                8.0,
                &line.to_string(),
            );
        }
    };
    if lines.len() <= 2 {
        for page in pages {
            write(page, &lines, paper.height - MARGIN + 9.0);
        }
        return;
    }
    for lines in lines.chunks(RECIPE_LINES_ON_A_PAGE) {
        let mut page = PdfPage::new(paper);
        write(&mut page, lines, MARGIN);
        pages.push(page);
    }
}

/// Every page has the rules and a line for a name, since pages get separated.
fn headed_page(part: Part, subtitle: &str, rules: RuleSet, paper: PaperSize) -> PdfPage {
    let mut page = PdfPage::new(paper);
    let top = MARGIN + 14.0;
    let right = paper.width - MARGIN;
    let title = match (part, rules) {
        (Part::Key, _) => "Answer key",
        (Part::Sheet, RuleSet::LIFE) => "Conway's Game of Life",
        (Part::Sheet, _) => "Life with other rules",
    };
    page.text(MARGIN, top, Typeface::Bold, 18.0, title);
    if part == Part::Sheet {
        page.text(right - 250.0, top, Typeface::Regular, 11.0, "Name");
        page.line((right - 215.0, top + 2.0), (right, top + 2.0), 0.6);
    }
    let mut subtitles = Vec::new();
    if !subtitle.is_empty() {
        subtitles.push(subtitle.to_owned());
    }
    if rules != RuleSet::LIFE {
        subtitles.push(format!("Rule {rules}"));
    }
    page.text(MARGIN, top + 16.0, Typeface::Bold, 11.0, &subtitles.join(", "));

    let mut y = top + 33.0;
    for outcome in Outcome::EVENTS {
        let Some(sentence) = outcome.sentence(rules) else { continue };
        page.text(MARGIN, y, Typeface::Bold, 10.5, outcome.name());
        page.text(MARGIN + 84.0, y, Typeface::Regular, 10.5, &sentence);
        y += 13.5;
    }
    let task = if part == Part::Sheet { " Shade the live cells of each generation." } else { "" };
    let how = format!("Each cell has eight neighbours, and all cells change at once.{task}");
    page.text(MARGIN, y + 4.0, Typeface::Regular, 10.5, &how);
    page
}

/// If the page's heading already says "Version 3 of 30", the title says "Your seed" instead.
fn draw_title(page: &mut PdfPage, exercise: &Exercise, place: &GridPlace, subtitle: &str) {
    if let Some(y) = place.title_y {
        let is_named = subtitle.starts_with(&format!("{} of ", exercise.title));
        let title = if is_named { "Your seed" } else { &exercise.title };
        page.text(MARGIN, y + 20.0, Typeface::Bold, 12.0, title);
        page.text(MARGIN, y + 33.0, Typeface::Regular, 10.5, exercise.beyond);
    }
}

fn draw_generation(page: &mut PdfPage, exercise: &Exercise, place: &GridPlace, part: Part) {
    let GridPlace { generation, x, y, cell, .. } = *place;
    let board = &exercise.boards[generation];
    let title = match (generation, part) {
        (0, _) => "Seed (generation 0)".to_owned(),
        (_, Part::Sheet) => format!("Generation {generation}"),
        (_, Part::Key) => {
            format!("Generation {generation}: {}", counted(board.population(), "cell"))
        }
    };
    page.text(x, y - 16.0, Typeface::Bold, 9.5, &title);
    draw_grid(page, place, board.width(), board.height());
    if part == Part::Key || generation == 0 {
        let inset = cell * 0.14;
        for live in board.live_cells() {
            page.square(
                x + live.column as f32 * cell + inset,
                y + live.row as f32 * cell + inset,
                cell - 2.0 * inset,
            );
        }
    }
}

/// Draws the lines of a grid, with the column numbers above it and the row numbers to its left.
fn draw_grid(page: &mut PdfPage, place: &GridPlace, columns: usize, rows: usize) {
    let GridPlace { x, y, cell, .. } = *place;
    let width = columns as f32 * cell;
    let height = rows as f32 * cell;
    let size = (0.4 * cell.min(LABEL_WIDTH) / DIGIT_WIDTH).min(8.0);
    let text_width = |number: &str| number.len() as f32 * DIGIT_WIDTH * size;
    for column in 0..columns {
        let left = x + column as f32 * cell;
        let number = (column + 1).to_string();
        page.line((left, y), (left, y + height), 0.4);
        page.text(
            left + (cell - text_width(&number)) / 2.0,
            y - 4.0,
            Typeface::Regular,
            size,
            &number,
        );
    }
    for row in 0..rows {
        let top = y + row as f32 * cell;
        let number = (row + 1).to_string();
        page.line((x, top), (x + width, top), 0.4);
        page.text(
            x - 3.0 - text_width(&number),
            top + cell / 2.0 + size * 0.35,
            Typeface::Regular,
            size,
            &number,
        );
    }
    page.outline(x, y, width, height, 1.0);
}
