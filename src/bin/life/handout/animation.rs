//! Which generations a GIF shows, and which cells.

use std::io::Read;
use std::ops::Range;

use life::{Area, Edges, Ending, Fate, Run, Size, Universe};

use super::Refusal;
use super::gif_writer::GifWriter;
use crate::seeds::Focus;

pub struct Animation {
    run: Run,
    area: Area,
    /// The stop rule may end the animation before it has this many frames.
    pub most_frames: u64,
    /// A loop has one caption throughout, since a count of generations would jump.
    loop_caption: Option<String>,
}

pub struct FinishedGif<Bytes> {
    pub gif: Bytes,
    /// If the action left the picture, the `--size` that would have held it.
    pub size_needed: Option<Size>,
}

impl Animation {
    pub const MOST_CELLS_A_SIDE: usize = 1024;

    /// How long a loop waits for a repeat, and the longest period that it takes.
    pub const LONGEST_LOOP: u64 = 10_000;

    /// From the seed to the last generation, or else to where the menu game would stop.
    pub fn until(seed: Universe, last: Option<u64>) -> Result<Animation, Refusal> {
        let area = check_size(seed.frame())?;
        let mut run = Run::new(seed);
        if last.is_some() {
            run = run.with_limit(last).with_stop_on(None);
        }
        Ok(Animation { run, area, most_frames: last.unwrap_or(Run::LIMIT) + 1, loop_caption: None })
    }

    /// From where the seed has settled, until just before every cell is back in its place.
    pub fn one_period(seed: &Universe, progress: impl FnMut(u64)) -> Result<Animation, Refusal> {
        let no_loop = || Refusal::NoLoop(Animation::LONGEST_LOOP, seed.edges());
        let mut area = check_size(seed.frame())?;
        let Ok(Some(ending)) = Ending::of(seed, Animation::LONGEST_LOOP, progress) else {
            return Err(no_loop());
        };
        let mut fates = ending.census().iter().map(|(_, object)| object.fate());
        if seed.edges() == Edges::Open && fates.any(|fate| matches!(fate, Fate::Spaceship { .. })) {
            return Err(no_loop());
        }
        let mut start = seed.clone();
        start.advance(ending.generation(), |_| {})?;

        let mut later = start.clone();
        for period in 1..=Animation::LONGEST_LOOP {
            later.step()?;
            area = later.live_area().map_or(area, |live| area.union(live));
            if later.population() == start.population()
                && start.live_cells().all(|cell| later[cell])
            {
                let last = ending.generation() + period - 1;
                return Ok(Animation {
                    run: Run::new(start).with_stop_on(None).with_limit(Some(last)),
                    area: check_size(area)?,
                    most_frames: period,
                    loop_caption: Some(format!("Loop of {period}")),
                });
            }
        }
        Err(no_loop())
    }

    /// Makes the GIF. `progress` is told the number of each frame.
    pub fn draw(
        self,
        delay_ms: u32,
        is_dark: bool,
        mut progress: impl FnMut(u64),
    ) -> Result<FinishedGif<impl Read>, Refusal> {
        let Animation { mut run, area, loop_caption, .. } = self;
        let mut writer = GifWriter::new(area.size(), delay_ms, is_dark)?;
        let (mut focus, mut action) = (Focus::of(run.universe()), area);
        for frame in 1.. {
            action = action.union(focus.action);
            let generation = format!("Generation {}", run.universe().generation());
            writer.add(run.universe().view(area)?, loop_caption.clone().unwrap_or(generation))?;
            progress(frame);
            if run.stop().is_some() {
                break;
            }
            run.step()?;
            if run.universe().edges() == Edges::Open {
                focus.follow(&run);
            }
        }
        let size_needed = (action != area).then(|| size_that_holds(action, area));
        Ok(FinishedGif { gif: writer.finish()?, size_needed })
    }
}

/// `--size` keeps the seed in the middle, so the picture has to grow by as much on opposite sides.
fn size_that_holds(action: Area, picture: Area) -> Size {
    let beyond = |inner: Range<i64>, outer: Range<i64>| {
        (inner.start - outer.start).max(outer.end - inner.end) as usize
    };
    Size::new(
        picture.width + 2 * beyond(picture.columns(), action.columns()),
        picture.height + 2 * beyond(picture.rows(), action.rows()),
    )
}

fn check_size(area: Area) -> Result<Area, Refusal> {
    if area.width.max(area.height) > Animation::MOST_CELLS_A_SIDE {
        return Err(Refusal::TooLargeForGif(area.size(), Animation::MOST_CELLS_A_SIDE));
    }
    Ok(area)
}
