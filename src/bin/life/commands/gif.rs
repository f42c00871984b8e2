//! `life gif`: an animation for slides.

use life::Run;

use crate::args::Gif;
use crate::error::Error;
use crate::files::Destination;
use crate::handout::Take;
use crate::seeds::Seed;
use crate::ui::terminal::{self, Progress};

pub fn run(options: &Gif) -> Result<(), Error> {
    let destination = Destination::reserve(&options.destination.output, options.destination.force)?;
    let last = options.generations.unwrap_or(Run::LIMIT);
    let Seed { origin, universe, .. } =
        super::load_seed(&options.source.seed, options.source.placement, last)?;
    let refuse = |refusal| Error::Handout(origin.clone(), refusal);

    let take = if options.loops {
        let mut progress = Progress::new(Take::LONGEST_LOOP, "Generation");
        Take::one_period(&universe, |done| progress.show(done)).map_err(refuse)?
    } else {
        Take::until(universe, options.generations).map_err(refuse)?
    };
    if options.loops && take.most_frames == 1 {
        terminal::tell(format!(
            "note: {origin}: it comes to stand still, so the loop is one frame; a spaceship keeps \
             moving with --edges wrap"
        ));
    }

    let mut progress = Progress::new(take.most_frames, "Frame");
    let gif = take.film(options.delay, options.dark, move |done| progress.show(done));
    Ok(destination.write(gif.map_err(refuse)?)?)
}
