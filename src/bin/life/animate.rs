//! `life animate`: plays one seed, with no menu.

use life::Run;

use crate::args::Animate;
use crate::error::Error;
use crate::player::{self, Pace, Show};
use crate::seed::Seed;
use crate::terminal;
use crate::view::board::{Look, Style};

const USUAL_DELAY_MS: u32 = 1000;

pub fn run(options: &Animate) -> Result<(), Error> {
    let limit = options.generations.or((!options.endless).then_some(Run::LIMIT));
    let stop_on = (!options.endless).then_some(options.playing.stop_on);
    let seed = Seed::load(&options.source, limit.unwrap_or(u64::MAX))?;
    let look = match (options.playing.style, seed.format.grid_characters()) {
        (None, Some((live, dead))) => Look::letters(live, dead),
        (style, _) => Look::of(style.unwrap_or(Style::Classic)),
    };
    let show = Show {
        name: seed.name,
        seed: Run::new(seed.universe).with_limit(limit).with_stop_on(stop_on),
        look: look.tightening(),
        pace: Pace::new(options.delay, USUAL_DELAY_MS),
        remark: seed.remarks.first().cloned(),
    };
    player::play(show, None)?;
    // The first frame cleared them away.
    if terminal::can_draw() && console::user_attended_stderr() {
        seed.remarks.iter().for_each(terminal::tell);
    }
    Ok(())
}
