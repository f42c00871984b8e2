//! Which generations a GIF shows, and which cells.

use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::ops::Range;

use life::{Area, Edges, Ending, Fate, Object, Run, Size, Universe};

use super::Refusal;
use super::gif_writer::GifWriter;
use crate::seeds::{Focus, LineOfFire};

/// The cells that are left free around a gun and its gliders.
const GUN_MARGIN: usize = 2;

/// To find a repeat, the picture is watched for each of these numbers of generations in turn.
const WATCH_LENGTHS: [usize; 3] = [1024, 4096, Animation::LONGEST_LOOP as usize];

pub struct Animation {
    run: Run,
    area: Area,
    /// The stop rule may end the animation before it has this many frames.
    pub most_frames: u64,
    /// A loop keeps one caption throughout, because a generation number would jump back.
    loop_caption: Option<String>,
}

pub struct FinishedGif<Bytes> {
    pub gif: Bytes,
    /// If the action left the picture, the `--size` that would have held it.
    pub size_needed: Option<Size>,
}

impl Animation {
    pub const MOST_CELLS_A_SIDE: usize = 1024;

    /// How many generations are searched for a repeat. This is also the longest period of a loop.
    pub const LONGEST_LOOP: u64 = 10_000;

    /// Runs from the seed to generation `last`. Without one, it stops where the menu game would,
    /// except that a gun goes on until its gliders have filled the picture.
    pub fn until(
        seed: Universe,
        mut last: Option<u64>,
        has_size: bool,
    ) -> Result<Animation, Refusal> {
        let (area, fire) = picture_of(&seed, has_size)?;
        last = last.or(fire.map(|fire| fire.generation.max(Run::LIMIT)));
        let mut run = Run::new(seed);
        if last.is_some() {
            run = run.with_limit(last).with_stop_on(None);
        }
        Ok(Animation { run, area, most_frames: last.unwrap_or(Run::LIMIT) + 1, loop_caption: None })
    }

    /// Skips to where the picture starts to repeat, and shows one period of that.
    pub fn one_period(
        seed: &Universe,
        has_size: bool,
        mut progress: impl FnMut(u64),
    ) -> Result<Animation, Refusal> {
        let no_loop = || Refusal::NoLoop(Animation::LONGEST_LOOP, seed.edges());
        let (mut area, _) = picture_of(seed, has_size)?;
        let ending =
            Ending::of(seed, Animation::LONGEST_LOOP, &mut progress).map_err(|_| no_loop())?;
        let mut start = seed.clone();
        start.advance(ending.as_ref().map_or(0, Ending::generation), |_| {})?;

        let is_flying =
            |(_, object): &(usize, Object)| matches!(object.fate(), Fate::Spaceship { .. });
        let something_leaves = seed.edges() == Edges::Open
            && ending.as_ref().is_none_or(|ending| ending.census().iter().any(is_flying));
        let period = if something_leaves {
            let (wait, period) = repeat_inside(area, start.clone()).ok_or_else(no_loop)?;
            start.advance(wait, |_| {})?;
            period
        } else {
            ending.and_then(|_| whole_period(&start, &mut area)).ok_or_else(no_loop)?
        };
        if period == 1 && start.view(area)?.population() == 0 {
            return Err(if start.population() == 0 { Refusal::EmptyLoop } else { no_loop() });
        }
        let last = start.generation() + period - 1;
        Ok(Animation {
            run: Run::new(start).with_stop_on(None).with_limit(Some(last)),
            area: check_size(area)?,
            most_frames: period,
            loop_caption: Some(format!("Loop of {period}")),
        })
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
        let mut focus = Focus::of(run.universe());
        let mut action = area;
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
        let size_needed = (action != area).then(|| size_that_holds(action, run.universe().frame()));
        Ok(FinishedGif { gif: writer.finish()?, size_needed })
    }
}

/// The cells that the picture shows. On the open plane a gun gets room for its first gliders,
/// unless `--size` has said how large the picture is.
fn picture_of(seed: &Universe, has_size: bool) -> Result<(Area, Option<LineOfFire>), Refusal> {
    let frame = check_size(seed.frame())?;
    if seed.edges() != Edges::Open || has_size {
        return Ok((frame, None));
    }
    let Some(fire) = Focus::with_line_of_fire(seed).line_of_fire else {
        return Ok((frame, None));
    };
    let grown = frame.union(fire.area.with_margin(GUN_MARGIN));
    Ok((check_size(grown).unwrap_or(frame), Some(fire)))
}

/// Counts the generations until every cell is back in its place. It also grows `area` to hold all
/// the cells that are alive on the way.
fn whole_period(start: &Universe, area: &mut Area) -> Option<u64> {
    let mut later = start.clone();
    for period in 1..=Animation::LONGEST_LOOP {
        later.step().ok()?;
        *area = later.live_area().map_or(*area, |live| area.union(live));
        if later.population() == start.population() && start.live_cells().all(|cell| later[cell]) {
            return Some(period);
        }
    }
    None
}

/// If gliders fly away, the whole plane never repeats, but the part in the picture may. Returns how
/// many generations pass before this area starts to repeat, and its period.
///
/// The area counts as repeating if the second half of the time that it was watched shows the same
/// cycle at least twice. If not, it is watched for longer.
fn repeat_inside(area: Area, mut universe: Universe) -> Option<(u64, u64)> {
    let hasher = RandomState::new();
    let mut seen = Vec::new();
    for watched in WATCH_LENGTHS {
        while seen.len() < watched {
            seen.push(hasher.hash_one(universe.view(area).ok()?));
            universe.step().ok()?;
        }
        let repeats_from = |period: usize| {
            let last_change = (0..watched - period).rfind(|&at| seen[at] != seen[at + period]);
            let start = last_change.map_or(0, |at| at + 1);
            (start <= watched / 2).then_some((start as u64, period as u64))
        };
        if let Some(repeat) = (1..=watched / 4).find_map(repeats_from) {
            return Some(repeat);
        }
    }
    None
}

/// `--size` keeps the seed in the middle, so the picture has to grow equally on opposite sides.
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
