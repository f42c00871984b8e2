//! `life gif`: an animation for slides.

use std::slice;

use life::{Edges, Run, Size};

use crate::args::{Gif, Output};
use crate::error::Error;
use crate::files::Batch;
use crate::handout::Animation;
use crate::seeds::Seed;
use crate::ui::terminal::{self, Progress};

pub fn run(options: &Gif) -> Result<(), Error> {
    let Output { output, force } = &options.destination;
    let file =
        Batch::reserve(slice::from_ref(output), slice::from_ref(&options.source.seed), *force)?;
    let last = options.generations.unwrap_or(Run::LIMIT);
    let Seed { origin, universe, .. } =
        super::load_seed(&options.source.seed, options.source.placement, last)?;
    let edges = universe.edges();
    let has_size = options.source.placement.size.is_some();
    let refuse = |refusal| Error::Handout(origin.clone(), refusal);

    let animation = if options.loops {
        let mut progress = Progress::new(Animation::LONGEST_LOOP, "Generation");
        Animation::one_period(&universe, has_size, |done| progress.show(done)).map_err(refuse)?
    } else {
        Animation::until(universe, options.generations, has_size).map_err(refuse)?
    };
    if options.loops && animation.most_frames == 1 {
        let advice =
            if edges == Edges::Dead { "; a spaceship keeps moving with --edges wrap" } else { "" };
        terminal::tell(format!(
            "note: {origin}: it becomes a still life, so the loop is one frame{advice}"
        ));
    }

    let mut progress = Progress::new(animation.most_frames, "Frame");
    let finished = animation
        .draw(options.delay, options.dark, move |done| progress.show(done))
        .map_err(refuse)?;
    file.write([finished.gif])?;
    if let Some(size) = finished.size_needed {
        terminal::tell(format!(
            "warning: {origin}: the action leaves the picture; {}",
            remedy(size)
        ));
    }
    Ok(())
}

/// The advice includes `--edges open`, because `--size` by itself makes the edges dead.
fn remedy(size: Size) -> String {
    if size.width.max(size.height) <= Animation::MOST_CELLS_A_SIDE {
        format!("--size {size} --edges open would hold it")
    } else {
        format!("it needs {size}, which is too large for a GIF, so ask for fewer generations")
    }
}
