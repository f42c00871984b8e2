//! `life fate`: what becomes of a seed.

use std::io::{self, Write};

use life::{Edges, Ending, Universe};

use crate::args::FateOptions;
use crate::error::Error;
use crate::seeds::{Seed, catalogue};
use crate::ui::terminal::{self, Progress};

/// Long enough for most oscillators to go through all their phases.
const GENERATIONS_AFTER_SETTLING: u64 = 64;

pub fn run(options: &FateOptions) -> Result<(), Error> {
    let Seed { origin, universe, .. } =
        super::load_seed(&options.source.seed, options.source.placement, 0)?;
    let mut progress = Progress::new(options.generations, "Generation");
    let outcome = Ending::of(&universe, options.generations, |done| progress.show(done));
    drop(progress);

    let mut out = io::stdout().lock();
    let (headline, generation) = match &outcome {
        Ok(Some(ending)) if ending.census().is_empty() => ("Dies out at", ending.generation()),
        Ok(Some(ending)) => ("Settles at", ending.generation()),
        Ok(None) => ("Has not settled by", options.generations),
        Err(outgrown) => ("Has not settled by", outgrown.generation().min(options.generations)),
    };
    writeln!(out, "{headline} generation {generation}")?;
    match outcome {
        Ok(Some(ending)) => {
            for (count, name) in catalogue::census(&ending) {
                writeln!(out, "{count} {name}")?;
            }
        }
        Ok(None) => {}
        Err(outgrown) => {
            terminal::tell(format!("note: {origin}: {outgrown}, so it was followed no further"))
        }
    }
    if meets_a_dead_edge(&universe, generation.saturating_add(GENERATIONS_AFTER_SETTLING)) {
        terminal::tell(format!(
            "note: {origin}: the dead edge shaped this answer; try --edges open"
        ));
    }
    Ok(())
}

/// Whether the dead edge matters: whether, without it, a cell would be born outside the board.
fn meets_a_dead_edge(seed: &Universe, generations: u64) -> bool {
    if seed.edges() != Edges::Dead {
        return false;
    }
    let mut open = Universe::new(seed.window(), Edges::Open).with_rules(seed.rules());
    while open.generation() < generations {
        let Some(live) = open.live_area() else { return false };
        // A pattern spreads by at most one cell a step, so skip to when it could cross the edge.
        let safe_steps =
            (1..).take_while(|&margin| seed.frame().covers(live.with_margin(margin))).count();
        let steps = (safe_steps as u64 + 1).min(generations - open.generation());
        if open.advance(steps, |_| {}).is_err()
            || open.live_area().is_some_and(|live| !seed.frame().covers(live))
        {
            return true;
        }
    }
    false
}
