//! One seed and the generations that are to be worked out.

use life::{Area, Board, Edges, RuleSet, Size, Universe};
use unicode_normalization::UnicodeNormalization;

use super::places::{self, PaperSize};
use crate::handout::Refusal;
use crate::text::printable;

/// As many of the widest letters as fit on the line.
const LONGEST_NAME: usize = 30;

pub struct Exercise {
    pub title: String,
    /// The part that is shown of each generation, from the seed on.
    pub boards: Vec<Board>,
    pub rules: RuleSet,
    /// What lies beyond the grids.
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

        // Once through to find the part that matters, and once more to cut it out.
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

/// Every cell that is ever alive, with one more all round, as far as the board goes.
fn part_to_show(live: Area, smallest: Size, universe: &Universe) -> Area {
    let (needed, board) = (live.with_margin(1), universe.frame());
    let wanted = needed.union(needed.resized(smallest));
    let span = |wanted: std::ops::Range<i64>, side: i64| match universe.edges() {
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
    let name: String = printable(name).nfc().collect();
    let start: String = name.chars().take(LONGEST_NAME).collect();
    if start == name { name } else { start + "…" }
}
