//! One seed and the generations that are to be worked out.

use std::ops::Range;

use life::{Area, Board, Edges, RuleSet, Size, Universe};
use unicode_normalization::UnicodeNormalization;

use super::places;
use crate::handout::Refusal;
use crate::handout::pdf::PaperSize;
use crate::text::printable;

/// A name of this length fits on the line, even if it is all wide letters.
const LONGEST_NAME: usize = 30;

pub struct Exercise {
    pub title: String,
    /// Each generation from the seed on, cut down to the part that is shown.
    pub boards: Vec<Board>,
    pub rules: RuleSet,
    /// A sentence that says what lies beyond the edges of the grids.
    pub beyond: &'static str,
}

impl Exercise {
    pub fn named(
        name: &str,
        seed: Universe,
        generations: u64,
        paper: PaperSize,
    ) -> Result<Exercise, Refusal> {
        Exercise::new(
            &format!("Seed: {}", shortened(name)),
            seed,
            generations,
            Size::default(),
            paper,
        )
    }

    pub(super) fn new(
        title: &str,
        seed: Universe,
        generations: u64,
        smallest_grid: Size,
        paper: PaperSize,
    ) -> Result<Exercise, Refusal> {
        let mut live = seed.live_area().ok_or(Refusal::NothingAlive)?;
        let mut universe = seed.clone();
        for _ in 0..generations {
            universe.step()?;
            live = universe.live_area().map_or(live, |now| live.union(now));
        }
        let shown = part_to_show(live, smallest_grid, &universe);
        places::check_fit(shown.size(), paper)?;

        // The first run found the part to show. This second run cuts it out of each generation.
        let mut universe = seed;
        let mut boards = vec![universe.view(shown)?];
        for _ in 0..generations {
            universe.step()?;
            boards.push(universe.view(shown)?);
        }
        Ok(Exercise {
            title: title.to_owned(),
            boards,
            rules: universe.rules(),
            beyond: beyond(shown, &universe),
        })
    }
}

/// The box around every cell that is ever alive, with a margin of one cell where the board has room.
fn part_to_show(live: Area, smallest: Size, universe: &Universe) -> Area {
    let board = universe.frame();
    let needed = live.with_margin(1);
    let wanted = needed.union(needed.resized(smallest));
    let span = |wanted: Range<i64>, side: i64| match universe.edges() {
        Edges::Open => wanted,
        // A cell on a wrapped edge has neighbours on the far side.
        Edges::Wrap if wanted.start < 0 || wanted.end > side => 0..side,
        _ => wanted.start.max(0)..wanted.end.min(side),
    };
    Area::spanning(
        span(wanted.rows(), board.rows().end),
        span(wanted.columns(), board.columns().end),
    )
}

fn beyond(shown: Area, universe: &Universe) -> &'static str {
    let board = universe.frame();
    let wraps = universe.edges() == Edges::Wrap;
    let shows_both_sides = wraps && shown.width == board.width;
    let shows_top_and_bottom = wraps && shown.height == board.height;
    if shows_both_sides && shows_top_and_bottom {
        "The edges wrap: left joins right, and top joins bottom."
    } else if shows_both_sides {
        "The left edge joins the right. Cells above and below the grid are dead."
    } else if shows_top_and_bottom {
        "The top edge joins the bottom. Cells left and right of the grid are dead."
    } else {
        "Cells outside the grid are dead."
    }
}

fn shortened(name: &str) -> String {
    let name: String = printable(name).nfc().collect();
    let start: String = name.chars().take(LONGEST_NAME).collect();
    if start == name { name } else { start + "…" }
}
