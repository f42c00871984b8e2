//! `life next`: prints a later generation.

use std::io::{self, BufWriter, Write};

use life::format::{self, Format};
use life::{Edges, RuleSet, Universe};

use crate::args::Next;
use crate::error::Error;
use crate::seeds::Seed;
use crate::text::listed;
use crate::ui::terminal::{self, Progress};

pub fn run(options: &Next) -> Result<(), Error> {
    let Seed { origin, mut universe, format, boundless, .. } =
        super::load_seed(&options.source.seed, options.source.placement, options.generations)?;

    let mut progress = Progress::new(options.generations, "Generation");
    let outcome = universe.advance(options.generations, |done| progress.show(done));
    drop(progress);
    outcome.map_err(|cause| Error::Outgrown(origin.clone(), cause))?;

    let area = match universe.live_area() {
        live if boundless => live.unwrap_or_default(),
        Some(live) => universe.frame().union(live),
        None => universe.frame(),
    };
    let format = options.to.unwrap_or(format);
    if let Some(lost) = lost_in(format, &universe, options) {
        terminal::tell(format!("note: {origin}: this format cannot keep {lost}; --to rle can"));
    }
    let text = format::write_area(&universe, area, format)
        .map_err(|cause| Error::BoardOutgrown(origin, universe.generation(), cause))?;

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

/// Names the rule or the edges if the answer's format cannot record them.
///
/// There is no need to mention what came from `--rule` or `--edges`, unless `--to` converts the
/// file. The user knows that the original file did not record it either.
fn lost_in(format: Format, universe: &Universe, options: &Next) -> Option<String> {
    if format == Format::RLE {
        return None;
    }
    let given = options.source.placement;
    let is_converted = options.to.is_some();
    let mut lost = Vec::new();
    if universe.rules() != RuleSet::LIFE && (is_converted || given.rule.is_none()) {
        lost.push(format!("the rule {}", universe.rules()));
    }
    if universe.edges() == Edges::Wrap && (is_converted || given.edges.is_none()) {
        lost.push("the wrapped edges".to_owned());
    }
    if lost.is_empty() { None } else { Some(listed(lost, "or")) }
}
