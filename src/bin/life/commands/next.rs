//! `life next`: prints a later generation.

use std::io::{self, BufWriter, Write};

use life::format;

use crate::args::Next;
use crate::error::Error;
use crate::seeds::Seed;
use crate::ui::terminal::Progress;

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
    let text = format::write_area(&universe, area, options.to.unwrap_or(format))
        .map_err(|cause| Error::BoardOutgrown(origin, universe.generation(), cause))?;

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write!(out, "{text}")?;
    Ok(out.flush()?)
}
