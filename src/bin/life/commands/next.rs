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

    let area = match (boundless, universe.live_area()) {
        (true, live) => live.unwrap_or_default(),
        (false, Some(live)) => universe.frame().union(live),
        (false, None) => universe.frame(),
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

/// What the next reader of the answer will not know. An answer in the format that was read loses
/// nothing that an option added, since the file never had it.
fn lost_in(format: Format, universe: &Universe, options: &Next) -> Option<String> {
    let (given, is_converted) = (options.source.placement, options.to.is_some());
    let mut lost = Vec::new();
    if universe.rules() != RuleSet::LIFE && (is_converted || given.rule.is_none()) {
        lost.push(format!("the rule {}", universe.rules()));
    }
    if universe.edges() == Edges::Wrap && (is_converted || given.edges.is_none()) {
        lost.push("the wrapped edges".to_owned());
    }
    (format != Format::RLE && !lost.is_empty()).then(|| listed(lost, "or"))
}
