//! `life gif`: an animation for slides.

use life::{Area, Edges, Ending, Fate, Run, Universe};

use crate::args::Gif;
use crate::error::{Error, Refusal};
use crate::files::destination::Destination;
use crate::handout::film::Film;
use crate::seeds::Seed;
use crate::ui::terminal::{self, Progress};

const MOST_CELLS_A_SIDE: usize = 1024;

/// How long `--loop` waits for a repeat, and the longest period that it takes.
const LONGEST_LOOP: u64 = 10_000;

/// The generations to film.
struct Take {
    run: Run,
    area: Area,
    frames: u64,
    /// For a loop, in which a count of generations would jump.
    fixed_caption: Option<String>,
}

pub fn run(options: &Gif) -> Result<(), Error> {
    let destination = Destination::reserve(&options.destination.output, options.destination.force)?;
    let Seed { origin, universe, .. } = Seed::load(
        &options.source.seed,
        &options.source.placement,
        options.generations.unwrap_or(Run::LIMIT),
    )?;
    let refuse = |refusal: Refusal| Error::Handout(origin.clone(), refusal);
    let check_size = |area: Area| match area.width.max(area.height) > MOST_CELLS_A_SIDE {
        true => Err(refuse(Refusal::TooLargeForGif(area.size(), MOST_CELLS_A_SIDE))),
        false => Ok(()),
    };
    check_size(universe.frame())?;
    let (area, run) = (universe.frame(), Run::new(universe));
    let Take { mut run, area, frames, fixed_caption } = match options.generations {
        _ if options.loops => {
            one_period(run.universe()).ok_or_else(|| refuse(Refusal::NoLoop(LONGEST_LOOP)))?
        }
        Some(last) => Take {
            run: run.with_limit(Some(last)).with_stop_on(None),
            area,
            frames: last + 1,
            fixed_caption: None,
        },
        None => Take { run, area, frames: Run::LIMIT + 1, fixed_caption: None },
    };
    check_size(area)?;
    if options.loops && frames == 1 {
        terminal::tell(format!(
            "note: {origin}: it comes to stand still, so the loop is one frame; a spaceship keeps \
             moving with --edges wrap"
        ));
    }

    let mut film = Film::new(area.size(), options.delay, options.dark)
        .map_err(|cause| refuse(cause.into()))?;
    let mut progress = Progress::new(frames, "Frame");
    for frame in 1.. {
        let caption = fixed_caption
            .clone()
            .unwrap_or_else(|| format!("Generation {}", run.universe().generation()));
        film.add(run.universe().view(area)?, caption).map_err(|cause| refuse(cause.into()))?;
        progress.show(frame);
        if run.stop().is_some() {
            break;
        }
        run.step().map_err(|cause| Error::Outgrown(origin.clone(), cause))?;
    }
    drop(progress);
    destination.write(film.finish().map_err(|cause| refuse(cause.into()))?)
}

/// From where the seed has settled, until just before every cell is back in its place.
fn one_period(seed: &Universe) -> Option<Take> {
    let mut progress = Progress::new(LONGEST_LOOP, "Generation");
    let ending = Ending::of(seed, LONGEST_LOOP, |done| progress.show(done)).ok()??;
    let flies_away =
        ending.census().iter().any(|(_, object)| matches!(object.fate(), Fate::Spaceship { .. }));
    if flies_away && seed.edges() == Edges::Open {
        return None;
    }
    let mut start = seed.clone();
    start.advance(ending.generation(), |_| {}).ok()?;

    let (mut later, mut area) = (start.clone(), seed.frame());
    let frames = (1..=LONGEST_LOOP).find(|_| {
        let is_back = later.step().is_ok()
            && later.population() == start.population()
            && start.live_cells().all(|cell| later[cell]);
        area = later.live_area().map_or(area, |live| area.union(live));
        is_back
    })?;
    let run = Run::new(start).with_stop_on(None).with_limit(Some(ending.generation() + frames - 1));
    Some(Take { run, area, frames, fixed_caption: Some(format!("Loop of {frames}")) })
}
